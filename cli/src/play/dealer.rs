//! Where each game's board comes from.

use anyhow::Result;
use const_minefield::format::Record;
use const_minefield::{BoardBuf, Game, MINE, Options, Size};

use super::round::Round;
use crate::args::Play;
use crate::input;
use crate::options::{fresh_seed, macro_call, worth_playing};

pub enum Dealer {
    /// A file's boards in turn, and the index of the next.
    File(Vec<Record>, usize),
    /// The board of these options: the same each time with a seed, and a fresh one without.
    Fixed(Options, Option<u64>),
    /// A fresh board, laid around the first move.
    FirstMove(Options),
}

impl Dealer {
    pub fn new(args: &Play) -> Result<Self> {
        if let Some(file) = &args.file {
            return Ok(Self::File(input::records(file, args.from)?.collect::<Result<_>>()?, 0));
        }
        let mut options = args.board.options();
        if args.board.seed.is_none() && options.mines.is_none() && options.density.is_none() {
            options.mines = Some(Size::new(options.rows, options.cols)?.area() / 5);
        }
        let is_fixed =
            args.board.seed.is_some() || options.start.is_some() || options.safe.is_some();
        if is_fixed {
            options.check()?;
            return Ok(Self::Fixed(options, args.board.seed));
        }
        // Otherwise a hopeless request would refuse every first move.
        worth_playing(options.first_move(options.puzzle_start()), 0)?;
        Ok(Self::FirstMove(options))
    }

    pub fn deal(&mut self) -> Result<Round> {
        Ok(match self {
            Self::File(records, next) => {
                let record = &records[*next];
                *next = (*next + 1) % records.len();
                Round::laid(Game::new(record.board.clone()), record.start, drawing(&record.board))
            }
            Self::Fixed(options, seed) => {
                let is_given = seed.is_some();
                let seed = seed.map_or_else(fresh_seed, Ok)?;
                let (options, Record { board, start, .. }) = if is_given {
                    (*options, Record::generate(options, seed)?)
                } else {
                    worth_playing(*options, seed)?
                };
                Round::laid(Game::new(board), start.or(options.safe), macro_call(&options, seed))
            }
            Self::FirstMove(options) => Round::unlaid(
                BoardBuf::from_mines(Size::new(options.rows, options.cols)?, [])?,
                *options,
                fresh_seed()?,
            ),
        })
    }
}

/// The macro call for a board that has no seed.
pub fn drawing(board: &BoardBuf) -> String {
    let draw = |row: &[i8]| {
        row.iter().map(|&square| if square == MINE { '*' } else { '.' }).collect::<String>()
    };
    format!("parse_minefield!({:?})", board.rows().map(draw).collect::<Vec<_>>().join("\n"))
}
