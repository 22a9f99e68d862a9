//! Unpacking a level from a pack of two expert puzzles.

#![no_std]
#![no_main]

use core::hint::black_box;

use const_minefield::pack;
use minefield_firmware::exit;

pack! { static LEVELS = (2, 16, 30, 7, mines = 99, no_guess); }

#[cortex_m_rt::entry]
fn main() -> ! {
    let mut buffer = [0; 480];
    let level = LEVELS.get(black_box(1));
    exit(level.is_some_and(|level| level.board_in(black_box(&mut buffer)).is_ok()))
}
