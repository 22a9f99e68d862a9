//! A move as a value.

use core::fmt;
use core::str::FromStr;

use super::outcome::MoveError;
use crate::size::Position;

/// What a player does. It prints as `open 3,4`, `flag 3,4` or `chord 3,4`, counting from 0.
///
/// Parsing also takes any letter case, the word's first letter or none for `open`, a space for the
/// comma, and brackets around the square.
///
/// ```
/// # use const_minefield::{Game, Move, State, parse_minefield};
/// let mut game = Game::new(parse_minefield!("*.."));
/// for line in "flag 0,0\nopen 0,2".lines() {
///     game.play(line.parse()?)?;
/// }
/// assert_eq!(game.state(), State::Won);
/// assert_eq!(Move::Chord((0, 1)).to_string(), "chord 0,1");
/// # Ok::<(), const_minefield::MoveError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Move {
    /// Opens a square.
    Open(Position),
    /// Puts a flag on a square, or takes it off.
    Flag(Position),
    /// Opens the unflagged neighbors of a clue.
    Chord(Position),
}

impl Move {
    /// The square that it is played on.
    #[inline]
    pub const fn square(self) -> Position {
        let (Self::Open(square) | Self::Flag(square) | Self::Chord(square)) = self;
        square
    }

    /// The same kind of move, on another square.
    #[must_use]
    #[inline]
    pub const fn at(self, square: Position) -> Self {
        match self {
            Self::Open(_) => Self::Open(square),
            Self::Flag(_) => Self::Flag(square),
            Self::Chord(_) => Self::Chord(square),
        }
    }

    #[inline]
    const fn word(self) -> &'static str {
        match self {
            Self::Open(_) => "open",
            Self::Flag(_) => "flag",
            Self::Chord(_) => "chord",
        }
    }
}

impl fmt::Display for Move {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (row, col) = self.square();
        write!(f, "{} {row},{col}", self.word())
    }
}

impl FromStr for Move {
    type Err = MoveError;

    #[inline]
    fn from_str(text: &str) -> Result<Self, MoveError> {
        let text = text.trim();
        let square = text.trim_start_matches(|letter: char| letter.is_ascii_alphabetic());
        let word = &text[..text.len() - square.len()];
        let is_named = |kind: &Self| {
            ["", &kind.word()[..1], kind.word()].iter().any(|name| name.eq_ignore_ascii_case(word))
        };
        let kinds = [Self::Open, Self::Flag, Self::Chord].map(|kind| kind((0, 0)));
        let kind = kinds.into_iter().find(is_named).ok_or(MoveError::NotAMove)?;
        let square = square.trim().trim_matches(['(', ')']).trim();
        let (row, col) =
            (square.split_once(',').or_else(|| square.split_once(char::is_whitespace)))
                .filter(|&(row, col)| is_whole(row.trim()) && is_whole(col.trim()))
                .ok_or(MoveError::NotAMove)?;
        let index = |number: &str| number.trim().parse().map_err(|_| MoveError::OffBoard);
        Ok(kind.at((index(row)?, index(col)?)))
    }
}

#[inline]
fn is_whole(number: &str) -> bool {
    let digits = number.strip_prefix('-').unwrap_or(number);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}
