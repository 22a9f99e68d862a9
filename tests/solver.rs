//! Deductions, probabilities, grades and 3BV, against brute force.

mod common;

use std::collections::{BTreeMap, BTreeSet};

use common::player::{Player, layouts};
use common::{Dice, neighbors};
use const_minefield::format::read_positions;
use const_minefield::{
    BoardBuf, Clicks, Difficulty, Error, Game, Grade, Known, MINE, Options, Position, Reason, Size,
    Solver, SolverBuf, Stuck, Verdict,
};

fn position(text: &str) -> SolverBuf {
    read_positions(text.as_bytes()).next().unwrap().unwrap()
}

fn solver_of(player: &Player) -> SolverBuf {
    let mut solver =
        Solver::new(Size::new(player.rows, player.cols).unwrap(), player.mine_count).unwrap();
    for (&square, &clue) in &player.open {
        solver.reveal(square, clue).unwrap();
    }
    solver
}

/// A small board with scattered open squares. Now and then a clue or the count is made false.
fn random_view(dice: &mut Dice, rows: usize, cols: usize) -> Player {
    let board = dice.board(rows, cols, 50);
    let mut player = Player::new(&board);
    for _ in 0..dice.below(board.size().area()) {
        player.open.extend(dice.safe_square(&board).map(|square| (square, board[square])));
    }
    match (dice.below(12), player.open.values_mut().next()) {
        (0, Some(clue)) => *clue = dice.below(4) as i8,
        (1, _) => player.mine_count = dice.below(board.size().area() + 2),
        _ => {}
    }
    player
}

/// Tries every layout of the whole board, with no cleverness at all.
fn brute_force(player: &Player) -> Option<BTreeMap<Position, f64>> {
    let hidden = player.hidden();
    let mask = |clue| {
        neighbors(player.rows, player.cols, clue)
            .iter()
            .filter_map(|square| hidden.binary_search(square).ok())
            .map(|bit| 1_u32 << bit)
            .sum::<u32>()
    };
    let clues: Vec<_> =
        player.open.iter().map(|(&square, &clue)| (mask(square), clue as u32)).collect();
    let fits = |layout: &u32| {
        layout.count_ones() as usize == player.mine_count
            && clues.iter().all(|(mask, clue)| (layout & mask).count_ones() == *clue)
    };
    let layouts: Vec<u32> = (0..1 << hidden.len()).filter(fits).collect();
    let chance = |bit: usize| {
        layouts.iter().filter(|&layout| layout >> bit & 1 == 1).count() as f64
            / layouts.len() as f64
    };
    (!layouts.is_empty())
        .then(|| hidden.iter().enumerate().map(|(bit, &square)| (square, chance(bit))).collect())
}

#[track_caller]
#[expect(clippy::float_cmp, reason = "0 and 1 must be exact")]
fn assert_solver_agrees(player: &Player, expected: Option<BTreeMap<Position, f64>>) {
    let mut solver = solver_of(player);
    let chances = solver.probabilities();
    let mut found = BTreeMap::new();
    let end = loop {
        match solver.step() {
            Ok(Some(step)) => {
                found.extend(step.squares().iter().map(|&square| (square, step.verdict())));
            }
            end => break end,
        }
    };
    let Some(expected) = expected else {
        return assert_eq!((chances, end), (Err(Stuck::Contradiction), Err(Stuck::Contradiction)));
    };
    for (square, chance) in solver.size().positions().zip(chances.unwrap()) {
        let Some(&exact) = expected.get(&square) else {
            assert_eq!(chance, None);
            continue;
        };
        let verdict = [(0.0, Verdict::Safe), (1.0, Verdict::Mine)]
            .into_iter()
            .find(|&(certain, _)| exact == certain);
        assert_eq!(found.get(&square), verdict.as_ref().map(|(_, verdict)| verdict));
        assert_eq!(
            solver.get(square),
            Some(verdict.map_or(Known::Undecided, |(_, verdict)| Known::Decided(verdict)))
        );
        assert!((chance.unwrap() - exact).abs() <= if verdict.is_some() { 0.0 } else { 1e-12 });
    }
    let must_guess =
        found.len() < expected.len() && !found.values().any(|&verdict| verdict == Verdict::Safe);
    assert_eq!(end, if must_guess { Err(Stuck::GuessNeeded) } else { Ok(None) });
}

