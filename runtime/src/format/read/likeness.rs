//! Whether a title could be a row, with a note beside it or a typo in it.
//!
//! It could if it has a row's worth of squares in one run, where one word may stand for a square.

use super::alphabet::Alphabet;
use super::lines::{Line, SEPARATORS, number};
use super::marks::Marks;
use super::notation::Notation;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Piece {
    Square,
    Blank,
    Word,
    Break,
}

#[derive(Clone, Copy, Default)]
struct Run {
    squares: usize,
    blanks: usize,
    words: usize,
}

/// For the grid that a title touches, which has these marks and this width.
#[inline]
pub(super) fn could_be_row(title: Line<'_>, notation: Notation, marks: Marks, cols: usize) -> bool {
    let (alphabet, own) = (notation.alphabet, notation.alphabet.in_step_with(marks));
    let has_blanks =
        alphabet.has_mines() && alphabet.may_have_blanks(marks) && notation.separator != Some(b' ');
    let fills = |run: Run| run.squares > 0 && run.squares + run.blanks + run.words >= cols;
    match notation.separator {
        Some(delimiter) => {
            has_run(apart(title.text, own, has_blanks.then_some(delimiter)), |run| {
                // A word may have taken the place of a separator too.
                fills(Run { words: run.words * (1 + usize::from(cols > 3 || has_blanks)), ..run })
            })
        }
        None => has_run(touching(title.text, own, has_blanks), |run| {
            let is_mistyped = run.words > 0 && (fills(run) || 2 * run.squares > cols);
            // Among other words, a long number or a version is common.
            is_mistyped && (has_blanks || title.words().count() == 1)
                || fills(run) && (has_blanks || run.squares == cols)
        }),
    }
}

/// For any grid: a star, or so many squares, is no accident of punctuation.
#[inline]
pub(super) fn shows_grid(text: &str, alphabet: &Alphabet) -> bool {
    let drawn = alphabet.mines | alphabet.plain;
    text.contains('*')
        || has_run(touching(text, drawn, false), |run| run.squares >= 3)
        || has_run(apart(text, drawn, None), |run| run.squares >= 3)
        || has_run(apart(text, drawn | Marks::DIGITS, None), |run| run.squares >= 4)
}

fn has_run(pieces: impl Iterator<Item = Piece>, is_enough: impl Fn(Run) -> bool) -> bool {
    // The first may hold a word, and the second is what follows that.
    let mut runs = [Run::default(); 2];
    pieces.chain([Piece::Break]).any(|piece| {
        let ended = runs;
        runs = match piece {
            Piece::Square => runs.map(|run| Run { squares: run.squares + 1, ..run }),
            Piece::Blank => runs.map(|run| Run { blanks: run.blanks + 1, ..run }),
            Piece::Word => [Run { words: 1, ..runs[1] }, Run::default()],
            Piece::Break => [Run::default(); 2],
        };
        matches!(piece, Piece::Word | Piece::Break) && ended.into_iter().any(&is_enough)
    })
}

#[inline]
fn touching(text: &str, own: Marks, has_blanks: bool) -> impl Iterator<Item = Piece> {
    let piece = move |byte: u8| match Marks::of_byte(byte) {
        kind if kind.any(own) => Piece::Square,
        Marks::SPACE if has_blanks => Piece::Blank,
        kind if kind.any(Marks::SEPARATORS) => Piece::Break,
        _ if byte.is_ascii_punctuation() && byte != b'#' => Piece::Break,
        _ => Piece::Word,
    };
    let pieces = text.as_bytes().chunk_by(move |&a, &b| [piece(a), piece(b)] == [Piece::Word; 2]);
    pieces.map(move |bytes| piece(bytes[0]))
}

/// An empty cell is a blank if there is a `delimiter`.
#[inline]
fn apart(text: &str, own: Marks, delimiter: Option<u8>) -> impl Iterator<Item = Piece> {
    let is_square = move |letter: char| Marks::of_byte(letter.min('\x7F') as u8).any(own);
    text.split(move |letter| Some(letter) == delimiter.map(char::from)).flat_map(move |cell| {
        let (words, mut after_word) = (Line { number: 0, text: cell }.words(), false);
        let pieces = words.flat_map(move |word| {
            let is_name = core::mem::replace(
                &mut after_word,
                word.ends_with(char::is_alphabetic) && word.len() > 1,
            );
            // A sheet's `Level 7` has a row's worth of empty cells after it.
            let is_number = is_name && delimiter.is_some() && number(word).is_some();
            let is_alone = (word.len() == 1 || word == "-1") && word.starts_with(is_square);
            let has_typo =
                !is_alone && word.contains(|letter: char| letter.is_alphabetic() && letter != 'x');
            let pieces = [
                (is_alone || has_typo && word.starts_with(is_square)).then_some(Piece::Square),
                (!is_alone).then_some(Piece::Word),
                (has_typo && word.ends_with(is_square)).then_some(Piece::Square),
            ];
            pieces.into_iter().flatten().filter(move |_| !is_number)
        });
        pieces.chain(cell.trim_matches(SEPARATORS).is_empty().then_some(Piece::Blank))
    })
}
