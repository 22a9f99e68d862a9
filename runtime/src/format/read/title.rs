//! Which lines may be skipped. A line that may hold squares never is.

use super::lines::{Line, Lines, SEPARATORS};
use super::marks::Marks;
use super::one_line::{GameId, has_link};
use super::rows::Notation;

/// A longer line is no title, so that no time is spent on finding out.
const LONGEST_TITLE: usize = 4096;

/// Whether a line is words, a comment, a fence or a rule, and shows nothing of a board.
pub(super) fn is_title(line: Line<'_>) -> bool {
    let text = line.trimmed();
    if text.len() > LONGEST_TITLE {
        return false;
    }
    if !line.marks().any(Marks::PROSE) {
        return is_rule(text, '-');
    }
    if GameId::is_on(line) || has_link(line) {
        return false;
    }
    (has_word(text) || is_comment(text) || is_fence(text) || is_rule(text, '='))
        && !shows_board(line)
}

/// Takes the next line if it is a title.
pub(super) fn next_title<'a>(lines: &mut Lines<'a>) -> Option<Line<'a>> {
    let mut ahead = lines.clone();
    let line = ahead.next().filter(|&line| is_title(line))?;
    // Two equal lines of dashes are more like a board in other letters than like a rule.
    if is_rule(line.trimmed(), '-') && ahead.peek().is_some_and(|next| next.text == line.text) {
        return None;
    }
    *lines = ahead;
    Some(line)
}

/// Rows in letters of someone's own choice, such as `ooBoo`, use only two. Those of `mine` use more.
pub(super) fn has_word(text: &str) -> bool {
    text.split(|letter: char| !letter.is_alphabetic()).any(|word| {
        let mut letters = word.chars().map(|letter| letter.to_ascii_lowercase());
        let first = letters.next();
        let second = letters.find(|&letter| Some(letter) != first);
        let has_third = letters.any(|letter| Some(letter) != first && Some(letter) != second);
        let is_name = matches!(word.as_bytes(), [b'A'..=b'Z', b'a'..=b'z', b'a'..=b'z']);
        (has_third || (second.is_some() && (is_name || !word.is_ascii())))
            && word.contains(|letter| !"xXhHfFmM".contains(letter))
    })
}

fn is_comment(text: &str) -> bool {
    let is_label = |word: &str| word.len() > 1 && Marks::of(word).any(Marks::PROSE);
    let after_hashes = text.strip_prefix('#').map(|rest| rest.trim_start_matches('#'));
    text.starts_with("//")
        || after_hashes.is_some_and(|rest| rest.starts_with(' ') && rest.split(' ').any(is_label))
}

pub(super) fn is_fence(text: &str) -> bool {
    (text.starts_with("```") || text.starts_with("~~~"))
        && text.trim_start_matches(['`', '~', ' ']).chars().all(char::is_alphabetic)
}

fn is_rule(text: &str, stroke: char) -> bool {
    text.len() >= 3 && text.chars().all(|letter| letter == stroke)
}

/// Whether a line holds something that is part of a board, whatever stands around it.
fn shows_board(line: Line<'_>) -> bool {
    /// So many lone squares in a row are no date or size.
    const LONE_SQUARES: usize = 4;
    let text = line.text;
    let is_drawn = |pair: &[u8]| pair.iter().all(|byte| b"._#".contains(byte)) && pair != b"##";
    let is_undrawn = |word: &str| !Marks::of(word).only(Marks::DOT | Marks::OTHER_MINE);
    text.contains(['*', '…'])
        || text.as_bytes().windows(2).any(is_drawn)
        || !words(text).filter(|word| word.contains(['.', '_'])).all(is_undrawn)
        || longest_run(words(text).map(|word| squares_in(word) == Some(1))) >= LONE_SQUARES
        || text.contains("{\"")
        || text.contains("[[")
}

/// A board, as far as it bears on the titles above it.
pub(super) struct Below<'a> {
    pub top_row: Line<'a>,
    pub notation: Notation,
    pub marks: Marks,
    pub width: usize,
}