#[test]
fn verdicts_and_probabilities_match_brute_force() {
    let mut dice = Dice::new(1);
    for _ in 0..8000 {
        let player = random_view(&mut dice, 4, 5);
        if player.hidden().len() <= 16 {
            assert_solver_agrees(&player, brute_force(&player));
        }
    }
}

#[test]
fn verdicts_and_probabilities_match_backtracking_on_larger_boards() {
    let mut dice = Dice::new(2);
    for _ in 0..600 {
        let player = random_view(&mut dice, 4, 9);
        let exact = |(square, (mine, safe))| (square, mine / (mine + safe));
        assert_solver_agrees(
            &player,
            player.chances().map(|chances| chances.into_iter().map(exact).collect()),
        );
    }
}

#[test]
fn each_reason_is_the_simplest_and_proves_its_verdict() {
    let (mut dice, mut seen) = (Dice::new(3), [0; 4]);
    for seed in 0..400 {
        let board =
            BoardBuf::generate(&Options::new(5 + dice.below(3), 7).mines(9).start((2, 3)), seed)
                .unwrap();
        let mut player = Player::new(&board);
        player.open.insert((2, 3), 0);
        let mut solver = solver_of(&player);
        while let Ok(Some(step)) = solver.step() {
            let settles = |clues: &[Position]| {
                let needs: Vec<_> = clues.iter().map(|&clue| player.need(clue)).collect();
                let squares: BTreeSet<_> =
                    needs.iter().flat_map(|(_, squares)| squares.clone()).collect();
                let mut always = true;
                layouts(&needs, &Vec::from_iter(squares), &mut BTreeMap::new(), &mut |layout| {
                    always &= step.squares().iter().all(|square| {
                        layout.get(square) == Some(&(step.verdict() == Verdict::Mine))
                    });
                });
                always
            };
            let (kind, simpler) = match step.reason() {
                Reason::Clue(_) => (0, None),
                Reason::TwoClues(_) => (1, Some(Difficulty::Easy)),
                Reason::Clues(_) => (2, Some(Difficulty::Medium)),
                _ => (3, Some(Difficulty::Medium)),
            };
            seen[kind] += 1;
            let clues = step.reason().clues();
            assert!(simpler.is_none_or(|simpler| player.decide(simpler).is_empty()), "{step}");
            assert_eq!(
                settles(
                    if kind == 3 { player.open.keys().copied().collect() } else { clues.to_vec() }
                        .as_slice()
                ),
                kind != 3,
                "{step}"
            );
            assert!(
                (0..clues.len())
                    .all(|spare| !settles(&[&clues[..spare], &clues[spare + 1..]].concat())),
                "{step}"
            );
            for &square in step.squares() {
                if step.verdict() == Verdict::Mine {
                    player.mines.insert(square);
                } else {
                    player.open.insert(square, board[square]);
                    solver.reveal(square, board[square]).unwrap();
                }
            }
        }
    }
    assert!(seen.iter().all(|&count| count > 10), "{seen:?}");
}

#[test]
fn grades_match_the_plain_solver() {
    let (mut dice, mut seen) = (Dice::new(4), BTreeSet::new());
    for _ in 0..2500 {
        let board = dice.board(10, 10, 22);
        let Some(start) = dice.safe_square(&board) else { continue };
        let grade = board.grade(start).unwrap();
        assert_eq!(grade, Player::grade(&board, start), "{board:?} from {start:?}");
        seen.insert(grade);
    }
    assert_eq!(seen.len(), 4);
}

