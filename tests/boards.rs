//! Placing mines, counting clues, and looking at a board.

mod common;

use std::collections::{BTreeMap, HashSet};
use std::convert::Infallible;

use common::{Dice, assert_fits, assert_uniform, neighbors, plain_clues};
use const_minefield::rand_core::TryRng;
use const_minefield::{
    BoardBuf, BoardMut, BoardRef, Error, MINE, Minefield, Options, Size, minefield,
};

fn generate(options: Options, seed: u64) -> BoardBuf {
    BoardBuf::generate(&options, seed).unwrap()
}

#[test]
fn clues_match_the_plain_count() {
    let small = (1..=20).flat_map(|rows| (1..=20).map(move |cols| (rows, cols)));
    let widths = [31, 32, 33, 63, 64, 65, 127, 128, 129, 255, 256, 511, 512, 513, 1025];
    let long = widths
        .into_iter()
        .flat_map(|side| [(1, side), (side, 1), (2, side), (side, 2), (19, side)]);
    for (seed, (rows, cols)) in (0..).zip(small.chain(long)) {
        for sixths in [1, 3, 5] {
            let board = generate(Options::new(rows, cols).density(sixths, 6), seed);
            let mines: Vec<_> = board.mines().collect();
            assert_eq!(board.as_slice(), plain_clues(rows, cols, &mines).concat(), "{rows}x{cols}");
        }
    }
}

#[test]
fn nothing_wraps_around_an_edge() {
    let board = Minefield::<2, 3>::from_mines(Size::new(2, 3).unwrap(), [(0, 2)]).unwrap();
    assert_eq!(board.into_array(), [[0, 1, MINE], [0, 1, 1]]);
}

#[test]
fn the_count_is_exact_and_the_start_is_clear() {
    let mut dice = Dice::new(1);
    for seed in 0..3000 {
        let (rows, cols) = (1 + dice.below(70), 1 + dice.below(70));
        let square = (dice.below(rows), dice.below(cols));
        let (options, clear) = match dice.below(3) {
            0 => (Options::new(rows, cols), vec![]),
            1 => (Options::new(rows, cols).safe(square), vec![square]),
            _ => (
                Options::new(rows, cols).start(square),
                [vec![square], neighbors(rows, cols, square)].concat(),
            ),
        };
        let fit = rows * cols - clear.len();
        let mines = [0, fit, dice.below(fit + 1), dice.below(fit + 1)][dice.below(4)];
        let board = generate(options.mines(mines), seed);
        assert_eq!((board.mine_count(), board.mines().count()), (mines, mines));
        assert!(clear.iter().all(|&square| board[square] != MINE));
        assert_eq!(generate(options.density(1, 1), seed).mine_count(), fit);
        assert_eq!(
            options.mines(fit + 1).check(),
            Err(Error::TooManyMines { mines: fit + 1, fit })
        );
    }
}

#[test]
fn full_boards_leave_only_the_start() {
    let ring = generate(Options::new(5, 5).start((2, 2)).mines(16), 0);
    assert!(ring.mines().all(|(row, col)| row % 4 == 0 || col % 4 == 0));
    assert_eq!(
        generate(Options::new(3, 3).safe((0, 0)).mines(8), 0).as_slice(),
        [3, -1, -1, -1, -1, -1, -1, -1, -1]
    );
}

#[test]
fn every_layout_is_equally_likely() {
    let cases = [
        (Options::new(3, 3).mines(3), 84),
        (Options::new(2, 4).mines(6), 28),
        (Options::new(3, 4).start((0, 0)).mines(4), 70),
        (Options::new(2, 3).density(1, 2), 64),
    ];
    for (options, layouts) in cases {
        let mut counts = BTreeMap::new();
        for seed in 0..50_000 {
            *counts.entry(generate(options, seed).as_slice().to_vec()).or_insert(0) += 1;
        }
        assert_eq!(counts.len(), layouts);
        assert_uniform(&counts.into_values().collect::<Vec<_>>());
    }
}

#[test]
fn every_square_is_a_mine_equally_often() {
    let cases = [
        Options::new(51, 50).mines(500),
        Options::new(51, 50).mines(1700),
        Options::new(3, 200).mines(60),
        Options::new(51, 50),
        Options::new(3, 200),
    ];
    for options in cases {
        let mut counts = vec![0; options.rows * options.cols];
        for seed in 0..3000 {
            for (row, col) in generate(options, seed).mines() {
                counts[row * options.cols + col] += 1;
            }
        }
        assert_uniform(&counts);
    }
}

#[test]
fn densities_are_right() {
    let defaults = [(1, 2), (4, 2), (5, 2), (6, 3), (10, 7), (100, 97)]
        .map(|(rows, one_in)| (Options::new(rows, 50), 1.0 / f64::from(one_in)));
    let given = [(2, 7), (99, 100), (u32::MAX / 3 * 2, u32::MAX)]
        .map(|(a, b)| (Options::new(9, 9).density(a, b), f64::from(a) / f64::from(b)));
    for (options, chance) in defaults.into_iter().chain(given) {
        let mines: usize = (0..4000).map(|seed| generate(options, seed).mine_count()).sum();
        assert_fits(&[mines, 4000 * options.rows * options.cols - mines], &[chance, 1.0 - chance]);
    }
    assert_eq!(
        generate(Options::new(9, 9).density(2, 10), 5),
        generate(Options::new(9, 9).density(1, 5), 5)
    );
}