impl Below<'_> {
    /// Whether a title could be one more row, with a label, a note or a typo.
    pub fn could_be_row(&self, title: Line<'_>) -> bool {
        if is_rule(title.trimmed(), '-') {
            return title.trimmed().len().abs_diff(self.width) <= 1;
        }
        self.is_mistyped_row(title) || self.holds_row(title) || self.holds_blanks(title)
    }

    fn is_adjacent(&self) -> bool {
        self.width > 1 && self.notation.delimiter.is_none() && self.top_row.words().nth(1).is_none()
    }

    /// The squares in a word that holds nothing else, if the board writes its own that way.
    fn squares_in(&self, word: &str) -> Option<usize> {
        let (own, board) = (Marks::of(word), self.marks);
        let has_other_mine =
            own.any(Marks::OTHER_MINE) && board.any(Marks::STAR) && !board.any(Marks::OTHER_MINE);
        let has_new_clue =
            own.any(Marks::DIGIT) && board.any(Marks::DOT) && !board.any(Marks::DIGIT);

        squares_in(word).filter(|_| !has_other_mine && !has_new_clue)
    }

    /// Whether one word has taken the place of squares, or come between two.
    fn is_mistyped_row(&self, title: Line<'_>) -> bool {
        let is_letter = |letter: char| letter.is_alphabetic() && !"xX".contains(letter);
        let Some((before, rest)) = title.text.split_once(is_letter) else { return false };
        let mut pieces = [before, rest.trim_start_matches(is_letter)]
            .into_iter()
            .flat_map(|side| side.split(SEPARATORS));
        let is_spaced_alike = if self.is_adjacent() {
            title.words().count() == 1
        } else {
            pieces.clone().all(|piece| squares_in(piece).is_some_and(|squares| squares <= 1))
        };
        let squares = pieces.try_fold(0, |sum, piece| Some(sum + self.squares_in(piece)?));
        // `Level 1` is no row two squares wide.
        let enough = if self.is_adjacent() { self.width / 2 + 1 } else { (self.width - 1).max(2) };
        is_spaced_alike && squares.is_some_and(|squares| (enough..=self.width).contains(&squares))
    }

    fn holds_row(&self, title: Line<'_>) -> bool {
        if self.is_adjacent() {
            // A short number is common in a title, so only a long one may be a square off.
            let is_near = |len: usize| len.abs_diff(self.width) <= usize::from(self.width > 5);
            return words(title.text).any(|word| self.squares_in(word).is_some_and(is_near));
        }
        // With three squares or more, one may be mistyped too.
        let enough = if self.width > 2 { (self.width - 1).max(2) } else { self.width };
        let run = longest_run(words(title.text).map(|word| self.squares_in(word) == Some(1)));
        run >= self.width || run >= enough && title.words().count() == self.width
    }

    /// Where safe squares may be blank, a title has no row's worth of spaces or cells.
    fn holds_blanks(&self, title: Line<'_>) -> bool {
        if let Some(delimiter) = self.marks.delimiter() {
            let mut cells =
                title.text.split(char::from(delimiter)).map(|cell| cell.trim_matches('"'));
            let (count, first) = (cells.clone().count(), cells.next().unwrap_or_default());
            let is_in_cell = first.ends_with([' ', '='])
                || first.starts_with(' ')
                || words(first).any(|word| matches!(word, "#" | "x" | "X"));
            let is_row = self.notation.has_blanks()
                && count >= self.width
                && (is_in_cell || cells.clone().any(|cell| !cell.is_empty()));
            let is_square = |cell: &str| squares_in(cell) == Some(1);
            return is_row || is_square(first) || cells.any(is_square);
        }
        let is_square = |letter| matches!(letter, ' ' | '#' | 'x' | 'X' | '1'..='8');
        let is_row = |run: &str| {
            run.len() >= self.width
                && (run.contains("  ") || run.trim().len() + 1 >= self.width.max(3))
        };
        !self.marks.any(Marks::WRITTEN_SAFE)
            && (self.is_adjacent() || self.notation.has_blanks())
            && (title.text.trim() != title.text
                || title.text.split(|letter| !is_square(letter)).any(is_row))
    }
}

/// The pieces of a text between spaces and punctuation that is no square.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_break = |letter: char| !letter.is_alphanumeric() && !"*#._-".contains(letter);
    text.split(is_break).filter(|word| !word.is_empty())
}

/// The number of squares in a word that holds nothing else.
fn squares_in(word: &str) -> Option<usize> {
    Notation::GRID.width(Line { number: 0, text: word }).ok()
}

fn longest_run(belongs: impl Iterator<Item = bool>) -> usize {
    let runs = belongs.scan(0, |run, belongs| {
        *run = if belongs { *run + 1 } else { 0 };
        Some(*run)
    });
    runs.max().unwrap_or(0)
}