/// The proof knows the mines and the solver does not, but they must open the same boards.
#[test]
fn both_forms_of_the_rules_agree() {
    let mut dice = Dice::new(5);
    for seed in 0..1500 {
        let (rows, cols) =
            if seed % 8 == 0 { (4, 90) } else { (3 + dice.below(25), 3 + dice.below(35)) };
        let options = Options::new(rows, cols).density(10 + dice.below(12) as u32, 100);
        let start = (dice.below(options.rows), dice.below(options.cols));
        let board = BoardBuf::generate(&options.start(start), seed).unwrap();
        let mut solver = SolverBuf::new(board.size(), board.mine_count()).unwrap();
        solver.reveal(start, 0).unwrap();
        let (mut safe_left, mut hardest) =
            (board.size().area() - board.mine_count() - 1, Difficulty::Easy);
        while safe_left > 0
            && let Ok(Some(step)) = solver.step()
        {
            hardest = hardest.max(match step.reason() {
                Reason::Clue(_) => Difficulty::Easy,
                Reason::TwoClues(_) => Difficulty::Medium,
                _ => Difficulty::Hard,
            });
            for &square in step.squares().iter().filter(|_| step.verdict() == Verdict::Safe) {
                solver.reveal(square, board[square]).unwrap();
                safe_left -= 1;
            }
        }
        assert!(safe_left == 0 || solver.step() == Err(Stuck::GuessNeeded));
        assert_eq!(
            board.grade(start),
            Ok(if safe_left == 0 { Grade::Solvable(hardest) } else { Grade::NeedsGuess })
        );
    }
}

#[test]
fn the_mine_count_is_a_reason() {
    let mut solver = position("4x1x1\n1HHH");
    assert_eq!(solver.step().unwrap().unwrap().squares(), [(0, 1)]);
    assert_eq!(solver.clone().simple_step(), Ok(None));
    let step = solver.step().unwrap().unwrap();
    assert_eq!(step.reason(), &Reason::MineCount { left: 0 });
    assert_eq!(
        step.to_string(),
        "(0, 2) and (0, 3) are safe: nothing else fits the mine count, with 0 left to find"
    );
    assert!(step.counted_from_one().to_string().starts_with("(1, 3) and (1, 4) are safe"));
}

#[test]
fn flags_are_not_trusted_but_known_mines_are() {
    assert_eq!(
        position("3x2x2\nHFH\n121").probabilities().unwrap(),
        [Some(1.0), Some(0.0), Some(1.0), None, None, None]
    );
    for hidden in ["F", "?", "m", "."] {
        assert_eq!(position(&format!("3x1x1\n{hidden}1H")).step(), Err(Stuck::GuessNeeded));
    }
    let third = Some(1.0 / 3.0);
    assert_eq!(
        position("2x2x1\n?H\nH1\nA lost game").probabilities().unwrap(),
        [third, third, third, None]
    );
    assert_eq!(position("3x1x1\nM1H").step().unwrap().unwrap().squares(), [(0, 2)]);
}

#[test]
fn a_reveal_that_cannot_be_true_is_a_contradiction() {
    for (first, second, is_true) in [
        (1, 1, true),
        (MINE, MINE, true),
        (1, 0, false),
        (MINE, 1, false),
        (1, MINE, false),
        (9, 9, false),
    ] {
        let mut solver = position("3x1x1\nHHH");
        solver.reveal((0, 1), first).and(solver.reveal((0, 1), second)).unwrap();
        assert_eq!(
            solver.simple_step() != Err(Stuck::Contradiction),
            is_true,
            "{first} then {second}"
        );
    }
    assert!(matches!(position("1x1x0\nH").reveal((0, 1), 0), Err(Error::OffBoard { .. })));
}

#[test]
fn a_count_between_the_possible_ones_is_a_contradiction() {
    // Three clues share one square, so the hidden squares hold 1 mine or 3.
    let with_mines = |mines| position(&format!("5x3x{mines}\nMMHMM\nMM5MM\nH3H3H")).probabilities();
    assert_eq!(
        [9, 10, 11].map(|mines| with_mines(mines).err()),
        [None, Some(Stuck::Contradiction), None]
    );
}

#[test]
fn only_a_wide_tangle_reaches_the_work_limit() {
    for (side, stuck) in [(11, None), (60, Some(Stuck::WorkLimit))] {
        let board = BoardBuf::generate(&Options::new(side, side).density(2, 5), 1).unwrap();
        let mut solver = SolverBuf::new(board.size(), board.mine_count()).unwrap();
        for square in board.size().positions().filter(|(row, col)| row % 2 == 1 && col % 2 == 1) {
            solver.reveal(square, board[square]).unwrap();
        }
        assert_eq!(solver.probabilities().err(), stuck);
    }
}

