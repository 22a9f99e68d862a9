//! Checks the pinned boards and puzzles on the chip.

#![no_std]
#![no_main]

use cortex_m_rt::entry;
use cortex_m_semihosting::hprintln;

#[entry]
fn main() -> ! {
    let broken = minefield_pins::first_broken();
    hprintln!("broken pin: {}", broken.unwrap_or("none"));
    minefield_firmware::exit(broken.is_none())
}
