//! Winning a hard level by hints.

#![no_std]
#![no_main]

mod playing;

use core::hint::black_box;

use const_minefield::State;

#[cortex_m_rt::entry]
fn main() -> ! {
    playing::run(|game| {
        let mut scratch = [0; 4096];
        while let Ok(hint) = game.hint_in(black_box(&mut scratch)) {
            black_box(&hint);
            if game.open(hint.square()).is_err() {
                break;
            }
        }
        game.state() == State::Won
    })
}
