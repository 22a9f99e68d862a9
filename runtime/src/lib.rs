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
//! | Give hints and probabilities | [`Solver`] |
//! | Play | [`Game`] |
//! | Read and write files | [`mod@format`] |

#![no_std]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod board;
mod clues;
#[cfg(feature = "alloc")]
mod count;
mod error;
pub mod format;
mod game;
mod generate;
#[doc(hidden)]
pub mod macro_support;
mod options;
mod pack;
mod place;
mod proof;
mod puzzle;
mod random;
mod size;
mod solver;
mod storage;

pub use board::{Board, BoardMut, BoardRef, MINE, Minefield};
pub use error::Error;
pub use game::{Game, GameMut, MoveError, Square, State};
pub use options::{Difficulty, Options};
pub use pack::{Level, Levels, Pack};
pub use proof::{Clicks, Grade};
pub use puzzle::{Proven, Puzzle, PuzzleMut, PuzzleRef};
pub use rand_core;
pub use size::{Position, Size};
pub use solver::{Deduction, Known, Reason, Solver, SolverMut, Stuck, Verdict};
pub use storage::{Flat, Owned, Storage, StorageMut};
#[cfg(feature = "alloc")]
pub use {board::BoardBuf, game::GameBuf, puzzle::PuzzleBuf, solver::SolverBuf};
