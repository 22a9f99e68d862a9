//! Mines that are packed into digits, the first in the highest bit.

use alloc::vec;
use alloc::vec::Vec;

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
pub(super) fn values(text: &str, bits: u32) -> Result<Vec<u8>, &str> {
    let values: Vec<u8> = text.bytes().map(|digit| VALUES[usize::from(digit)]).collect();
    if values.iter().fold(0, |all, value| all | value) >> bits == 0 {
        return Ok(values);
    }
    Err(&text[values.iter().take_while(|&value| value >> bits == 0).count()..])
}

/// Hexadecimal digits in pairs. An odd one out is a high half.
pub(super) fn bytes(digits: &[u8]) -> Vec<u8> {
    let (pairs, rest) = digits.as_chunks();
    pairs
        .iter()
        .map(|[high, low]| high << 4 | low)
        .chain(rest.iter().map(|high| high << 4))
        .collect()
}

/// The mines and zeros that values of `BITS` bits stand for.
pub(super) fn squares<const BITS: usize>(values: &[u8]) -> Vec<i8> {
    let mut squares = vec![[0; BITS]; values.len()];
    for (some, &value) in squares.iter_mut().zip(values) {
        some.copy_from_slice(&SQUARES[usize::from(value)][8 - BITS..]);
    }
    squares.into_flattened()
}
