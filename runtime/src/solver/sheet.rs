//! What a player knows, in a byte per square, and which clues are worth another look.

#[cfg(feature = "alloc")]
use alloc::vec::Vec;
use core::ops::Range;

use super::{Deduction, Stuck, Verdict};
use crate::{MINE, Position, Size};

/// What a [`Solver`](super::Solver) knows of a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Known {
    /// It is hidden, and could be either.
    Undecided,
    /// It is hidden, but certain.
    Decided(Verdict),
    /// It is open, and shows this clue.
    Open(i8),
}

/// The low half of a byte is one of these, or 1 more than an open square's clue.
const UNDECIDED: i8 = 0;
const DECIDED_SAFE: i8 = 10;
const DECIDED_MINE: i8 = 11;
const CONTENT: i8 = 0x0F;

impl Known {
    #[inline]
    pub(super) fn from_byte(byte: i8) -> Self {
        match byte & CONTENT {
            UNDECIDED => Self::Undecided,
            DECIDED_SAFE => Self::Decided(Verdict::Safe),
            DECIDED_MINE => Self::Decided(Verdict::Mine),
            open => Self::Open(open - 1),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) enum Rule {
    OneClue,
    TwoClues,
}

impl Rule {
    /// Marks a clue whose neighbors have changed since this rule last saw it.
    const fn stale_bit(self) -> i8 {
        0x10 << self as u8
    }
}

#[derive(Clone)]
pub(super) struct Notes {
    pub undecided: usize,
    /// The mines among the undecided squares.
    pub mines_left: usize,
    pub safe_but_hidden: usize,
    contradicted: bool,
    /// For each rule, a range of [ranks](Sheet::rank) that holds all its stale clues.
    stale: [Range<usize>; 2],
    /// Sets of clues that were last seen to settle something together.
    #[cfg(feature = "alloc")]
    pub leads: Vec<Vec<Position>>,
}

impl Notes {
    pub fn new(size: Size, mines: usize) -> Self {
        Self {
            undecided: size.area(),
            mines_left: mines,
            safe_but_hidden: 0,
            contradicted: false,
            stale: [0..0, 0..0],
            #[cfg(feature = "alloc")]
            leads: Vec::new(),
        }
    }
}

/// What an open square still asks of its neighbors.
#[derive(Clone, Copy)]
pub(super) struct Need {
    pub lacks: u32,
    /// Bit `8 * row + col` of the 3x3 squares around the clue.
    pub undecided: u64,
}

/// A solver without its storage in the type.
pub(super) struct Sheet<'a> {
    pub size: Size,
    pub squares: &'a mut [i8],
    pub notes: &'a mut Notes,
}

impl Sheet<'_> {
    #[inline]
    pub fn known(&self, position: Position) -> Known {
        Known::from_byte(self.squares[self.size.index(position)])
    }

    pub fn reveal(&mut self, position: Position, square: i8) {
        match (self.known(position), square) {
            (Known::Undecided, MINE) => self.decide(position, DECIDED_MINE),
            (Known::Undecided, 0..=8) => self.decide(position, square + 1),
            (Known::Decided(Verdict::Safe), 0..=8) => {
                self.notes.safe_but_hidden -= 1;
                self.squares[self.size.index(position)] = square + 1;
                self.mark_stale(position, 0);
            }
            (Known::Decided(Verdict::Mine), MINE) => {}
            (Known::Open(clue), _) if clue == square => {}
            _ => self.notes.contradicted = true,
        }
    }

    pub fn record(&mut self, deduction: &Deduction) {
        let content = if deduction.verdict == Verdict::Safe { DECIDED_SAFE } else { DECIDED_MINE };
        for &position in deduction.squares() {
            self.decide(position, content);
        }
    }

    fn decide(&mut self, position: Position, content: i8) {
        let notes = &mut *self.notes;
        notes.undecided -= 1;
        notes.safe_but_hidden += usize::from(content == DECIDED_SAFE);
        if content == DECIDED_MINE {
            notes.contradicted |= notes.mines_left == 0;
            notes.mines_left = notes.mines_left.saturating_sub(1);
        }
        self.squares[self.size.index(position)] = content;
        self.mark_stale(position, 1);
    }

