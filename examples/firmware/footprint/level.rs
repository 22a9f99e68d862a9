//! A level in play, and no more.

#![no_std]
#![no_main]

mod playing;

#[cortex_m_rt::entry]
fn main() -> ! {
    playing::run(|_| true)
}
