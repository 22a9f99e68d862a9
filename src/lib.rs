#![doc = include_str!("front.md")]
#![doc = concat!("\n<figure>\n", include_str!("../docs/expert.svg"), include_str!("../docs/paper.svg"), "</figure>")]
#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]
#![doc(test(attr(deny(warnings))))]

#[cfg(feature = "formats")]
pub use minefield_runtime::format;
#[cfg(feature = "puzzles")]
#[cfg_attr(docsrs, doc(cfg(feature = "puzzles")))]
pub use minefield_runtime::{
    ArrayGame, ArraySolver, Clicks, Deduction, Game, GameMut, GameRef, Grade, Grounds, Hint,
    HintError, Known, Level, LevelRef, Marking, Move, MoveError, Pack, PackRef, Packed,
    PackedLevel, PackedLevels, Paper, PaperMut, PaperPuzzle, PaperRef, Posed, Problem, ProblemMut,
    ProblemRef, Proven, Puzzle, PuzzleMut, PuzzleRef, Reason, SaveError, Solutions, Solver,
    SolverMut, Square, Stall, Stalls, State, Stuck, Verdict,
};
pub use minefield_runtime::{
    Board, BoardMut, BoardRef, Bounds, Difficulty, Error, Flat, MINE, Minefield, Missed, Needs,
    Options, Owned, Position, Size, Storage, StorageMut, rand_core,
};
#[cfg(feature = "alloc")]
#[cfg_attr(docsrs, doc(cfg(feature = "alloc")))]
pub use minefield_runtime::{
    BoardBuf, GameBuf, PaperBuf, ProblemBuf, PuzzleBuf, SolverBuf, Step, Walkthrough,
};
#[doc(hidden)]
pub use {minefield_macros as __macros, minefield_runtime::macro_support as __support};

/// Makes a [`Minefield`] at build time, from `rows, cols, seed` and then any options.
///
/// | Option | Meaning |
/// |---|---|
/// | none | Each square is a mine with chance 1 in `rows - 3`, or 1 in 2 below 5 rows |
/// | `mines = 99` | Exactly that many, with every layout equally likely |
/// | `density = 1/5` | Each square is a mine, independently, with that chance |
/// | `safe = (r, c)` | That square is not a mine |
/// | `start = (r, c)` | Neither that square nor a neighbor is a mine |
///
/// Arguments may be literals, arithmetic, named constants or const generics. The seed is a `u64`.
/// A board has at most 4096x4096 squares. The result is a [`Minefield`], and
/// [`into_array`](Minefield::into_array) gives the plain array.
///
/// ```
/// use const_minefield::{Minefield, minefield};
///
/// static BOARD: Minefield<9, 9> = minefield!(9, 9, 42, mines = 10);
/// const CELLS: [[i8; 9]; 9] = minefield!(9, 9, 42, mines = 10).into_array();
/// assert_eq!(BOARD, CELLS);
///
/// // The item form works out the type, or takes the one that you write.
/// minefield! {
///     const ROWS: usize = 16;
///     static EXPERT = (ROWS, 30, 7, mines = 99, start = (ROWS / 2, 15));
///     const PLAIN: [[i8; 9]; 9] = (9, 9, 42, mines = 10);
/// }
/// assert_eq!((EXPERT[(8, 15)], PLAIN), (0, CELLS));
/// ```
#[macro_export]
macro_rules! minefield {
    ($($arguments:tt)*) => { $crate::__macros::minefield! { $crate $($arguments)* } };
}

