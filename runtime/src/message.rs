//! What each error says, in the same words for the macros, the runtime and the command line.

use core::fmt;

use crate::error::{Error, Missed};

impl Error {
    /// What to say, with a `%` for each number.
    const fn template(self) -> &'static str {
        match self {
            Self::Empty { .. } => "a %x% board has no squares; use at least 1 row and 1 column",
            Self::TooLarge { .. } => "a %x% board is too large; use at most % squares",
            Self::TooManyMines { .. } => "too many mines: % asked for, but at most % fit",
            Self::Density { .. } => {
                "the density %/% is not a chance; use a fraction from 0/1 to 1/1, such as 1/5"
            }
            Self::OffBoard { .. } => {
                "(%, %) is off the board; use a row from 0 to % and a column from 0 to %"
            }
            Self::WrongSize { .. } => "expected a %x% board, found a %x% one",
            Self::BufferTooSmall { .. } => "the buffer holds % bytes, but % are needed",
            Self::WrongClue { .. } => {
                "the clue at (%, %) disagrees with the mines around it; it should be %"
            }
            Self::StartIsMine { .. } => "the start square (%, %) is a mine; choose a safe one",
            Self::Ragged { .. } => "row % has % squares, but the first has %",
            Self::OutOfReach { missed, .. } => missed.template(),
            Self::MinesAndDensity => "`mines` and `density` conflict; keep one",
            Self::SafeAndStart => {
                "`safe` and `start` conflict; keep one (a start square is safe too)"
            }
            Self::NotRandom => "the random number generator keeps repeating itself",
            Self::NotAPlainBoard if !cfg!(feature = "puzzles") => {
                "these options ask for a puzzle, which needs the `puzzles` feature of const-minefield"
            }
            Self::NotAPlainBoard => {
                "these options ask for a puzzle, and this makes a plain board; use `puzzle!`, `paper!`, `problem!`, their types or `deal_puzzle`"
            }
            Self::PuzzleNeedsMines => "a puzzle needs an exact count; give `mines`",
            Self::PuzzleNeedsStart => {
                "a puzzle opens an area at its first square; use `start` instead of `safe`"
            }
            Self::NoPuzzle => {
                "found no puzzle that logic alone can finish; use fewer mines or a wider board"
            }
            Self::OnlyEasierPuzzles => {
                "found only easier puzzles; use a lower difficulty, or a larger board with about \
                 a fifth of its squares mined"
            }
            Self::WorkLimit => "complete reasoning reached its work limit; use a smaller board",
            Self::ScratchTooSmall => "complete reasoning ran out of scratch memory; lend it more",
            Self::PaperConflict => {
                "nothing opens in a paper puzzle, so it takes no `safe`, `start` or `bbbv`, and cannot be played as a game"
            }
            Self::PaperTooLarge => {
                "a paper puzzle made to order has at most 2500 squares; use a smaller board"
            }
            Self::NoSolution => "no layout of mines fits these clues",
            Self::SeveralSolutions => {
                "the clues alone leave several solutions, so this is no paper puzzle"
            }
            Self::IncompleteProblem => "a problem needs both `mines` and `needs`; give them",
            Self::ProblemConflict => {
                "`needs` asks for a problem, which takes only `mines` and `start`, and is no puzzle"
            }
            Self::NoProblem => {
                "found no game that comes to that reasoning; use a smaller board, with about a fifth of its squares mined"
            }
            Self::UnknownNeeds => "write `needs` as `easy`, `pair`, `deep`, `count` or `guess`",
            Self::OtherKindOfLevel => "the pack holds another kind of level",
            Self::NeedsGuess => "logic alone cannot finish this board from that start square",
            Self::EmptyRange => {
                "the range holds no number; write its lower end first, and `..=` to include the upper"
            }
            Self::StallsConflict => {
                "`rating`, `deep` and `difficulty` conflict: only easy puzzles have rating 0, and a deep stall is hard and counts 4"
            }
            Self::WonAtOnce => {
                "a puzzle with a 3BV of 1 is won by its first move; allow at least 2"
            }
            Self::RisingNeedsRange => "`rising` needs a `rating` with both ends, such as 1..=50",
            Self::NotARange => "write a whole number or a range, such as 5, 20..=30, 5.. or ..=120",
            Self::UnknownDifficulty => "write the difficulty as `easy`, `medium` or `hard`",
            Self::UnknownFormat => {
                "write the format as text, grid, json, mbf, mine, tatham, spaces, bits, csv, link, puzzlink, rust, c, svg or html"
            }
            Self::NeedsAlloc => {
                "hard reasoning needs the `alloc` feature, or scratch memory in a method that ends in `_in`; a board past about 1000x1000 needs `alloc`"
            }
        }
    }

    /// The text is built in a `const fn`, so that const evaluation can fail in the same words.
    #[inline]
    pub(crate) const fn message(self) -> Message {
        let numbers: &[u64] = match self {
            Self::Empty { rows, cols } => &[rows as u64, cols as u64],
            Self::TooLarge { rows, cols, limit } => &[rows as u64, cols as u64, limit as u64],
            Self::TooManyMines { mines, fit } => &[mines as u64, fit as u64],
            Self::Density { numerator, denominator } => &[numerator as u64, denominator as u64],
            Self::OffBoard { position: (row, col), size } => {
                &[row as u64, col as u64, size.rows as u64 - 1, size.cols as u64 - 1]
            }
            Self::WrongSize { expected, found } => {
                &[expected.rows as u64, expected.cols as u64, found.rows as u64, found.cols as u64]
            }
            Self::BufferTooSmall { len, needed } => &[len as u64, needed as u64],
            Self::WrongClue { position: (row, col), expected } => {
                &[row as u64, col as u64, expected as u64]
            }
            Self::StartIsMine { position: (row, col) } => &[row as u64, col as u64],
            Self::Ragged { row, expected, found } => &[row as u64, found as u64, expected as u64],
            Self::OutOfReach { missed: Missed::HigherBbbv | Missed::LowerBbbv, bbbv, .. } => {
                &[bbbv as u64]
            }
            Self::OutOfReach { rating, deep, .. } => &[rating as u64, deep as u64],
            _ => &[],
        };
        Message::fill(self.template(), numbers)
    }
}

