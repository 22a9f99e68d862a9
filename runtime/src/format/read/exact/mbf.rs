//! Reading `mbf`: width, height, a two-byte mine count, and then `x, y` for each mine.

use super::digits;
use crate::board::squares::Board;
use crate::clues::MINE;
use crate::format::error::{Cause, Place, ReadError};
use crate::format::found::Found;
use crate::format::read::lines::{Line, Lines, Span};
use crate::size::Size;
use crate::storage::sealed::Create;
use crate::storage::{Allocated, Flat};

const HEADER_LEN: usize = 4;

/// Whether the bytes have just the length that their header announces.
pub fn is_whole(bytes: &[u8]) -> bool {
    bytes.first_chunk().is_some_and(|&header| announces(header, bytes.len()))
}

#[inline]
fn announces([width, height, high, low]: [u8; HEADER_LEN], len: usize) -> bool {
    let count = u32::from(u16::from_be_bytes([high, low]));
    count <= u32::from(width) * u32::from(height)
        && (len - HEADER_LEN) as u64 == u64::from(count) * 2
}

/// Whether the bytes could be a file that was cut short or padded a little.
#[inline]
pub fn is_damaged(bytes: &[u8]) -> bool {
    let &[width, height, high, low, ref mines @ ..] = bytes else { return true };
    let count = usize::from(u16::from_be_bytes([high, low]));
    let mines = mines.as_chunks().0;
    count <= usize::from(width) * usize::from(height)
        && mines.len() <= count + 1
        && mines.iter().take(count).all(|&[x, y]| x < width && y < height)
}

/// Takes the lines that spell bytes in spaced hexadecimal.
#[inline]
fn take_hex<'a>(lines: &mut Lines<'a>) -> Span<'a> {
    let is_byte =
        |word: &str| word.len() == 2 && word.bytes().all(|digit| digit.is_ascii_hexdigit());
    let from = lines.clone();
    while lines.next_if(|line| !line.is_bare() && line.words().all(is_byte)).is_some() {}
    from.until(lines)
}

fn hex_bytes(hex: &Span<'_>) -> impl Iterator<Item = u8> {
    hex.lines().flat_map(Line::words).flat_map(|word| u8::from_str_radix(word, 16))
}

/// Whether the next lines are a whole file in hexadecimal, or could be nothing else.
#[inline]
pub fn starts_hex(lines: &Lines<'_>) -> bool {
    if lines.peek().is_none_or(|line| line.words().nth(HEADER_LEN - 1).is_none()) {
        return false;
    }
    let mut lines = lines.clone();
    let hex = take_hex(&mut lines);
    let (mut bytes, len) = (hex_bytes(&hex), hex_bytes(&hex).count());
    let header = [(); HEADER_LEN].map(|()| bytes.next().unwrap_or(0));
    // Bits may be grouped in twos, and no board of 4,096 mines is pasted by hand.
    let is_damaged = || header[2] < 0x10 && hex_bytes(&hex).any(|byte| byte & 0xEE != 0);
    len >= HEADER_LEN
        && (announces(header, len) || lines.peek().is_none_or(Line::is_bare) && is_damaged())
}

pub fn read_hex<B: Allocated>(lines: &mut Lines<'_>) -> Result<Found<B>, ReadError> {
    let hex = take_hex(lines);
    if hex.len == 0 {
        return Err(lines.place().error("expected bytes in hexadecimal, such as 01 01 00 00"));
    }
    let mut buffer = B::zeroed(hex_bytes(&hex).count());
    let bytes = digits::bytes(&mut buffer);
    bytes.iter_mut().zip(hex_bytes(&hex)).for_each(|(byte, value)| *byte = value);
    read(bytes)
}

pub fn read<B: Allocated>(bytes: &[u8]) -> Result<Found<B>, ReadError> {
    let &[width, height, high, low, ref mines @ ..] = bytes else {
        let cause = if bytes.is_empty() {
            Cause::NoBoard
        } else {
            "the file ends inside its 4-byte header".into()
        };
        return Err(Place::Byte(bytes.len()).error(cause));
    };
    let in_header = |error| Place::Byte(0).error(error);
    let size = Size::new(height.into(), width.into()).map_err(in_header)?;
    let expected = usize::from(u16::from_be_bytes([high, low])).saturating_mul(2);
    Cause::check_count("bytes after the header, at two for each mine", expected, mines.len())
        .map_err(|cause| Place::Byte(HEADER_LEN + expected.min(mines.len())).error(cause))?;
    let mut storage: Flat<B> = Create::zeroed(size).map_err(in_header)?;
    for (index, &[x, y]) in mines.as_chunks().0.iter().enumerate() {
        let (place, position) = (Place::Byte(HEADER_LEN + 2 * index), (y.into(), x.into()));
        size.check(position).map_err(|error| place.error(error))?;
        if core::mem::replace(&mut storage.squares.as_mut()[size.index(position)], MINE) == MINE {
            return Err(place.error("this mine is listed twice"));
        }
    }
    Ok(Board::with_clues(storage).into())
}
