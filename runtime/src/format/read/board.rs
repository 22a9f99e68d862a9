//! From a grid to a board.

use core::str::FromStr;

use super::alphabet::{Alphabet, BOARD, is_clue};
use super::grid::Grid;
use super::lines::{Cursor, Line, Lines, Span, number};
use super::titles::take_titles;
use crate::board::squares::Board;
use crate::clues::{count_clues, count_mines};
use crate::format::error::{Cause, Place, ReadError};
use crate::format::names::Format;
use crate::storage::Owned;

const NUMBERS_OR_SQUARES: Cause = Cause::Ambiguous(
    "if these are numbers, write them as -1 and 0 to 8; if each character is a square, say `from = text`",
);

/// Reads one drawing: what `Display` prints, rows of `*` and `.`, bits, or a spreadsheet's export.
impl<S: Owned> FromStr for Board<S> {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        only_entry(text, &BOARD, |lines, titles| drawing(lines, titles, Format::Grid))
    }
}

/// Reads a text that holds one entry, with no allocator.
pub(super) fn only_entry<'a, T>(
    text: &'a str,
    alphabet: &'static Alphabet,
    take: impl Fn(&mut Lines<'a>, &Span<'a>) -> Result<Option<T>, ReadError>,
) -> Result<T, ReadError> {
    let (mut lines, mut entry) = (Lines::new(text, Cursor::default(), None), None);
    while !lines.rest.is_empty() {
        let (titles, place) = (take_titles(&mut lines, alphabet)?, lines.place());
        let Some(found) = take(&mut lines, &titles)? else { continue };
        if entry.replace(found).is_some() {
            return Err(place.error("a second board starts here, but one was expected"));
        }
    }
    entry.ok_or(Place::START.error(Cause::NoBoard))
}

/// Moves on as [`Grid::take`] does.
pub(super) fn drawing<'a, S: Owned>(
    lines: &mut Lines<'a>,
    titles: &Span<'a>,
    from: Format,
) -> Result<Option<Board<S>>, ReadError> {
    let Some(grid) = Grid::take(lines, titles, &BOARD, from)? else { return Ok(None) };
    let is_decimal = |line: Line<'_>| {
        let (whole, zeros) =
            line.trimmed().trim_start_matches('-').split_at_checked(1).unwrap_or_default();
        number(whole).and(zeros.strip_prefix('.').and_then(number)) == Some(0)
    };
    if from != Format::Text && grid.rows().all(is_decimal) {
        return Err(grid.lines.from.place().error(NUMBERS_OR_SQUARES));
    }
    if lines.is_cut_short() { Ok(None) } else { grid.board().map(Some) }
}

impl Grid<'_> {
    /// Checks the clues that are written out, and a header's mines.
    pub fn board<S: Owned>(&self) -> Result<Board<S>, ReadError> {
        self.check_room()?;
        let mut storage =
            S::zeroed(self.size).map_err(|error| self.lines.from.place().error(error))?;
        self.fill(storage.squares_mut())?;
        Ok(Board(storage))
    }

    #[inline]
    fn fill(&self, squares: &mut [i8]) -> Result<(), ReadError> {
        let (notation, cols, mut has_clues) = (self.notation, self.size.cols, false);
        for (row, line) in squares.chunks_exact_mut(cols).zip(self.rows()) {
            has_clues |= notation.read(line, row, |square, meaning| {
                *square = meaning >> 7;
                is_clue(meaning)
            })?;
        }
        if let Some((header, mines)) = self.header.and_then(|header| Some((header, header.mines?)))
        {
            Cause::check_count("mines for a whole board", mines, count_mines(squares))
                .map_err(|cause| header.place.error(cause))?;
        }
        count_clues(squares, self.size);
        #[expect(clippy::needless_bitwise_bool, reason = "a branch would be mispredicted")]
        let is_wrong = |square: &mut i8, meaning: i8| is_clue(meaning) & (meaning != *square);
        for (row, line) in squares.chunks_exact_mut(cols).zip(self.rows()).take_while(|_| has_clues)
        {
            if notation.read(line, row, is_wrong)? {
                for (mines, (found, offset)) in row.iter_mut().zip(notation.squares(line)) {
                    if is_wrong(mines, found) {
                        return Err(line
                            .at(offset)
                            .error(Cause::WrongClue { found, mines: *mines }));
                    }
                }
            }
        }
        Ok(())
    }
}
