//! The macros agree with the runtime, however they are called.

#![deny(warnings)]

use const_minefield::{
    BoardBuf, Difficulty, Minefield, Options, Pack, Position, PuzzleBuf, include_minefield,
    minefield, pack, parse_minefield, puzzle,
};

/// Checks one request as literals, through const evaluation, and at run time.
macro_rules! assert_paths_agree {
    ($rows:literal, $cols:literal, $seed:literal, [$($option:tt)*], $($method:tt)*) => {{
        const ROWS: usize = $rows;
        let at_run_time = BoardBuf::generate(&Options::new($rows, $cols)$($method)*, $seed).unwrap();
        assert_eq!(minefield!($rows, $cols, $seed, $($option)*), at_run_time);
        assert_eq!(minefield!(ROWS, $cols, $seed, $($option)*), at_run_time);
    }};
}

#[test]
fn literals_const_evaluation_and_the_runtime_agree() {
    assert_paths_agree!(1, 1, 0, [],);
    assert_paths_agree!(10, 10, 18_446_744_073_709_551_615, [],);
    assert_paths_agree!(16, 30, 7, [mines = 99], .mines(99));
    assert_paths_agree!(7, 13, 7, [mines = 80, safe = (6, 0)], .mines(80).safe((6, 0)));
    assert_paths_agree!(40, 41, 7, [start = (1, 2), mines = 300], .mines(300).start((1, 2)));
    assert_paths_agree!(40, 41, 7, [mines = 1300], .mines(1300));
    assert_paths_agree!(3, 70, 7, [density = 2/7, start = (2, 69)], .density(2, 7).start((2, 69)));
}

#[test]
fn every_spelling_gives_the_same_board() {
    const SIDE: usize = 9;
    const SEED: u64 = 254;
    const MINES: u8 = 10;
    const CENTER: Position = (4, 4);
    const fn add<const A: usize, const B: usize>() -> usize {
        A + B
    }
    fn generic<const N: usize, const S: u64>() -> Minefield<N, N> {
        minefield!(N, N, S, mines = N + 1, start = (N / 2, N / 2))
    }
    macro_rules! forward {
        ($rows:literal, $cols:expr, $seed:expr, $name:ident = $mines:expr, $start:expr) => {
            minefield!($rows, $cols, $seed, $name = $mines, start = $start)
        };
    }
    let boards = [
        minefield!(9usize, 0b1001, 0xFF, mines = 1_0, start = (4u8, 0o4,),),
        minefield!(SIDE, 3 * 3, SEED + 1, mines = MINES, start = CENTER),
        minefield!(add::<4, 5>(), (9), const { 255 }, start = (CENTER.0, 4), mines = add::<5, 5>()),
        generic::<9, 255>(),
        forward!(9, 9, 255, mines = 10, (4, 4)),
        forward!(9, 4 + 5, SEED + 1, mines = 2 * 5, CENTER),
    ];
    assert_eq!(boards, [minefield!(9, 9, 255, mines = 10, start = (4, 4)); 6]);
}

#[test]
fn a_density_can_be_named_or_forwarded() {
    const FIVE: usize = 5;
    macro_rules! forward {
        ($density:expr) => {
            minefield!(9, 9, 1, density = $density)
        };
    }
    let boards =
        [forward!(1 / 5), forward!(1 / FIVE), minefield!(9, 9, 1, density = 2 / (FIVE + 5))];
    assert_eq!(boards, [minefield!(9, 9, 1, density = 1 / 5); 3]);
}

