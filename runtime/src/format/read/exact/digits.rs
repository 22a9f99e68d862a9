//! Mines that are packed into digits, the first in the highest bit.

use crate::board::squares::Board;
use crate::size::Size;
use crate::storage::{Allocated, Flat};

/// The value of each digit or letter, in any base up to 32. Any other byte has every bit set.
static VALUES: [u8; 256] = {
    let (mut values, mut value) = ([u8::MAX; 256], 0);
    while value < 32 {
        let digit = b"0123456789abcdefghijklmnopqrstuv"[value as usize];
        (values[digit as usize], values[digit.to_ascii_uppercase() as usize]) = (value, value);
        value += 1;
    }
    values
};

/// The eight squares that each byte stands for.
static SQUARES: [[i8; 8]; 256] = {
    let (mut squares, mut index) = ([[0; 8]; 256], 0);
    while index < 8 * 256 {
        squares[index / 8][index % 8] = ((index / 8) << (index % 8)) as i8 >> 7;
        index += 1;
    }
    squares
};

/// The values of digits of so many bits, or the text from the first byte that is none.
pub fn values<B: Allocated>(text: &str, bits: u32) -> Result<B, &str> {
    let (mut values, mut all) = (B::zeroed(text.len()), 0);
    for (value, digit) in bytes(&mut values).iter_mut().zip(text.bytes()) {
        *value = VALUES[usize::from(digit)];
        all |= *value;
    }
    let good = || text.bytes().take_while(|&digit| VALUES[usize::from(digit)] >> bits == 0).count();
    if all >> bits == 0 { Ok(values) } else { Err(&text[good()..]) }
}

pub fn bytes<B: Allocated>(buffer: &mut B) -> &mut [u8] {
    bytemuck::must_cast_slice_mut(buffer.as_mut())
}

/// Joins hexadecimal digits in pairs, in place. An odd one out is a high half.
#[inline]
pub fn join_pairs(digits: &mut [u8]) -> &mut [u8] {
    let len = digits.len().div_ceil(2);
    for pair in 0..len {
        digits[pair] = digits[2 * pair] << 4 | digits.get(2 * pair + 1).unwrap_or(&0);
    }
    &mut digits[..len]
}

/// The board whose mines are values of `BITS` bits. There are just enough of them.
pub fn board<B: Allocated, const BITS: usize>(size: Size, values: &[u8]) -> Board<Flat<B>> {
    let mut squares = B::zeroed(size.area());
    let spread = |value: u8| &SQUARES[usize::from(value)][8 - BITS..];
    let (whole, rest) = squares.as_mut().as_chunks_mut::<BITS>();
    for (some, &value) in whole.iter_mut().zip(values) {
        some.copy_from_slice(spread(value));
    }
    rest.copy_from_slice(&spread(values[values.len() - 1])[..rest.len()]);
    Board::with_clues(Flat { size, squares })
}
