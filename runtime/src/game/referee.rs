//! The moves, on a byte per square.

use super::outcome::{MoveError, Square, State};
use crate::clues::MINE;
use crate::size::{Patch, Position, Size};

/// The low half of a byte is the board's own square: a clue, or all ones for a mine.
pub(super) const CONTENT: i8 = 0x0F;
pub(super) const OPEN: i8 = 0x10;
pub(super) const FLAG: i8 = 0x20;
pub(super) const CHANGED: i8 = 0x40;
/// The square that was opened for the player.
pub(super) const START: i8 = i8::MIN;

/// The board's own square.
pub(super) const fn content(byte: i8) -> i8 {
    if byte & CONTENT == CONTENT { MINE } else { byte & CONTENT }
}

/// What makes two games equal.
pub(super) const fn lasting(byte: i8) -> i8 {
    byte & (CONTENT | OPEN | FLAG)
}

#[derive(Clone)]
pub(super) struct Tally {
    pub mines: usize,
    pub flags: usize,
    /// The safe squares still hidden, or [`Self::LOST`].
    pub safe_left: usize,
    /// Holds every changed square.
    pub changed: Patch,
}

impl Tally {
    pub const LOST: usize = usize::MAX;
    /// Inside out, so that the first change sets all four sides.
    const UNCHANGED: Patch = Patch { top: usize::MAX, left: usize::MAX, bottom: 0, right: 0 };

    /// Turns the bytes of a board, or of a game, into those of a new game that is yet to be drawn.
    pub fn hide(size: Size, squares: &mut [i8]) -> Self {
        let mut mines = 0;
        for square in &mut *squares {
            mines += usize::from(*square & CONTENT == CONTENT);
            *square = *square & CONTENT | CHANGED;
        }
        Self { mines, flags: 0, safe_left: squares.len() - mines, changed: size.whole() }
    }

    pub const fn state(&self) -> State {
        match self.safe_left {
            0 => State::Won,
            Self::LOST => State::Lost,
            _ => State::Playing,
        }
    }

    pub fn show(&self, byte: i8) -> Square {
        match (byte & OPEN != 0, byte & CONTENT) {
            (true, CONTENT) => Square::Exploded,
            (true, clue) => Square::Open(clue),
            (false, CONTENT) if self.state() == State::Lost => Square::Mine,
            (false, _) if byte & FLAG != 0 => Square::Flagged,
            (false, _) => Square::Hidden,
        }
    }

    fn note_change(&mut self, (row, col): Position) {
        let Patch { top, left, bottom, right } = &mut self.changed;
        (*top, *bottom) = (row.min(*top), (row + 1).max(*bottom));
        (*left, *right) = (col.min(*left), (col + 1).max(*right));
    }
}

/// Plays the moves of a game, without its storage in the type.
pub(super) struct Referee<'a> {
    pub size: Size,
    pub squares: &'a mut [i8],
    pub tally: &'a mut Tally,
}

