//! Printing an expert board that is in flash.

#![no_std]
#![no_main]

use core::hint::black_box;

use core::fmt::{self, Write};

use const_minefield::minefield;
use minefield_firmware::exit;

minefield! { static BOARD = (16, 30, 7, mines = 99); }

struct Serial;

impl Write for Serial {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        black_box(text);
        Ok(())
    }
}

#[cortex_m_rt::entry]
fn main() -> ! {
    exit(write!(Serial, "{}", black_box(&BOARD)).is_ok())
}
