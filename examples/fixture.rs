//! Test fixtures: games in play with their right answers, the same on every machine, for good.

use const_minefield::{Position, Problem, Verdict, problem};

problem! {
    static EASY = (9, 9, 1, mines = 10, needs = easy);
    static PAIR = (9, 9, 1, mines = 10, needs = pair);
    static GUESS = (9, 9, 1, mines = 10, needs = guess);
}

/// The code under test. It sees only the clues, and looks `reach` squares to each side of one.
fn sure_mines(clue: impl Fn(Position) -> Option<i8>, reach: usize) -> Vec<Position> {
    let near = |at: usize| at.saturating_sub(reach)..(at + 2).min(9);
    let mut mines = Vec::new();
    for (row, col) in (0..81).map(|index| (index / 9, index % 9)) {
        let around = near(row).flat_map(|row| near(col).map(move |col| (row, col)));
        let hidden: Vec<_> = around.filter(|&square| clue(square).is_none()).collect();
        if clue((row, col)) == Some(hidden.len() as i8) {
            mines.extend(hidden);
        }
    }
    mines
}

fn is_right(problem: &Problem<9, 9>, reach: usize) -> bool {
    let mines = sure_mines(|square| problem.clue(square), reach);
    !mines.is_empty() && mines.iter().all(|&square| problem.answer(square) == Some(Verdict::Mine))
}

fn main() {
    let problems = [&EASY, &PAIR, &GUESS];
    assert!(problems.iter().all(|problem| is_right(problem, 1)));
    // A planted mistake: the solver overlooks the squares above a clue, and to its left.
    assert!(!problems.iter().all(|problem| is_right(problem, 0)));
}

#[test]
fn the_fixtures_catch_the_mistake() {
    main();
}
