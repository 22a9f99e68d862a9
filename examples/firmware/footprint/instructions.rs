//! The instructions that the slowest jobs take. Under `-icount shift=0`, each lasts a nanosecond, which
//! the emulator's clock then reports.

#![no_std]
#![no_main]

use core::hint::black_box;

use const_minefield::{Difficulty, Game, Minefield, Options, PuzzleMut};
use cortex_m::peripheral::SYST;
use cortex_m::peripheral::syst::SystClkSource;
use cortex_m_semihosting::hprintln;

const SEEDS: u64 = 100;
const MOST_TICKS: u32 = 0xFF_FFFF;

#[derive(Default)]
struct Figures {
    runs: u64,
    total: u64,
    worst: u64,
}

impl Figures {
    fn count<T>(&mut self, job: impl FnOnce() -> T) -> T {
        let before = SYST::get_current();
        let result = black_box(job());
        // The timer counts down at 16 MHz, so a tick is 62.5 instructions.
        let instructions =
            u64::from(before.wrapping_sub(SYST::get_current()) & MOST_TICKS) * 125 / 2;
        (self.runs, self.total, self.worst) =
            (self.runs + 1, self.total + instructions, self.worst.max(instructions));
        result
    }
}

#[cortex_m_rt::entry]
fn main() -> ! {
    let mut timer = cortex_m::Peripherals::take().unwrap().SYST;
    timer.set_clock_source(SystClkSource::Core);
    timer.set_reload(MOST_TICKS);
    timer.enable_counter();

    let [mut puzzle, mut hard, mut hint, mut flood, mut empty, mut save, mut restore] =
        <[Figures; 7]>::default();
    let (scratch, bytes) = (&mut [0; 4096], &mut [0; 192]);
    for seed in 0..SEEDS {
        puzzle.count(|| PuzzleMut::generate_in(&Options::EXPERT, seed, &mut [0; 480]).is_ok());
        let mut game = Game::new(Minefield::<16, 30>::default());
        empty.count(|| game.open((8, (seed % 30) as usize))).unwrap();
        let options = Options::EXPERT.difficulty(Difficulty::Hard);
        hard.count(|| game.deal_puzzle_in(&options, seed, (8, 15), scratch)).unwrap();
        game.restart();
        let (mut largest, mut next) = (Figures::default(), Ok((8, 15)));
        while let Ok(square) = next {
            largest.count(|| game.open(square)).unwrap();
            next = hint.count(|| game.hint_in(scratch).map(|hint| hint.square()));
        }
        flood = Figures {
            runs: seed + 1,
            total: flood.total + largest.worst,
            worst: flood.worst.max(largest.worst),
        };
        save.count(|| game.save(bytes).map(drop)).unwrap();
        restore.count(|| game.restore(bytes)).unwrap();
    }
    hprintln!("| Instructions, 16x30/99 | Mean | Worst |\n|---|--:|--:|");
    let rows = [
        ("A puzzle", puzzle),
        ("A hard puzzle", hard),
        ("A hint on a hard puzzle", hint),
        ("A game's largest flood", flood),
        ("Flooding an empty board", empty),
        ("Saving", save),
        ("Restoring", restore),
    ];
    for (job, figures) in rows {
        hprintln!("| {} | {} | {} |", job, figures.total / figures.runs, figures.worst);
    }
    minefield_firmware::exit(true)
}