    fn mark_stale(&mut self, position: Position, reach: usize) {
        let patch = self.size.around(position, reach);
        for row in patch.top..patch.bottom {
            for byte in &mut self.squares[row * self.size.cols..][patch.left..patch.right] {
                *byte |= Rule::OneClue.stale_bit() | Rule::TwoClues.stale_bit();
            }
        }
        let start = self.rank((patch.top, patch.left));
        let end = self.rank((patch.bottom - 1, patch.right - 1)) + 1;
        for stale in &mut self.notes.stale {
            let is_empty = stale.start >= stale.end;
            *stale = if is_empty { start..end } else { stale.start.min(start)..stale.end.max(end) };
        }
    }

    /// A search passes whole lines between neighbors, so on a long flat board it goes by columns.
    fn searches_by_column(&self) -> bool {
        self.size.cols / 16 > self.size.rows
    }

    /// A square's place in the order of a search.
    fn rank(&self, (row, col): Position) -> usize {
        if self.searches_by_column() {
            col * self.size.rows + row
        } else {
            self.size.index((row, col))
        }
    }

    /// The first clue that is stale for a rule. No later search passes the squares before it.
    fn first_stale(&mut self, rule: Rule) -> Option<Position> {
        let (Size { rows, cols }, by_column) = (self.size, self.searches_by_column());
        let (stale, is_fresh) =
            (&mut self.notes.stale[rule as usize], |byte: &i8| byte & rule.stale_bit() == 0);
        stale.start += if by_column {
            stale
                .clone()
                .take_while(|rank| is_fresh(&self.squares[rank % rows * cols + rank / rows]))
                .count()
        } else {
            self.squares[stale.clone()].iter().take_while(|byte| is_fresh(byte)).count()
        };
        let rank = stale.clone().next()?;
        Some(if by_column { (rank % rows, rank / rows) } else { self.size.position(rank) })
    }

    pub fn check_count(&self) -> Result<(), Stuck> {
        let Notes { contradicted, mines_left, undecided, .. } = *self.notes;
        if contradicted || mines_left > undecided { Err(Stuck::Contradiction) } else { Ok(()) }
    }

    /// The first deduction that `look` makes from a clue that is stale for this rule.
    pub fn search(
        &mut self,
        rule: Rule,
        look: fn(&Self, Position, Need) -> Result<Option<Deduction>, Stuck>,
    ) -> Result<Option<Deduction>, Stuck> {
        while let Some(position) = self.first_stale(rule) {
            if let Some(need) = self.need(position)?
                && let Some(deduction) = look(self, position, need)?
            {
                return Ok(Some(deduction));
            }
            self.squares[self.size.index(position)] &= !rule.stale_bit();
        }
        Ok(None)
    }

    /// What a square needs, if it is a clue with an undecided neighbor.
    #[inline]
    pub fn need(&self, position @ (clue_row, clue_col): Position) -> Result<Option<Need>, Stuck> {
        let Known::Open(clue) = self.known(position) else { return Ok(None) };
        let (mut mines, mut undecided) = (0, 0_u64);
        let patch = self.size.around(position, 1);
        for row in patch.top..patch.bottom {
            let first_bit = 8 * (row + 1 - clue_row) + (patch.left + 1 - clue_col);
            let bytes = &self.squares[row * self.size.cols..][patch.left..patch.right];
            for (bit, byte) in (first_bit..).zip(bytes) {
                mines += u32::from(byte & CONTENT == DECIDED_MINE);
                undecided |= u64::from(byte & CONTENT == UNDECIDED) << bit;
            }
        }
        let lacks =
            (clue as u32).checked_sub(mines).filter(|&lacks| lacks <= undecided.count_ones());
        let lacks = lacks.ok_or(Stuck::Contradiction)?;
        Ok((undecided != 0).then_some(Need { lacks, undecided }))
    }
}

/// The positions in a set like [`Need::undecided`], row by row.
pub(super) fn positions((row, col): Position, squares: u64) -> impl Iterator<Item = Position> {
    crate::proof::window::bits(squares)
        .map(move |bit| (row + bit as usize / 8 - 1, col + bit as usize % 8 - 1))
}
