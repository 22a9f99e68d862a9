//! Telling a format from the content.

use super::heading::take_titles;
use super::lines::{Cursor, Line, Lines};
use super::one_line::{GameId, has_link, opens_json};
use super::title::next_title;
use super::{mbf, mine};
use crate::format::error::{Cause, Place, ReadError};
use crate::format::names::Format;

impl Format {
    /// The format that a file's extension names, or else the one that its first board looks like.
    /// Every drawing gives [`Format::Grid`], which tells them apart board by board.
    pub fn detect(file_name: &str, content: &[u8]) -> Self {
        Self::of_file_name(file_name).unwrap_or_else(|| {
            if is_binary(content) {
                return Self::Mbf;
            }
            let text = content.utf8_chunks().next().map_or("", |chunk| chunk.valid());
            let mut lines = Lines::new(text, Cursor::default(), None);
            while skip_non_entry(&mut lines) {}
            of_entry(&lines)
        })
    }
}

/// Moves past the next line if it is a title or bare, and tells whether it was.
pub(super) fn skip_non_entry(lines: &mut Lines<'_>) -> bool {
    let is_filler = |line: Line<'_>| line.is_bare() || line.is_lone_hash();
    !opens_json(lines.rest) && (lines.next_if(is_filler).is_some() || next_title(lines).is_some())
}

/// Moves past one bare line and the titles below it, or else past rows of empty cells.
pub(super) fn below_titles(mut lines: Lines<'_>) -> Lines<'_> {
    if !opens_json(lines.rest) {
        lines.next_if(Line::is_bare);
    }
    // A mistake among the titles is reported when they are read as those of a drawing.
    take_titles(&mut lines).ok();
    while !opens_json(lines.rest) && lines.next_if(Line::is_empty_cells).is_some() {}
    lines
}

/// The format of the entry that starts at the next line.
pub(super) fn of_entry(lines: &Lines<'_>) -> Format {
    if opens_json(lines.rest) {
        return Format::Json;
    }
    match lines.peek() {
        // No row of a drawing holds these.
        Some(line) if line.text.contains('=') && has_link(line) => Format::Link,
        Some(line) if line.text.contains([':', 'n']) && GameId::is_on(line) => Format::Tatham,
        Some(_) if mine::starts_here(lines) => Format::Mine,
        Some(_) if mbf::starts_hex(lines) => Format::Mbf,
        _ => Format::Grid,
    }
}

/// Whether the start of a file is no text, in any encoding.
pub(super) fn is_binary(start: &[u8]) -> bool {
    /// Text has no control bytes, and any other file soon has one.
    const LOOK_AT: usize = 64;
    mbf::is_whole(start)
        || (!is_utf16(start) && start.iter().take(LOOK_AT).any(|&byte| byte < b'\t'))
}

fn is_utf16(start: &[u8]) -> bool {
    let units = || start.as_chunks().0.iter().take(32);
    let is_letter = |byte: u8| byte >= b'\t';
    matches!(start, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..])
        || start.len() >= 4
            && (units().all(|&[low, high]| is_letter(low) && high == 0)
                || units().all(|&[high, low]| is_letter(low) && high == 0))
}

/// Refuses, from its start, a file of a kind that is not read.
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
