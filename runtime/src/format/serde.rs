//! Boards, puzzles, games and sizes in any serde format. Each is checked as it is loaded.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use serde::de::value::MapAccessDeserializer;
use serde::de::{DeserializeSeed, Error as _, MapAccess, SeqAccess, Visitor};
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::error::Cause;
use super::record::Record;
use crate::board::squares::{Board, BoardBuf};
use crate::game::session::Game;
use crate::game::walkthrough::Step;
use crate::paper::puzzle::{PaperBuf, PaperPuzzle};
use crate::puzzle::proven::Proven;
use crate::size::{Position, Size};
use crate::solver::player::SolverBuf;
use crate::storage::{Owned, Storage};

/// Writes a sequence of rows, each a sequence of `i8`.
impl<S: Storage> Serialize for Board<S> {
    fn serialize<T: Serializer>(&self, serializer: T) -> Result<T::Ok, T::Error> {
        serializer.collect_seq(self.rows())
    }
}

/// Checks the size and every clue. A format that people can read may hold an object of the `json`
/// format instead.
impl<'de, S: Owned> Deserialize<'de> for Board<S> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let record = if deserializer.is_human_readable() {
            deserializer.deserialize_any(AnyBoard::WithClues)
        } else {
            deserializer.deserialize_seq(AnyBoard::WithClues)
        };
        record?.board.try_copy().map_err(D::Error::custom)
    }
}

/// The same keys as in the `json` format.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Puzzle")]
struct StoredPuzzle<B> {
    start: Position,
    cells: B,
}

impl<S: Storage> Serialize for Proven<S> {
    fn serialize<T: Serializer>(&self, serializer: T) -> Result<T::Ok, T::Error> {
        StoredPuzzle { start: self.start, cells: &self.board }.serialize(serializer)
    }
}

/// Proves the puzzle again.
impl<'de, S: Owned> Deserialize<'de> for Proven<S> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredPuzzle { start, cells } = StoredPuzzle::deserialize(deserializer)?;
        Self::new(cells, start).map_err(D::Error::custom)
    }
}

/// The same key as in the `json` format.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Paper")]
struct StoredPaper {
    clues: Vec<Vec<Option<i8>>>,
}

/// Writes the shown clues, and not the solution. A square without one is -1, since TOML has no null.
impl<S: Storage> Serialize for PaperPuzzle<S> {
    fn serialize<T: Serializer>(&self, serializer: T) -> Result<T::Ok, T::Error> {
        let row = |row: &[i8]| row.iter().copied().map(Some).collect();
        StoredPaper { clues: self.clues.rows().map(row).collect() }.serialize(serializer)
    }
}

/// Solves the puzzle again.
impl<'de, S: Owned> Deserialize<'de> for PaperPuzzle<S> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredPaper { clues } = StoredPaper::deserialize(deserializer)?;
        let solver = clue_solver(&clues, None).map_err(D::Error::custom)?;
        let puzzle = PaperBuf::try_from(solver).map_err(D::Error::custom)?;
        puzzle.try_copy().map_err(D::Error::custom)
    }
}

/// A solver that has seen a paper puzzle's rows.
pub(super) fn clue_solver(
    rows: &[Vec<Option<i8>>],
    mines: Option<usize>,
) -> Result<SolverBuf, Cause> {
    let size = Size::new(rows.len(), rows.first().map_or(0, Vec::len))?;
    rows.iter().try_for_each(|row| Cause::check_count("squares in a row", size.cols, row.len()))?;
    let clues = rows.iter().flatten().map(|clue| clue.filter(|&clue| clue >= 0));
    if clues.clone().flatten().any(|clue| clue > 8) {
        return Err("a clue is a number from 0 to 8, or null".into());
    }
    Ok(SolverBuf::with_clues(size, clues, mines)?)
}

/// Writes the bytes of [`Game::save`] as a sequence. They hold the mines, so keep them from players.
impl<S: Storage> Serialize for Game<S> {
    fn serialize<T: Serializer>(&self, serializer: T) -> Result<T::Ok, T::Error> {
        let mut bytes = alloc::vec![0; self.size().save_len()];
        self.save(&mut bytes).map_err(serde::ser::Error::custom)?.serialize(serializer)
    }
}

/// Checks all that [`Game::restore`] does.
impl<'de, S: Owned> Deserialize<'de> for Game<S> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_save(&Vec::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}

/// Writes `clues`, `squares`, `stall`, the sentence as `text`, and `verdict`.
impl Serialize for Step {
    fn serialize<T: Serializer>(&self, serializer: T) -> Result<T::Ok, T::Error> {
        let (Self { deduction, stall }, mut step) = (self, serializer.serialize_struct("Step", 5)?);
        step.serialize_field("clues", deduction.reason().clues())?;
        step.serialize_field("squares", deduction.squares())?;
        step.serialize_field("stall", stall)?;
        step.serialize_field("text", &format_args!("{deduction}"))?;
        step.serialize_field("verdict", &deduction.verdict())?;
        step.end()
    }
}

