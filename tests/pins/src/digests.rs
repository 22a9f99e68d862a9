//! Digests of thousands of boards and puzzles, over every option and every path of the generators.

use renamed::{BoardMut, Difficulty, Needs, Options, PaperMut, ProblemMut, PuzzleMut};

/// 64-bit FNV-1a.
struct Digest(u64);

impl Digest {
    const fn new() -> Self {
        Self(0xCBF2_9CE4_8422_2325)
    }

    fn add(&mut self, bytes: &[i8]) {
        for &byte in bytes {
            self.0 = (self.0 ^ byte as u8 as u64).wrapping_mul(0x100_0000_01B3);
        }
    }
}

/// Spreads small numbers over all 64 bits.
fn seed(index: u64) -> u64 {
    index.wrapping_mul(0xFFFF_FFFF_0000_0001)
}

/// Sizes on both sides of a 64-square block, and of the area from which mines are scattered.
const SIZES: [(usize, usize); 12] = [
    (1, 1),
    (1, 70),
    (70, 1),
    (4, 4),
    (5, 13),
    (8, 8),
    (9, 9),
    (16, 30),
    (31, 33),
    (32, 32),
    (37, 29),
    (3, 400),
];

fn boards() -> u64 {
    let (mut digest, mut buffer, mut index) = (Digest::new(), [0; 1200], 0);
    for (rows, cols) in SIZES {
        let plain = Options::new(rows, cols);
        for clear in [
            plain,
            plain.safe((rows - 1, cols / 2)),
            plain.start((0, cols - 1)),
            plain.start((rows / 2, cols / 3)),
        ] {
            let densities = [(0, 1), (1, 1), (1, 5), (3, 8), (19, 20), (4_000_000_000, u32::MAX)];
            let counts = (0..=20).map(|twentieths| clear.mines(rows * cols / 2 * twentieths / 10));
            for options in densities
                .map(|(above, below)| clear.density(above, below))
                .into_iter()
                .chain(counts)
                .chain([clear])
            {
                for _ in 0..3 {
                    index += 1;
                    if let Ok(board) = BoardMut::generate_in(&options, seed(index), &mut buffer) {
                        digest.add(board.as_slice());
                    }
                }
            }
        }
    }
    digest.0
}

const fn sized(rows: usize, cols: usize, mines: usize) -> Options {
    Options::new(rows, cols).mines(mines)
}

/// Plain draws, repairs, both sides of the rule that picks between them, and thin boards with walls.
const PUZZLES: [(Options, u64); 14] = [
    (Options::BEGINNER, 100),
    (Options::INTERMEDIATE.start((0, 15)), 50),
    (Options::EXPERT, 20),
    (sized(10, 10, 21), 20),
    (sized(10, 10, 22), 20),
    (sized(16, 32, 80), 10),
    (sized(19, 27, 80), 10),
    (sized(6, 6, 10).start((5, 0)), 100),
    (sized(9, 9, 35), 100),
    (sized(7, 13, 40), 30),
    (sized(16, 30, 170), 20),
    (sized(30, 30, 300), 10),
    (sized(3, 160, 99), 10),
    (sized(90, 3, 70).start((89, 1)), 10),
];

fn puzzles(cases: &[(Options, u64)], difficulty: Option<Difficulty>, buffer: &mut [i8]) -> u64 {
    let mut digest = Digest::new();
    for &(mut options, seeds) in cases {
        options.difficulty = difficulty;
        for index in 0..seeds {
            // A later release may turn an error into a puzzle, so none may be pinned.
            let puzzle = PuzzleMut::generate_in(&options, seed(index), buffer)
                .expect("a pinned puzzle exists");
            digest.add(puzzle.board().as_slice());
            digest.add(&[puzzle.difficulty() as i8]);
        }
    }
    digest.0
}

fn small_puzzles(difficulty: Option<Difficulty>) -> u64 {
    puzzles(&PUZZLES, difficulty, &mut [0; 900])
}

