//! A board and a puzzle that are part of the binary.

use const_minefield::{Minefield, Puzzle, minefield, puzzle};

static BOARD: Minefield<9, 9> = minefield!(9, 9, 42);
static PUZZLE: Puzzle<9, 9> = puzzle!(9, 9, 42, mines = 10, difficulty = medium);

fn main() {
    println!("{BOARD}\n");
    println!("{PUZZLE}\nOpen {:?} first. No guess is needed.", PUZZLE.start());
}
