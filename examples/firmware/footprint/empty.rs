//! The program that the others are measured against.

#![no_std]
#![no_main]

use core::hint::black_box;

use minefield_firmware::exit;

#[cortex_m_rt::entry]
fn main() -> ! {
    static BYTE: u8 = 0;
    exit(*black_box(&BYTE) == 0)
}
