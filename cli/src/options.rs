//! From the board options to the runtime's, and back to the macro call that embeds a board.

use anyhow::{Context, Result};
use const_minefield::Options;

use crate::args::{BoardOptions, Preset};

const DEFAULT_SIDE: usize = 10;

impl BoardOptions {
    pub fn options(&self) -> Options {
        let mut options = match self.preset {
            Some(Preset::Beginner) => Options::BEGINNER,
            Some(Preset::Intermediate) => Options::INTERMEDIATE,
            Some(Preset::Expert) => Options::EXPERT,
            None => {
                Options::new(self.rows.unwrap_or(DEFAULT_SIDE), self.cols.unwrap_or(DEFAULT_SIDE))
            }
        };
        if self.mines.is_some() || self.density.is_some() {
            (options.mines, options.density) = (self.mines, self.density);
        }
        (options.safe, options.start) = (self.safe, self.start);
        (options.no_guess, options.difficulty) = (self.no_guess, self.difficulty);
        options
    }
}

pub fn macro_call(options: &Options, seed: u64) -> String {
    let Options { rows, cols, mines, density, safe, start, difficulty, .. } = *options;
    let arguments = [
        Some(format!("{rows}, {cols}, {seed}")),
        mines.map(|mines| format!("mines = {mines}")),
        density.map(|(above, below)| format!("density = {above}/{below}")),
        safe.map(|safe| format!("safe = {safe:?}")),
        start.map(|start| format!("start = {start:?}")),
        difficulty.map(|difficulty| format!("difficulty = {difficulty}")),
    ];
    let name = if options.is_puzzle() { "puzzle" } else { "minefield" };
    format!("{name}!({})", arguments.into_iter().flatten().collect::<Vec<_>>().join(", "))
}

pub fn fresh_seed() -> Result<u64> {
    getrandom::u64().context("cannot get a fresh seed; give one with --seed")
}
