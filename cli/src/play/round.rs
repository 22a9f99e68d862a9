//! One game, as both front ends see it.

use anyhow::{Context, Result};

use const_minefield::{BoardBuf, Game, GameBuf, Move, Options, Position, Square, State};

use super::advice::Advice;
use crate::options::{macro_call, worth_playing};

pub struct Round {
    pub game: GameBuf,
    /// The square that was opened for the player.
    pub start: Option<Position>,
    mines: Mines,
    /// Undoing plays all but the last move again, so that a move costs no copy of the board.
    origin: GameBuf,
    moves: Vec<Move>,
    /// The rounds that a new game replaced, or a first move that laid the mines.
    earlier: Vec<Self>,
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
    fn new(game: GameBuf, start: Option<Position>, mines: Mines) -> Self {
        Self { origin: game.clone(), game, start, mines, moves: Vec::new(), earlier: Vec::new() }
    }

    pub fn laid(mut game: GameBuf, start: Option<Position>, macro_call: String) -> Self {
        let start = start.filter(|&start| game.open(start).is_ok());
        Self::new(game, start, Mines::Laid { macro_call })
    }

    pub fn unlaid(empty_board: BoardBuf, options: Options, seed: u64) -> Self {
        Self::new(Game::new(empty_board), None, Mines::Unlaid { options, seed })
    }

    /// Lets an undo go back to another round.
    pub fn after(mut self, last: Self) -> Self {
        self.follow(last);
        self
    }

    fn follow(&mut self, mut last: Self) {
        self.earlier = std::mem::take(&mut last.earlier);
        self.earlier.push(last);
    }

    /// Makes a move, or says why it changes nothing.
    pub fn play(&mut self, played: Move) -> Result<()> {
        if let (Move::Open(first), &Mines::Unlaid { options, seed }) = (played, &self.mines)
            && self.game.get(first) == Some(Square::Hidden)
        {
            return self.lay_mines(options, seed, first);
        }
        self.game.play(played)?;
        self.moves.push(played);
        Ok(())
    }

    /// Takes the last move back, even one that ended the game.
    pub fn undo(&mut self) -> Result<()> {
        if self.moves.pop().is_none() {
            let last = self.earlier.pop().context("there is no move to undo")?;
            *self = Self { earlier: std::mem::take(&mut self.earlier), ..last };
            return Ok(());
        }
        self.game.clone_from(&self.origin);
        Ok(self.moves.iter().try_for_each(|&played| self.game.play(played).map(drop))?)
    }

    fn lay_mines(&mut self, options: Options, seed: u64, first: Position) -> Result<()> {
        let (options, record) = worth_playing(options.first_move(first), seed)?;
        let mut game = Game::new(record.board);
        game.open(first)?;
        for (position, _) in self.game.squares().filter(|&(_, square)| square == Square::Flagged) {
            // A flag on a square that has opened is dropped.
            game.toggle_flag(position).ok();
        }
        let unlaid = std::mem::replace(self, Self::laid(game, None, macro_call(&options, seed)));
        self.follow(unlaid);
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
