//! One game, as both front ends see it.

use anyhow::Result;

use const_minefield::{BoardBuf, Game, GameBuf, Options, Position, Square, State};

use super::advice::Advice;
use crate::options::{macro_call, worth_playing};

#[derive(Clone, Copy)]
pub enum Move {
    Open,
    Flag,
    Chord,
}

pub struct Round {
    pub game: GameBuf,
    /// The square that was opened for the player.
    pub start: Option<Position>,
    mines: Mines,
}

enum Mines {
    /// The first move lays them.
    Unlaid {
        options: Options,
        seed: u64,
    },
    Laid {
        macro_call: String,
    },
}

impl Round {
    pub fn laid(board: BoardBuf, start: Option<Position>, macro_call: String) -> Self {
        let mut game = Game::new(board);
        let start = start.filter(|&start| game.open(start).is_ok());
        Self { game, start, mines: Mines::Laid { macro_call } }
    }

    pub fn unlaid(empty_board: BoardBuf, options: Options, seed: u64) -> Self {
        Self { game: Game::new(empty_board), start: None, mines: Mines::Unlaid { options, seed } }
    }

    /// Makes a move, or says why it changes nothing.
    pub fn play(&mut self, kind: Move, position: Position) -> Result<()> {
        match (kind, &self.mines) {
            (Move::Open, &Mines::Unlaid { options, seed })
                if self.game.get(position) == Some(Square::Hidden) =>
            {
                self.lay_mines(options, seed, position)?;
            }
            (Move::Open, _) => _ = self.game.open(position)?,
            (Move::Flag, _) => _ = self.game.toggle_flag(position)?,
            (Move::Chord, _) => _ = self.game.chord(position)?,
        }
        Ok(())
    }

    fn lay_mines(&mut self, options: Options, seed: u64, first: Position) -> Result<()> {
        let (options, record) = worth_playing(options.first_move(first), seed)?;
        let mut game = Game::new(record.board);
        game.open(first)?;
        for (position, _) in self.game.squares().filter(|&(_, square)| square == Square::Flagged) {
            // A flag on a square that has opened is dropped.
            game.toggle_flag(position).ok();
        }
        (self.game, self.mines) = (game, Mines::Laid { macro_call: macro_call(&options, seed) });
        Ok(())
    }

    /// `None` while a density leaves the count to chance.
    pub fn mines_left(&self) -> Option<isize> {
        match &self.mines {
            Mines::Unlaid { options, .. } => {
                options.mines.map(|mines| mines as isize + self.game.mines_left())
            }
            Mines::Laid { .. } => Some(self.game.mines_left()),
        }
    }

    pub fn advice(&self) -> Advice {
        match self.mines {
            Mines::Unlaid { .. } => Advice::words("The first square that you open is safe.".into()),
            Mines::Laid { .. } => Advice::new(&self.game),
        }
    }

    /// Once the game is over: how it ended, and the macro call that embeds its board.
    pub fn ending(&self) -> Option<String> {
        let (outcome, macro_call) = match (self.game.state(), &self.mines) {
            (State::Won, Mines::Laid { macro_call }) => ("You win!", macro_call),
            (State::Lost, Mines::Laid { macro_call }) => {
                ("Game over: that was a mine.", macro_call)
            }
            _ => return None,
        };
        Some(format!("{outcome}\nEmbed this board with: {macro_call}"))
    }
}
