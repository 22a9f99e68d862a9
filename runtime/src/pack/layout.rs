//! Where each part of a level lies in its bytes.

use crate::clues::mine_bits;
use crate::made::Made;
use crate::options::Options;
use crate::paper::puzzle::PaperRef;
use crate::proof::workspace::Workspace;
use crate::rating::Stalls;
use crate::size::{Position, Size};
use crate::storage::{Allocated, Flat, Storage};

const WORD: usize = size_of::<u32>();

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Kind {
    Boards,
    Puzzles,
    Papers,
}

/// What every level of a pack has in common.
///
/// A level is its mines, from the lowest bit up. Then come, where it has them, a byte for its
/// difficulty, four each for its rating and for the index of its own start square, and a bit for each
/// square that shows no clue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    pub(super) size: Size,
    /// The square to open first, if it is the same for all.
    pub(super) start: Option<Position>,
    pub(super) kind: Kind,
    pub(super) is_rated: bool,
    pub(super) has_own_starts: bool,
}

impl Layout {
    /// For the levels that some options make, once those are checked.
    pub const fn of_options(options: &Options) -> Self {
        let kind = match (options.paper, options.is_puzzle()) {
            (true, _) => Kind::Papers,
            (_, true) => Kind::Puzzles,
            _ => Kind::Boards,
        };
        let (size, start) =
            (Size { rows: options.rows, cols: options.cols }, options.first_square());
        Self { size, start, kind, is_rated: options.is_rated(), has_own_starts: false }
    }

    /// For drawn levels of one kind and size, of which all or none have a start.
    pub fn of_levels<B: Allocated>(first: &Made<B>, others: &[Made<B>]) -> Self {
        let has_own_starts = others.iter().any(|level| level.start() != first.start());
        let is_rated = matches!(first, Made::Puzzle(_));
        let kind = if is_rated { Kind::Puzzles } else { Kind::Boards };
        let start = first.start().filter(|_| !has_own_starts);
        Self { size: first.board().size(), start, kind, is_rated, has_own_starts }
    }

    /// What a macro writes into its expansion.
    pub const fn to_numbers(self) -> [usize; 8] {
        let Self { size: Size { rows, cols }, start, kind, is_rated, has_own_starts } = self;
        let (has_start, (row, col)) =
            if let Some(start) = start { (1, start) } else { (0, (0, 0)) };
        [rows, cols, has_start, row, col, kind as usize, is_rated as usize, has_own_starts as usize]
    }

    /// The way back.
    pub const fn from_numbers(numbers: [usize; 8]) -> Self {
        let [rows, cols, has_start, row, col, kind, is_rated, has_own_starts] = numbers;
        Self {
            size: Size { rows, cols },
            start: if has_start == 1 { Some((row, col)) } else { None },
            kind: [Kind::Boards, Kind::Puzzles, Kind::Papers][kind],
            is_rated: is_rated == 1,
            has_own_starts: has_own_starts == 1,
        }
    }

    pub(super) const fn has_difficulty(&self) -> bool {
        !matches!(self.kind, Kind::Boards)
    }

    /// The size, which the compiler knows if `S` has one. That saves flash.
    pub const fn size<S: Storage>(&self) -> Size {
        if let Some(size) = S::SIZE { size } else { self.size }
    }

    pub(super) const fn mine_bytes<S: Storage>(&self) -> usize {
        self.size::<S>().area().div_ceil(8)
    }

    pub(super) const fn rating_at<S: Storage>(&self) -> usize {
        self.mine_bytes::<S>() + self.has_difficulty() as usize
    }

    pub(super) const fn start_at<S: Storage>(&self) -> usize {
        self.rating_at::<S>() + WORD * self.is_rated as usize
    }

    pub(super) const fn clues_at<S: Storage>(&self) -> usize {
        self.start_at::<S>() + WORD * self.has_own_starts as usize
    }

    /// The bytes of one level.
    pub const fn stride<S: Storage>(&self) -> usize {
        self.clues_at::<S>() + self.mine_bytes::<S>() * matches!(self.kind, Kind::Papers) as usize
    }

    /// Packs a level into its bytes.
    pub fn write<B: Allocated>(&self, level: &Made<B>, bytes: &mut [u8]) {
        let (mines, rest) = bytes.split_at_mut(self.mine_bytes::<Flat<B>>());
        for (byte, eight) in mines.iter_mut().zip(level.board().as_slice().chunks(8)) {
            *byte = mine_bits(eight);
        }
        let mut rest = rest.iter_mut();
        let mut push =
            |bytes: &[u8]| bytes.iter().zip(&mut rest).for_each(|(byte, place)| *place = *byte);
        if let Made::Puzzle(puzzle) = level {
            push(&[puzzle.difficulty as u8]);
            puzzle.rating.inspect(|rating| push(&rating.to_le_bytes()));
        }
        if let Made::Paper(paper) = level {
            push(&[paper.difficulty as u8]);
            if self.is_rated {
                let stalls = Workspace::on_heap::<B, _>(|workspace| {
                    PaperRef::from(paper).stalls_with(workspace)
                });
                push(&stalls.map_or(0, Stalls::rating).to_le_bytes());
            }
            paper.clues.0.squares.as_ref().chunks(8).for_each(|eight| push(&[mine_bits(eight)]));
        }
        if let (true, Some(start)) = (self.has_own_starts, level.start()) {
            push(&(self.size.index(start) as u32).to_le_bytes());
        }
    }
}
