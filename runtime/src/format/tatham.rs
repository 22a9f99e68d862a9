//! Reading a game ID of Simon Tatham's Mines: `WxH:[x,y,][m|u]HEX`.

use alloc::vec;
use alloc::vec::Vec;

use super::error::Cause;
use super::lines::{Line, Lines, number};
use super::{ReadError, Record};
use crate::{Board, Flat, Size};

const SHAPE: &str = "expected a game ID such as 3x2:u84 or 3x2:1,0,u84";
const NO_BOARD: &str = "this ID holds only a random seed, and no board; open a square in the game, \
                        and then copy the ID from Game > Specific";

/// Whether a line holds a size such as `9x9` that leads on to a `:` or a `#`.
pub(super) fn has_id(line: Line<'_>) -> bool {
    line.text.split_whitespace().any(|word| split_id(word.trim_start_matches('"')).is_some())
}

/// The width, the height, and the rest from the `:` or `#` on.
fn split_id(id: &str) -> Option<(usize, usize, &str)> {
    let (parameters, description) = id.split_at(id.find([':', '#'])?);
    let (width, rest) = parameters.split_once(['x', 'X'])?;
    let height = rest.split(|letter: char| !letter.is_ascii_digit()).next()?;
    (description.len() > 1).then_some((number(width)?, number(height)?, description))
}

pub(super) fn next_board(lines: &mut Lines<'_>) -> Result<Option<Record>, ReadError> {
    let Some(line) = lines.next_entry(has_id) else { return Ok(None) };
    let id = line.trimmed();
    // Every piece below runs to the end of the ID.
    let at = |piece: &str| line.at(line.indent() + id.len() - piece.len());
    let (cols, rows, description) = split_id(id).ok_or(at(id).error(SHAPE))?;
    let size = Size::new(rows, cols).map_err(|error| at(id).error(error))?;
    let description = description
        .strip_prefix(':')
        .filter(|rest| !rest.starts_with(['r', 'R']))
        .ok_or(at(description).error(NO_BOARD))?;

    let (start, bitmap) = match description.rsplit_once(',') {
        None => (None, description),
        Some((start, bitmap)) => {
            let start = start
                .split_once(',')
                .and_then(|(x, y)| Some((number(y.trim())?, number(x.trim())?)));
            (Some(start.ok_or(at(description).error(SHAPE))?), bitmap.trim_start())
        }
    };
    let hex = bitmap.strip_prefix(['m', 'M', 'u', 'U']).unwrap_or(bitmap);
    if let Some(offset) = hex.find(|digit: char| !digit.is_ascii_hexdigit()) {
        return Err(at(&hex[offset..]).error("expected a hex digit"));
    }
    let expected = size.area().div_ceil(4);
    if hex.len() != expected {
        return Err(at(hex).error(Cause::Count { of: "hex digits", expected, found: hex.len() }));
    }

    let digit = |pair: &[u8], index: usize| {
        pair.get(index).and_then(|&digit| char::from(digit).to_digit(16)).unwrap_or(0) as u8
    };
    let mut bytes: Vec<u8> =
        hex.as_bytes().chunks(2).map(|pair| digit(pair, 0) << 4 | digit(pair, 1)).collect();
    let padding = u8::MAX.unbounded_shr((size.area() - 1) as u32 % 8 + 1);
    if bytes[bytes.len() - 1] & padding != 0 {
        return Err(
            at(&hex[hex.len() - 1..]).error("the last digit puts a mine past the end of the board")
        );
    }
    if bitmap.starts_with(['m', 'M']) {
        unmask(&mut bytes, padding).map_err(|cause| at(bitmap).error(cause))?;
    }

    let mut squares = vec![0; size.area()];
    for (index, square) in squares.iter_mut().enumerate() {
        *square = (bytes[index / 8] << (index % 8)) as i8 >> 7;
    }
    let record = Record::new(Board::with_clues(Flat { size, squares }), start, None);
    record.map(Some).map_err(|error| at(description).error(error))
}

/// Undoes the game's two rounds, in each of which one half of the bytes masks the other.
#[cfg(feature = "tatham")]
#[expect(clippy::unnecessary_wraps, reason = "it fails without the feature")]
fn unmask(bytes: &mut [u8], padding: u8) -> Result<(), &'static str> {
    use alloc::string::ToString;

    fn apply(key: &[u8], target: &mut [u8]) {
        let keyed = sha1_smol::Sha1::from(key);
        for (index, chunk) in target.chunks_mut(sha1_smol::DIGEST_LENGTH).enumerate() {
            let mut hash = keyed.clone();
            hash.update(index.to_string().as_bytes());
            chunk.iter_mut().zip(hash.digest().bytes()).for_each(|(byte, mask)| *byte ^= mask);
        }
    }

    let (first, second) = bytes.split_at_mut(bytes.len() / 2);
    apply(first, second);
    second[second.len() - 1] &= !padding;
    apply(second, first);
    Ok(())
}

#[cfg(not(feature = "tatham"))]
fn unmask(_: &mut [u8], _: u8) -> Result<(), &'static str> {
    Err("reading a masked ID needs the `tatham` feature")
}
