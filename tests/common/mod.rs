//! Plain, slow versions of everything, as explanation and as oracle.

#![allow(dead_code, reason = "each test file uses a part")]

pub mod player;

use const_minefield::rand_core::Rng;
use const_minefield::{BoardBuf, Options, Position};
use rand_pcg::Pcg32;

/// Seeded choices for property tests.
pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, 1))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// A board with up to this many rows and columns, and up to this percentage of mines.
    pub fn board(&mut self, rows: usize, cols: usize, percent: usize) -> BoardBuf {
        let options = Options::new(1 + self.below(rows), 1 + self.below(cols));
        BoardBuf::generate(&options.density(self.below(percent + 1) as u32, 100), self.0.next_u64())
            .unwrap()
    }

    pub fn safe_square(&mut self, board: &BoardBuf) -> Option<Position> {
        let safe: Vec<_> = board.size().positions().filter(|&square| board[square] >= 0).collect();
        safe.get(self.below(safe.len().max(1))).copied()
    }
}

pub fn neighbors(rows: usize, cols: usize, (row, col): Position) -> Vec<Position> {
    let near = |at: usize, len: usize| at.saturating_sub(1)..(at + 2).min(len);
    let square = near(row, rows).flat_map(|row| near(col, cols).map(move |col| (row, col)));
    square.filter(|&other| other != (row, col)).collect()
}

/// For each mine, adds one to each neighbor that is not a mine.
pub fn plain_clues(rows: usize, cols: usize, mines: &[Position]) -> Vec<Vec<i8>> {
    let mut squares = vec![vec![0; cols]; rows];
    for &(row, col) in mines {
        squares[row][col] = -1;
    }
    for &mine in mines {
        for (row, col) in neighbors(rows, cols, mine) {
            if squares[row][col] >= 0 {
                squares[row][col] += 1;
            }
        }
    }
    squares
}

/// Fails unless the counts fit these chances. The bound is five standard deviations of chi-square.
#[track_caller]
pub fn assert_fits(counts: &[usize], chances: &[f64]) {
    let total = counts.iter().sum::<usize>() as f64;
    let term = |(&count, chance): (&usize, &f64)| {
        (count as f64 - total * chance).powi(2) / (total * chance)
    };
    let (chi_square, freedom) =
        (counts.iter().zip(chances).map(term).sum::<f64>(), counts.len() as f64 - 1.0);
    assert!(
        chi_square < freedom + 5.0 * (2.0 * freedom).sqrt(),
        "chi-square {chi_square} at {freedom} degrees"
    );
}

#[track_caller]
pub fn assert_uniform(counts: &[usize]) {
    assert_fits(counts, &vec![1.0 / counts.len() as f64; counts.len()]);
}
