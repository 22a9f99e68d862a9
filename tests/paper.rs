//! Paper puzzles: made, solved and checked.

mod common;

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{BuildHasher, RandomState};

use common::Dice;
use const_minefield::format::Record;
use const_minefield::{
    BoardBuf, Difficulty, Error, HintError, Known, MINE, Marking, Options, Paper, PaperBuf,
    PaperMut, PaperRef, Position, PuzzleBuf, Size, Solutions, SolverBuf, Stuck, Verdict, pack,
    paper,
};

type Clues = BTreeMap<Position, i8>;

/// What the one-clue rule, and for medium the two-clue rule, leave undecided. It sees only the clues.
fn left_by_rules(size: Size, clues: &Clues, reasoning: Difficulty) -> usize {
    let mut is_mine: BTreeMap<_, _> = clues.keys().map(|&square| (square, false)).collect();
    loop {
        let need = |(&clue, &value): (&Position, &i8)| {
            let mines = size.neighbors(clue).filter(|square| is_mine.get(square) == Some(&true));
            let open: BTreeSet<_> =
                size.neighbors(clue).filter(|square| !is_mine.contains_key(square)).collect();
            (value as usize - mines.count(), open)
        };
        let needs: Vec<_> = clues.iter().map(need).filter(|need| !need.1.is_empty()).collect();
        let before = is_mine.len();
        for (lacks, squares) in &needs {
            if *lacks == 0 || *lacks == squares.len() {
                is_mine.extend(squares.iter().map(|&square| (square, *lacks > 0)));
            }
        }
        let pairs = needs.iter().flat_map(|a| needs.iter().map(move |b| (a, b)));
        for ((a_lacks, a), (b_lacks, b)) in pairs
            .filter(|_| reasoning > Difficulty::Easy)
            .take(if is_mine.len() > before { 0 } else { usize::MAX })
        {
            if !a.is_disjoint(b) && *a_lacks == b_lacks + a.difference(b).count() {
                is_mine
                    .extend(a.symmetric_difference(b).map(|square| (*square, a.contains(square))));
            }
        }
        if is_mine.len() == before {
            return size.area() - before;
        }
    }
}

/// Up to `most` layouts that fit, by trying both values of each square in turn.
fn layouts(size: Size, clues: &Clues, most: usize) -> Vec<Vec<bool>> {
    fn extend(
        size: Size,
        clues: &Clues,
        layout: &mut Vec<bool>,
        found: &mut Vec<Vec<bool>>,
        most: usize,
    ) {
        if layout.len() == size.area() {
            return found.push(layout.clone());
        }
        let square = (layout.len() / size.cols(), layout.len() % size.cols());
        for is_mine in [false, true] {
            layout.push(is_mine);
            let may_hold = |clue: Position| {
                let values: Vec<_> = size
                    .neighbors(clue)
                    .map(|(row, col)| layout.get(row * size.cols() + col))
                    .collect();
                let count = |value| values.iter().filter(|&&other| other == value).count() as i8;
                clues
                    .get(&clue)
                    .is_none_or(|lacks| (0..=count(None)).contains(&(lacks - count(Some(&true)))))
            };
            if found.len() < most
                && !(is_mine && clues.contains_key(&square))
                && size.neighbors(square).chain([square]).all(may_hold)
            {
                extend(size, clues, layout, found, most);
            }
            layout.pop();
        }
    }
    let mut found = Vec::new();
    extend(size, clues, &mut Vec::new(), &mut found, most);
    found
}

fn solver(size: Size, clues: &Clues) -> SolverBuf {
    let mut solver = SolverBuf::for_paper(size).unwrap();
    for (&square, &clue) in clues {
        solver.reveal(square, clue).unwrap();
    }
    solver
}

/// Checks the difficulty, and that each `step`th clue is needed.
#[track_caller]
fn assert_minimal(options: Options, seed: u64, step: usize, is_unique: fn(Size, &Clues) -> bool) {
    let puzzle = PaperBuf::generate(&options, seed).unwrap();
    let (size, clues) = (puzzle.size(), puzzle.clues().collect::<Clues>());
    let solves = |clues: &Clues, reasoning| match reasoning {
        Difficulty::Hard => is_unique(size, clues),
        rules => left_by_rules(size, clues, rules) == 0,
    };
    assert_eq!(Some(puzzle.solution().mine_count()), options.mines);
    assert!(clues.iter().all(|(&square, &clue)| puzzle.solution()[square] == clue));
    assert!(BoardBuf::from_mines(size, puzzle.solution().mines()).unwrap() == *puzzle.solution());
    assert!(
        is_unique(size, &clues)
            && options.difficulty.is_none_or(|wanted| wanted == puzzle.difficulty())
    );
    assert_eq!(
        Difficulty::ALL.into_iter().find(|&reasoning| solves(&clues, reasoning)),
        Some(puzzle.difficulty())
    );
    for square in clues.keys().step_by(step) {
        let mut fewer = clues.clone();
        fewer.remove(square);
        assert!(!solves(&fewer, options.difficulty.unwrap_or(Difficulty::Medium)), "{puzzle:?}");
    }
}

