//! Where a grid starts and ends, and which notation it is in. Boards and clues follow the same rules.

use super::alphabet::{Alphabet, BITS};
use super::blanks::{OF_SPACES, SPACER_OR_ROW, Surrounded};
use super::header::{self, Header};
use super::likeness::could_be_row;
use super::lines::{Line, Lines, Span};
use super::marks::Marks;
use super::notation::Notation;
use super::titles::{is_date, is_fence, is_label, is_title};
use crate::format::error::{Cause, ReadError};
use crate::format::names::Format;
use crate::size::Size;

const TITLE_OR_ROW: Cause = Cause::Ambiguous(
    "if this line is a row, keep only its squares; if it is a title, part it from the rows by an empty line",
);

/// A grid that has been found, but not read yet.
pub(super) struct Grid<'a> {
    pub notation: Notation,
    pub size: Size,
    pub header: Option<Header>,
    pub lines: Span<'a>,
}

impl<'a> Grid<'a> {
    /// Moves past the grid below some titles, or else past at least one line that is no part of one.
    #[inline]
    pub fn take(
        lines: &mut Lines<'a>,
        titles: &Span<'a>,
        alphabet: &'static Alphabet,
        from: Format,
    ) -> Result<Option<Self>, ReadError> {
        let (above, has_spaces) = (lines.clone(), from == Format::Spaces);
        if lines.peek().is_none_or(|line| line.text.is_empty()) {
            lines.next();
            return Ok(None);
        }
        let first = if has_spaces { None } else { lines.take_bare() };
        if !has_spaces && let Some(header) = header::take(lines, alphabet, from)? {
            return Self::under(header, lines, alphabet, from).map(Some);
        }
        let (mut rows, mut marks) = take_rows(lines, alphabet, has_spaces)?;
        // The stream will read more and try again, so any further work would be in vain.
        if lines.is_cut_short() {
            return Ok(None);
        }
        let top = rows.lines().find(|line| !line.is_filler()).or(rows.lines().next()).or(first);
        let Some(top) = top else { return Ok(None) };
        // Empty cells alone are a margin above a title.
        if let Some(title) =
            lines.peek().filter(|&line| rows.len == 0 && !line.is_bare() && !is_fence(line))
        {
            let cells = Notation { alphabet, separator: top.marks().delimiter(), margin: None };
            let is_row =
                top.is_empty_cells() && could_be_row(title, cells, marks, cells.width(top));
            return if is_row { Err(title.start().error(TITLE_OR_ROW)) } else { Ok(None) };
        }
        let mut notation = if has_spaces { OF_SPACES } else { Notation::of(top, alphabet) };
        if !has_spaces && !top.is_bracketed() {
            let grid = Surrounded {
                above,
                rows: rows.clone(),
                below: lines.clone(),
                marks,
                alphabet,
                from,
            };
            grid.refuse_spaces()?;
            if let Some(sheet) = grid.as_sheet()? {
                marks = if sheet.1.len == rows.len { marks } else { sheet.1.marks() };
                (notation, rows, *lines) = sheet;
            }
        }
        if rows.len == 0 {
            return Ok(None);
        }
        let len = if top.is_bracketed() {
            rows.lines().filter(|line| !line.is_filler()).count()
        } else {
            rows.len
        };
        let size = Size::new(len, notation.width(top)).map_err(|error| top.start().error(error))?;
        let grid = Self { notation, size, header: None, lines: rows };
        grid.check_neighbors(titles, lines, marks, from)?;
        grid.in_one_notation(marks, from).map(Some)
    }

    #[inline]
    pub fn rows(&self) -> impl Iterator<Item = Line<'a>> + use<'a> {
        let has_fillers = self.lines.len > self.size.rows;
        self.lines.lines().filter(move |line| !has_fillers || !line.is_filler())
    }

    /// Takes the rows that a header announces, and a `0 0` that closes the file.
    #[inline]
    fn under(
        header: Header,
        lines: &mut Lines<'a>,
        alphabet: &'static Alphabet,
        from: Format,
    ) -> Result<Self, ReadError> {
        let (size, rows) = (header.size, lines.take_rows(header.size.rows)?);
        let (marks, top) =
            (rows.marks(), rows.lines().find(|line| !line.is_filler()).expect("a size has a row"));
        let mut notation = Notation::of(top, alphabet);
        let has_blanks =
            alphabet.has_mines() && alphabet.may_have_blanks(marks) && marks.delimiter().is_some();
        if has_blanks && rows.lines().any(|row| !row.is_filler() && row.words().count() < size.cols)
        {
            notation = Notation { alphabet, separator: marks.delimiter(), margin: None };
        }
        while lines.next_if(Line::is_empty_cells).is_some() {}
        let is_content = |&line: &Line<'_>| !line.is_bare() && !is_title(line, alphabet);
        let mut rest = lines.clone();
        if rest.find(|line| !line.is_bare()).and_then(header::numbers) == Some(([0; 3], 2))
            && !rest.clone().any(|line| is_content(&line))
        {
            *lines = rest;
        } else if let Some(extra) = lines.peek().filter(is_content)
            && !is_label(extra, rows.lines().last(), alphabet)
            && header::take(&mut lines.clone(), alphabet, from)?.is_none()
        {
            return Err(extra.start().error("there are more rows than the size above them says"));
        }
        Self { notation, size, header: Some(header), lines: rows }.in_one_notation(marks, from)
    }

