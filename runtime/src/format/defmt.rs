//! Logging with `defmt`, in the same pictures as `Debug` gives.

use defmt::{Debug2Format, Display2Format, Format, Formatter};

use super::error::ReadError;
use crate::board::squares::Board;
use crate::game::session::Game;
use crate::paper::puzzle::PaperPuzzle;
use crate::puzzle::proven::Proven;
use crate::solver::deduction::Deduction;
use crate::storage::Storage;

macro_rules! log_as {
    ($adapter:ident: $($name:ident $(<$storage:ident>)?),*) => {$(
        impl $(<$storage: Storage>)? Format for $name $(<$storage>)? {
            fn format(&self, f: Formatter<'_>) {
                $adapter(self).format(f);
            }
        }
    )*};
}

log_as!(Debug2Format: Board<S>, Proven<S>, PaperPuzzle<S>, Game<S>);
log_as!(Display2Format: Deduction, ReadError);
