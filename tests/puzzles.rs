//! Puzzles are proven, exact, fair, and quick to refuse.

mod common;

use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use common::player::Player;
use common::{Dice, assert_uniform};
use const_minefield::{
    BoardBuf, Difficulty, Error, Grade, Options, Puzzle, PuzzleBuf, PuzzleMut, Size,
};

type FixedHasher = BuildHasherDefault<DefaultHasher>;

const PRESETS: [Options; 3] = [Options::BEGINNER, Options::INTERMEDIATE, Options::EXPERT];

fn sized(rows: usize, cols: usize, mines: usize) -> Options {
    Options::new(rows, cols).mines(mines)
}

#[track_caller]
fn assert_as_asked(options: Options, puzzle: &PuzzleBuf, grade: Grade) {
    assert_eq!(Some(puzzle.board().mine_count()), options.mines);
    assert_eq!((puzzle.start(), puzzle.board()[puzzle.start()]), (options.puzzle_start(), 0));
    assert_eq!(grade, Grade::Solvable(puzzle.difficulty()), "{puzzle:?}");
    assert!(
        options
            .difficulty
            .map_or(puzzle.difficulty() < Difficulty::Hard, |wanted| wanted == puzzle.difficulty())
    );
}

#[test]
fn puzzles_pass_a_plain_solver_that_sees_only_the_players_view() {
    let cases = [
        (Options::BEGINNER, 100),
        (Options::INTERMEDIATE, 10),
        (Options::EXPERT, 3),
        (sized(9, 9, 35), 30),
        (sized(16, 30, 170), 2),
        (sized(7, 13, 25).start((0, 12)), 20),
    ];
    for (mut options, seeds) in cases {
        for difficulty in
            [None, Some(Difficulty::Easy), Some(Difficulty::Medium), Some(Difficulty::Hard)]
        {
            options.difficulty = difficulty;
            for seed in 0..seeds {
                let puzzle = PuzzleBuf::generate(&options, seed).unwrap();
                assert_as_asked(options, &puzzle, Player::grade(puzzle.board(), puzzle.start()));
            }
        }
    }
}

#[test]
fn the_promised_requests_always_succeed() {
    let presets = PRESETS
        .into_iter()
        .flat_map(|preset| Difficulty::ALL.map(|difficulty| (preset.difficulty(difficulty), 500)));
    let dense = [
        (sized(9, 9, 35), 2000),
        (sized(16, 30, 170), 500),
        (sized(30, 30, 300), 300),
        (sized(100, 100, 2000), 100),
        (sized(1000, 1000, 200_000), 1),
    ];
    for (options, seeds) in presets.chain(dense) {
        for seed in 0..seeds {
            let puzzle = PuzzleBuf::generate(&options, seed).unwrap();
            assert_as_asked(options, &puzzle, puzzle.board().grade(puzzle.start()).unwrap());
        }
    }
}

#[test]
fn no_seed_fails_at_ordinary_densities() {
    let hard = |rows, cols, mines| sized(rows, cols, mines).difficulty(Difficulty::Hard);
    let cases = [
        (hard(200, 200, 4938), 60),
        (hard(500, 500, 30_000), 8),
        (hard(30, 1000, 3600), 40),
        (sized(3, 3000, 1800), 100),
        (sized(3, 3000, 2250).start((0, 63)), 5),
        (sized(20_000, 3, 15_000).start((19_999, 2)), 1),
        (sized(4, 5000, 5000), 1),
    ];
    for (options, seeds) in cases {
        for seed in 0..seeds {
            let puzzle = PuzzleBuf::generate(&options, seed).unwrap();
            assert_as_asked(options, &puzzle, puzzle.board().grade(puzzle.start()).unwrap());
        }
    }
}

#[test]
fn any_request_gives_a_proven_puzzle_or_an_error() {
    let (mut dice, mut proven) = (Dice::new(1), 0);
    let mut cases = vec![
        sized(6, 6, 10),
        sized(16, 16, 150),
        sized(50, 50, 2000),
        sized(1, 8, 2),
        sized(2, 6, 3),
        sized(1, 1, 0),
    ];
    for _ in 0..150 {
        let (rows, cols) = (1 + dice.below(14), 1 + dice.below(14));
        cases.push(
            sized(rows, cols, dice.below(rows * cols) / 2)
                .start((dice.below(rows), dice.below(cols))),
        );
    }
    for (seed, options) in (0..).zip(cases) {
        match PuzzleBuf::generate(&options, seed) {
            Ok(puzzle) => {
                assert_as_asked(options, &puzzle, Player::grade(puzzle.board(), puzzle.start()));
                proven += 1;
            }
            Err(error) => {
                assert!(matches!(error, Error::NoPuzzle | Error::TooManyMines { .. }), "{error}");
            }
        }
    }
    assert!(proven > 120, "{proven}");
}

