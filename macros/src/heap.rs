//! The memory that the macros lend the runtime.

use minefield_runtime::macro_support::Allocated;
use minefield_runtime::{Board, Flat};

pub struct Heap(Vec<i8>);

pub type HeapBoard = Board<Flat<Heap>>;

impl Allocated for Heap {
    fn zeroed(len: usize) -> Self {
        Self(vec![0; len])
    }
}

impl AsRef<[i8]> for Heap {
    fn as_ref(&self) -> &[i8] {
        &self.0
    }
}

impl AsMut<[i8]> for Heap {
    fn as_mut(&mut self) -> &mut [i8] {
        &mut self.0
    }
}
