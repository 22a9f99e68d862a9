//! Logging with `defmt`, in the same pictures as `Debug` gives.

use defmt::{Debug2Format, Display2Format, Format, Formatter};

use super::error::ReadError;
use crate::board::squares::Board;
use crate::game::session::Game;
use crate::pack::level::PackedLevel;
use crate::pack::packed::Packed;
use crate::paper::puzzle::PaperPuzzle;
use crate::problem::posed::Posed;
use crate::puzzle::proven::Proven;
use crate::solver::deduction::Deduction;
use crate::solver::hint::Hint;
use crate::solver::player::Solver;
use crate::storage::Storage;

macro_rules! log_as {
    ($adapter:ident: $($name:ty $(where $storage:ident)?),*) => {$(
        impl $(<$storage: Storage>)? Format for $name {
            fn format(&self, f: Formatter<'_>) {
                $adapter(self).format(f);
            }
        }
    )*};
}

log_as!(Debug2Format: Board<S> where S, Proven<S> where S, PaperPuzzle<S> where S, Game<S> where S);
log_as!(Debug2Format: Posed<S> where S, Solver<S> where S, Packed<'_, S> where S, PackedLevel<'_, S> where S);
log_as!(Display2Format: Deduction, Hint<'_>, ReadError);
