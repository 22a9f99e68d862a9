//! Test fixtures: boards that are the same on every machine, for good.

use const_minefield::{BoardRef, minefield, parse_minefield};

/// The code under test.
fn highest_clue(board: BoardRef<'_>) -> Option<i8> {
    board.as_slice().iter().copied().filter(|&square| square >= 0).max()
}

fn main() {
    let drawn = parse_minefield!(
        "*.*
         ..*"
    );
    assert_eq!(highest_clue(drawn.view()), Some(3));

    let seeded = minefield!(3, 3, 7, mines = 8, safe = (1, 1));
    assert_eq!(highest_clue(seeded.view()), Some(8));
}

#[test]
fn the_fixtures_hold() {
    main();
}
