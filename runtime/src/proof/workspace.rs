//! Where a proof keeps its tiles and does its counting, with or without an allocator.

use super::prover::Prover;
use super::tiles::{Tile, Tiles};
use crate::count::room::{Growing, Halt, Lent};
use crate::error::Failure;
use crate::size::Size;
use crate::storage::Allocated;

use super::complete::Complete;

/// Enough for an expert board, either way up.
const FEW_TILES: usize = 45;

type Job<'a> = &'a mut dyn FnMut(&mut [Tile]);

pub(crate) struct Workspace<'a> {
    /// Runs a job on at least so many tiles from the heap, if there is one.
    allocate: Option<fn(usize, Job<'_>)>,
    /// Code that has none links no counting.
    complete: Option<&'a mut dyn Complete>,
}

impl<'a> Workspace<'a> {
    /// Counting is done in the caller's memory.
    #[inline]
    pub fn lent(room: &'a mut Lent<'_>) -> Self {
        Self { allocate: Self::by_default(|workspace| workspace.allocate), complete: Some(room) }
    }

    /// Runs a job with all that the cargo features allow.
    #[inline(always)]
    pub fn by_default<T>(job: impl FnOnce(&mut Workspace<'_>) -> T) -> T {
        #[cfg(feature = "alloc")]
        return Self::on_heap::<alloc::vec::Vec<i8>, T>(job);
        #[cfg(not(feature = "alloc"))]
        job(&mut Workspace { allocate: None, complete: None })
    }

    pub fn on_heap<B: Allocated, T>(job: impl FnOnce(&mut Workspace<'_>) -> T) -> T {
        job(&mut Workspace {
            allocate: Some(on_heap::<B>),
            complete: Some(&mut Growing::<B>::new()),
        })
    }

    #[inline]
    pub fn can_count(&self) -> bool {
        self.complete.is_some()
    }

    /// Runs a job on a prover of this size.
    #[inline(always)]
    pub fn with_prover<T>(
        &mut self,
        size: Size,
        mut job: impl FnMut(&mut Prover<'_>, &mut Self) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        self.with_tiles(Tiles::needed(size), |tiles, workspace| {
            job(&mut Prover::new(size, tiles), workspace)
        })
    }

    #[inline(always)]
    pub fn with_tiles<T>(
        &mut self,
        needed: usize,
        mut job: impl FnMut(&mut [Tile], &mut Self) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let (allocate, mut result) = (self.allocate, Err(Failure::NeedsAlloc));
        let job: Job<'_> = &mut |tiles| result = job(&mut tiles[..needed], self);
        if needed <= FEW_TILES {
            on_stack::<FEW_TILES>(job);
        } else {
            allocate.unwrap_or(on_large_stack)(needed, job);
        }
        result
    }

    #[inline]
    pub fn complete(&mut self) -> Result<&mut dyn Complete, Failure> {
        match &mut self.complete {
            Some(complete) => Ok(*complete),
            None => Err(Failure::NeedsAlloc),
        }
    }
}

impl From<Halt> for Failure {
    #[inline]
    fn from(halt: Halt) -> Self {
        match halt {
            // The true layout fits every clue.
            Halt::WorkLimit | Halt::Contradiction => Self::WorkLimit,
            Halt::NoRoom => Self::ScratchTooSmall,
        }
    }
}

fn on_heap<B: Allocated>(tiles: usize, job: Job<'_>) {
    // One more makes up for what is lost to alignment.
    job(bytemuck::pod_align_to_mut(B::zeroed((tiles + 1) * size_of::<Tile>()).as_mut()).1);
}

/// Stable Rust cannot size an array by a formula of `R` and `C`, so this takes the next of a few
/// fixed sizes. Only that one's stack is used.
#[inline]
fn on_large_stack(tiles: usize, job: Job<'_>) {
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
    job(&mut [[0; 3]; TILES]);
}
