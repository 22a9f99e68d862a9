//! Saving and restoring a level.

#![no_std]
#![no_main]

mod playing;

use core::hint::black_box;

#[cortex_m_rt::entry]
fn main() -> ! {
    playing::run(|game| {
        let mut bytes = [0; 192];
        game.save(black_box(&mut bytes)).is_ok() && game.restore(black_box(&bytes)).is_ok()
    })
}
