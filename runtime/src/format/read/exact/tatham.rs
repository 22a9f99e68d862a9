//! Reading a game ID of Simon Tatham's Mines: `WxH:[x,y,][m|u]HEX`.

use super::digits;
use super::looks::GameId;
use crate::format::read::lines::{Line, number};

use crate::format::error::{Cause, ReadError};
use crate::format::found::Found;
use crate::size::Size;
use crate::storage::Allocated;

const SHAPE: &str = "expected a game ID such as 3x2:u84 or 3x2:1,0,u84";
const NO_BOARD: &str = "this ID holds only a random seed, and no board; open a square in the game, \
                        and then copy the ID from Game > Specific";

pub fn read<B: Allocated>(line: Line<'_>) -> Result<Found<B>, ReadError> {
    let at = |part| line.place_of(part);
    let GameId { rows_and_cols: (rows, cols), description } =
        GameId::split(line.trimmed()).ok_or(line.start().error(SHAPE))?;
    let size = Size::new(rows, cols).map_err(|error| line.start().error(error))?;
    // In a URL, the colon and the commas may be escaped.
    let description = [":", "%3A", "%3a"]
        .iter()
        .find_map(|colon| description.strip_prefix(colon))
        .filter(|rest| !rest.starts_with(['r', 'R']))
        .ok_or_else(|| at(description).error(NO_BOARD))?;
    let comma = if description.contains('%') { "%2C" } else { "," };
    let mut parts = description
        .splitn(if description.contains(&comma[..1]) { 3 } else { 1 }, comma)
        .map(str::trim);
    let (start, bitmap) = match [(); 3].map(|()| parts.next()) {
        [Some(bitmap), None, ..] => (None, bitmap),
        [Some(x), Some(y), Some(bitmap)] if number(x).and(number(y)).is_some() => {
            (number(y).zip(number(x)), bitmap)
        }
        _ => return Err(at(description).error(SHAPE)),
    };
    let hex = bitmap.strip_prefix(['m', 'M', 'u', 'U']).unwrap_or(bitmap);
    let mut values: B =
        digits::values(hex, 4).map_err(|rest| at(rest).error("expected a hex digit"))?;
    let expected = size.area().div_ceil(4);
    Cause::check_count("hex digits", expected, hex.len()).map_err(|cause| at(hex).error(cause))?;

    let bytes = digits::join_pairs(digits::bytes(&mut values));
    let padding = u8::MAX.unbounded_shr((size.area() - 1) as u32 % 8 + 1);
    if bytes[bytes.len() - 1] & padding != 0 {
        return Err(
            at(&hex[hex.len() - 1..]).error("the last digit puts a mine past the end of the board")
        );
    }
    if bitmap.starts_with(['m', 'M']) {
        unmask(bytes, padding).map_err(|cause| at(bitmap).error(cause))?;
    }

    let board = digits::board::<B, 8>(size, bytes);
    start
        .map(|start| board.check_start(start))
        .transpose()
        .map_err(|error| at(description).error(error))?;
    Ok(Found { start, ..board.into() })
}

/// Undoes the game's two rounds, in each of which one half of the bytes masks the other.
#[cfg(feature = "tatham")]
#[expect(clippy::unnecessary_wraps, reason = "it fails without the feature")]
fn unmask(bytes: &mut [u8], padding: u8) -> Result<(), Cause> {
    #[inline]
    fn apply(key: &[u8], target: &mut [u8]) {
        let keyed = sha1_smol::Sha1::from(key);
        for (index, chunk) in target.chunks_mut(sha1_smol::DIGEST_LENGTH).enumerate() {
            let mut hash = keyed.clone();
            // The index goes in as decimal digits.
            for place in (0..=index.max(1).ilog10()).rev() {
                hash.update(&[b'0' + (index / 10_usize.pow(place) % 10) as u8]);
            }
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
fn unmask(_: &mut [u8], _: u8) -> Result<(), Cause> {
    Err(Cause::Unsupported("reading a masked ID needs the `tatham` feature"))
}