mod items {
    const ROWS: usize = 2;
    const_minefield::minefield! {
        /// Attributes are kept.
        pub static FIRST = (2, 3, 4);
        pub(crate) const SECOND = (ROWS, 3, 4);
    }
    const_minefield::puzzle! { pub const PUZZLE = (9, 9, 1, mines = 10) }
    const_minefield::include_minefield! { #[cfg(any())] pub static OFF = ("missing.txt"); }
    macro_rules! forward {
        ($(#[$attribute:meta])* $visibility:vis $name:ident) => {
            const_minefield::minefield! { $(#[$attribute])* $visibility static $name = (2, 3, 4); }
        };
    }
    forward!(pub FORWARDED);
    forward!(PRIVATE);
    forward!(
        #[cfg(any())]
        FORWARDED
    );
    pub const SAME: [&const_minefield::Minefield<2, 3>; 2] = [&FORWARDED, &PRIVATE];
    const_minefield::parse_minefield! { pub static DRAWN = "*."; }
    const_minefield::include_minefield! { pub static HEART = ("../docs/heart.txt"); }
}

#[test]
fn the_item_form_infers_the_type() {
    const CELLS: [[i8; 3]; 2] = minefield!(2, 3, 4).into_array();
    let promoted: &'static Minefield<2, 3> = &minefield!(2, 3, 4);
    assert_eq!(
        [items::FIRST.as_array(), items::SECOND.as_array(), promoted.as_array()],
        [&CELLS; 3]
    );
    assert_eq!(items::SAME, [&CELLS; 2]);
    assert_eq!(items::PUZZLE, puzzle!(9, 9, 1, mines = 10, no_guess));
    assert_eq!(items::DRAWN.into_array(), [[-1, 1]]);
    assert_eq!(items::HEART, include_str!("../docs/heart.txt").parse::<BoardBuf>().unwrap());
    assert_eq!(
        items::HEART,
        include_minefield!(concat!(env!("CARGO_MANIFEST_DIR"), '/', "docs/heart.txt"))
    );
    assert_eq!(items::HEART, parse_minefield!(include_str!("../docs/heart.txt")));
    assert_eq!(parse_minefield!("*  \n  *", from = spaces), parse_minefield!("?b=32&m=gg"));
    assert_eq!(
        parse_minefield!("3x2:u84"),
        parse_minefield!(
            r"*,,
        ,,*"
        )
    );
}

/// Each calculation gives the seed that rustc makes of it.
macro_rules! assert_worked_out {
    ($($seed:expr),*) => {$(
        assert_eq!(puzzle!(9, 9, $seed, mines = 10), PuzzleBuf::generate(&Options::BEGINNER, $seed).unwrap());
    )*};
}

#[test]
#[expect(clippy::precedence, reason = "it is what is tested")]
fn arithmetic_has_the_value_that_rustc_gives() {
    assert_worked_out!(
        2 + 3 * 4 - 5,
        100 / 7 % 4,
        1 << 40 | 0x5 & 0xC ^ 0x3,
        1 + 2 << 3,
        !0,
        3 << 63 >> 1,
        u64::MAX - 1
    );
    assert_worked_out!((1 << 31) as u64, (!0 >> 1) as u64);
    assert_worked_out!(300_u32 as u8 as u64, -1_i8 as u64, (-7_i32 / 2 + 10) as u64, !5_u8 as u64);
}

mod block {
    use const_minefield::{BoardRef, Minefield, PackRef, Position, minefield, pack, puzzle};

    puzzle! {
        pub const ROWS: usize = HALF as usize * 2;
        const HALF: u8 = 8;
        const START: Position = (ROWS / 4, 1 + 2);
        pub static DAILY = (ROWS, 2 * 15, 7, mines = ROWS * 6 + 3, start = START);
    }
    pack! {
        const LEVELS: u16 = 3;
        pub static MIXED: PackRef<'static> = (LEVELS + 1, 9, 9, 0, density = 1 / (LEVELS + 2));
    }
    minefield! {
        pub const CELLS: [[i8; 9]; 9] = (9, 9, 42);
        pub static TYPED: Minefield<9, 9> = (9, 9, 42);
        pub static VIEW: BoardRef<'static> = (9, 9, 42);
    }
}

/// Each constant uses the last one twice, so working them out afresh would never end.
macro_rules! doubling {
    ([$($items:tt)*] $last:ident $next:ident $($rest:ident)*) => {
        doubling!([$($items)* const $next: u64 = $last + $last;] $next $($rest)*)
    };
    ([$($items:tt)*] $last:ident) => {{
        puzzle! { const A: u64 = 1; $($items)* const LAST = (9, 9, $last, mines = 10); }
        LAST
    }};
}

#[test]
fn a_long_chain_of_constants_is_worked_out() {
    let chained = doubling!([] A B C D E F G H I J K L M N O P Q R S T U V W X Y Z
        AA AB AC AD AE AF AG AH AI AJ AK AL AM AN AO);
    assert_eq!(chained, puzzle!(9, 9, 1 << 40, mines = 10));
}

#[test]
fn a_block_may_declare_constants_and_types() {
    assert_eq!((block::ROWS, block::DAILY), (16, puzzle!(16, 30, 7, mines = 99, start = (4, 3))));
    assert_eq!(block::MIXED, pack!(4, 9, 9, 0, density = 1 / 5));
    assert!(
        block::CELLS == block::TYPED
            && block::TYPED == block::VIEW
            && block::VIEW == minefield!(9, 9, 42)
    );
}

#[test]
fn a_forwarded_expression_keeps_its_grouping() {
    const K: usize = 4;
    macro_rules! doubled {
        ($e:expr) => {{
            minefield! {
                const TWICE: usize = $e * 2;
                static ITEM = ($e * 2, TWICE, $e as u64 * 2, mines = $e * 2, start = (9 - $e, 0));
            }
            let start = (9 - $e, 0);
            (ITEM, minefield!($e * 2, 10, 2 * $e as u64, mines = $e * 2, start = (9 - $e, 0)), start)
        }};
    }
    macro_rules! passed_on {
        ($e:expr) => {
            doubled!(10 - $e)
        };
    }
    let board = minefield!(10, 10, 10, mines = 10, start = (4, 0));
    assert_eq!([doubled!(K + 1), doubled!(4 + 1), passed_on!(K + 1)], [(board, board, (4, 0)); 3]);
}

#[test]
fn a_constant_may_have_an_alias_for_its_type() {
    type Side = usize;
    type Square = (usize, usize);
    type Level = Minefield<9, 9>;
    minefield! {
        const N: Side = 4 + 5;
        const START: Square = (4, 4);
        static BOARD: Level = (N, N, 1, start = START);
    }
    assert_eq!(BOARD, minefield!(9, 9, 1, start = (4, 4)));
}

#[test]
fn puzzles_agree_with_the_runtime() {
    const HARD: (Position, Difficulty) = {
        let puzzle = puzzle!(16, 30, 7, mines = 99, start = (0, 3), difficulty = hard);
        (puzzle.start(), puzzle.difficulty())
    };
    let generate = |options: Options| PuzzleBuf::generate(&options, 7).unwrap();
    assert_eq!(HARD, ((0, 3), Difficulty::Hard));
    assert_eq!(puzzle!(16, 30, 7, mines = 99), generate(Options::EXPERT));
    assert_eq!(puzzle!(16, 30, 7, mines = 170), generate(Options::EXPERT.mines(170)));
    assert_eq!(puzzle!(9, 9, 7, mines = 10, difficulty = medium).difficulty(), Difficulty::Medium);
    assert_eq!(
        puzzle!(9, 9, 7, difficulty = easy, mines = 10),
        generate(Options::BEGINNER.difficulty(Difficulty::Easy))
    );
}

#[track_caller]
fn assert_levels<const R: usize, const C: usize>(
    pack: &Pack<R, C>,
    options: Options,
    seed: u64,
    no_guess: bool,
) {
    assert_eq!((pack.iter().len(), pack.iter().count()), (pack.len(), pack.len()));
    assert!(pack.get(pack.len()).is_none() && pack.get(usize::MAX).is_none());
    for (index, level) in (0..).zip(pack) {
        let seed = seed.wrapping_add(index);
        let puzzle = no_guess.then(|| PuzzleBuf::generate(&options, seed).unwrap());
        let board = puzzle
            .clone()
            .map_or_else(|| BoardBuf::generate(&options, seed).unwrap(), PuzzleBuf::into_board);
        assert_eq!(level.board(), board);
        assert_eq!(level.board_in(&mut [7; 500]).unwrap(), board);
        assert!(
            board
                .size()
                .positions()
                .chain([(R, 0), (0, C)])
                .all(|square| level.get(square) == board.get(square))
        );
        assert_eq!(level.start(), puzzle.as_ref().map(PuzzleBuf::start).or(options.start));
        assert_eq!(level.difficulty(), puzzle.as_ref().map(PuzzleBuf::difficulty));
        assert_eq!(
            level.puzzle().map(|puzzle| format!("{puzzle:?}")),
            puzzle.map(|puzzle| format!("{puzzle:?}"))
        );
    }
}

#[test]
fn a_packs_levels_are_the_boards_of_consecutive_seeds() {
    pack! { static EXPERT = (1000, 16, 30, 7, mines = 99, no_guess); }
    assert_eq!(EXPERT.len(), 1000);
    assert_levels(&EXPERT, Options::EXPERT, 7, true);
    assert_levels(
        &pack!(21, 9, 9, 0, mines = 10, no_guess, start = (0, 1)),
        Options::BEGINNER.start((0, 1)),
        0,
        true,
    );
    assert_levels(
        &pack!(5, 9, 9, 0, mines = 10, difficulty = hard),
        Options::BEGINNER.difficulty(Difficulty::Hard),
        0,
        true,
    );
    assert_levels(&pack!(9, 1, 1, 0xFFFF_FFFF_FFFF_FFFE), Options::new(1, 1), u64::MAX - 1, false);
    assert_levels(
        &pack!(1, 7, 13, 3, density = 1 / 3, safe = (1, 1)),
        Options::new(7, 13).density(1, 3).safe((1, 1)),
        3,
        false,
    );
    assert_levels(
        &pack!(3, 4, 6, 3, mines = 9, start = (1, 1)),
        Options::new(4, 6).mines(9).start((1, 1)),
        3,
        false,
    );
}

#[test]
fn puzzles_made_to_order_agree_with_the_runtime() {
    const_minefield::puzzle! {
        const LOW: u32 = 10;
        static RATED = (16, 16, 7, mines = 40, rating = LOW..LOW + 5, deep = ..=1, bbbv = 70..);
    }
    pack! { static RISING = (5, 9, 9, 7, mines = 10, rating = 1..=7, rising); }
    const RATINGS: [Option<u32>; 2] = [RATED.rating(), RISING.get(4).unwrap().rating()];
    let options = Options::INTERMEDIATE.rating(10..=14).deep(0..2).bbbv(70..);
    assert_eq!(RATED, PuzzleBuf::generate(&options, 7).unwrap());
    assert_eq!(
        RATINGS,
        [
            RATED
                .board()
                .stalls((8, 8))
                .unwrap()
                .map(|stalls| stalls.pair + 4 * stalls.deep + stalls.count),
            Some(7)
        ]
    );
    for ((seed, rating), level) in (7..).zip([1, 2, 4, 5, 7]).zip(RISING) {
        assert_eq!(
            level.puzzle().unwrap(),
            PuzzleBuf::generate(&Options::BEGINNER.rating(rating), seed).unwrap()
        );
        assert_eq!(level.puzzle().unwrap().rating(), Some(rating));
    }
}

#[test]
fn drawn_levels_are_proven_with_their_starts() {
    const_minefield::include_pack! {
        static PROVEN = ("../docs/levels.txt", no_guess);
        static PLAIN = ("../docs/levels.txt", from = tatham);
    }
    let records = const_minefield::format::read(include_bytes!("../docs/levels.txt"), None);
    for ((record, proven), plain) in records.map(Result::unwrap).zip(PROVEN).zip(PLAIN) {
        assert_eq!((plain.start(), plain.difficulty(), plain.rating()), (record.start, None, None));
        assert_eq!(plain.board(), record.board);
        let puzzle = PuzzleBuf::new(record.board, record.start.unwrap()).unwrap();
        assert_eq!(
            (proven.difficulty(), proven.rating()),
            (Some(puzzle.difficulty()), puzzle.rating())
        );
        assert_eq!(proven.puzzle().unwrap(), puzzle);
    }
    assert_eq!((PROVEN.len(), const_minefield::parse_puzzle!("3x1:0,0,u2").start()), (3, (0, 0)));
    assert_eq!(
        const_minefield::parse_puzzle!("3x1:1,0,u2", start = (0, 0)).difficulty(),
        Difficulty::Easy
    );
}

#[test]
fn the_readme_shows_its_examples_output() {
    let output = format!("```text\n{}\n```", minefield!(4, 9, 42, mines = 6));
    assert!(include_str!("../README.md").replace("\r\n", "\n").contains(&output));
}

#[test]
fn mistakes_are_compile_errors_on_their_tokens() {
    trybuild::TestCases::new().compile_fail("tests/ui/*.rs");
}
