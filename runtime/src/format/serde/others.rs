//! Puzzles, games, steps and sizes.

use alloc::vec::Vec;

use serde::de::Error as _;
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::game::session::Game;
use crate::puzzle::proven::Proven;
use crate::size::{Position, Size};
use crate::solver::step::Step;
use crate::storage::{Owned, Storage};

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
