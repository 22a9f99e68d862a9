//! An expert board in flash.

#![no_std]
#![no_main]

use core::hint::black_box;

use const_minefield::minefield;
use minefield_firmware::exit;

minefield! { static BOARD = (16, 30, 7, mines = 99, start = (0, 0)); }

#[cortex_m_rt::entry]
fn main() -> ! {
    exit(black_box(&BOARD).as_array()[0][0] == 0)
}
