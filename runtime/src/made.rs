//! Whatever some options ask for. The macros and the command line both make it here.

use crate::board::generate::generate;
use crate::board::squares::Board;
use crate::error::Error;
use crate::options::Options;
use crate::paper::puzzle::PaperPuzzle;
use crate::plan::Plan;
use crate::problem::posed::Posed;
use crate::proof::workspace::Workspace;
use crate::puzzle::proven::Proven;
use crate::size::Position;
use crate::storage::sealed::Create;
use crate::storage::{Allocated, Flat};

/// A board or a puzzle on the heap.
pub enum Made<B> {
    /// A plain board, and its start square.
    Board(Board<Flat<B>>, Option<Position>),
    /// A puzzle.
    Puzzle(Proven<Flat<B>>),
    /// A paper puzzle.
    Paper(PaperPuzzle<Flat<B>>),
    /// A problem, and the start square of its game.
    Problem(Posed<Flat<B>>, Position),
}

impl<B: Allocated> Made<B> {
    /// Makes what the options and the seed name.
    ///
    /// # Errors
    ///
    /// [`Options::check`] fails, or the search does.
    pub fn generate(options: &Options, seed: u64) -> Result<Self, Error> {
        match options.plan()? {
            Plan::Board(plan) => {
                let mut storage = Flat::<B>::zeroed(plan.size)?;
                generate(storage.squares.as_mut(), &plan, seed);
                Ok(Self::Board(Board(storage), options.start))
            }
            Plan::Paper(plan) => Workspace::on_heap::<B, _>(|workspace| {
                let storage = [Flat::zeroed(plan.board.size)?, Flat::zeroed(plan.board.size)?];
                PaperPuzzle::search(&plan, seed, storage, workspace).map(Self::Paper)
            }),
            Plan::Problem(plan) => Workspace::on_heap::<B, _>(|workspace| {
                let storage = [Flat::zeroed(plan.board.size)?, Flat::zeroed(plan.board.size)?];
                Ok(Self::Problem(Posed::search(&plan, seed, storage, workspace)?, plan.start))
            }),
            Plan::Puzzle(plan) => Workspace::on_heap::<B, _>(|workspace| {
                Proven::search(&plan, seed, Flat::zeroed(plan.board.size)?, workspace)
                    .map(Self::Puzzle)
            }),
        }
    }

    /// The mines and clues.
    pub const fn board(&self) -> &Board<Flat<B>> {
        match self {
            Self::Board(board, _)
            | Self::Puzzle(Proven { board, .. })
            | Self::Problem(Posed { solution: board, .. }, _)
            | Self::Paper(PaperPuzzle { solution: board, .. }) => board,
        }
    }

    /// The square to open first.
    pub const fn start(&self) -> Option<Position> {
        match *self {
            Self::Board(_, start) => start,
            Self::Paper(_) => None,
            Self::Puzzle(Proven { start, .. }) | Self::Problem(_, start) => Some(start),
        }
    }
}