#[cfg(feature = "alloc")]
fn large() -> u64 {
    extern crate alloc;
    let (mut digest, mut buffer) = (Digest::new(), alloc::vec![0; 1_000_000]);
    for options in [
        Options::new(1000, 1000),
        sized(1000, 1000, 200_000),
        sized(999, 1001, 950_000),
        sized(1, 100_000, 1000),
    ] {
        digest.add(
            BoardMut::generate_in(&options, 1, &mut buffer)
                .expect("the options are valid")
                .as_slice(),
        );
    }
    let cases =
        [(sized(100, 100, 2000), 10), (sized(65, 65, 1500), 3), (sized(300, 301, 22_000), 1)];
    let kinds = [None, Some(Difficulty::Easy), Some(Difficulty::Hard)];
    kinds
        .into_iter()
        .fold(digest.0, |all, difficulty| all ^ puzzles(&cases, difficulty, &mut buffer))
}

/// Some of these strips are joined from pieces, and some are found just within the work limit.
#[cfg(feature = "alloc")]
fn strips() -> u64 {
    puzzles(
        &[(sized(3, 900, 675), 100), (sized(3000, 3, 2250).start((63, 0)), 3)],
        None,
        &mut [0; 9000],
    )
}

fn rated() -> u64 {
    let (beginner, expert) = (Options::BEGINNER, Options::EXPERT);
    let cases = [
        (beginner.rating(0), 20),
        (beginner.rating(6).start((0, 8)), 20),
        (sized(5, 5, 3).bbbv(..), 40),
        (expert.rating(1), 3),
        (expert.rating(25..=30), 3),
        (expert.bbbv(..=110), 3),
        (sized(7, 13, 25).bbbv(50..).rating(2..=4), 5),
    ];
    puzzles(&cases, None, &mut [0; 480])
}

#[cfg(feature = "alloc")]
fn rated_hard_or_large() -> u64 {
    let (large, buffer) = (sized(40, 41, 330), &mut [0; 1640]);
    let cases = [
        (Options::EXPERT.deep(6..), 5),
        (Options::INTERMEDIATE.deep(2).rating(..=12), 10),
        (large.rating(50), 5),
        (large.bbbv(..=450), 5),
        (large.bbbv(700).rating(30..), 3),
    ];
    puzzles(&cases, None, buffer)
        ^ puzzles(&[(Options::BEGINNER.rating(1..=5), 20)], Some(Difficulty::Hard), buffer)
}

/// Both sides of each threshold in the search for an order.
#[cfg(feature = "alloc")]
fn rated_edges() -> u64 {
    let (beginner, large) = (Options::BEGINNER, sized(33, 32, 210));
    let cases = [
        (sized(32, 32, 200).rating(30), 2),
        (large.rating(11), 12),
        (large.bbbv(400), 10),
        (beginner.rating(1).bbbv(25..), 30),
        (beginner.rating(4..).deep(1).bbbv(..=14), 10),
        (sized(4, 4, 2).rating(0), 60),
        (sized(5, 5, 2).rating(0).start((0, 0)), 60),
    ];
    puzzles(&cases, None, &mut [0; 33 * 32])
}

const PAPERS: [(Options, u64); 4] =
    [(sized(6, 6, 6), 10), (sized(5, 9, 22), 10), (sized(10, 10, 25), 10), (sized(17, 17, 72), 2)];

/// Buried mines are moved for many passes here, or in a circle.
const CROWDED_PAPERS: [(Options, u64); 3] =
    [(sized(1, 3, 2), 10), (sized(3, 3, 8), 10), (sized(2, 9, 14), 10)];