/// Safe squares at random make wider parts than any play by logic does.
#[test]
fn scattered_clicks_get_probabilities_that_fit_the_board() {
    let mut dice = Dice::new(3);
    for seed in 0..40 {
        let board = BoardBuf::generate(&Options::new(30, 30).mines(225), seed).unwrap();
        let mut solver = SolverBuf::new(board.size(), 225).unwrap();
        for square in board.size().positions().filter(|&square| board[square] >= 0) {
            if dice.below(4) == 0 {
                solver.reveal(square, board[square]).unwrap();
            }
        }
        let chances = solver.probabilities().unwrap();
        let chance = |(row, col): Position| chances[30 * row + col].unwrap_or(0.0);
        for square in
            board.size().positions().filter(|&(row, col)| chances[30 * row + col].is_none())
        {
            assert!(
                (board.neighbors(square).map(chance).sum::<f64>() - f64::from(board[square])).abs()
                    < 1e-6
            );
        }
        assert!((board.size().positions().map(chance).sum::<f64>() - 225.0).abs() < 1e-6);
    }
}

#[test]
fn probabilities_hold_on_large_boards() {
    let board = BoardBuf::generate(&Options::new(100, 100).mines(3000), 1).unwrap();
    let mut solver = SolverBuf::new(board.size(), 3000).unwrap();
    let clues: Vec<_> = board
        .size()
        .positions()
        .filter(|&(row, col)| row % 4 == 1 && col % 2 == 1 && board[(row, col)] >= 0)
        .collect();
    for &clue in &clues {
        solver.reveal(clue, board[clue]).unwrap();
    }
    let chances = solver.probabilities().unwrap();
    assert!((chances.iter().flatten().sum::<f64>() - 3000.0).abs() < 1e-6);
    for clue in clues {
        let around: f64 =
            board.neighbors(clue).filter_map(|(row, col)| chances[row * 100 + col]).sum();
        assert!((around - f64::from(board[clue])).abs() < 1e-9);
    }
}

#[test]
fn clicks_match_a_player_who_clicks_zeros_first() {
    let mut dice = Dice::new(6);
    for round in 0..1500 {
        // Both sides of the width and the height at which a row or a column no longer fits a word.
        let (rows, cols) = [(30, 30), (70, 9), (9, 70)][round % 3];
        let board = dice.board(rows, cols, 30);
        let mut game = Game::new(board.clone());
        let mut click = |clues: std::ops::RangeInclusive<i8>| {
            board
                .size()
                .positions()
                .filter(|&square| clues.contains(&board[square]) && game.open(square).is_ok())
                .count()
        };
        let openings = click(0..=0);
        assert_eq!(board.clicks(), Ok(Clicks { bbbv: openings + click(1..=8), openings }));
    }
}

/// The figures are those of `ms_toollib`, on 100,000 boards for 3BV and 5,000 for solvability.
#[test]
fn random_boards_match_independent_figures() {
    const BOARDS: u64 = 5000;
    let figures = [
        (Options::BEGINNER, 15.61, 5.11, 2.74, 0.907),
        (Options::INTERMEDIATE, 64.93, 11.74, 7.21, 0.711),
        (Options::EXPERT, 173.55, 19.47, 13.34, 0.156),
    ];
    for (options, bbbv, deviation, openings, solvable) in figures {
        let mean = |options: Options, measure: &dyn Fn(BoardBuf) -> usize| {
            (0..BOARDS)
                .map(|seed| measure(BoardBuf::generate(&options, seed).unwrap()))
                .sum::<usize>() as f64
                / BOARDS as f64
        };
        let start = options.puzzle_start();
        assert!(
            (mean(options, &|board| board.clicks().unwrap().bbbv) - bbbv).abs()
                < 4.0 * deviation / (BOARDS as f64).sqrt()
        );
        assert!((mean(options, &|board| board.clicks().unwrap().openings) - openings).abs() < 0.15);
        let share = mean(options.start(start), &|board| {
            usize::from(board.grade(start).unwrap() != Grade::NeedsGuess)
        });
        assert!(
            (share - solvable).abs()
                < 4.0 * (2.0 * solvable * (1.0 - solvable) / BOARDS as f64).sqrt(),
            "{share}"
        );
    }
}
