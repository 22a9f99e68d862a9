//! Generating boards of ten sizes, into a lent buffer.

#![no_std]
#![no_main]

mod sized;

#[cortex_m_rt::entry]
fn main() -> ! {
    minefield_firmware::exit(sized::ten::<false>(core::hint::black_box(&mut [0; 480])))
}
