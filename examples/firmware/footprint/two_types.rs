//! Generating boards of two sizes, by value.

#![no_std]
#![no_main]

mod sized;

#[cortex_m_rt::entry]
fn main() -> ! {
    minefield_firmware::exit(sized::two::<true>(core::hint::black_box(&mut [0; 480])))
}
