//! A board as rows of integers, for any serde format.

use alloc::vec::Vec;
use core::fmt;

use serde::de::{DeserializeSeed, Error as _, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Board, Owned, Size, Storage};

/// Writes a sequence of rows, each a sequence of `i8`.
impl<S: Storage> Serialize for Board<S> {
    fn serialize<T: Serializer>(&self, serializer: T) -> Result<T::Ok, T::Error> {
        serializer.collect_seq(self.rows())
    }
}

/// Checks the size and every clue.
impl<'de, S: Owned> Deserialize<'de> for Board<S> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (size, squares) = deserializer.deserialize_seq(AllRows)?;
        Self::checked(size, &squares).map_err(D::Error::custom)
    }
}

struct AllRows;

impl<'de> Visitor<'de> for AllRows {
    type Value = (Size, Vec<i8>);

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("rows of squares")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut rows: A) -> Result<Self::Value, A::Error> {
        let (mut squares, mut size) = (Vec::new(), Size::new(0, 0));
        while let Some(cols) = rows.next_element_seed(AppendRow(&mut squares))? {
            let above = size.unwrap_or(Size { rows: 0, cols });
            if cols != above.cols {
                let expected = above.cols;
                return Err(A::Error::custom(format_args!(
                    "wrong number of squares in this row: expected {expected}, found {cols}"
                )));
            }
            size = Ok(Size::new(above.rows + 1, cols).map_err(A::Error::custom)?);
        }
        Ok((size.map_err(A::Error::custom)?, squares))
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
