//! Reading a stream, with no more of it in memory than about twice its largest board.

use alloc::string::String;
use alloc::vec::Vec;
use core::iter;
use std::io::{self, Read};

use super::reader::{Boards, Next, Reader};
use super::whole::NOT_UTF8;
use crate::format::error::{Place, ReadError};
use crate::format::names::Format;
use crate::format::record::Record;
use crate::size::Size;

/// The bytes read at a time. The largest `mbf` file, of 4 + 2 x 255 x 255 bytes, fits.
const CHUNK: usize = 1 << 17;
/// The most text for one board. No format takes more than `"-1", ` for a square.
const MOST_PER_BOARD: usize = Size::MAX_AREA.saturating_mul(6);

/// [`read`](super::whole::read), from a stream of any length.
///
/// An error is the stream's own, or a [`ReadError`] inside one of the kind
/// [`InvalidData`](io::ErrorKind::InvalidData).
///
/// ```
/// # use const_minefield::format::read_from;
/// let file = "Level 1\n*..\n..*\n\n".repeat(100_000);
/// let mut mines = 0;
/// for record in read_from(file.as_bytes(), None) {
///     mines += record?.board.mine_count();
/// }
/// assert_eq!(mines, 200_000);
/// # Ok::<(), std::io::Error>(())
/// ```
pub fn read_from(
    source: impl Read,
    format: impl Into<Option<Format>>,
) -> impl Iterator<Item = io::Result<Record>> {
    let boards = Boards::new(format.into());
    let mut stream = Some(Stream::new(boards));
    let mut source = source;
    iter::from_fn(move || {
        let (entry, is_last) = match stream.as_mut()?.next(&mut source) {
            Ok(Item::Record(record)) => (Some(Ok(record)), false),
            Ok(Item::Last(record)) => (record.map(Ok), true),
            Err(error) => (Some(Err(error)), true),
        };
        stream.take_if(|_| is_last);
        entry
    })
}

enum Item {
    Record(Record),
    Last(Option<Record>),
}

struct Stream {
    boards: Boards<Vec<i8>>,
    reader: Reader<Boards<Vec<i8>>>,
    /// What has arrived, and how much of it the reader has taken.
    text: String,
    taken: usize,
    /// What has arrived but is not text yet, such as half a character, and the bytes before it.
    bytes: Vec<u8>,
    offset: usize,
    is_all: bool,
}

impl Stream {
    fn new(boards: Boards<Vec<i8>>) -> Self {
        let (text, bytes) = (String::new(), Vec::new());
        Self {
            reader: Reader::new(boards.clone()),
            boards,
            text,
            taken: 0,
            bytes,
            offset: 0,
            is_all: false,
        }
    }

    fn next(&mut self, source: &mut dyn Read) -> io::Result<Item> {
        loop {
            let mut rest = &self.text[self.taken..];
            let step = self.reader.step(&mut rest, self.is_all);
            self.taken = self.text.len() - rest.len();
            match step {
                Next::Entry(entry) => {
                    return entry.map(Record::from_found).map(Item::Record).map_err(invalid);
                }
                Next::End => return Ok(Item::Last(None)),
                Next::NeedsMore => {}
            }
            if rest.len() > MOST_PER_BOARD {
                let place = Place::Byte(self.offset - rest.len());
                return Err(invalid(place.error("this is more text than the largest board takes")));
            }
            self.text.drain(..core::mem::take(&mut self.taken));
            // At least doubling the text keeps the time linear, though an entry is begun afresh.
            for _ in 0..=self.text.len() / CHUNK {
                self.is_all = source.take(CHUNK as u64).read_to_end(&mut self.bytes)? < CHUNK;
                if self.offset == 0
                    && let Some(record) = self.boards.binary(&self.bytes).map_err(invalid)?
                {
                    return Ok(Item::Last(Some(Record::from_found(record))));
                }
                self.decode().map_err(invalid)?;
                if self.is_all {
                    break;
                }
            }
        }
    }

    fn decode(&mut self) -> Result<(), ReadError> {
        let text = match str::from_utf8(&self.bytes) {
            Ok(text) => text,
            Err(error) if error.error_len().is_none() && !self.is_all => {
                self.bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid())
            }
            Err(error) => {
                return Err(Place::Byte(self.offset + error.valid_up_to()).error(NOT_UTF8));
            }
        };
        self.text.push_str(text);
        self.offset += text.len();
        self.bytes.drain(..text.len());
        Ok(())
    }
}

fn invalid(error: ReadError) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, error)
}