    /// Fails if the grid writes one thing in two ways.
    #[inline]
    fn in_one_notation(mut self, marks: Marks, from: Format) -> Result<Self, ReadError> {
        let alphabet = self.notation.alphabet;
        if from == Format::Bits || alphabet.has_mines() && marks.is_bits() && from != Format::Spaces
        {
            self.notation.alphabet = &BITS;
        }
        for ways in [alphabet.mines, alphabet.plain]
            .into_iter()
            .filter(|&ways| (marks & ways).are_several())
        {
            self.check()?;
            let mut found = self.rows().flat_map(|line| {
                let kinds = line.text.bytes().map(Marks::of_byte).enumerate();
                kinds.filter(|(_, kind)| kind.any(ways)).map(move |(at, kind)| (line, at, kind))
            });
            if let Some((.., first)) = found.next()
                && let Some((line, at, other)) = found.find(|&(.., kind)| kind != first)
            {
                return Err(line.at(at).error(Cause::Mixed([first.name(), other.name()])));
            }
        }
        Ok(self)
    }

    /// Fails if a line beside the grid may be a part of it.
    #[inline]
    fn check_neighbors(
        &self,
        titles: &Span<'_>,
        below: &mut Lines<'_>,
        marks: Marks,
        from: Format,
    ) -> Result<(), ReadError> {
        let (&Self { notation, size, .. }, mut ahead) = (self, below.clone());
        let alphabet = notation.alphabet;
        let remark =
            ahead.next_if(|line| !line.is_bare() && !is_fence(line) && !line.is_bracketed());
        let could_be_row = |&title: &Line<'_>| could_be_row(title, notation, marks, size.cols);
        let touching = titles
            .lines()
            .filter(|_| titles.from.cursor.lines + titles.len == self.lines.from.cursor.lines);
        if let Some(title) = touching
            .chain(remark)
            .filter(|&line| !is_fence(line) && !is_date(line.trimmed()))
            .find(could_be_row)
        {
            return Err(title.start().error(TITLE_OR_ROW));
        }
        let is_row = |line: Line<'_>| !line.is_bare() && !is_title(line, alphabet);
        if let Some(remark) =
            remark.filter(|_| ahead.take_while(|line| !line.is_bare()).any(is_row))
        {
            return Err(remark.start().error(TITLE_OR_ROW));
        }
        if notation.margin.is_some() {
            // A sheet that writes its squares takes a row of empty cells for an empty line.
            let mut ahead = below.clone();
            let spacer = ahead.take_bare().filter(|line| line.is_empty_cells());
            match spacer.zip(ahead.peek().filter(|&row| is_row(row))) {
                Some((spacer, row)) if alphabet.may_have_blanks(row.marks()) => {
                    return Err(spacer.start().error(SPACER_OR_ROW));
                }
                Some(_) => {}
                None => *below = ahead,
            }
            return Ok(());
        }
        let beside_title = [
            self.lines.from.peek().filter(|_| titles.len > 0),
            remark.and_then(|_| self.lines.lines().last()),
        ];
        match beside_title.into_iter().flatten().find(|line| line.is_empty_cells()) {
            Some(line) if from != Format::Csv => Err(line.start().error(SPACER_OR_ROW)),
            _ => Ok(()),
        }
    }

    #[inline]
    pub fn check(&self) -> Result<(), ReadError> {
        self.rows().try_for_each(|line| self.notation.check(line, self.size.cols))
    }

    /// Refuses rows that are too short, so that the text bounds what is allocated for them.
    #[inline]
    pub fn check_room(&self) -> Result<(), ReadError> {
        // A small grid is not worth another pass.
        let is_large = self.size.area() > usize::from(u16::MAX);
        let is_short = || self.rows().any(|line| line.text.len() + 1 < self.size.cols);
        if is_large && is_short() { self.check() } else { Ok(()) }
    }
}

/// Takes the lines up to the next that is bare or a title, and gives their marks too.
#[inline]
fn take_rows<'a>(
    lines: &mut Lines<'a>,
    alphabet: &'static Alphabet,
    has_spaces: bool,
) -> Result<(Span<'a>, Marks), ReadError> {
    let (from, mut marks, mut last, mut depth) = (lines.clone(), Marks::NONE, None, 0_usize);
    let mut ahead = lines.clone();
    while let Some(line) = ahead.next() {
        let own = line.marks();
        let is_bare = if has_spaces { line.text.is_empty() } else { line.is_bare() };
        let may_be_title = own.any(!alphabet.all) || own.any(const { Marks::all(b"-") });
        if is_bare
            || may_be_title && is_title(line, alphabet)
            || last.is_some() && is_label(line, last, alphabet)
        {
            break;
        }
        (*lines, marks, last) = (ahead.clone(), marks | own, Some(line));
        if line.is_bracketed() {
            let [opened, closed] = ['[', ']'].map(|bracket| line.text.matches(bracket).count());
            depth = (depth + opened).checked_sub(closed).ok_or(line.start().error(UNPAIRED))?;
            if depth == 0 && closed > opened.min(1) {
                break;
            }
        }
        // A stray character is an error, whatever follows.
        if own.any(!alphabet.all) {
            Notation::of(line, alphabet).check(line, 0)?;
        }
    }
    if depth > 0 {
        return Err(from.place().error(UNPAIRED));
    }
    Ok((from.until(lines), marks))
}

const UNPAIRED: &str = "the brackets around these rows do not pair up";
