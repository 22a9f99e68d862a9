//! From the board options to boards, and back to the macro call that embeds one.

use anyhow::{Context, Result};
use const_minefield::format::Record;
use const_minefield::{BoardBuf, Error, Options, Position, PuzzleBuf, Size};

use crate::args::{BoardOptions, Preset};

const DEFAULT_SIDE: usize = 10;

/// With a seed, it names one board.
#[derive(Clone, Copy)]
pub struct Recipe {
    pub options: Options,
    pub no_guess: bool,
}

impl Recipe {
    pub fn new(args: &BoardOptions) -> Self {
        let mut options = match args.preset {
            Some(Preset::Beginner) => Options::BEGINNER,
            Some(Preset::Intermediate) => Options::INTERMEDIATE,
            Some(Preset::Expert) => Options::EXPERT,
            None => {
                Options::new(args.rows.unwrap_or(DEFAULT_SIDE), args.cols.unwrap_or(DEFAULT_SIDE))
            }
        };
        if args.mines.is_some() || args.density.is_some() {
            (options.mines, options.density) = (args.mines, args.density);
        }
        (options.safe, options.start, options.difficulty) =
            (args.safe, args.start, args.difficulty);
        Self { options, no_guess: args.no_guess || args.difficulty.is_some() }
    }

    pub fn check(&self) -> Result<Size, Error> {
        if self.no_guess { self.options.check_puzzle() } else { self.options.check() }
    }

    pub fn start(&self) -> Option<Position> {
        if self.no_guess { Some(self.options.puzzle_start()) } else { self.options.start }
    }

    pub fn make(&self, seed: u64) -> Result<Record, Error> {
        let board = if self.no_guess {
            PuzzleBuf::generate(&self.options, seed)?.into_board()
        } else {
            BoardBuf::generate(&self.options, seed)?
        };
        Record::new(board, self.start(), Some(seed))
    }

    pub fn macro_call(&self, seed: u64) -> String {
        let Options { rows, cols, mines, density, safe, start, difficulty, .. } = self.options;
        let arguments = [
            Some(format!("{rows}, {cols}, {seed}")),
            mines.map(|mines| format!("mines = {mines}")),
            density.map(|(above, below)| format!("density = {above}/{below}")),
            safe.map(|safe| format!("safe = {safe:?}")),
            start.map(|start| format!("start = {start:?}")),
            difficulty.map(|difficulty| format!("difficulty = {difficulty}")),
        ];
        let name = if self.no_guess { "puzzle" } else { "minefield" };
        format!("{name}!({})", arguments.into_iter().flatten().collect::<Vec<_>>().join(", "))
    }
}

pub fn fresh_seed() -> Result<u64> {
    getrandom::u64().context("cannot get a fresh seed; give one with --seed")
}