#[test]
fn consecutive_seeds_are_unrelated() {
    let mut pairs = [0; 256];
    let first_four =
        |seed| generate(Options::new(1, 4), seed).mines().map(|(_, col)| 1 << col).sum::<usize>();
    for seed in 0..100_000 {
        pairs[first_four(seed) * 16 + first_four(seed + 1)] += 1;
    }
    assert_uniform(&pairs);
    assert_eq!(
        (0..5000).map(|seed| generate(Options::EXPERT, seed)).collect::<HashSet<_>>().len(),
        5000
    );
}

#[test]
fn every_storage_gives_the_same_board() {
    let (board, mut buffer) =
        (Minefield::<16, 30>::generate(&Options::EXPERT, 3).unwrap(), [77; 500]);
    assert_eq!(board, generate(Options::EXPERT, 3));
    assert_eq!(board, BoardMut::generate_in(&Options::EXPERT, 3, &mut buffer).unwrap());
    assert_eq!(buffer[480..], [77; 20]);
    assert_eq!(board, board.view().copy_in(&mut buffer).unwrap());
    assert_eq!(board.view().try_copy::<[[i8; 30]; 16]>(), Ok(board));
}

#[test]
fn a_callers_generator_is_used_and_cannot_hang() {
    struct Stuck(u64);
    impl TryRng for Stuck {
        type Error = Infallible;
        fn try_next_u32(&mut self) -> Result<u32, Infallible> {
            Ok(self.0 as u32)
        }
        fn try_next_u64(&mut self) -> Result<u64, Infallible> {
            Ok(self.0)
        }
        fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
            bytes.fill(self.0 as u8);
            Ok(())
        }
    }
    let draw = |stream| {
        BoardBuf::generate_with(&Options::EXPERT, &mut rand_pcg::Pcg32::new(1, stream)).unwrap()
    };
    assert_eq!((draw(1).mine_count(), draw(1) == draw(1), draw(1) == draw(2)), (99, true, false));
    for (options, word) in
        [(Options::EXPERT, 0), (Options::EXPERT, u64::MAX), (Options::new(9, 9), 0)]
    {
        assert_eq!(BoardBuf::generate_with(&options, &mut Stuck(word)), Err(Error::NotRandom));
    }
}

#[test]
fn errors_name_the_cause() {
    let nine = Options::new(9, 9);
    let cases = [
        (Options::new(0, 9), "a 0x9 board has no squares"),
        (Options::new(16_385, 16_384), "use at most 268435456 squares"),
        (Options::new(usize::MAX, usize::MAX), "is too large"),
        (Options::new(5, 5).start((2, 2)).mines(17), "17 asked for, but at most 16 fit"),
        (nine.density(6, 5), "the density 6/5 is not a chance"),
        (nine.density(0, 0), "the density 0/0 is not a chance"),
        (
            nine.safe((9, 0)),
            "(9, 0) is off the board; use a row from 0 to 8 and a column from 0 to 8",
        ),
        (nine.start((usize::MAX, usize::MAX)), "is off the board"),
        (nine.mines(1).density(1, 2), "`mines` and `density` conflict"),
        (nine.safe((0, 0)).start((0, 0)), "`safe` and `start` conflict"),
        (nine.difficulty(const_minefield::Difficulty::Easy), "ask for a puzzle"),
    ];
    for (options, words) in cases {
        let message = BoardBuf::generate(&options, 0).unwrap_err().to_string();
        assert!(message.contains(words), "{message}");
    }
    assert_eq!(
        Minefield::<9, 8>::generate(&nine, 0).unwrap_err().to_string(),
        "expected a 9x8 board, found a 9x9 one"
    );
    assert_eq!(
        BoardMut::generate_in(&nine, 0, &mut [0; 80]).unwrap_err(),
        Error::BufferTooSmall { len: 80, needed: 81 }
    );
    assert!(Size::new(16_384, 16_384).is_ok());
}

#[test]
fn an_array_is_checked() {
    assert_eq!(
        Minefield::try_from([[MINE, 1], [1, 2]]),
        Err(Error::WrongClue { position: (1, 1), expected: 1 })
    );
    assert_eq!(
        Minefield::try_from([[0, -2]]),
        Err(Error::WrongClue { position: (0, 1), expected: 0 })
    );
    assert!(Minefield::<0, 3>::try_from([]).is_err());
}

#[test]
fn a_board_can_be_looked_at() {
    static SMALL: Minefield<2, 3> = minefield!(2, 3, 0, mines = 0);
    static TALL: Minefield<3, 2> = minefield!(3, 2, 0, mines = 0);
    static TABLE: [BoardRef<'_>; 2] = [SMALL.view(), TALL.view()];
    assert_ne!(TABLE[0], TABLE[1]);
    assert_eq!(size_of::<Minefield<9, 9>>(), 81);

    let board = Minefield::try_from([[MINE, 2, 1], [1, 2, MINE]]).unwrap();
    assert_eq!(format!("{board:?}"), "Board 2x3 [\n  #  2  1\n  1  2  #\n]");
    assert!(board.rows().eq([[MINE, 2, 1], [1, 2, MINE]]));
    assert_eq!([board.get((1, 2)), board.get((0, 3)), board.get((2, 0))], [Some(MINE), None, None]);
    for square in board.size().positions() {
        assert!(board.neighbors(square).eq(neighbors(2, 3, square)));
    }
    assert_eq!(board.neighbors((2, 0)).count(), 0);
}

#[test]
#[should_panic(expected = "index out of bounds")]
fn an_index_never_wraps_into_the_next_row() {
    let _ = Minefield::<2, 3>::default()[(0, 3)];
}
