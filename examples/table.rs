//! A `no_std` library with a table of boards in mixed sizes. It holds no generator.

#![no_std]

use const_minefield::{BoardRef, Position, minefield};

minefield! {
    static SMALL = (8, 8, 1, mines = 10, start = (0, 0));
    static WIDE = (8, 16, 2, mines = 20, start = (0, 0));
}

static LEVELS: [BoardRef<'static>; 2] = [SMALL.view(), WIDE.view()];

/// What a square of a level holds, if both exist.
pub fn square(level: usize, position: Position) -> Option<i8> {
    LEVELS.get(level)?.get(position)
}