fn every_difficulty(options: Options) -> impl Iterator<Item = Options> {
    Difficulty::ALL.map(|difficulty| options.difficulty(difficulty)).into_iter().chain([options])
}

#[test]
fn small_puzzles_match_brute_force() {
    for (rows, cols, mines) in [(6, 6, 6), (5, 7, 12), (11, 4, 11), (6, 6, 18)] {
        for options in every_difficulty(Options::new(rows, cols).mines(mines)) {
            (0..6).for_each(|seed| {
                assert_minimal(options, seed, 1, |size, clues| layouts(size, clues, 2).len() == 1);
            });
        }
    }
}

#[test]
fn large_puzzles_match_a_plain_twin_and_the_counting_solver() {
    let is_unique = |size, clues: &Clues| {
        let mut solver = solver(size, clues);
        solver.solve() == Ok(Solutions::One)
    };
    for (rows, cols, mines) in [(13, 14, 45), (9, 40, 110)] {
        for options in every_difficulty(Options::new(rows, cols).mines(mines)) {
            assert_minimal(options, 1, 5, is_unique);
        }
    }
    let large =
        PaperBuf::generate(&Options::new(40, 40).mines(450).difficulty(Difficulty::Hard), 1)
            .unwrap();
    assert_eq!(large.solver().solve(), Ok(Solutions::One));
    // In these, a search for a second layout runs out of patience, and is taken up again.
    for seed in [24, 67, 95] {
        let options = Options::new(24, 24).mines(190).difficulty(Difficulty::Hard);
        let puzzle = PaperBuf::generate(&options, seed).unwrap();
        assert_eq!(puzzle.solver().solve(), Ok(Solutions::One));
    }
}

#[test]
fn a_paper_solver_waits_for_no_square_to_open_and_knows_no_count() {
    let mut solver = solver(Size::new(1, 3).unwrap(), &Clues::from([((0, 0), 0)]));
    assert_eq!(solver.step().unwrap().unwrap().squares(), [(0, 1)]);
    assert_eq!((solver.step(), solver.mine_count().is_some()), (Err(Stuck::GuessNeeded), false));
    solver.set_mine_count(1);
    assert_eq!((solver.solve(), solver.mine_count().is_some()), (Ok(Solutions::One), true));
}

#[test]
fn any_clues_are_solved_as_brute_force_does() {
    let (mut dice, mut seen) = (Dice::new(1), BTreeSet::new());
    for seed in 0..1500 {
        let board = BoardBuf::generate(
            &Options::new(1 + dice.below(4), 1 + dice.below(4)).density(1, 3),
            seed,
        )
        .unwrap();
        let (size, mut clues) = (board.size(), Clues::new());
        for square in size.positions().filter(|&square| board[square] != MINE) {
            clues.extend((dice.below(3) > 0).then(|| {
                (square, board[square] + i8::from(dice.below(15) == 0 && board[square] < 8))
            }));
        }
        let (mut solver, mut fits) = (solver(size, &clues), layouts(size, &clues, usize::MAX));
        if dice.below(2) == 0 {
            let mines = board.mine_count() + usize::from(dice.below(5) == 0);
            solver.set_mine_count(mines);
            fits.retain(|layout| layout.iter().filter(|&&is_mine| is_mine).count() == mines);
        }
        if dice.below(3) == 0 {
            solver.mark((0, 0), Verdict::Safe).unwrap();
            fits.retain(|layout| !layout[0]);
        }
        let (chances, solutions) = (solver.probabilities(), solver.solve().unwrap());
        assert_eq!(solutions as usize, fits.len().min(2), "{clues:?} in {size}");
        for (index, (_, known)) in solver.squares().enumerate().filter(|_| !fits.is_empty()) {
            let chance =
                fits.iter().filter(|layout| layout[index]).count() as f64 / fits.len() as f64;
            assert!((chances.as_ref().unwrap()[index].unwrap_or(0.0) - chance).abs() < 1e-9);
            assert_eq!(
                (known == Known::Undecided, known == Known::Decided(Verdict::Mine)),
                (0.0 < chance && chance < 1.0, chance >= 1.0)
            );
        }
        seen.insert(solutions);
    }
    assert_eq!(seen.len(), 3);
}

