//! A whole game in 16 KB of flash and 2 KB of RAM: 50 rising levels, saves, undo and hints.

#![no_std]
#![no_main]

use const_minefield::{ArrayGame, Game, GameMut, Level, Position, State, Verdict, pack};
use cortex_m_rt::entry;

const AREA: usize = 16 * 16;
type Save = [u8; ArrayGame::<16, 16>::SAVE_LEN];

pack! { static LEVELS = (50, 16, 16, 1, mines = 40, rating = 0..=25, rising); }

#[entry]
fn main() -> ! {
    // It stands for a page of flash.
    let mut page = [0xFF; _];
    let all_won = LEVELS.iter().all(|level| play(level, &mut page) == Some(State::Won));
    minefield_firmware::exit(all_won)
}

/// Wins by hints, after stepping on a mine and undoing that, and with a save after every move.
fn play(level: Level<16, 16>, page: &mut Save) -> Option<State> {
    let (mut squares, mut before): (_, Save) = ([0; AREA], [0; _]);
    let mut game = Game::from_puzzle(level.puzzle_in(&mut squares).ok()?);

    game.save(&mut before).ok()?;
    let mine = level.size().positions().find(|&square| level.get(square) < Some(0))?;
    game.toggle_flag(mine).and(game.toggle_flag(mine)).ok()?;
    game.open(mine).ok().filter(|&state| state == State::Lost)?;
    game.restore(&before).ok()?;

    while game.state() == State::Playing {
        game.open(hint(&game)?).ok()?;
        game.save(page).ok()?;
        // A screen would draw these.
        game.changes().last()?;
    }
    // The power is cut.
    game.restart();
    game.restore(page).ok()?;
    Some(game.state())
}

fn hint(game: &GameMut<'_>) -> Option<Position> {
    let mut notes = [0; AREA];
    let mut solver = game.solver_in(&mut notes).ok()?;
    loop {
        let step = solver.simple_step().ok()??;
        if step.verdict() == Verdict::Safe {
            return step.squares().first().copied();
        }
    }
}
