//! Proving a drawn level, or showing its author why that fails.

use minefield_runtime::macro_support::{mark_decided, prove, working_start};
use minefield_runtime::{BoardRef, Error, Flat, MINE, Position, Proven};

use crate::heap::Heap;

/// The most rows and columns that an error shows.
const SHOWN: usize = 32;

pub fn prove_or_explain(
    board: BoardRef<'_>,
    start: Option<Position>,
) -> Result<Proven<Flat<Heap>>, String> {
    let advice = || match working_start::<Heap>(board) {
        Ok(Some(start)) => format!("`start = {start:?}` works"),
        Ok(None) => "logic alone cannot finish it from any square".into(),
        Err(_) => "a short search found no start that works".into(),
    };
    let Some(start) = start else {
        return Err(format!("a puzzle needs a start square; {}", advice()));
    };
    prove(board, start).map_err(|error| match error {
        Error::NeedsGuess => format!(
            "this level needs a guess from {start:?}; {}. {}",
            advice(),
            stuck_position(board, start)
        ),
        _ => error.to_string(),
    })
}

fn stuck_position(board: BoardRef<'_>, start: Position) -> String {
    let size = board.size();
    let mut decided = vec![0; size.area()];
    mark_decided::<Heap>(board, start, &mut decided).ok();
    let is_decided = |(row, col): Position| decided[row * size.cols() + col] != 0;
    let is_stuck = |&square: &Position| {
        !is_decided(square) && board[square] != MINE && size.neighbors(square).any(is_decided)
    };
    let (row, col) = size.positions().find(is_stuck).unwrap_or(start);
    let around = |center: usize, len: usize| {
        let first = center.saturating_sub(SHOWN / 2).min(len.saturating_sub(SHOWN));
        first..len.min(first + SHOWN)
    };
    let (rows, cols) = (around(row, size.rows()), around(col, size.cols()));
    let mut text = format!(
        "Play sticks here, from ({}, {}) on, with `?` for what is undecided:",
        rows.start, cols.start
    );
    for row in rows {
        text.push('\n');
        for col in cols.clone() {
            let shown = match board[(row, col)] {
                _ if !is_decided((row, col)) => '?',
                MINE => '#',
                0 => '_',
                clue => char::from(b'0' + clue as u8),
            };
            text.extend([' ', shown]);
        }
    }
    text
}