impl Referee<'_> {
    pub fn open(&mut self, position: Position) -> Result<State, MoveError> {
        if *self.hidden(position)? & FLAG != 0 {
            return Err(MoveError::Flagged);
        }
        Ok(self.open_all(self.size.around(position, 0)))
    }

    pub fn toggle_flag(&mut self, position: Position) -> Result<Square, MoveError> {
        let byte = self.hidden(position)?;
        *byte = (*byte ^ FLAG) | CHANGED;
        let flagged = *byte & FLAG != 0;
        self.tally.flags = if flagged { self.tally.flags + 1 } else { self.tally.flags - 1 };
        self.tally.note_change(position);
        Ok(if flagged { Square::Flagged } else { Square::Hidden })
    }

    pub fn chord(&mut self, position: Position) -> Result<State, MoveError> {
        let byte = *self.playable(position)?;
        if byte & OPEN == 0 {
            return Err(MoveError::NotOpen);
        }
        let patch = self.size.around(position, 1);
        let (mut flags, mut hidden) = (0, false);
        for neighbor in patch.positions() {
            let neighbor = self.squares[self.size.index(neighbor)];
            flags += i8::from(neighbor & FLAG != 0);
            hidden |= neighbor & (OPEN | FLAG) == 0;
        }
        match (hidden, flags == byte & CONTENT) {
            (false, _) => Err(MoveError::NothingToOpen),
            (true, false) => Err(MoveError::WrongFlagCount),
            (true, true) => Ok(self.open_all(patch)),
        }
    }

    fn playable(&mut self, position: Position) -> Result<&mut i8, MoveError> {
        if self.tally.state() != State::Playing {
            return Err(MoveError::GameOver);
        }
        if !self.size.contains(position) {
            return Err(MoveError::OffBoard);
        }
        Ok(&mut self.squares[self.size.index(position)])
    }

    fn hidden(&mut self, position: Position) -> Result<&mut i8, MoveError> {
        let byte = self.playable(position)?;
        if *byte & OPEN == 0 { Ok(byte) } else { Err(MoveError::AlreadyOpen) }
    }

    /// Opens every square of a patch that is neither open nor flagged.
    fn open_all(&mut self, patch: Patch) -> State {
        let mut exploded = false;
        for position in patch.positions() {
            let byte = &mut self.squares[self.size.index(position)];
            if *byte & (OPEN | FLAG) == 0 {
                *byte |= OPEN | CHANGED;
                self.tally.note_change(position);
                match *byte & CONTENT {
                    CONTENT => exploded = true,
                    0 => self.tally.safe_left -= 1 + self.flood(position),
                    _ => self.tally.safe_left -= 1,
                }
            }
        }
        if exploded {
            self.tally.safe_left = Tally::LOST;
            self.show_mines();
        }
        self.tally.state()
    }

    /// Opens the area around an open zero, and counts the squares that it opens.
    ///
    /// This is a depth-first walk without a stack. The walk stands only on zeros, so while a square
    /// is on its path, the square's clue bits are free to hold the step that led there.
    fn flood(&mut self, origin: Position) -> usize {
        // Sideways first, which walks along memory.
        const STEPS: [(i8, i8); 8] =
            [(0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)];
        let (size, (mut row, mut col)) = (self.size, origin);
        let (mut opened, mut next_step) = (0, 0);
        loop {
            while let Some(&(down, right)) = STEPS.get(next_step) {
                let target =
                    (row.wrapping_add_signed(down.into()), col.wrapping_add_signed(right.into()));
                let step = next_step;
                next_step += 1;
                if size.contains(target)
                    && let byte = &mut self.squares[size.index(target)]
                    && *byte & (OPEN | FLAG) == 0
                {
                    *byte |= OPEN | CHANGED;
                    if *byte & CONTENT == 0 {
                        *byte |= step as i8;
                        ((row, col), next_step) = (target, 0);
                    }
                    self.tally.note_change(target);
                    opened += 1;
                }
            }
            if (row, col) == origin {
                return opened;
            }
            let byte = &mut self.squares[size.index((row, col))];
            let step = (*byte & 7) as usize;
            *byte &= !CONTENT;
            let (down, right) = STEPS[step];
            (row, col) = (row.wrapping_sub(down as usize), col.wrapping_sub(right as usize));
            next_step = step + 1;
        }
    }

    fn show_mines(&mut self) {
        for byte in &mut *self.squares {
            *byte |= if *byte & CONTENT == CONTENT { CHANGED } else { 0 };
        }
        self.tally.changed = self.size.whole();
    }

    pub fn changes(self) -> impl Iterator<Item = (Position, Square)> {
        let mut positions = self.tally.changed.positions();
        core::iter::from_fn(move || {
            for position in positions.by_ref() {
                let byte = &mut self.squares[self.size.index(position)];
                if *byte & CHANGED != 0 {
                    *byte &= !CHANGED;
                    return Some((position, self.tally.show(*byte)));
                }
            }
            self.tally.changed = Tally::UNCHANGED;
            None
        })
    }
}
