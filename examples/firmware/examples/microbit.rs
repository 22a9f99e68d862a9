//! Minesweeper on a micro:bit: 16 KB of RAM, and no allocator.

#![no_std]
#![no_main]

use const_minefield::{
    BoardMut, Game, Options, PuzzleMut, State, Verdict, minefield, pack, puzzle,
};
use cortex_m_rt::entry;
use cortex_m_semihosting::hprintln;

minefield! { static BOARD = (9, 9, 42, mines = 10); }
puzzle! { static PUZZLE = (16, 30, 7, mines = 99); }
pack! { static LEVELS = (1000, 16, 30, 7, mines = 99, no_guess); }

/// Room for the largest board.
type Buffer = [i8; 16 * 30];

#[entry]
fn main() -> ! {
    hprintln!("{}", BOARD);
    let buffer = &mut [0; 16 * 30];
    let checks = [
        ("the chip generates the macro's board", board_matches(buffer)),
        ("the chip generates the macro's puzzle", puzzle_matches(buffer)),
        ("hints win a level from the pack", play(999, buffer) == Some(State::Won)),
    ];
    for (claim, holds) in checks {
        hprintln!("{}: {}", if holds { "ok" } else { "FAILED" }, claim);
    }
    minefield_firmware::exit(checks.iter().all(|&(_, holds)| holds))
}

fn board_matches(buffer: &mut Buffer) -> bool {
    BoardMut::generate_in(&Options::BEGINNER, 42, buffer).is_ok_and(|board| board == BOARD)
}

fn puzzle_matches(buffer: &mut Buffer) -> bool {
    PuzzleMut::generate_in(&Options::EXPERT, 7, buffer).is_ok_and(|puzzle| puzzle == PUZZLE)
}

/// Plays a level by opening only what the solver says is safe.
fn play(level: usize, buffer: &mut Buffer) -> Option<State> {
    let level = LEVELS.get(level)?;
    let mut game = Game::new(level.board_in(buffer).ok()?);
    let notes = &mut [0; 16 * 30];
    let mut solver = game.solver_in(notes).ok()?;
    game.open(level.start()?).ok()?;
    while game.state() == State::Playing {
        solver.observe(&game).ok()?;
        let hint = solver.simple_step().ok()??;
        for &square in hint.squares().iter().filter(|_| hint.verdict() == Verdict::Safe) {
            // This is refused, and harmless, if an earlier square has opened it.
            game.open(square).ok();
        }
    }
    Some(game.state())
}
