//! Reading `mbf`: width, height, a two-byte mine count, and then `x, y` for each mine.

use alloc::vec::Vec;

use super::lines::{Line, Lines};
use crate::board::{Board, MINE};
use crate::format::error::{Cause, Place, ReadError};
use crate::format::record::Record;
use crate::size::Size;
use crate::storage::Flat;
use crate::storage::sealed::Create;

const HEADER_LEN: usize = 4;

/// Whether the bytes have just the length that their header announces.
pub(super) fn is_whole(bytes: &[u8]) -> bool {
    let &[width, height, high, low, ref mines @ ..] = bytes else { return false };
    let count = u32::from(u16::from_be_bytes([high, low]));
    count <= u32::from(width) * u32::from(height) && mines.len() as u64 == u64::from(count) * 2
}

/// Whether the bytes could be a file that was cut short or padded a little.
pub(super) fn is_damaged(bytes: &[u8]) -> bool {
    let &[width, height, high, low, ref mines @ ..] = bytes else { return true };
    let count = usize::from(u16::from_be_bytes([high, low]));
    let mines = mines.as_chunks().0;
    count <= usize::from(width) * usize::from(height)
        && mines.len() <= count + 1
        && mines.iter().take(count).all(|&[x, y]| x < width && y < height)
}

/// Takes the lines that spell bytes in spaced hexadecimal, and gives the bytes.
pub(super) fn take_hex(lines: &mut Lines<'_>) -> Vec<u8> {
    let is_byte =
        |word: &str| word.len() == 2 && word.bytes().all(|digit| digit.is_ascii_hexdigit());
    let mut bytes = Vec::new();
    while let Some(line) =
        lines.next_if(|line: Line<'_>| !line.is_bare() && line.words().all(is_byte))
    {
        bytes.extend(line.words().flat_map(|word| u8::from_str_radix(word, 16)));
    }
    bytes
}

/// Whether the next lines are a whole file in hexadecimal, or could be nothing else.
pub(super) fn starts_hex(lines: &Lines<'_>) -> bool {
    if lines.peek().is_none_or(|line| line.words().nth(HEADER_LEN - 1).is_none()) {
        return false;
    }
    let mut lines = lines.clone();
    let bytes = take_hex(&mut lines);
    let is_alone = lines.peek().is_none_or(Line::is_bare);
    // Bits may be grouped in twos, and no board of 4,096 mines is pasted by hand.
    is_whole(&bytes) || (is_alone && bytes.iter().any(|byte| byte & 0xEE != 0) && bytes[2] < 0x10)
}

pub(super) fn read(bytes: &[u8]) -> Result<Record, ReadError> {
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
    if mines.len() != expected {
        let of = "bytes after the header, at two for each mine";
        return Err(Place::Byte(HEADER_LEN + expected.min(mines.len())).error(Cause::Count {
            of,
            expected,
            found: mines.len(),
        }));
    }
    let mut storage: Flat<_> = Create::zeroed(size).map_err(in_header)?;
    for (index, &[x, y]) in mines.as_chunks().0.iter().enumerate() {
        let (place, position) = (Place::Byte(HEADER_LEN + 2 * index), (y.into(), x.into()));
        size.check(position).map_err(|error| place.error(error))?;
        if core::mem::replace(&mut storage.squares[size.index(position)], MINE) == MINE {
            return Err(place.error("this mine is listed twice"));
        }
    }
    Ok(Board::with_clues(storage).into())
}
