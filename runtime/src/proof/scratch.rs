//! Room for a [`Field`], with or without an allocator.

use super::field::{Field, Tile};
use crate::{Error, Size};

/// Enough for an expert board, either way up.
const FEW_TILES: usize = 45;

type Job<'a> = &'a mut dyn FnMut(&mut Field<'_>);

/// Runs a job on a field of this size.
pub(crate) fn with_field<T>(
    size: Size,
    mut job: impl FnMut(&mut Field<'_>) -> Result<T, Error>,
) -> Result<T, Error> {
    let mut result = Err(Error::NeedsAlloc);
    let job: Job<'_> = &mut |field| result = job(field);
    if Tile::needed(size) <= FEW_TILES {
        on_stack::<FEW_TILES>(size, job);
    } else {
        large(size, job);
    }
    result
}

#[cfg(feature = "alloc")]
fn large(size: Size, job: Job<'_>) {
    job(&mut Field::new(size, &mut alloc::vec![Tile::OFF_BOARD; Tile::needed(size)]));
}

/// Stable Rust cannot size an array by a formula of `R` and `C`, so this takes the next of a few
/// fixed sizes. Only that one's stack is used.
#[cfg(not(feature = "alloc"))]
fn large(size: Size, job: Job<'_>) {
    match Tile::needed(size) {
        0..=96 => on_stack::<96>(size, job),
        97..=256 => on_stack::<256>(size, job),
        257..=1024 => on_stack::<1024>(size, job),
        #[cfg(not(target_pointer_width = "16"))]
        1025..=8192 => on_stack::<8192>(size, job),
        #[cfg(not(target_pointer_width = "16"))]
        8193..=65536 => on_stack::<65536>(size, job),
        _ => {}
    }
}

#[inline(never)]
fn on_stack<const TILES: usize>(size: Size, job: Job<'_>) {
    job(&mut Field::new(size, &mut [Tile::OFF_BOARD; TILES][..Tile::needed(size)]));
}