/// Checks the size.
impl<'de> Deserialize<'de> for Size {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(rename = "Size")]
        struct Sides {
            rows: usize,
            cols: usize,
        }
        let Sides { rows, cols } = Sides::deserialize(deserializer)?;
        Self::new(rows, cols).map_err(D::Error::custom)
    }
}

/// An entry of the `json` format.
#[cfg(feature = "json")]
pub(super) struct Entry(pub Record);

#[cfg(feature = "json")]
impl<'de> Deserialize<'de> for Entry {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(AnyBoard::OrBits).map(Self)
    }
}

/// Only `cells` is needed, or the `clues` of a paper puzzle. The rest is checked where it is given.
#[derive(Deserialize)]
struct Object {
    rows: Option<usize>,
    cols: Option<usize>,
    mines: Option<usize>,
    seed: Option<Seed>,
    start: Option<Position>,
    cells: Option<Cells>,
    clues: Option<Vec<Vec<Option<i8>>>>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "`seed` is not a whole number from 0 to 18446744073709551615")]
enum Seed {
    Number(u64),
    Digits(#[serde(deserialize_with = "digits")] u64),
}

fn digits<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
    String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
}

struct Cells(BoardBuf);

impl<'de> Deserialize<'de> for Cells {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(AnyBoard::WithClues).map(|record| Self(record.board))
    }
}

#[derive(PartialEq)]
enum AnyBoard {
    WithClues,
    /// Rows of ones and zeros alone are mines and safe squares.
    #[cfg(feature = "json")]
    OrBits,
}

impl<'de> Visitor<'de> for AnyBoard {
    type Value = Record;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("rows of squares")
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Record, A::Error> {
        let Object { rows, cols, mines, seed, start, cells, clues } =
            Object::deserialize(MapAccessDeserializer::new(map))?;
        let solver =
            clues.map(|clues| clue_solver(&clues, None)).transpose().map_err(A::Error::custom)?;
        let paper = solver.map(PaperBuf::try_from).transpose().map_err(A::Error::custom)?;
        let solution = paper.as_ref().map(PaperBuf::solution);
        let board = cells.map(|Cells(board)| board).or_else(|| solution.cloned());
        let board = board.ok_or_else(|| A::Error::missing_field("cells"))?;
        if solution.is_some_and(|solution| *solution != board) {
            return Err(A::Error::custom("`cells` is not the solution of `clues`"));
        }
        let size = board.size();
        let counts = [
            ("rows", rows, size.rows),
            ("columns", cols, size.cols),
            ("mines", mines, board.mine_count()),
        ];
        for (of, expected, found) in counts {
            Cause::check_count(of, expected.unwrap_or(found), found).map_err(A::Error::custom)?;
        }
        let seed = seed.map(|(Seed::Number(seed) | Seed::Digits(seed))| seed);
        Ok(Record { paper, ..Record::new(board, start, seed).map_err(A::Error::custom)? })
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut rows: A) -> Result<Record, A::Error> {
        let (mut squares, mut size) = (Vec::new(), Size::new(0, 0));
        while let Some(cols) = rows.next_element_seed(AppendRow(&mut squares))? {
            let above = size.unwrap_or(Size { rows: 0, cols });
            Cause::check_count("squares in this row", above.cols, cols)
                .map_err(A::Error::custom)?;
            size = Ok(Size::new(above.rows + 1, cols).map_err(A::Error::custom)?);
        }
        let is_bits = self != Self::WithClues && squares.iter().all(|square| square & !1 == 0);
        let board = size.and_then(|size| {
            if is_bits {
                BoardBuf::from_fn(size, |position| squares[size.index(position)] == 1)
            } else {
                BoardBuf::checked(size, &squares)
            }
        });
        board.map(Record::from).map_err(A::Error::custom)
    }
}

/// Reads a row onto the end of the squares, and gives its length.
struct AppendRow<'a>(&'a mut Vec<i8>);

impl<'de> DeserializeSeed<'de> for AppendRow<'_> {
    type Value = usize;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<usize, D::Error> {
        deserializer.deserialize_seq(self)
    }
}

impl<'de> Visitor<'de> for AppendRow<'_> {
    type Value = usize;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a row of squares")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut row: A) -> Result<usize, A::Error> {
        let before = self.0.len();
        while let Some(square) = row.next_element()? {
            self.0.push(square);
        }
        Ok(self.0.len() - before)
    }
}
