//! Every job beside its fastest peer, in one run. It needs `sgt-mines` and GNU `time`.

use std::hint::black_box;
use std::process::{Command, Stdio};
use std::time::Instant;

use const_minefield::format::{Format, Record, write};
use const_minefield::rand_core::{Rng, SeedableRng as _};
use const_minefield::{
    BoardBuf, BoardMut, Difficulty, Game, Grade, MINE, Minefield, Needs, Options, PaperBuf,
    Position, ProblemBuf, PuzzleBuf, SolverBuf, Square, Verdict,
};
use mine_sweeperr::{MSMatrix, MineSweeper};
use minefield_bench::{Seconds, UserCrate, time, time_each};
use ms_toollib as toollib;
use rand::SeedableRng as _;

/// `ms_toollib`'s boards and views, and its value for a hidden square.
type Rows = Vec<Vec<i32>>;
const HIDDEN: i32 = 10;
const START: Position = (8, 15);

fn main() {
    println!("| Job | Peer | Its time | Ours | Ratio |\n|---|---|--:|--:|--:|");
    boards();
    puzzles();
    orders();
    problems();
    solving();
    checking();
}

fn row(job: &str, peer: &str, theirs: Seconds, ours: Seconds) {
    println!("| {job} | {peer} | {theirs} | {ours} | {:.2}x |", theirs.0 / ours.0);
}

fn boards() {
    fn fixed<const R: usize, const C: usize>(options: Options) -> Seconds {
        time(|seed| Minefield::<R, C>::generate(black_box(&options), seed))
    }
    let large = Options::new(1000, 1000).mines(200_000);
    let cases = [
        (9, 9, 10, fixed::<9, 9>(Options::BEGINNER)),
        (16, 30, 99, fixed::<16, 30>(Options::EXPERT)),
        (1000, 1000, 200_000, time(|seed| BoardBuf::generate(black_box(&large), seed))),
    ];
    for (rows, cols, mines, ours) in cases {
        let mut random = rand::rngs::SmallRng::seed_from_u64(1);
        let theirs =
            time(|_| MSMatrix::from_rng(black_box(rows), cols, mines, &mut random).unwrap());
        row(&format!("Board {rows}x{cols}/{mines}"), "`mine_sweeperr`", theirs, ours);
    }
    for side in [10, 1000] {
        let (options, mut buffer) = (Options::new(side, side), vec![0; side * side]);
        let theirs = time(|seed| draw_each_square(black_box(&mut buffer), black_box(side), seed));
        let ours = time(|seed| {
            BoardMut::generate_in(black_box(&options), seed, black_box(&mut buffer)).is_ok()
        });
        row(&format!("Default fill {side}x{side}"), "a draw per square", theirs, ours);
    }
}

/// One PCG draw per square, and then an increment around each mine.
fn draw_each_square(squares: &mut [i8], side: usize, seed: u64) {
    let (mut random, threshold) =
        (rand_pcg::Pcg64Mcg::seed_from_u64(seed), u64::MAX / (side as u64 - 3));
    squares.fill_with(|| -i8::from(random.next_u64() < threshold));
    let near = |at: usize| at.saturating_sub(1)..side.min(at + 2);
    for row in 0..side {
        for col in 0..side {
            if squares[row * side + col] == MINE {
                for index in near(row).flat_map(|row| near(col).map(move |col| row * side + col)) {
                    squares[index] += i8::from(squares[index] != MINE);
                }
            }
        }
    }
}

fn puzzles() {
    let ours = |rows, cols, mines| {
        time(|seed| PuzzleBuf::generate(&Options::new(rows, cols).mines(mines), seed).unwrap())
    };
    let job = |rows, cols, mines| format!("Puzzle {rows}x{cols}/{mines}");
    for (rows, cols, mines) in [(9, 9, 10), (16, 16, 40), (16, 30, 99)] {
        let theirs = time(|_| {
            assert!(toollib::laymine_solvable(rows, cols, mines, rows / 2, cols / 2, 1_000_000).1)
        });
        row(&job(rows, cols, mines), "`ms_toollib`", theirs, ours(rows, cols, mines));
    }
    let cases = [
        (16, 30, 99, 500),
        (16, 30, 130, 300),
        (16, 30, 170, 60),
        (30, 30, 240, 200),
        (30, 30, 300, 40),
        (100, 100, 2000, 30),
    ];
    for (rows, cols, mines, count) in cases {
        let theirs =
            Seconds((tatham(rows, cols, mines, count) - tatham(9, 9, 1, 1)) / f64::from(count));
        row(&job(rows, cols, mines), "Tatham", theirs, ours(rows, cols, mines));
    }
    let theirs = time(|_| toollib::laymine_solvable_adjust(16, 30, 170, START.0, START.1));
    row(&job(16, 30, 170), "`ms_toollib`, adjusting", theirs, ours(16, 30, 170));
}

