//! The one reader: it is given as much of a text as has arrived, and takes an entry at a time.

use core::cell::Cell;
use core::marker::PhantomData;

use super::alphabet::BOARD;
use super::board::drawing;
use super::detect::{is_binary, of_entry, refuse_foreign, skip_to_entry};
#[cfg(feature = "json")]
use super::exact::json::{self, List};
use super::exact::{link, mbf, mine, tatham};
use super::lines::{Cursor, Lines};
use super::titles::take_titles;
use crate::format::error::{Cause, Place, ReadError, ReadErrorKind};
use crate::format::found::Found;
use crate::format::names::Format;
use crate::storage::Allocated;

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

pub(super) enum Next<T> {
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
    pub fn step(&mut self, text: &mut &str, is_all: bool) -> Next<G::Entry> {
        while !self.has_ended {
            if text.is_empty() && is_all && self.grammar.is_complete() {
                self.has_ended = true;
                let no_board = || Next::Entry(Err(Place::START.error(Cause::NoBoard)));
                return if self.has_found { Next::End } else { no_board() };
            }
            let (cut_short, mut grammar) = (Cell::new(false), self.grammar.clone());
            let mut lines = Lines::new(text, self.cursor, (!is_all).then_some(&cut_short));
            let mut entry = grammar.next(&mut lines);
            // Whatever the text, reading must move on or end.
            if matches!(entry, Ok(None)) && !text.is_empty() && lines.rest.len() == text.len() {
                entry = Err(lines.place().error("this is neither a board nor a title"));
            }
            if cut_short.get() {
                return Next::NeedsMore;
            }
            (self.grammar, self.cursor) = (grammar, lines.cursor);
            *text = &text[text.len() - lines.rest.len()..];
            if let Some(entry) = entry.transpose() {
                (self.has_found, self.has_ended) = (true, entry.is_err());
                return Next::Entry(entry);
            }
        }
        Next::End
    }
}

/// Whole boards, in one format or else each in the one that it looks like.
pub(super) struct Boards<B> {
    memory: PhantomData<fn() -> B>,
    from: Option<Format>,
    #[cfg(feature = "json")]
    list: List,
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
            #[cfg(feature = "json")]
            list: List::Outside,
        }
    }

    /// The board of a binary file, or `None` for a text. `start` holds any binary file whole.
    pub fn binary(&self, start: &[u8]) -> Result<Option<Found<B>>, ReadError> {
        if self.from.is_some_and(|format| !format.is_readable()) {
            let cause = "no board is read from the puzzlink, rust, c, svg or html format";
            return Err(Place::START.error(Cause::Unsupported(cause)));
        }
        refuse_foreign(start)?;
        let is_mbf = matches!(self.from, None | Some(Format::Mbf)) && is_binary(start);
        is_mbf.then(|| mbf::read(start)).transpose()
    }
}

impl<B: Allocated> Grammar for Boards<B> {
    type Entry = Found<B>;

    fn next(&mut self, lines: &mut Lines<'_>) -> Result<Option<Found<B>>, ReadError> {
        use Format::{Json, Link, Mbf, Mine, Puzzlink, Tatham};
        #[cfg(feature = "json")]
        if !self.is_complete() {
            return self.list.next(lines, json::board);
        }
        if matches!(self.from, Some(Json | Link | Mbf | Mine | Tatham)) && skip_to_entry(lines) {
            return Ok(None);
        }
        let titles = take_titles(lines, &BOARD)?;
        let drawn = |lines: &mut _, from| Ok(drawing(lines, &titles, from)?.map(Found::from));
        match self.from.unwrap_or_else(|| of_entry(lines)) {
            Json => {
                #[cfg(feature = "json")]
                let as_json = |lines: &mut Lines<'_>| self.list.next(lines, json::board);
                #[cfg(not(feature = "json"))]
                let as_json = without_json;
                json_or_grid(lines, as_json, |lines| drawn(lines, Format::Grid))
            }
            Mbf => mbf::read_hex(lines).map(Some),
            Mine => mine::take(lines)?.board().map(Found::from).map(Some),
            Link => lines.next().map(link::read).transpose(),
            Tatham => lines.next().map(tatham::read).transpose(),
            Puzzlink => {
                Err(lines.place().error(Cause::Unsupported("this address holds only clues")))
            }
            from => drawn(lines, from),
        }
    }

    #[cfg(feature = "json")]
    fn is_complete(&self) -> bool {
        self.list == List::Outside
    }
}

/// Rows in brackets need not be JSON, as with a comma after the last.
pub(super) fn json_or_grid<'a, T>(
    lines: &mut Lines<'a>,
    as_json: impl FnOnce(&mut Lines<'a>) -> Result<Option<T>, ReadError>,
    as_grid: impl FnOnce(&mut Lines<'a>) -> Result<Option<T>, ReadError>,
) -> Result<Option<T>, ReadError> {
    let start = lines.clone();
    as_json(lines).or_else(|error| {
        if lines.is_cut_short() || !start.rest.trim_start().starts_with('[') {
            return Err(error);
        }
        *lines = start;
        match as_grid(lines) {
            Err(other) if other.kind() != ReadErrorKind::UnknownSquare => Err(other),
            Err(_) | Ok(None) => Err(error),
            grid => grid,
        }
    })
}

#[cfg(not(feature = "json"))]
pub(super) fn without_json<T>(lines: &mut Lines<'_>) -> Result<T, ReadError> {
    Err(lines.place().error(Cause::Unsupported("reading JSON needs the `json` feature")))
}
