//! A board, as rows or as an object of the `json` format.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use serde::de::value::MapAccessDeserializer;
use serde::de::{DeserializeSeed, Error as _, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::clues::{Clues, with_clues};
use crate::board::squares::{Board, BoardBuf};
use crate::format::error::Cause;
use crate::format::record::Record;
use crate::needs::Needs;
use crate::size::{Position, Size};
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

/// An entry of the `json` format.
#[cfg(feature = "json")]
pub struct Entry(pub Record);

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
    clues: Option<Clues>,
    needs: Option<Needs>,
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
        let Object { rows, cols, mines, seed, start, cells, clues, needs } =
            Object::deserialize(MapAccessDeserializer::new(map))?;
        let board = cells.map(|Cells(board)| board);
        let record = match clues {
            Some(clues) => with_clues(board, &clues, needs).map_err(A::Error::custom)?,
            None => board.ok_or_else(|| A::Error::missing_field("cells"))?.into(),
        };
        let board = &record.board;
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
        start.map(|start| board.check_start(start)).transpose().map_err(A::Error::custom)?;
        Ok(Record { start, seed, ..record })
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
