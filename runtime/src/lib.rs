//! The algorithms behind `const-minefield`, which re-exports all
//! of this beside its macros. Depend on this crate alone to make boards only at run time.
//!
//! It is `no_std`, and needs no allocator by default. It has the same cargo features, and the map of
//! its names is on that crate's front page.

#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]
#![cfg_attr(
    not(all(feature = "formats", feature = "puzzles")),
    allow(dead_code, reason = "the lower layers serve the modules that are left out too")
)]
#![doc(test(attr(deny(warnings))))]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod board;
mod bounds;
mod checks;
mod clues;
#[cfg(feature = "puzzles")]
mod count;
mod difficulty;
mod error;
#[cfg(feature = "formats")]
pub mod format;
#[cfg(feature = "puzzles")]
mod game;
#[doc(hidden)]
pub mod macro_support;
#[cfg(feature = "puzzles")]
mod made;
mod message;
mod needs;
mod options;
#[cfg(feature = "puzzles")]
mod pack;
#[cfg(feature = "puzzles")]
mod paper;
mod place;
mod plan;
#[cfg(feature = "puzzles")]
mod problem;
#[cfg(feature = "puzzles")]
mod proof;
#[cfg(feature = "puzzles")]
mod puzzle;
mod random;
mod rating;
mod size;
#[cfg(feature = "puzzles")]
mod solver;
mod storage;
#[cfg(feature = "puzzles")]
mod verdict;

pub use board::squares::{Board, BoardMut, BoardRef, Minefield};
pub use bounds::Bounds;
pub use clues::MINE;
pub use difficulty::Difficulty;
pub use error::{Error, Missed};
pub use needs::Needs;
pub use options::Options;
pub use rand_core;
pub use size::{Position, Size};
pub use storage::{Flat, Owned, Storage, StorageMut};
#[cfg(feature = "alloc")]
pub use {
    board::squares::BoardBuf, game::session::GameBuf, game::walkthrough::Walkthrough,
    paper::puzzle::PaperBuf, problem::posed::ProblemBuf, puzzle::proven::PuzzleBuf,
    solver::player::SolverBuf, solver::step::Step,
};
#[cfg(feature = "puzzles")]
pub use {
    game::moves::Move,
    game::outcome::{MoveError, Square, State},
    game::save::SaveError,
    game::session::{ArrayGame, Game, GameMut, GameRef},
    pack::level::{Level, LevelRef, PackedLevel},
    pack::packed::{Pack, PackRef, Packed, PackedLevels},
    paper::marks::Marking,
    paper::puzzle::{Paper, PaperMut, PaperPuzzle, PaperRef},
    problem::posed::{Posed, Problem, ProblemMut, ProblemRef},
    proof::grade::Grade,
    proof::openings::Clicks,
    puzzle::proven::{Proven, Puzzle, PuzzleMut, PuzzleRef},
    rating::{Stall, Stalls},
    solver::deduction::{Deduction, Reason},
    solver::hint::{Hint, HintError},
    solver::knowledge::Known,
    solver::paper::Solutions,
    solver::player::{ArraySolver, Solver, SolverMut},
    solver::sentence::Grounds,
    verdict::{Stuck, Verdict},
};
