//! What the macros and their expansions call. None of it is part of the public interface.

mod boards;
#[cfg(feature = "puzzles")]
mod puzzles;

pub use boards::*;
pub use bytemuck::{must_cast, must_cast_slice};

#[cfg(feature = "formats")]
pub use crate::format::{found::Found, read::whole::read_onto};
pub use crate::storage::Allocated;
#[cfg(feature = "puzzles")]
pub use {
    crate::made::Made,
    crate::pack::layout::Layout,
    crate::puzzle::drawn::{mark_decided, prove, working_start},
    puzzles::*,
};
