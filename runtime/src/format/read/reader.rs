//! The one reader: it is given as much of a text as has arrived, and takes an entry at a time.

use core::cell::Cell;
use core::marker::PhantomData;

use super::detect::{below_titles, is_binary, of_entry, refuse_foreign, skip_non_entry};
use super::drawing::{Drawing, Drawings};
use super::lines::{Cursor, Lines};
use super::{link, mbf, mine, tatham};

use crate::format::error::{Cause, Place, ReadError};
use crate::format::found::Found;
use crate::format::names::Format;
#[cfg(feature = "alloc")]
use crate::solver::player::SolverBuf;
use crate::storage::{Allocated, Flat};

/// What a text holds, and all that must be remembered between two entries.
pub(super) trait Grammar: Clone {
    type Entry;

    /// Moves past the next entry, or past something that is none.
    fn next(&mut self, lines: &mut Lines<'_>) -> Result<Option<Self::Entry>, ReadError>;

    /// Whether the text may end here.
    fn is_complete(&self) -> bool {
        true
    }
}

pub(super) enum Step<T> {
    Entry(Result<T, ReadError>),
    /// The next entry goes on past the text so far.
    NeedsMore,
    End,
}

pub(super) struct Reader<G> {
    grammar: G,
    cursor: Cursor,
    has_found: bool,
    has_ended: bool,
}

impl<G: Grammar> Reader<G> {
    pub fn new(grammar: G) -> Self {
        Self { grammar, cursor: Cursor::default(), has_found: false, has_ended: false }
    }

    /// Takes the next entry off the front of a text. There is at least one, and an error is the last.
    pub fn step(&mut self, text: &mut &str, is_all: bool) -> Step<G::Entry> {
        while !self.has_ended {
            if text.is_empty() && is_all && self.grammar.is_complete() {
                self.has_ended = true;
                let no_board = || Step::Entry(Err(Place::START.error(Cause::NoBoard)));
                return if self.has_found { Step::End } else { no_board() };
            }
            let (cut_short, mut grammar) = (Cell::new(false), self.grammar.clone());
            let mut lines = Lines::new(text, self.cursor, (!is_all).then_some(&cut_short));
            let entry = grammar.next(&mut lines);
            if cut_short.get() {
                return Step::NeedsMore;
            }
            (self.grammar, self.cursor) = (grammar, lines.cursor);
            *text = &text[text.len() - lines.rest.len()..];
            if let Some(entry) = entry.transpose() {
                (self.has_found, self.has_ended) = (true, entry.is_err());
                return Step::Entry(entry);
            }
        }
        Step::End
    }
}

/// Whole boards, in one format or else each in the one that it looks like.
pub(super) struct Boards<B> {
    memory: PhantomData<fn() -> B>,
    from: Option<Format>,
    drawings: Drawings,
    /// The last board was in the `mine` format, so remarks may follow.
    takes_remarks: bool,
    #[cfg(feature = "json")]
    list: super::json::List,
}

impl<B> Clone for Boards<B> {
    fn clone(&self) -> Self {
        Self { ..*self }
    }
}

impl<B: Allocated> Boards<B> {
    pub fn new(from: Option<Format>) -> Self {
        Self {
            memory: PhantomData,
            from,
            drawings: Drawings::new(from.unwrap_or(Format::Grid)),
            takes_remarks: false,
            #[cfg(feature = "json")]
            list: super::json::List::Outside,
        }
    }

    /// The board of a binary file, or `None` for a text. `start` holds any binary file whole.
    pub fn binary(&self, start: &[u8]) -> Result<Option<Found<B>>, ReadError> {
        if self.from.is_some_and(|format| !format.is_readable()) {
            let cause = "no board is read from the puzzlink, rust, c or svg format";
            return Err(Place::START.error(Cause::Unsupported(cause)));
        }
        refuse_foreign(start)?;
        let is_mbf = matches!(self.from, None | Some(Format::Mbf)) && is_binary(start);
        is_mbf.then(|| mbf::read(start)).transpose()
    }

    fn drawing(&mut self, lines: &mut Lines<'_>) -> Result<Option<Found<B>>, ReadError> {
        let drawing = self.drawings.next(lines)?.filter(|_| !lines.is_cut_short());
        self.takes_remarks &= drawing.is_none();
        let read = |Drawing { notation, rows, size }| notation.board::<Flat<B>>(&rows, size);
        Ok(drawing.map(read).transpose()?.map(Found::from))
    }
}

impl<B: Allocated> Grammar for Boards<B> {
    type Entry = Found<B>;

    fn next(&mut self, lines: &mut Lines<'_>) -> Result<Option<Found<B>>, ReadError> {
        #[cfg(feature = "json")]
        if !self.is_complete() {
            return self.list.next(lines, super::json::board);
        }
        if matches!(
            self.from,
            Some(Format::Text | Format::Grid | Format::Spaces | Format::Bits | Format::Csv)
        ) {
            return self.drawing(lines);
        }
        if self.from.is_some() && skip_non_entry(lines) {
            return Ok(None);
        }
        // Titles and blanks may be part of a drawing, so they stay until the format is known.
        let mut entry =
            if self.from.is_some() { lines.clone() } else { below_titles(lines.clone()) };
        let format = self.from.unwrap_or_else(|| of_entry(&entry));
        let may_be_remark = self.takes_remarks && matches!(format, Format::Mine | Format::Grid);
        if may_be_remark && entry.next_if(mine::is_remark).is_some() {
            *lines = entry;
            return Ok(None);
        }
        if format == Format::Grid {
            return self.drawing(lines);
        }
        (*lines, self.takes_remarks) = (entry, format == Format::Mine);
        match format {
            #[cfg(feature = "json")]
            Format::Json => self.list.next(lines, super::json::board),
            #[cfg(not(feature = "json"))]
            Format::Json => Err(lines
                .place()
                .error(Cause::Unsupported("reading JSON needs the `json` feature"))),
            Format::Mbf => mbf::read_hex(lines).map(Some),
            Format::Mine => mine::board(lines).map(Some),
            Format::Link => lines.next().map(link::read).transpose(),
            _ => lines.next().map(tatham::read).transpose(),
        }
    }

    #[cfg(feature = "json")]
    fn is_complete(&self) -> bool {
        self.list == super::json::List::Outside
    }
}

/// Games in play.
#[cfg(feature = "alloc")]
#[derive(Clone, Copy, Default)]
pub(super) struct Positions {
    takes_remarks: bool,
}

#[cfg(feature = "alloc")]
impl Grammar for Positions {
    type Entry = SolverBuf;

    fn next(&mut self, lines: &mut Lines<'_>) -> Result<Option<SolverBuf>, ReadError> {
        let is_remark = |line| self.takes_remarks && mine::is_remark(line);
        if skip_non_entry(lines) || lines.next_if(is_remark).is_some() {
            return Ok(None);
        }
        self.takes_remarks = true;
        mine::position(lines).map(Some)
    }
}