/// No peer does these, so they stand beside one ordinary expert puzzle of Tatham's.
fn orders() {
    let (theirs, expert) = (tatham_expert(), Options::EXPERT);
    let orders = [
        ("`rating = 30..`", expert.rating(30..)),
        ("`deep = 10..`", expert.deep(10..)),
        ("`bbbv = ..=100`", expert.bbbv(..=100)),
    ];
    for (order, options) in orders {
        let ours = time(|seed| PuzzleBuf::generate(&options, seed).unwrap());
        row(&format!("16x30/99, {order}"), "Tatham, any 16x30/99", theirs, ours);
    }
    let paper = Options::new(10, 10).mines(25);
    for (order, options) in [("`rating = 10`", paper.rating(10)), ("`deep = 3..`", paper.deep(3..))]
    {
        let ours = time(|seed| PaperBuf::generate(&options, seed).unwrap());
        row(&format!("Paper 10x10/25, {order}"), "Tatham, any 16x30/99", theirs, ours);
    }
    for (side, mines) in [(10, 25), (17, 72)] {
        for difficulty in [Difficulty::Medium, Difficulty::Hard] {
            let options = Options::new(side, side).mines(mines).difficulty(difficulty);
            let ours = time(|seed| PaperBuf::generate(&options, seed).unwrap());
            row(
                &format!("Paper {side}x{side}/{mines}, {difficulty}"),
                "Tatham, any 16x30/99",
                theirs,
                ours,
            );
        }
    }
}

fn problems() {
    let theirs = tatham_expert();
    for needs in Needs::ALL {
        let options = Options::EXPERT.needs(needs);
        (0..200).for_each(|seed| check_key(&ProblemBuf::generate(&options, seed).unwrap()));
        let ours = time(|seed| {
            let record = Record::generate(&options, seed).unwrap();
            write(&mut std::io::sink(), Format::Json, "", &[record]).unwrap();
        });
        row(&format!("Problem 16x30/99 as JSON, `{needs}`"), "Tatham, any 16x30/99", theirs, ours);
    }
}

fn check_key(problem: &ProblemBuf) {
    let clues = |row| (0..30).map(move |col| problem.clue((row, col)).map_or(HIDDEN, i32::from));
    let mut view: Rows = (0..16).map(|row| clues(row).collect()).collect();
    toollib::mark_board(&mut view, false).unwrap();
    let chances = toollib::cal_probability_onboard(&view, 99.0).unwrap().0;
    for (row, col) in problem.size().positions().filter(|&square| problem.clue(square).is_none()) {
        let theirs = match chances[row][col] {
            ..1e-12 => Some(Verdict::Safe),
            0.999_999_999_999.. => Some(Verdict::Mine),
            _ => None,
        };
        assert_eq!(problem.answer((row, col)), theirs, "{row},{col} of {problem:?}");
    }
}

fn tatham_expert() -> Seconds {
    Seconds((tatham(16, 30, 99, 500) - tatham(9, 9, 1, 1)) / 500.0)
}

/// The seconds that one run of `sgt-mines` takes.
fn tatham(rows: usize, cols: usize, mines: usize, count: u32) -> f64 {
    let (start, path) = (Instant::now(), std::env::var("PATH").unwrap_or_default() + ":/usr/games");
    let arguments = ["--generate", &count.to_string(), &format!("{cols}x{rows}n{mines}#1")];
    let status =
        Command::new("sgt-mines").env("PATH", path).args(arguments).stdout(Stdio::null()).status();
    assert!(status.expect("sgt-mines is installed").success());
    start.elapsed().as_secs_f64()
}

