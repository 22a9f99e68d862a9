//! From the board options to the runtime's, and back to the macro call that embeds a board.

use anyhow::{Context, Result, bail};
use const_minefield::Options;
use const_minefield::format::Record;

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
        (options.rating, options.deep, options.bbbv) = (self.rating, self.deep, self.bbbv);
        options
    }
}

pub fn macro_call(options: &Options, seed: u64) -> String {
    let Options { rows, cols, mines, density, safe, start, difficulty, rating, deep, bbbv, .. } =
        *options;
    let arguments = [
        Some(format!("{rows}, {cols}, {seed}")),
        mines.map(|mines| format!("mines = {mines}")),
        density.map(|(above, below)| format!("density = {above}/{below}")),
        safe.map(|safe| format!("safe = {safe:?}")),
        start.map(|start| format!("start = {start:?}")),
        difficulty.map(|difficulty| format!("difficulty = {difficulty}")),
        rating.map(|rating| format!("rating = {rating}")),
        deep.map(|deep| format!("deep = {deep}")),
        bbbv.map(|bbbv| format!("bbbv = {bbbv}")),
    ];
    let name = if options.is_puzzle() { "puzzle" } else { "minefield" };
    format!("{name}!({})", arguments.into_iter().flatten().collect::<Vec<_>>().join(", "))
}

pub fn fresh_seed() -> Result<u64> {
    getrandom::u64().context("cannot get a fresh seed; give one with --seed")
}

/// Whether some options make puzzles, and the first move wins this one.
fn is_won_at_once(options: &Options, record: &Record) -> bool {
    options.is_puzzle() && record.board.clicks().is_ok_and(|clicks| clicks.bbbv <= 1)
}

/// The board for a seed that the program picked, and its options. A puzzle that the first move would
/// win gives way to one that is ordered to take longer.
pub fn worth_playing(options: Options, seed: u64) -> Result<(Options, Record)> {
    let record = Record::generate(&options, seed)?;
    if !is_won_at_once(&options, &record) {
        return Ok((options, record));
    }
    let options = options.bbbv(2..);
    let record = Record::generate(&options, seed)
        .context("the first move wins every puzzle of this kind")?;
    Ok((options, record))
}

/// A fresh seed for some boards, with no puzzle among them that the first move wins.
pub fn fresh_seed_for(options: &Options, count: u64) -> Result<u64> {
    /// Enough even if only one puzzle in a hundred is worth playing.
    const TRIES: u32 = 2000;
    let area = options.check()?.area();
    // One opening never reaches all of a board like the intermediate one, or any denser and larger.
    let may_be_dull = options.mines.is_some_and(|mines| mines < 40 || mines < area / 8);
    if !options.is_puzzle() || options.is_rated() || !may_be_dull {
        return fresh_seed();
    }
    for _ in 0..TRIES {
        let seed = fresh_seed()?;
        let mut records =
            (0..count).map_while(|index| Record::generate(options, seed.wrapping_add(index)).ok());
        if !records.any(|record| is_won_at_once(options, &record)) {
            return Ok(seed);
        }
    }
    bail!(
        "the first move wins some of these puzzles; ask for --bbbv 2.., or allow it by giving --seed"
    )
}
