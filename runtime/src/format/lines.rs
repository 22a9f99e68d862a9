//! The numbered lines of a text, however it was saved.

use super::Place;

/// What may stand between squares. Spreadsheets put quotes around cells.
pub(super) const SEPARATORS: [char; 7] = [' ', '\t', ',', ';', '"', '\r', '\u{A0}'];

/// What may stand between the cells of a spreadsheet's export.
pub(super) const DELIMITERS: [char; 3] = [',', ';', '\t'];

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    number: usize,
    pub text: &'a str,
}

impl<'a> Line<'a> {
    /// The place of a byte of this line.
    pub fn at(self, offset: usize) -> Place {
        let column = self.text.char_indices().take_while(|&(index, _)| index < offset).count() + 1;
        Place::Text { line: self.number, column }
    }

    /// The place of the first thing on this line.
    pub fn start(self) -> Place {
        self.at(self.indent())
    }

    pub fn indent(self) -> usize {
        self.text.len() - self.text.trim_start_matches(SEPARATORS).len()
    }

    pub fn trimmed(self) -> &'a str {
        self.text.trim_matches(SEPARATORS)
    }

    /// Whether it holds a word, which no row of squares does.
    pub fn has_word(self) -> bool {
        self.text.split(|c: char| !c.is_alphabetic()).any(|word| {
            let mut letters = word.chars().filter(|c| !"xXhHfFmM".contains(*c));
            let first = letters.next();
            word.len() > 2 && letters.any(|letter| Some(letter) != first)
        })
    }
}

#[derive(Clone)]
pub(super) struct Lines<'a> {
    rest: &'a str,
    number: usize,
    newline: char,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        let rest = text.trim_start_matches('\u{FEFF}');
        Self { rest, number: 0, newline: if rest.contains('\n') { '\n' } else { '\r' } }
    }

    pub fn peek(&self) -> Option<Line<'a>> {
        self.clone().next()
    }

    pub fn pass_over(&mut self, skip: impl Fn(Line<'a>) -> bool) {
        let mut ahead = self.clone();
        while ahead.next().is_some_and(&skip) {
            *self = ahead.clone();
        }
    }

    /// The next line with anything on it. A title above the first such line is passed over.
    #[cfg(feature = "alloc")]
    pub fn next_entry(&mut self, is_entry: fn(Line<'_>) -> bool) -> Option<Line<'a>> {
        if self.number == 0 {
            let mut past_title = self.clone();
            past_title.pass_over(|line| {
                line.trimmed().is_empty() || (line.has_word() && !is_entry(line))
            });
            if past_title.peek().is_some() {
                *self = past_title;
            }
        }
        self.find(|line| !line.trimmed().is_empty())
    }

    /// The place just after the lines taken so far.
    pub fn end(&self) -> Place {
        Place::Text { line: self.number + 1, column: 1 }
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        if self.rest.is_empty() {
            return None;
        }
        let (text, rest) = self.rest.split_once(self.newline).unwrap_or((self.rest, ""));
        (self.rest, self.number) = (rest, self.number + 1);
        Some(Line { number: self.number, text: text.trim_end_matches('\r') })
    }
}

/// A number written in digits alone. One too large to count with reads as the largest there is.
pub(super) fn number(text: &str) -> Option<usize> {
    let is_number = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| text.parse().unwrap_or(usize::MAX))
}