#[test]
fn macros_packs_and_every_storage_agree() {
    static HARD: Paper<10, 10> = paper!(10, 10, 8, mines = 25, difficulty = hard);
    pack! { static BOOK = (3, 10, 10, 7, mines = 25, difficulty = hard, paper); }
    const CORNER: Option<i8> = HARD.clue((0, 0));
    let (options, buffer) =
        (Options::new(10, 10).mines(25).difficulty(Difficulty::Hard), &mut [0; 200]);
    let level = BOOK.get(1).unwrap();
    assert_eq!(
        (level.paper(), level.clue((0, 0)), level.difficulty()),
        (Some(HARD), CORNER, Some(Difficulty::Hard))
    );
    assert!(
        HARD.size()
            .positions()
            .chain([(10, 0)])
            .all(|square| level.clue(square) == HARD.clue(square))
    );
    assert!(
        level.view().paper_in(buffer).unwrap().solution() == HARD.solution()
            && level.puzzle().is_none()
    );
    assert_eq!(PaperMut::search_in(&options, 8, buffer, &mut [0; 4096]).unwrap(), HARD.view());
    let copy = HARD.copy_in(buffer).unwrap();
    assert!(copy == PaperRef::from(&HARD) && copy.solution() == HARD.solution());
    assert_eq!(Record::generate(&options.paper(), 8).unwrap().paper, Some(HARD.into()));
    assert_eq!(
        PaperMut::generate_in(&options, 8, &mut [0; 199]),
        Err(Error::BufferTooSmall { len: 199, needed: 200 })
    );
    assert_eq!(pack!(1, 9, 9, 1).get(0).unwrap().paper_in(buffer), Err(Error::OtherKindOfLevel));
}

#[test]
fn puzzles_differ_by_their_clues() {
    let puzzle = |seed| PaperBuf::generate(&Options::new(6, 6).mines(9), seed).unwrap();
    let hasher = RandomState::new();
    assert!(puzzle(1) != puzzle(2) && hasher.hash_one(puzzle(1)) != hasher.hash_one(puzzle(2)));
    assert_eq!(format!("{:?}", paper!(1, 3, 0, mines = 2)), "Paper 1x3 (easy) [\n  .  2  .\n]");
}

#[test]
fn refusals_name_their_cause() {
    let options = Options::new(6, 6).mines(9);
    let cases = [
        (Options::new(6, 6), Error::PuzzleNeedsMines),
        (options.start((0, 0)), Error::PaperConflict),
        (options.safe((0, 0)), Error::PaperConflict),
        (options.bbbv(9), Error::PaperConflict),
        (options.mines(33), Error::TooManyMines { mines: 33, fit: 32 }),
        (Options::new(30, 30).mines(790), Error::NoPuzzle),
        (options.mines(0).difficulty(Difficulty::Hard), Error::OnlyEasierPuzzles),
    ];
    for (options, error) in cases {
        assert_eq!(PaperBuf::generate(&options, 0), Err(error));
    }
    assert_eq!(PuzzleBuf::generate(&options.paper(), 0), Err(Error::PaperConflict));
    assert_eq!(BoardBuf::generate(&options.paper(), 0), Err(Error::NotAPlainBoard));
}

#[test]
fn hints_finish_a_puzzle_and_pass_over_a_wrong_mark() {
    for seed in 0..20 {
        let puzzle = Paper::<10, 10>::generate(
            &Options::new(10, 10).mines(25).difficulty(Difficulty::Hard),
            seed,
        )
        .unwrap();
        let mine = puzzle.solution().mines().next().unwrap();
        let mut marks = BTreeMap::from([(mine, Verdict::Safe)]);
        assert_eq!(puzzle.check(|square| marks.get(&square).copied()), Marking::Wrong(mine));
        let scratch = &mut [0; 4096];
        let ending = loop {
            match puzzle.hint_in(|square| marks.get(&square).copied(), scratch) {
                Ok(hint) => marks.extend(hint.squares().map(|square| (square, hint.verdict()))),
                Err(error) => break error,
            }
        };
        assert_eq!(
            (ending, puzzle.check(|square| marks.get(&square).copied())),
            (HintError::GameOver, Marking::Solved)
        );
        marks.remove(&mine);
        assert_eq!(puzzle.check(|square| marks.get(&square).copied()), Marking::Unfinished);
    }
}

#[test]
fn a_hint_points_at_a_clue_that_is_marked_as_a_mine() {
    let puzzle = PaperBuf::generate(&Options::new(6, 6).mines(9), 1).unwrap();
    let (clue, _) = puzzle.clues().nth(3).unwrap();
    let is_marked = |square| square == clue || puzzle.solution()[square] < 0;
    let marks = |square| Some(if is_marked(square) { Verdict::Mine } else { Verdict::Safe });
    let mut scratch = [0; 256];
    let hint = puzzle.hint_in(marks, &mut scratch).unwrap();
    assert_eq!(puzzle.check(marks), Marking::Wrong(clue));
    assert_eq!(hint.to_string(), format!("{clue:?} is safe: it shows a clue"));
}