impl Missed {
    const fn template(self) -> &'static str {
        macro_rules! closest {
            ($advice:literal) => {
                concat!(
                    "out of reach: the closest puzzle had rating % and % deep stalls; ",
                    $advice
                )
            };
        }
        match self {
            Self::MoreDeep => closest!("allow fewer `deep` stalls, or use more mines"),
            Self::FewerDeep => closest!("allow more `deep` stalls"),
            Self::HigherRating => closest!("allow a lower `rating`, or use more mines"),
            Self::LowerRating => closest!("allow a higher `rating`"),
            Self::Difficulty => closest!("it had another `difficulty`, so allow more ratings"),
            Self::HigherBbbv => "out of reach: the closest puzzle had 3BV %; allow a lower `bbbv`",
            Self::LowerBbbv => "out of reach: the closest puzzle had 3BV %; allow a higher `bbbv`",
        }
    }
}

impl fmt::Display for Error {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message().as_str())
    }
}

impl core::error::Error for Error {}

/// A short text on the stack.
pub(crate) struct Message {
    bytes: [u8; Self::LONGEST],
    len: usize,
}

impl Message {
    /// The longest template, with 20 digits for each of its numbers.
    const LONGEST: usize = 160;

    /// Replaces each `%` with the next number.
    #[inline]
    const fn fill(template: &str, mut numbers: &[u64]) -> Self {
        let mut message = Self { bytes: [0; Self::LONGEST], len: 0 };
        let mut template = template.as_bytes();
        while let [byte, rest @ ..] = template {
            if let (b'%', [number, later @ ..]) = (*byte, numbers) {
                message.push_number(*number);
                numbers = later;
            } else {
                message.push(*byte);
            }
            template = rest;
        }
        message
    }

    #[inline]
    const fn push_number(&mut self, number: u64) {
        let mut place = if number == 0 { 1 } else { 10_u64.pow(number.ilog10()) };
        while place > 0 {
            self.push(b'0' + (number / place % 10) as u8);
            place /= 10;
        }
    }

    const fn push(&mut self, byte: u8) {
        self.bytes[self.len] = byte;
        self.len += 1;
    }

    pub const fn as_str(&self) -> &str {
        match str::from_utf8(self.bytes.split_at(self.len).0) {
            Ok(text) => text,
            Err(_) => unreachable!(),
        }
    }
}