fn solving() {
    let boards: Vec<_> = (0..500)
        .map(|seed| BoardBuf::generate(&Options::EXPERT.start(START), seed).unwrap())
        .collect();
    let as_rows = |board: &BoardBuf| {
        board.rows().map(|row| row.iter().map(|&square| square.into()).collect()).collect()
    };
    let their_boards: Vec<Rows> = boards.iter().map(as_rows).collect();
    for (board, theirs) in boards.iter().zip(&their_boards) {
        assert_eq!(board.grade(START).unwrap() != Grade::NeedsGuess, toollib_solves(theirs));
        assert_eq!(board.clicks().unwrap().bbbv, toollib::cal_bbbv(theirs));
    }
    let ours = time_each(&boards, |board| board.grade(START));
    row(
        "Solvability, random 16x30/99",
        "`ms_toollib`",
        time_each(&their_boards, toollib_solves),
        ours,
    );

    // Both sides start from the open squares alone.
    let views: Vec<_> = boards.iter().filter_map(stuck_view).collect();
    let theirs = time_each(&views, |view| {
        let mut view = view.clone();
        toollib::mark_board(&mut view, false).unwrap();
        toollib::cal_probability_enum(&view, 99.0)
    });
    let ours = time_each(&views, |view| {
        let mut solver = SolverBuf::new(boards[0].size(), 99).unwrap();
        for (position, &clue) in solver
            .size()
            .positions()
            .zip(view.iter().flatten())
            .filter(|&(_, &clue)| clue != HIDDEN)
        {
            solver.reveal(position, clue as i8).unwrap();
        }
        solver.probabilities().unwrap()
    });
    row("Probabilities, stuck 16x30/99", "`ms_toollib`", theirs, ours);

    let ours = time_each(&boards, BoardBuf::clicks);
    row("3BV, 16x30/99", "`ms_toollib`", time_each(&their_boards, toollib::cal_bbbv), ours);
}

fn toollib_solves(board: &Rows) -> bool {
    let (mut view, mut safe) = (vec![vec![HIDDEN; 30]; 16], vec![START]);
    loop {
        toollib::refresh_board(board, &mut view, safe);
        if view.iter().flatten().filter(|&&square| square >= HIDDEN).count() == 99 {
            return true;
        }
        let (mut matrices, mut squares, mut clues, ..) = toollib::refresh_matrixs(&view);
        let mut found =
            toollib::solve_direct(&mut matrices, &mut squares, &mut clues, &mut view).unwrap();
        if found.0.is_empty() && found.1.is_empty() {
            found =
                toollib::solve_minus(&mut matrices, &mut squares, &mut clues, &mut view).unwrap();
        }
        safe = found.0;
        if safe.is_empty() && found.1.is_empty() {
            let chances = toollib::cal_probability_onboard(&view, 99.0).unwrap().0;
            let all = (0..16).flat_map(|row| (0..30).map(move |col| (row, col)));
            safe = all
                .filter(|&(row, col)| view[row][col] == HIDDEN && chances[row][col] == 0.0)
                .collect();
            if safe.is_empty() {
                return false;
            }
        }
    }
}

/// The open squares where a board first needs a guess.
fn stuck_view(board: &BoardBuf) -> Option<Rows> {
    let mut game = Game::new(board.clone());
    let mut solver = game.solver();
    game.open(START).ok()?;
    solver.observe(&game).ok()?;
    while let Ok(step) = solver.step() {
        let step = step?;
        for &square in step.squares().iter().filter(|_| step.verdict() == Verdict::Safe) {
            game.open(square).ok();
        }
        solver.observe(&game).ok()?;
    }
    let squares: Vec<_> = game
        .squares()
        .map(|(_, square)| if let Square::Open(clue) = square { clue.into() } else { HIDDEN })
        .collect();
    Some(squares.chunks(30).map(<[i32]>::to_vec).collect())
}

fn checking() {
    let user = UserCrate::new(env!("CARGO_TARGET_TMPDIR"));
    let board = BoardBuf::generate(&Options::new(1000, 1000).mines(200_000), 1).unwrap();
    let literals =
        format!("pub static B: [[i8; 1000]; 1000] = {:?};", board.rows().collect::<Vec<_>>());
    let ours =
        user.build("check", "minefield! { pub static B = (1000, 1000, 1, mines = 200_000); }");
    row(
        "`cargo check`, 1000x1000",
        "integer literals",
        user.build("check", &literals).cpu,
        ours.cpu,
    );
}
