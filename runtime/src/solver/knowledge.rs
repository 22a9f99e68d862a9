//! What a player knows, in a byte per square, and which clues are worth another look.

use super::neighborhood::Neighborhood;
use super::stale::Stale;

use crate::clues::MINE;
use crate::count::room::Halt;
use crate::count::view::{Around, Need, View};
use crate::size::{Position, Size};
use crate::verdict::{Stuck, Verdict};

/// What a [`Solver`](super::player::Solver) knows of a square.
///
/// ```
/// # use const_minefield::{Game, Known, parse_minefield};
/// let mut game = Game::new(parse_minefield!(".*."));
/// game.open((0, 0))?;
/// assert_eq!(game.solver().get((0, 0)), Some(Known::Open(1)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Known {
    /// It is hidden, and could be either.
    Undecided,
    /// It is hidden, but certain.
    Decided(Verdict),
    /// It is open, and shows this clue.
    Open(i8),
}

/// The low half of a byte is one of these, or 1 more than an open square's clue.
pub(super) const UNDECIDED: i8 = 0;
pub(super) const DECIDED_SAFE: i8 = 10;
pub(super) const DECIDED_MINE: i8 = 15;
pub(super) const CONTENT: i8 = 0x0F;

impl Known {
    pub(crate) const fn clue(self) -> Option<i8> {
        if let Self::Open(clue) = self { Some(clue) } else { None }
    }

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
    AllClues,
}

impl Rule {
    const FRESH_FOR_ALL: i8 = 0x70;

    /// Marks a clue that this rule has seen since its neighbors last changed. Any other is *stale*.
    #[inline]
    pub const fn fresh_bit(self) -> i8 {
        0x10 << self as u8
    }
}

/// Where the search among nearby clues goes on, and how far it looks.
#[derive(Clone, Copy, Default)]
pub(super) struct Round {
    pub next: usize,
    pub reach: u8,
    /// The words of all its diagrams that settled nothing.
    pub in_vain: u32,
}

#[derive(Clone)]
#[expect(clippy::struct_excessive_bools, reason = "any of them goes with any other")]
pub(super) struct Progress {
    /// Those of the whole board.
    pub mines: usize,
    pub undecided: usize,
    /// The mines among the undecided squares.
    pub mines_left: usize,
    pub safe_but_hidden: usize,
    pub contradicted: bool,
    /// If not, `mines_left` starts at the area, and tells nothing.
    pub knows_count: bool,
    /// On paper, no square will open.
    pub is_paper: bool,
    pub round: Round,
    /// Until a rule has looked, all is stale, and a change needs no marking.
    pub is_searched: bool,
    /// For each rule.
    pub stale: [Stale; 3],
}

impl Progress {
    /// With no step left, a guess is needed unless all is decided, or safe squares wait to be opened.
    #[inline]
    pub fn when_stuck(&self) -> Result<(), Stuck> {
        if self.undecided > 0 && (self.safe_but_hidden == 0 || self.is_paper) {
            Err(Stuck::GuessNeeded)
        } else {
            Ok(())
        }
    }

    #[inline]
    pub fn new(size: Size, mines: usize) -> Self {
        Self {
            undecided: size.area(),
            mines,
            mines_left: mines,
            safe_but_hidden: 0,
            contradicted: false,
            knows_count: true,
            is_paper: false,
            round: Round::default(),
            is_searched: false,
            stale: [size.area(); 3].map(Stale::all),
        }
    }
}

/// A solver without its storage in the type.
pub(super) struct Knowledge<'a> {
    pub size: Size,
    pub squares: &'a mut [i8],
    pub progress: &'a mut Progress,
}