#[test]
fn refusals_say_what_to_change() {
    let cases = [
        (Options::new(9, 9), Error::PuzzleNeedsMines),
        (Options::new(9, 9).density(1, 5), Error::PuzzleNeedsMines),
        (Options::BEGINNER.safe((0, 0)), Error::PuzzleNeedsStart),
        (sized(5, 5, 17), Error::TooManyMines { mines: 17, fit: 16 }),
        (sized(2, 6, 3), Error::NoPuzzle),
        (sized(9, 9, 0).difficulty(Difficulty::Medium), Error::OnlyEasierPuzzles),
        (sized(400, 400, 1).difficulty(Difficulty::Hard), Error::OnlyEasierPuzzles),
    ];
    for (options, error) in cases {
        assert_eq!(PuzzleBuf::generate(&options, 0), Err(error));
    }
    assert_eq!(sized(1000, 1000, 375_001).no_guess().check(), Err(Error::NoPuzzle));
    assert!(
        sized(1000, 1000, 375_000).no_guess().check().is_ok()
            && sized(256, 256, 60_000).no_guess().check().is_ok()
    );
}

#[test]
fn every_easy_or_medium_board_is_equally_likely() {
    let (options, size) = (sized(3, 5, 3).start((0, 0)), Size::new(3, 5).unwrap());
    let mut counts = BTreeMap::new();
    for layout in (0_u32..1 << 15).filter(|layout| layout.count_ones() == 3) {
        let board = BoardBuf::from_mines(
            size,
            size.positions().filter(|(row, col)| layout >> (row * 5 + col) & 1 == 1),
        )
        .unwrap();
        if board[(0, 0)] == 0 && Player::grade(&board, (0, 0)) < Grade::Solvable(Difficulty::Hard) {
            counts.insert(board.as_slice().to_vec(), 0);
        }
    }
    for seed in 0..20_000 {
        *counts
            .get_mut(PuzzleBuf::generate(&options, seed).unwrap().board().as_slice())
            .unwrap() += 1;
    }
    assert_uniform(&counts.into_values().collect::<Vec<_>>());
}

/// A puzzle is the first solvable draw, which is what makes it uniform.
#[test]
fn a_preset_keeps_a_solvable_first_draw() {
    for options in PRESETS {
        let (start, mut kept) = (options.puzzle_start(), 0);
        for seed in 0..300 {
            let draw = BoardBuf::generate(&options.start(start), seed).unwrap();
            let puzzle = PuzzleBuf::generate(&options, seed).unwrap();
            let shared = draw.mines().filter(|&mine| puzzle.board()[mine] < 0).count();
            if draw.grade(start).unwrap() < Grade::Solvable(Difficulty::Hard) {
                assert_eq!(puzzle.board(), &draw);
                kept += 1;
            } else {
                assert!(shared * 10 < draw.mine_count() * 7, "the draw was repaired, not replaced");
            }
        }
        assert!(kept > 10);
    }
}

#[test]
fn dense_puzzles_do_not_push_mines_to_the_border() {
    for (rows, cols, mines) in [(16, 30, 170), (30, 30, 300)] {
        let on_border =
            |&(row, col): &(usize, usize)| row % (rows - 1) == 0 || col % (cols - 1) == 0;
        let border_mines = |seed| {
            PuzzleBuf::generate(&sized(rows, cols, mines), seed)
                .unwrap()
                .board()
                .mines()
                .filter(on_border)
                .count()
        };
        let border = (0..500).map(border_mines).sum::<usize>() as f64
            / (500 * (2 * rows + 2 * cols - 4)) as f64;
        assert!((border - mines as f64 / (rows * cols) as f64).abs() < 0.03, "{border}");
    }
}

#[test]
fn every_storage_gives_the_same_puzzle() {
    let puzzle = Puzzle::<16, 30>::generate(&Options::EXPERT, 5).unwrap();
    assert_eq!(puzzle, PuzzleBuf::generate(&Options::EXPERT, 5).unwrap());
    assert_eq!(puzzle.view(), PuzzleMut::generate_in(&Options::EXPERT, 5, &mut [9; 480]).unwrap());
    assert_ne!(puzzle, PuzzleBuf::generate(&Options::EXPERT, 6).unwrap());
    assert_eq!(puzzle.to_string(), puzzle.board().to_string());
    assert!(
        format!("{puzzle:?}")
            .starts_with(&format!("Puzzle ({}, from (8, 15)) on Board 16x30", puzzle.difficulty()))
    );
    let hash = |seed| {
        FixedHasher::default().hash_one(PuzzleBuf::generate(&Options::EXPERT, seed).unwrap())
    };
    assert!(FixedHasher::default().hash_one(puzzle) == hash(5) && hash(5) != hash(6));
    let from = |start| PuzzleBuf::generate(&sized(3, 3, 0).start(start), 0).unwrap();
    assert_ne!(from((0, 0)), from((1, 1)));
    let mine = puzzle.board().mines().next().unwrap();
    assert_eq!(puzzle.board().grade(mine), Err(Error::StartIsMine { position: mine }));
}
