//! Generating an expert board from a seed that is known only at run time.

#![no_std]
#![no_main]

use core::hint::black_box;

use const_minefield::{BoardMut, Options};
use minefield_firmware::exit;

#[cortex_m_rt::entry]
fn main() -> ! {
    let mut buffer = [0; 480];
    exit(BoardMut::generate_in(&Options::EXPERT, black_box(7), black_box(&mut buffer)).is_ok())
}
