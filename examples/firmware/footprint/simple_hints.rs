//! Opening what one or two clues show to be safe.

#![no_std]
#![no_main]

mod playing;

use core::hint::black_box;

use const_minefield::Verdict;

#[cortex_m_rt::entry]
fn main() -> ! {
    playing::run(|game| {
        let mut notes = [0; 480];
        let Ok(mut solver) = game.solver_in(black_box(&mut notes)) else { return false };
        while let Ok(Some(step)) = solver.simple_step() {
            for &square in
                black_box(&step).squares().iter().filter(|_| step.verdict() == Verdict::Safe)
            {
                black_box(game.open(square).is_ok());
            }
        }
        game.state() != const_minefield::State::Lost
    })
}