/// Hard ones work in lent memory, so that every target has them.
fn papers(cases: &[(Options, u64)], difficulties: &[Difficulty]) -> u64 {
    let (mut digest, buffer, scratch) = (Digest::new(), &mut [0; 2 * 289], &mut [0; 6000]);
    for &(plain, count) in cases {
        for options in difficulties.iter().map(|&wanted| plain.difficulty(wanted)).chain([plain]) {
            for index in 0..count {
                let paper = PaperMut::search_in(&options, seed(index), buffer, scratch)
                    .expect("a pinned puzzle exists");
                digest.add(paper.solution().as_slice());
                paper.clues().for_each(|((row, col), _)| {
                    digest.add(&[row as i8, col as i8, paper.difficulty() as i8]);
                });
            }
        }
    }
    digest.0
}

fn ordered_papers() -> u64 {
    let (small, tiny) = (sized(10, 10, 25), sized(5, 6, 8));
    let cases = [
        (small.rating(0), 3),
        (small.rating(9), 3),
        (small.deep(2..), 2),
        (tiny.rating(4..=5), 20),
        (tiny.rating(5..=6).deep(1), 10),
        (sized(3, 3, 2).rating(1), 10),
        (sized(17, 17, 72).rating(10), 1),
    ];
    papers(&cases, &[]) ^ papers(&[(tiny.rating(2..), 5)], &[Difficulty::Hard])
}

fn problems() -> u64 {
    let (mut digest, buffer, scratch) = (Digest::new(), &mut [0; 2 * 480], &mut [0; 6000]);
    let small = sized(5, 7, 8).start((0, 6));
    for (plain, count) in [(Options::BEGINNER, 8), (small, 20), (Options::EXPERT, 3)] {
        for options in Needs::ALL.map(|needs| plain.needs(needs)) {
            for index in 0..count {
                let problem = ProblemMut::search_in(&options, seed(index), buffer, scratch)
                    .expect("a pinned problem exists");
                digest.add(problem.solution().as_slice());
                for square in problem.size().positions() {
                    let is_certain = problem.answer(square).is_some();
                    digest.add(&[problem.clue(square).unwrap_or(-1), is_certain.into()]);
                }
            }
        }
    }
    digest.0
}

type Pin = (&'static str, fn() -> u64, u64);

const PINS: &[Pin] = &[
    ("digest of boards", boards, 0x4A7A_5C05_493D_5108),
    ("digest of puzzles", || small_puzzles(None), 0xE3D8_7AB4_5378_6F23),
    ("digest of easy puzzles", || small_puzzles(Some(Difficulty::Easy)), 0x952D_9518_F040_F9C4),
    ("digest of medium puzzles", || small_puzzles(Some(Difficulty::Medium)), 0xDE8E_E73C_C22E_6156),
    ("digest of paper puzzles", || papers(&PAPERS, &Difficulty::ALL), 0xF7FD_FFD8_E025_2229),
    ("digest of crowded paper puzzles", || papers(&CROWDED_PAPERS, &[]), 0xB45F_9CA4_C7B5_FAFD),
    ("digest of paper puzzles made to order", ordered_papers, 0x4883_371B_0FEB_2B4C),
    ("digest of problems", problems, 0x215A_1EDC_A6BA_CB3E),
    ("digest of rated puzzles", rated, 0x73E4_24B8_24FB_B02D),
    #[cfg(feature = "alloc")]
    ("digest of hard or large rated puzzles", rated_hard_or_large, 0x2AD7_1831_50F0_592B),
    #[cfg(feature = "alloc")]
    ("digest of rated puzzles at the edges", rated_edges, 0x5310_5356_09A3_5261),
    #[cfg(feature = "alloc")]
    ("digest of strips", strips, 0x249B_2EE7_DF81_F4D5),
    #[cfg(feature = "alloc")]
    ("digest of hard puzzles", || small_puzzles(Some(Difficulty::Hard)), 0x18BE_B79C_BF3E_E312),
    #[cfg(feature = "alloc")]
    ("digest of large boards and puzzles", large, 0xF81E_21DC_A801_3FAC),
];

pub fn first_broken() -> Option<&'static str> {
    PINS.iter().find(|(_, digest, pinned)| digest() != *pinned).map(|&(name, ..)| name)
}
