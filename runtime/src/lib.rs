//! The algorithms behind `const-minefield`, which re-exports all
//! of this beside its macros. Depend on this crate alone to make boards only at run time.
//!
//! It is `no_std`, and needs no allocator by default. No feature changes a board.
//!
//! | Job | Start at |
//! |---|---|
//! | Describe a board | [`Options`] |
//! | Make one, and look at it | [`Board`] |
//! | Make a puzzle that never forces a guess | [`Proven`] |
//! | Make one for paper | [`PaperPuzzle`] |
//! | Give hints and probabilities | [`Solver`] |
//! | Keep many in flash | [`Packed`] |
//! | Play | [`Game`] |
//! | Read and write files | [`mod@format`] |

#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]
#![doc(test(attr(deny(warnings))))]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod board;
mod bounds;
mod checks;
mod clues;
mod count;
mod difficulty;
mod error;
pub mod format;
mod game;
#[doc(hidden)]
pub mod macro_support;
mod made;
mod message;
mod options;
mod pack;
mod paper;
mod place;
mod plan;
mod proof;
mod puzzle;
mod random;
mod rating;
mod size;
mod solver;
mod storage;
mod verdict;

pub use board::squares::{Board, BoardMut, BoardRef, Minefield};
pub use bounds::Bounds;
pub use clues::MINE;
pub use difficulty::Difficulty;
pub use error::{Error, Missed};
pub use game::moves::Move;
pub use game::outcome::{MoveError, Square, State};
pub use game::save::SaveError;
pub use game::session::{ArrayGame, Game, GameMut, GameRef};
pub use options::Options;
pub use pack::level::{Level, LevelRef, PackedLevel};
pub use pack::packed::{Levels, Pack, PackRef, Packed, PackedLevels};
pub use paper::marks::Marking;
pub use paper::puzzle::{Paper, PaperMut, PaperPuzzle, PaperRef};
pub use proof::grade::Grade;
pub use proof::openings::Clicks;
pub use puzzle::proven::{Proven, Puzzle, PuzzleMut, PuzzleRef};
pub use rand_core;
pub use rating::{Stall, Stalls};
pub use size::{Position, Size};
pub use solver::deduction::{Deduction, Reason};
pub use solver::hint::{Hint, HintError};
pub use solver::knowledge::Known;
pub use solver::paper::Solutions;
pub use solver::player::{ArraySolver, Solver, SolverMut};
pub use solver::sentence::Grounds;
pub use storage::{Flat, Owned, Storage, StorageMut};
pub use verdict::{Stuck, Verdict};
#[cfg(feature = "alloc")]
pub use {
    board::squares::BoardBuf,
    game::session::GameBuf,
    game::walkthrough::{Step, Walkthrough},
    paper::puzzle::PaperBuf,
    puzzle::proven::PuzzleBuf,
    solver::player::SolverBuf,
};
