//! The runtime on many sizes, shapes and densities, in nanoseconds per square.

use std::fmt::Write;

use const_minefield::format::{Format, Record, read, write};
use const_minefield::{BoardBuf, Difficulty, Game, Options, PaperBuf, PuzzleBuf, pack};
use minefield_bench::{Seconds, time, time_each};

const CASES: [(usize, usize, usize); 9] = [
    (8, 125_000, 20),
    (7, 13, 15),
    (65, 65, 20),
    (1, 100_000, 20),
    (100_000, 1, 20),
    (1000, 1000, 1),
    (1000, 1000, 20),
    (1000, 1000, 95),
    (3000, 3000, 20),
];

fn main() {
    println!(
        "| Board | Exact count | Density | `Display` | Parse | 3BV | Grade | Puzzle | Hard puzzle |\n|---|{}",
        "--:|".repeat(8)
    );
    for (rows, cols, percent) in CASES {
        let plain = Options::new(rows, cols).start((rows / 2, cols / 2));
        let options = plain.mines(rows * cols * percent / 100);
        let boards = [0, 1, 2].map(|seed| BoardBuf::generate(&options, seed).unwrap());
        let (board, mut text) = (|seed| &boards[seed as usize % 3], boards[0].to_string());
        let puzzle = |options| {
            PuzzleBuf::generate(&options, 0)
                .is_ok()
                .then(|| time(|seed| PuzzleBuf::generate(&options, seed)))
        };
        let times = [
            Some(time(|seed| BoardBuf::generate(&options, seed))),
            Some(time(|seed| BoardBuf::generate(&plain.density(percent as u32, 100), seed))),
            Some(time(|seed| {
                text.clear();
                write!(text, "{}", board(seed))
            })),
            Some(time(|_| text.parse::<BoardBuf>().unwrap())),
            Some(time(|seed| board(seed).clicks().unwrap())),
            Some(time(|seed| board(seed).grade(options.puzzle_start()).unwrap())),
            puzzle(options),
            puzzle(options.difficulty(Difficulty::Hard)),
        ];
        let per_square = |time: Option<Seconds>| {
            time.map_or("refused".into(), |time| {
                format!("{:.2}", time.0 * 1e9 / (rows * cols) as f64)
            })
        };
        println!("| {rows}x{cols}, {percent}% | {} |", times.map(per_square).join(" | "));
    }

    println!("\n| Format, 4096x4096 | Write | Read |\n|---|--:|--:|");
    let records =
        [Record::from(BoardBuf::generate(&Options::new(4096, 4096).density(1, 5), 1).unwrap())];
    for &format in
        Format::ALL.iter().filter(|&&format| format.is_readable() && format != Format::Mbf)
    {
        let mut file = Vec::new();
        let writing = time(|_| {
            file.clear();
            write(&mut file, format, "", &records).unwrap();
        });
        let reading = time(|_| read(&file, format).next().unwrap().unwrap());
        let [write, read] = [writing, reading].map(|time| file.len() as f64 / time.0 / 1e6);
        println!("| `{format}` | {write:.0} MB/s | {read:.0} MB/s |");
    }

    println!("\n| Job | Time |\n|---|--:|");
    let empty = BoardBuf::generate(&Options::new(1000, 1000).mines(0), 0).unwrap();
    println!(
        "| Opening an empty 1000x1000 board, per square | {} |",
        Seconds(time(|_| Game::new(empty.clone()).open((500, 500))).0 / 1e6)
    );
    pack! { static LEVELS = (1000, 16, 30, 7, mines = 99); }
    println!(
        "| Unpacking an expert level | {} |",
        time(|seed| LEVELS.get(seed as usize % 1000).unwrap().board())
    );
    for difficulty in Difficulty::ALL {
        println!(
            "| An expert puzzle, {difficulty} | {} |",
            time(|seed| PuzzleBuf::generate(&Options::EXPERT.difficulty(difficulty), seed).unwrap())
        );
    }
    for (rows, cols, mines) in [(2, 6, 3), (50, 50, 2000), (2, 500_000, 100_000)] {
        let refusal = time(|seed| {
            PuzzleBuf::generate(&Options::new(rows, cols).mines(mines), seed).unwrap_err()
        });
        println!("| Refusing a puzzle of {rows}x{cols}/{mines} | {refusal} |");
    }
    usual_and_tenfold();
}

fn usual_and_tenfold() {
    println!("\n| Job | 16x30/99 | 50x96/990 |\n|---|--:|--:|");
    let columns = [(16, 30, 99), (50, 96, 990)].map(|(rows, cols, mines)| {
        let options = Options::new(rows, cols).mines(mines);
        let hard = options.difficulty(Difficulty::Hard);
        let puzzles: Vec<_> =
            (0..10).map(|seed| PuzzleBuf::generate(&hard, seed).unwrap()).collect();
        let papers: Vec<_> = (0..10).map(|seed| PaperBuf::generate(&hard, seed).unwrap()).collect();
        let mut game = Game::from_puzzle(puzzles[0].clone());
        let (mut save, mut scratch) = (vec![0; game.size().save_len()], vec![0; 1 << 16]);
        let mut hints = 0_u32;
        let mut win = |puzzle: &PuzzleBuf| {
            let mut game = Game::from_puzzle(puzzle.clone());
            while let Ok(hint) = game.hint_in(&mut scratch) {
                hints += u32::from(game.open(hint.square()).is_ok());
            }
        };
        let start = std::time::Instant::now();
        puzzles.iter().for_each(&mut win);
        [
            ("A hint", Seconds(start.elapsed().as_secs_f64() / f64::from(hints))),
            (
                "A rating of a fifth of the mines",
                time(|seed| PuzzleBuf::generate(&options.rating(mines as u32 / 5), seed).unwrap()),
            ),
            (
                "The stalls of a hard puzzle",
                time_each(&puzzles, |puzzle| puzzle.board().stalls(puzzle.start())),
            ),
            ("Saving", time(|_| game.save(&mut save).is_ok())),
            ("Restoring", time(|_| game.restore(&save).unwrap())),
            ("A paper puzzle", time(|seed| PaperBuf::generate(&options, seed).unwrap())),
            ("A hard one", time(|seed| PaperBuf::generate(&hard, seed).unwrap())),
            ("Solving that", time_each(&papers, |paper| paper.solver().solve())),
        ]
    });
    for ((job, usual), (_, tenfold)) in columns[0].iter().zip(&columns[1]) {
        println!("| {job} | {usual} | {tenfold} |");
    }
}
