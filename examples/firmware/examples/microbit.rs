//! A small campaign on a micro:bit: 16 KB of RAM, and no allocator.

#![no_std]
#![no_main]

use const_minefield::{
    ArrayGame, Difficulty, Game, LevelRef, Options, PackRef, State, minefield, pack, puzzle,
};
use cortex_m_rt::entry;
use cortex_m_semihosting::hprintln;

minefield! { static TITLE = (9, 9, 42, mines = 10); }
pack! { static SMALL = (3, 9, 9, 1, mines = 10, rating = 0..=4, rising); }
pack! { static MEDIUM = (3, 16, 16, 1, mines = 40, rating = 6..=18, rising); }
pack! { static LARGE = (2, 16, 30, 1, mines = 99, rating = 25..=45, rising, deep = 3..); }
static CAMPAIGN: [PackRef<'static>; 3] = [SMALL.view(), MEDIUM.view(), LARGE.view()];
puzzle! { static BONUS = (16, 30, 7, mines = 99, difficulty = hard); }

/// All that the game needs, sized for the largest level.
struct Memory<'a> {
    squares: &'a mut [i8; 16 * 30],
    scratch: &'a mut [u8; 4096],
    /// It stands for a page of flash.
    save: &'a mut [u8; ArrayGame::<16, 30>::SAVE_LEN],
}

#[entry]
fn main() -> ! {
    hprintln!("{}", TITLE);
    let memory = &mut Memory { squares: &mut [0; _], scratch: &mut [0; _], save: &mut [0xFF; _] };
    let mut all_won = true;
    for level in CAMPAIGN.iter().flat_map(PackRef::iter) {
        let is_won = play(level, memory) == Some(State::Won);
        let (rating, outcome) =
            (level.rating().unwrap_or(0), if is_won { "won" } else { "FAILED" });
        hprintln!("{}, rating {}: {}", level.size(), rating, outcome);
        all_won &= is_won;
    }
    let matches = deal_bonus(memory).unwrap_or(false);
    hprintln!("a hard puzzle dealt here is the macro's: {}", matches);
    minefield_firmware::exit(all_won && matches)
}

/// Plays a level by hints, with the power cut after the third move.
fn play(level: LevelRef<'_>, memory: &mut Memory<'_>) -> Option<State> {
    let mut game = Game::from_puzzle(level.puzzle_in(memory.squares).ok()?);
    for _ in 0..3 {
        let Ok(hint) = game.hint_in(memory.scratch) else { break };
        game.open(hint.square()).ok()?;
    }
    game.save(memory.save).ok()?;

    let mut game = Game::new(level.board_in(memory.squares).ok()?);
    game.restore(memory.save).ok()?;
    while game.state() == State::Playing {
        game.open(game.hint_in(memory.scratch).ok()?.square()).ok()?;
        // A screen would draw these.
        game.changes().next()?;
    }
    Some(game.state())
}

fn deal_bonus(memory: &mut Memory<'_>) -> Option<bool> {
    let mut game = Game::new(LARGE.get(0)?.board_in(memory.squares).ok()?);
    let options = Options::EXPERT.difficulty(Difficulty::Hard);
    game.deal_puzzle_in(&options, 7, BONUS.start(), memory.scratch).ok()?;
    Some(game.into_board() == *BONUS.board())
}