/// Makes and proves a [`Puzzle`] at build time, from `rows, cols, seed` and then options.
///
/// | Option | Meaning |
/// |---|---|
/// | `mines = 99` | Exactly that many. It is required. |
/// | `start = (r, c)` | The square to open first. The default is `(rows / 2, cols / 2)`. |
/// | `difficulty = hard` | Exactly this [`Difficulty`]. The default is `easy` or `medium`. |
/// | `rating = 20..=30` | A [rating](Stalls::rating) in that range. A value is one number or any range. |
/// | `deep = 5..` | That many [deep stalls](Stall::Deep) |
/// | `bbbv = ..=120` | That 3BV |
///
/// The arguments are arithmetic on literals, and on constants of the same block.
/// A request that cannot be met is a compile error.
///
/// ```
/// use const_minefield::{Difficulty, Puzzle, puzzle};
///
/// static DAILY: Puzzle<16, 30> = puzzle!(16, 30, 7, mines = 99, difficulty = hard);
/// assert_eq!((DAILY.start(), DAILY.difficulty()), ((8, 15), Difficulty::Hard));
///
/// puzzle! {
///     const SIDE: usize = 9;
///     static WARM_UP = (SIDE, SIDE, 1, mines = SIDE + 1, start = (0, 0));
/// }
/// assert_eq!(WARM_UP.board()[(0, 0)], 0);
/// ```
#[macro_export]
macro_rules! puzzle {
    ($($arguments:tt)*) => { $crate::__macros::puzzle! { $crate $($arguments)* } };
}

/// Makes a [`Paper`] puzzle at build time, from `rows, cols, seed`, `mines = n`, and perhaps a `difficulty`,
/// a `rating` or `deep`.
///
/// Its clues leave exactly one solution. The arguments are as for [`puzzle!`].
///
/// ```
/// use const_minefield::{Difficulty, Paper, paper};
///
/// static SUNDAY: Paper<10, 10> = paper!(10, 10, 7, mines = 25, difficulty = medium);
/// const CORNER: Option<i8> = SUNDAY.clue((0, 0));
/// assert!(CORNER.is_none_or(|clue| clue == SUNDAY.solution()[(0, 0)]));
/// assert_eq!(SUNDAY.difficulty(), Difficulty::Medium);
/// ```
#[macro_export]
macro_rules! paper {
    ($($arguments:tt)*) => { $crate::__macros::paper! { $crate $($arguments)* } };
}

/// Makes a [`Problem`] at build time, from `rows, cols, seed`, `mines = n`, `needs = kind` and perhaps a `start`.
///
/// It is a game in play that [needs](Needs) just that reasoning, with every certain square. The arguments
/// are as for [`puzzle!`].
///
/// ```
/// use const_minefield::{Problem, Verdict, problem};
///
/// static STUCK: Problem<9, 9> = problem!(9, 9, 7, mines = 10, needs = guess);
/// assert!(STUCK.size().positions().all(|square| STUCK.answer(square) != Some(Verdict::Safe)));
/// ```
#[macro_export]
macro_rules! problem {
    ($($arguments:tt)*) => { $crate::__macros::problem! { $crate $($arguments)* } };
}

/// Makes a [`Pack`] at build time, from `count, rows, cols, seed` and then any options.
///
/// It takes the options of [`minefield!`]. With `no_guess` or an option of [`puzzle!`], its levels are
/// puzzles, and with `rising` their ratings climb through the range. With `paper`, they are
/// those of [`paper!`].
/// Level `i` is what that macro gives for `seed + i`. A pack has at
/// most 4096x4096 squares in all.
///
/// ```
/// use const_minefield::{pack, puzzle};
///
/// pack! { static LEVELS = (100, 16, 30, 7, mines = 99, no_guess); }
/// let third = LEVELS.get(2).and_then(|level| level.puzzle());
/// assert_eq!(third, Some(puzzle!(16, 30, 9, mines = 99)));
/// ```
#[macro_export]
macro_rules! pack {
    ($($arguments:tt)*) => { $crate::__macros::pack! { $crate $($arguments)* } };
}

