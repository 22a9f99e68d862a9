//! Generating boards of many sizes, from options that the compiler cannot see through.

#![allow(dead_code, reason = "each program uses a part")]

use core::hint::black_box;

use const_minefield::{BoardMut, Minefield, Options};

#[inline(never)]
fn generate<const BY_VALUE: bool, const R: usize, const C: usize>(buffer: &mut [i8]) -> bool {
    let options = Options::new(R, C).mines(R * C / 5);
    if BY_VALUE {
        black_box(&Minefield::<R, C>::generate(black_box(&options), 7)).is_ok()
    } else {
        BoardMut::generate_in(black_box(&options), 7, buffer).is_ok()
    }
}

/// The fewest sizes for which the code is shared.
pub fn two<const BY_VALUE: bool>(buffer: &mut [i8]) -> bool {
    generate::<BY_VALUE, 9, 9>(buffer) && generate::<BY_VALUE, 16, 30>(buffer)
}

pub fn ten<const BY_VALUE: bool>(buffer: &mut [i8]) -> bool {
    two::<BY_VALUE>(buffer)
        && generate::<BY_VALUE, 5, 5>(buffer)
        && generate::<BY_VALUE, 7, 13>(buffer)
        && generate::<BY_VALUE, 8, 8>(buffer)
        && generate::<BY_VALUE, 10, 10>(buffer)
        && generate::<BY_VALUE, 12, 20>(buffer)
        && generate::<BY_VALUE, 16, 16>(buffer)
        && generate::<BY_VALUE, 20, 24>(buffer)
        && generate::<BY_VALUE, 30, 16>(buffer)
}
