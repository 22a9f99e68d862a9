//! Telling a format from the content.

use super::alphabet::BOARD;
use super::exact::looks::{GameId, address, has_link, opens_json};
use super::exact::{mbf, mine};
use super::lines::{Cursor, Line, Lines};
use super::titles::take_titles;
use crate::format::error::{Cause, Place, ReadError};
use crate::format::names::Format;

impl Format {
    /// The format that a file's extension names, or else the one that its first board looks like.
    /// Every drawing gives [`Format::Grid`], which tells them apart board by board.
    #[inline]
    pub fn detect(file_name: &str, content: &[u8]) -> Self {
        Self::of_file_name(file_name).unwrap_or_else(|| {
            if is_binary(content) {
                return Self::Mbf;
            }
            let text = content.utf8_chunks().next().map_or("", |chunk| chunk.valid());
            let mut lines = Lines::new(text, Cursor::default(), None);
            skip_to_entry(&mut lines);
            of_entry(&mut lines)
        })
    }
}

/// Moves past all titles and bare lines, and tells whether there were any.
#[inline]
pub(super) fn skip_to_entry(lines: &mut Lines<'_>) -> bool {
    let before = lines.rest.len();
    // A mistake among the titles is reported when the entry is read.
    while take_titles(lines, &BOARD).is_ok()
        && !opens_json(lines.rest)
        && lines.next_if(Line::is_bare).is_some()
    {}
    lines.rest.len() < before
}

/// The format of the next entry. Unless it is a grid, this moves past the bare lines above it.
#[inline]
pub(super) fn of_entry(lines: &mut Lines<'_>) -> Format {
    let mut entry = lines.clone();
    if !opens_json(entry.rest) {
        entry.take_bare();
    }
    let format = match (!opens_json(entry.rest)).then(|| entry.peek()) {
        None => Format::Json,
        Some(Some(line)) if address(line).is_some() => Format::Puzzlink,
        Some(Some(line)) if has_link(line) => Format::Link,
        // No row of a grid holds these.
        Some(Some(line)) if line.text.contains([':', 'n']) && GameId::is_on(line) => Format::Tatham,
        _ if mine::starts_here(&entry) => Format::Mine,
        _ if mbf::starts_hex(&entry) => Format::Mbf,
        _ => return Format::Grid,
    };
    *lines = entry;
    format
}

/// Whether the start of a file is no text, in any encoding.
#[inline]
pub(super) fn is_binary(start: &[u8]) -> bool {
    /// Text has no control bytes, and any other file soon has one.
    const LOOK_AT: usize = 64;
    mbf::is_whole(start)
        || (!is_utf16(start) && start.iter().take(LOOK_AT).any(|&byte| byte < b'\t'))
}

#[inline]
fn is_utf16(start: &[u8]) -> bool {
    let units = || start.as_chunks().0.iter().take(32);
    let is_letter = |byte: u8| byte >= b'\t';
    matches!(start, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..])
        || start.len() >= 4
            && (units().all(|&[low, high]| is_letter(low) && high == 0)
                || units().all(|&[high, low]| is_letter(low) && high == 0))
}

/// Refuses, from its start, a file of a kind that is not read.
#[inline]
pub(super) fn refuse_foreign(start: &[u8]) -> Result<(), ReadError> {
    let text = start.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(start);
    let cause = match text {
        _ if mbf::is_whole(start) => return Ok(()),
        _ if is_utf16(start) => "this is UTF-16 text; save the file as UTF-8",
        _ if text.starts_with(b"SAVEFILE:") => {
            "this is a saved game of Simon Tatham's Mines; load it there, and copy the ID from Game > Specific"
        }
        _ if text.starts_with(b"RawVF_Version") || text.starts_with(b"*rmv") => {
            "this is a replay; open it in the program that recorded it, and save the board as mbf"
        }
        [b'M', b'S', b'V', 1, ..] => {
            "this is a saved game; continue it with `minefield play --save`"
        }
        [b'P', b'K', 3, 4, ..] => "this is a zip archive, as a workbook is; save the sheet as CSV",
        _ if is_binary(start) && !mbf::is_damaged(start) => {
            "this is neither text nor an mbf board; if it is a replay (avf, evf or mvf), open it in the program that recorded it, and save the board as mbf"
        }
        _ => return Ok(()),
    };
    Err(Place::Byte(0).error(Cause::Unsupported(cause)))
}
