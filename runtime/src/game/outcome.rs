//! What moves lead to.

use core::fmt;

/// How a game stands.
///
/// ```
/// # use const_minefield::{Game, State, parse_minefield};
/// let mut game = Game::new(parse_minefield!("*.."));
/// assert_eq!(game.open((0, 2))?, State::Won);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum State {
    /// Safe squares are still hidden.
    Playing,
    /// Every safe square is open.
    Won,
    /// A mine was opened.
    Lost,
}

/// What the player sees of a square.
///
/// ```
/// # use const_minefield::{Game, Square, parse_minefield};
/// let mut game = Game::new(parse_minefield!("*.."));
/// game.open((0, 0))?;
/// assert_eq!((game.get((0, 0)), game.get((0, 1))), (Some(Square::Exploded), Some(Square::Hidden)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Square {
    /// Nothing.
    Hidden,
    /// The player's flag.
    Flagged,
    /// A clue.
    Open(i8),
    /// A mine, shown because the game is lost.
    Mine,
    /// A mine that the player opened.
    Exploded,
}

/// Why a move changed nothing.
///
/// ```
/// # use const_minefield::{Game, MoveError, parse_minefield};
/// let mut game = Game::new(parse_minefield!("*.."));
/// assert_eq!(game.open((1, 0)), Err(MoveError::OffBoard));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum MoveError {
    /// The game is won or lost.
    GameOver,
    /// The square is off the board.
    OffBoard,
    /// The square is open already.
    AlreadyOpen,
    /// The square has a flag.
    Flagged,
    /// A chord was played on a square that is not open.
    NotOpen,
    /// A chord was played on a clue that touches another number of flags.
    WrongFlagCount,
    /// A chord was played on a clue whose neighbors are all open or flagged.
    NothingToOpen,
    /// The text is not a move.
    NotAMove,
}

impl fmt::Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::GameOver => "the game is over",
            Self::OffBoard => "that square is off the board",
            Self::AlreadyOpen => "that square is already open",
            Self::Flagged => "that square is flagged; take the flag off first",
            Self::NotOpen => "that square is not open",
            Self::WrongFlagCount => "the flags around that square do not match its clue",
            Self::NothingToOpen => "nothing is left to open around that square",
            Self::NotAMove => "that is not a move, such as `open 3,4`, `flag 3,4` or `chord 3,4`",
        })
    }
}

impl core::error::Error for MoveError {}
