//! What the expansions of every macro call.

use crate::board::squares::{Board, Minefield};
use crate::clues::count_clues;
use crate::error::Error;
use crate::options::Options;
use crate::place::steps::place_const;
use crate::random::ConstPcg;

/// Wraps squares that the macro generated.
pub const fn board<const R: usize, const C: usize>(squares: [[i8; C]; R]) -> Minefield<R, C> {
    Board(squares)
}

/// Stands for what a file holds, where only an editor asks.
///
/// # Panics
///
/// Always, which fails a build.
pub const fn unknown_file<T>() -> T {
    panic!("the compiler does not say which file this is written in; write an absolute path")
}

/// The most squares that one macro call may hold.
pub const MACRO_LIMIT: u32 = 4096 * 4096;

/// Refuses a size past [`MACRO_LIMIT`].
///
/// # Errors
///
/// The size is past it.
pub const fn check_macro_limit(rows: usize, cols: usize) -> Result<(), Error> {
    if (rows as u64).saturating_mul(cols as u64) > MACRO_LIMIT as u64 {
        return Err(Error::TooLarge { rows, cols, limit: MACRO_LIMIT as usize });
    }
    Ok(())
}

/// Checks options in const evaluation, before the compiler sets aside room for the board.
///
/// # Panics
///
/// The options are wrong, which fails the build with the error's own words.
#[track_caller]
#[inline]
pub const fn checked(options: Options) -> Options {
    match (check_macro_limit(options.rows, options.cols), options.check()) {
        (Err(error), _) | (_, Err(error)) => panic!("{}", error.message().as_str()),
        _ => options,
    }
}

/// Generates a board in const evaluation, from [`checked`] options of its size.
pub const fn generate<const R: usize, const C: usize>(
    options: Options,
    seed: u64,
) -> Minefield<R, C> {
    let Ok(plan) = options.plan_board() else { unreachable!() };
    let mut squares = [[0; C]; R];
    place_const(squares.as_flattened_mut(), &plan, &mut ConstPcg::new(seed));
    count_clues(squares.as_flattened_mut(), plan.size);
    Board(squares)
}

/// Lets only an integer through, so that a count may be a constant of any integer type.
pub const fn integer<T: core::ops::Shl<u8>>(value: T) -> T {
    value
}

/// Checks the macro's arithmetic against the compiler's.
///
/// # Panics
///
/// They differ, as they can where `usize` is narrow. That fails the build.
#[track_caller]
pub const fn confirm(compilers: i128, macros: i128) {
    assert!(compilers == macros, "a calculation depends on the target; write its result instead");
}

/// Checks that such a count fits a `u32`.
///
/// # Panics
///
/// It does not, which fails the build.
#[track_caller]
pub const fn count(value: i128) -> u32 {
    assert!(0 <= value && value <= u32::MAX as i128, "use a whole number from 0 to 4294967295");
    value as u32
}
