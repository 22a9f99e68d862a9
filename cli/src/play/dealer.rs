//! Where each game's board comes from.

use anyhow::Result;
use const_minefield::format::Record;
use const_minefield::{BoardBuf, Error, MINE, Size};

use super::round::Round;
use crate::args::Play;
use crate::input;
use crate::recipe::{Recipe, fresh_seed};

pub enum Dealer {
    /// A file's boards in turn, and the index of the next.
    File(Vec<Record>, usize),
    /// The board of these options: the same each time with a seed, and a fresh one without.
    Fixed(Recipe, Option<u64>),
    /// A fresh board, laid around the first move.
    FirstMove(Recipe),
}

impl Dealer {
    pub fn new(args: &Play) -> Result<Self> {
        if let Some(file) = &args.file {
            return Ok(Self::File(input::records(file, args.from)?.collect::<Result<_>>()?, 0));
        }
        let mut recipe = Recipe::new(&args.board);
        let options = &mut recipe.options;
        if args.board.seed.is_none() && options.mines.is_none() && options.density.is_none() {
            options.mines = Some(Size::new(options.rows, options.cols)?.area() / 5);
        }
        let is_fixed =
            args.board.seed.is_some() || options.start.is_some() || options.safe.is_some();
        if !is_fixed && !recipe.no_guess {
            options.safe((0, 0)).check()?;
        }
        recipe.check()?;
        if recipe.no_guess && !is_fixed {
            // Otherwise a hopeless request would refuse every first move.
            recipe.make(0)?;
        }
        Ok(if is_fixed { Self::Fixed(recipe, args.board.seed) } else { Self::FirstMove(recipe) })
    }

    pub fn deal(&mut self) -> Result<Round> {
        Ok(match self {
            Self::File(records, next) => {
                let record = &records[*next];
                *next = (*next + 1) % records.len();
                Round::laid(record.board.clone(), record.start, drawing(&record.board))
            }
            Self::Fixed(recipe, seed) => {
                let seed = seed.map_or_else(fresh_seed, Ok)?;
                let Record { board, start, .. } = recipe.make(seed)?;
                Round::laid(board, start.or(recipe.options.safe), recipe.macro_call(seed))
            }
            Self::FirstMove(recipe) => Round::unlaid(empty_board(recipe)?, *recipe, fresh_seed()?),
        })
    }
}

fn empty_board(recipe: &Recipe) -> Result<BoardBuf, Error> {
    BoardBuf::from_mines(recipe.check()?, [])
}

/// The macro call for a board that has no seed.
fn drawing(board: &BoardBuf) -> String {
    let draw = |row: &[i8]| {
        row.iter().map(|&square| if square == MINE { '*' } else { '.' }).collect::<String>()
    };
    format!("parse_minefield!({:?})", board.rows().map(draw).collect::<Vec<_>>().join("\n"))
}
