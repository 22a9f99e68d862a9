//! What hints and saves are measured against: a hard level from a pack, in play. It is small,
//! because a trace of every instruction is slow. Neither code nor stack depends on the size.

use core::hint::black_box;

use const_minefield::{Game, GameMut, pack};
use minefield_firmware::exit;

pack! { static LEVELS = (1, 6, 6, 7, mines = 8, deep = 1); }

/// Ends the run with the verdict of a job on that game.
pub fn run(job: impl FnOnce(&mut GameMut<'_>) -> bool) -> ! {
    let mut buffer = [0; 480];
    let level = black_box(LEVELS.view()).get(black_box(0));
    let Some(Ok(puzzle)) = level.map(|level| level.puzzle_in(black_box(&mut buffer))) else {
        exit(false)
    };
    let mut game = Game::from_puzzle(puzzle);
    black_box(game.toggle_flag(black_box((0, 0))).is_ok());
    black_box(game.toggle_flag(black_box((0, 0))).is_ok());
    black_box(game.open(black_box((3, 3))).is_ok());
    for change in game.changes() {
        black_box(change);
    }
    exit(job(black_box(&mut game)))
}
