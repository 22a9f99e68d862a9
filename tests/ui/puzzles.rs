use const_minefield::{pack, problem, puzzle};

const MINES: usize = 10;

fn main() {
    puzzle!(9, 9, 1);
    puzzle!(9, 9, 1, mines = MINES);
    puzzle!(9, 9, 1, density = 1/5);
    puzzle!(9, 9, 1, mines = 10, difficulty = evil);
    puzzle!(9, 9, 1, mines = 0, difficulty = medium);
    puzzle!(50, 50, 1, mines = 2000);
    puzzle!(9, 9, 1, mines = 10, rating = 200..);
    puzzle!(9, 9, 1, mines = 10, rating = 5..2);
    puzzle!(9, 9, 1, mines = 10, rating = 1.5);
    puzzle!(9, 9, 1, mines = 10, rating = 3, deep = 1);
    pack!(5, 9, 9, 1, mines = 10, rating = 1.., rising);
    problem!(9, 9, 1, mines = 10);
    problem!(9, 9, 1, mines = 10, needs = hard);
    problem!(9, 9, 1, mines = 10, needs = pair, rating = 3);
    problem!(9, 9, 1, mines = 0, needs = pair);
    pack!(9, 9, 1);
    pack!(0, 9, 9, 1);
    pack!(3, 2, 6, 40, mines = 3, no_guess);
    pack!(100_000, 16, 30, 1);
    pack!(10, 9, 9, 1, mines = 10, no_guess = true);
    pack!(10, 9, 9, 1, mines = 10, no_guess, safe = (0, 0));
}
