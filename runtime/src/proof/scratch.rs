//! Room for a [`Field`], with or without an allocator.

use super::field::{Field, Tile};
use crate::Size;
use crate::error::Failure;

/// Enough for an expert board, either way up.
const FEW_TILES: usize = 45;

type Job<'a> = &'a mut dyn FnMut(&mut [Tile]);

/// Runs a job on a field of this size.
pub(crate) fn with_field<T>(
    size: Size,
    mut job: impl FnMut(&mut Field<'_>) -> Result<T, Failure>,
) -> Result<T, Failure> {
    let (needed, mut result) = (Tile::needed(size), Err(Failure::NeedsAlloc));
    let job: Job<'_> = &mut |tiles| result = job(&mut Field::new(size, &mut tiles[..needed]));
    if needed <= FEW_TILES {
        on_stack::<FEW_TILES>(job);
    } else {
        large(needed, job);
    }
    result
}

#[cfg(feature = "alloc")]
fn large(tiles: usize, job: Job<'_>) {
    job(&mut alloc::vec![Tile::UNLOADED; tiles]);
}

/// Stable Rust cannot size an array by a formula of `R` and `C`, so this takes the next of a few
/// fixed sizes. Only that one's stack is used.
#[cfg(not(feature = "alloc"))]
fn large(tiles: usize, job: Job<'_>) {
    match tiles {
        0..=96 => on_stack::<96>(job),
        97..=256 => on_stack::<256>(job),
        257..=1024 => on_stack::<1024>(job),
        #[cfg(not(target_pointer_width = "16"))]
        1025..=8192 => on_stack::<8192>(job),
        #[cfg(not(target_pointer_width = "16"))]
        8193..=65536 => on_stack::<65536>(job),
        _ => {}
    }
}

#[inline(never)]
fn on_stack<const TILES: usize>(job: Job<'_>) {
    job(&mut [Tile::UNLOADED; TILES]);
}
