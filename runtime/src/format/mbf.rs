//! Reading `mbf`: width, height, a two-byte mine count, and then `x, y` for each mine.

use super::error::Cause;
use super::{Place, ReadError, Record};
use crate::storage::sealed::Create;
use crate::{Board, Flat, MINE, Size};

const HEADER_LEN: usize = 4;

/// Whether the bytes have just the length that their header announces.
pub(super) fn is_whole(bytes: &[u8]) -> bool {
    let &[width, height, high, low, ref mines @ ..] = bytes else { return false };
    let count = u32::from(u16::from_be_bytes([high, low]));
    count <= u32::from(width) * u32::from(height) && mines.len() as u64 == u64::from(count) * 2
}

pub(super) fn read(bytes: &[u8]) -> Result<Record, ReadError> {
    let &[width, height, high, low, ref mines @ ..] = bytes else {
        let cause = if bytes.is_empty() {
            Cause::NO_BOARD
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
