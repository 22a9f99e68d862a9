//! Every move of the game engine, on an expert board that is in flash.

#![no_std]
#![no_main]

use core::hint::black_box;

use const_minefield::{Game, minefield};
use minefield_firmware::exit;

minefield! { static BOARD = (16, 30, 7, mines = 99, start = (8, 15)); }

#[cortex_m_rt::entry]
fn main() -> ! {
    let mut buffer = [0; 480];
    let Ok(board) = black_box(&BOARD).copy_in(black_box(&mut buffer)) else { exit(false) };
    let mut game = Game::new(board);
    let opened = game.open(black_box((8, 15))).is_ok();
    black_box((
        game.toggle_flag(black_box((0, 0))).is_ok(),
        game.chord(black_box((8, 14))).is_ok(),
    ));
    for change in game.changes() {
        black_box(change);
    }
    black_box((game.get(black_box((1, 1))), game.mines_left(), game.state()));
    exit(opened)
}
