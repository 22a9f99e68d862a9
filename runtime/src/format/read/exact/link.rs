//! Reading a share link: `?b=SIZE&m=MINES`, bare or inside a URL.

use super::digits;
use super::looks::parameter;
use crate::format::read::lines::{Line, number};

use crate::format::error::{Cause, ReadError};
use crate::format::found::Found;
use crate::format::names::LINK_PRESETS;
use crate::size::Size;
use crate::storage::Allocated;

pub fn read<B: Allocated>(line: Line<'_>) -> Result<Found<B>, ReadError> {
    let address = line.trimmed();
    let parameters = parameter(address, "b").zip(parameter(address, "m"));
    let (sides, mines) =
        parameters.ok_or(line.start().error("expected a link such as ?b=32&m=gg"))?;
    let preset = LINK_PRESETS.iter().find(|(name, _)| *name == sides).map(|&(_, sides)| sides);
    let halves = || {
        let (width, height) = sides.split_at_checked(sides.len() / 2)?;
        number(height).zip(number(width))
    };
    let (rows, cols) = preset.or_else(halves).ok_or_else(|| {
        line.place_of(sides)
            .error("write `b` as 1, 2 or 3, or as a width and then a height, as in 916")
    })?;
    let size = Size::new(rows, cols).map_err(|error| line.place_of(sides).error(error))?;

    let mut values: B = digits::values(mines, 5)
        .map_err(|rest| line.place_of(rest).error("expected a digit, or a letter from a to v"))?;
    let (expected, found) = (size.area().div_ceil(5), mines.len());
    Cause::check_count("characters in `m`", expected, found)
        .map_err(|cause| line.place_of(mines).error(cause))?;
    let values = digits::bytes(&mut values);
    let padding = (1 << (5 * found - size.area())) - 1;
    if values[found - 1] & padding != 0 {
        let last = line.place_of(&mines[found - 1..]);
        return Err(last.error("the last character puts a mine past the end of the board"));
    }
    Ok(digits::board::<B, 5>(size, values).into())
}