impl Knowledge<'_> {
    #[inline]
    pub fn known(&self, position: Position) -> Known {
        Known::from_byte(self.squares[self.size.index(position)])
    }

    #[inline]
    pub fn reveal(&mut self, position: Position, square: i8) {
        match (self.known(position), square) {
            (Known::Undecided, MINE) => self.decide(position, DECIDED_MINE),
            (Known::Undecided, 0..=8) => self.decide(position, square + 1),
            (Known::Decided(Verdict::Safe), 0..=8) => {
                self.progress.safe_but_hidden -= 1;
                self.squares[self.size.index(position)] = square + 1;
                self.note_change(position);
            }
            (Known::Decided(Verdict::Mine), MINE) => {}
            (Known::Open(clue), _) if clue == square => {}
            _ => self.progress.contradicted = true,
        }
    }

    #[inline]
    pub fn mark(&mut self, position: Position, verdict: Verdict) {
        match self.known(position) {
            Known::Undecided => self.record([position].into_iter(), verdict),
            Known::Decided(known) => self.progress.contradicted |= known != verdict,
            Known::Open(_) => self.progress.contradicted |= verdict == Verdict::Mine,
        }
    }

    #[inline]
    pub fn is_undecided(&self, position: Position) -> bool {
        self.known(position) == Known::Undecided
    }

    pub fn record(&mut self, squares: impl Iterator<Item = Position>, verdict: Verdict) {
        let content = if verdict == Verdict::Safe { DECIDED_SAFE } else { DECIDED_MINE };
        squares.for_each(|position| self.decide(position, content));
    }

    #[inline]
    fn decide(&mut self, position: Position, content: i8) {
        let progress = &mut *self.progress;
        progress.undecided -= 1;
        progress.safe_but_hidden += usize::from(content == DECIDED_SAFE);
        if content == DECIDED_MINE {
            progress.contradicted |= progress.mines_left == 0;
            progress.mines_left = progress.mines_left.saturating_sub(1);
        }
        self.squares[self.size.index(position)] = content;
        self.note_change(position);
    }

    #[inline]
    fn note_change(&mut self, position: Position) {
        if self.progress.is_searched {
            self.mark_stale(position);
        }
    }

    #[inline]
    fn mark_stale(&mut self, position: Position) {
        let (patch, cols) = (self.size.around(position, 1), self.size.cols);
        let mark =
            |bytes: &mut [i8]| bytes.iter_mut().for_each(|byte| *byte &= !Rule::FRESH_FOR_ALL);
        if let Some(first) = self.corner_of_whole(position) {
            let bytes = &mut self.squares[first..=first + 2 * cols + 2];
            for row in [0, cols, 2 * cols] {
                mark(&mut bytes[row..row + 3]);
            }
        } else {
            (patch.top..patch.bottom)
                .for_each(|row| mark(&mut self.squares[row * cols..][patch.left..patch.right]));
        }
        let start = self.rank((patch.top, patch.left));
        let end = self.rank((patch.bottom - 1, patch.right - 1)) + 1;
        for stale in &mut self.progress.stale {
            stale.add(start, end);
        }
    }

    /// The index of the first of the 3x3 squares around one, if all are on the board.
    #[inline]
    fn corner_of_whole(&self, (row, col): Position) -> Option<usize> {
        let is_inside = row > 0 && col > 0 && row + 1 < self.size.rows && col + 1 < self.size.cols;
        is_inside.then(|| self.size.index((row - 1, col - 1)))
    }

    /// A search passes whole lines between neighbors, so on a long flat board it goes by columns.
    /// Those are slower to scan, and only pay from about 16 times as many columns as rows.
    #[inline]
    fn searches_by_column(&self) -> bool {
        self.size.cols / 16 > self.size.rows
    }

    /// A square's place in the order of a search.
    #[inline]
    fn rank(&self, (row, col): Position) -> usize {
        if self.searches_by_column() {
            col * self.size.rows + row
        } else {
            self.size.index((row, col))
        }
    }

    /// The first clue that is stale for a rule.
    #[inline]
    pub fn first_stale(&mut self, rule: Rule) -> Option<Position> {
        let (Size { rows, cols }, by_column) = (self.size, self.searches_by_column());
        self.progress.is_searched = true;
        let stale = &mut self.progress.stale[rule as usize];
        let index = |rank| if by_column { rank % rows * cols + rank / rows } else { rank };
        let is_stale_clue = |byte: i8| (byte & rule.fresh_bit() == 0) & is_clue(byte);
        let rank = stale.first(|mut ranks| {
            if usize::BITS >= 64 && !by_column {
                // Without a branch, 16 squares take the time of one.
                let (runs, _) = self.squares.get(ranks.clone())?.as_chunks::<16>();
                let is_fresh = |run: &&[i8; 16]| run.map(is_stale_clue) == [false; 16];
                ranks.start += 16 * runs.iter().take_while(is_fresh).count();
            }
            ranks.find(|&rank| is_stale_clue(self.squares[index(rank)]))
        })?;

        let (index, cols) = (index(rank) as u32, cols as u32);
        Some(((index / cols) as usize, (index % cols) as usize))
    }

    #[inline]
    pub fn check_count(&self) -> Result<(), Halt> {
        let Progress { contradicted, knows_count, mines_left, undecided, .. } = *self.progress;
        if contradicted || (knows_count && mines_left > undecided) {
            Err(Halt::Contradiction)
        } else {
            Ok(())
        }
    }

    #[inline]
    pub fn mark_fresh(&mut self, position: Position, rule: Rule) {
        self.squares[self.size.index(position)] |= rule.fresh_bit();
    }

    /// What a square needs, if it is a clue with an undecided neighbor.
    #[inline]
    pub fn need(&self, position: Position) -> Result<Option<Need>, Halt> {
        let Known::Open(clue) = self.known(position) else { return Ok(None) };
        let around = self.around(position);
        let (undecided, mines) =
            (around.below(UNDECIDED + 1), 9 - Neighborhood::count(around.below(DECIDED_MINE)));
        let lacks = (clue as u32)
            .checked_sub(mines)
            .filter(|&lacks| lacks <= Neighborhood::count(undecided));
        let lacks = lacks.ok_or(Halt::Contradiction)?;
        Ok((undecided != [0; 3])
            .then(|| Need { lacks, undecided: Neighborhood::gather(undecided) }))
    }

    #[inline]
    fn around(&self, position @ (row, col): Position) -> Neighborhood {
        let cols = self.size.cols;
        if let Some(first) = self.corner_of_whole(position) {
            let bytes: &[u8] =
                bytemuck::must_cast_slice(&self.squares[first..=first + 2 * cols + 2]);
            let three =
                |at: usize| u32::from_le_bytes([bytes[at], bytes[at + 1], bytes[at + 2], 0]);
            return Neighborhood([three(0), three(cols), three(2 * cols)]);
        }
        // Off the board, a square is as good as safe and hidden.
        let (mut rows, patch) = ([[DECIDED_SAFE as u8; 4]; 3], self.size.around(position, 1));
        for (other_row, other_col) in patch.positions() {
            rows[other_row + 1 - row][other_col + 1 - col] =
                self.squares[other_row * cols + other_col] as u8;
        }
        Neighborhood(rows.map(u32::from_le_bytes))
    }
}

#[inline]
pub(super) fn is_clue(byte: i8) -> bool {
    (UNDECIDED + 1..DECIDED_SAFE).contains(&(byte & CONTENT))
}

/// Counting comes after the one-clue rule, which has checked every clue by itself.
impl View for Knowledge<'_> {
    #[inline]
    fn size(&self) -> Size {
        self.size
    }

    #[inline]
    fn clues_around(&self, square: Position) -> Around {
        let around = self.around(square);
        Neighborhood::gather(around.below(DECIDED_SAFE))
            ^ Neighborhood::gather(around.below(UNDECIDED + 1))
    }

    #[inline]
    fn need(&self, clue: Position) -> Need {
        self.need(clue).ok().flatten().unwrap_or(Need { lacks: 0, undecided: 0 })
    }
}