/// Reads a [`Minefield`] from a string at build time, and works out its size and its clues.
///
/// Write `*` for a mine, and `.` or its clue for a safe square. The other text formats work too,
/// and `from = spaces` names one. `include_str!`, `concat!` and `env!` may give the string.
///
/// ```
/// use const_minefield::parse_minefield;
///
/// let board = parse_minefield!(
///     "*..
///      ..*"
/// );
/// assert_eq!(board.into_array(), [[-1, 2, 1], [1, 2, -1]]);
///
/// parse_minefield! { static CORNER = ("*.\n.."); }
/// assert_eq!(CORNER.mine_count(), 1);
/// ```
#[macro_export]
macro_rules! parse_minefield {
    ($($arguments:tt)*) => { $crate::__macros::parse_minefield! { $crate $($arguments)* } };
}

/// Reads a [`Minefield`] from a file at build time, in any readable [`Format`](format::Format).
///
/// The path is as in `include_str!`, and editing the file rebuilds its user. `from = csv` names
/// the format. `concat!` and `env!` work in the path. The file must hold one board, and its start square is not
/// kept. JSON needs the `json` feature, and a masked Tatham ID needs the `tatham` feature.
///
/// ```
/// use const_minefield::{Minefield, include_minefield};
///
/// static HEART: Minefield<7, 9> = include_minefield!("../docs/heart.txt");
/// assert_eq!(HEART.mine_count(), 14);
/// ```
#[macro_export]
macro_rules! include_minefield {
    ($($arguments:tt)*) => { $crate::__macros::include_minefield! { $crate $($arguments)* } };
}

/// [`parse_minefield!`], for a [`Puzzle`] that is proven and rated at build time.
///
/// `start = (r, c)` is the square to open first, unless the text holds one. A level that needs a
/// guess is a compile error that shows where play sticks.
///
/// ```
/// use const_minefield::{Puzzle, parse_puzzle};
///
/// static DRAWN: Puzzle<3, 3> = parse_puzzle!("*.*\n...\n...", start = (2, 1));
/// assert_eq!(DRAWN.rating(), Some(1));
/// ```
#[macro_export]
macro_rules! parse_puzzle {
    ($($arguments:tt)*) => { $crate::__macros::parse_puzzle! { $crate $($arguments)* } };
}

/// [`include_minefield!`], for a [`Puzzle`] that is proven as in [`parse_puzzle!`].
///
/// ```
/// const_minefield::include_puzzle! { static LEVEL = ("../docs/level.txt"); }
/// assert_eq!((LEVEL.start(), LEVEL.rating()), ((4, 4), Some(1)));
/// ```
#[macro_export]
macro_rules! include_puzzle {
    ($($arguments:tt)*) => { $crate::__macros::include_puzzle! { $crate $($arguments)* } };
}

/// Reads a [`Pack`] from a file of boards of one size, at build time.
///
/// It takes `from`, and a `start` in place of the file's own. With `no_guess`, each level is proven
/// as in [`parse_puzzle!`].
///
/// ```
/// const_minefield::include_pack! { static CURATED = ("../docs/levels.txt", no_guess); }
/// assert!(CURATED.iter().map(|level| level.rating()).eq([Some(1), Some(3), Some(5)]));
/// ```
#[macro_export]
macro_rules! include_pack {
    ($($arguments:tt)*) => { $crate::__macros::include_pack! { $crate $($arguments)* } };
}

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

/// The manual. Its examples run as tests.
#[cfg(doc)]
pub mod manual {
    macro_rules! pages {
        ($($name:ident: $file:literal),*) => {$(
            #[doc = concat!(include_str!("links.md"), include_str!($file))]
            pub mod $name {}
        )*};
    }
    pages! {
        boards: "../docs/boards.md",
        command_line: "../docs/command-line.md",
        contributing: "../CONTRIBUTING.md",
        firmware: "../docs/firmware.md",
        formats: "../docs/formats.md",
        game: "../docs/game.md",
        paper: "../docs/paper.md",
        performance: "../docs/performance.md",
        problems: "../docs/problems.md",
        puzzles: "../docs/puzzles.md",
        reproducibility: "../docs/reproducibility.md"
    }
}
