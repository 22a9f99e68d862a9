//! Reading one argument: a literal now, or an expression for the compiler to evaluate.

use std::str::FromStr;

use minefield_runtime::{Difficulty, Position};
use proc_macro2::TokenTree;
use quote::ToTokens;
use syn::{Lit, Result};

use crate::call::{Piece, punct};

pub struct Value<T> {
    pub tokens: Piece,
    /// `None` for a named constant or a calculation, which a macro cannot read.
    pub literal: Option<T>,
}

/// A whole number. `name` and `example` go into the errors.
pub fn number<T: FromStr>(tokens: Piece, name: &str, example: u8) -> Result<Value<T>> {
    let (is_negated, magnitude) = match &tokens.0[..] {
        [minus, rest @ ..] if punct(minus) == Some('-') => (true, Piece::new(rest.iter().cloned())),
        _ => (false, tokens.clone()),
    };
    let digits = match syn::parse2(magnitude.to_token_stream()) {
        Ok(Lit::Int(int)) if !int.suffix().starts_with('f') => int.base10_digits().to_owned(),
        Err(_) if magnitude.0.last().is_some_and(|last| punct(last).is_none()) => {
            return Ok(Value { tokens, literal: None });
        }
        _ => return Err(tokens.error(format!("write {name} as a whole number, such as {example}"))),
    };
    if is_negated || digits.starts_with('-') {
        return Err(
            tokens.error(format!("{name} cannot be negative; write a number such as {example}"))
        );
    }
    let most = u64::MAX >> (64 - 8 * size_of::<T>());
    let literal = digits
        .parse()
        .map_err(|_| tokens.error(format!("{name} is too large; write at most {most}")))?;
    Ok(Value { tokens, literal: Some(literal) })
}

/// `(row, col)`, or a constant of that type.
pub fn position(tokens: Piece) -> Result<Value<Position>> {
    const HELP: &str = "write a position as `(row, col)`, such as `(4, 4)`";
    let literal = match &tokens.split_commas()[..] {
        [row, col] => {
            let row = number(row.clone(), "a row", 4)?.literal;
            row.zip(number(col.clone(), "a column", 4)?.literal)
        }
        [whole]
            if !matches!(
                whole.0.first(),
                None | Some(TokenTree::Literal(_) | TokenTree::Group(_))
            ) =>
        {
            None
        }
        _ => return Err(tokens.error(HELP)),
    };
    Ok(Value { tokens, literal })
}

/// `numerator / denominator`.
pub fn fraction(tokens: &Piece) -> Result<[Value<u32>; 2]> {
    let line = tokens.0.iter().rposition(|token| punct(token) == Some('/'));
    let line = line.ok_or_else(|| {
        tokens.error("write the density as a fraction of whole numbers, such as `1/5`")
    })?;
    let side = |side: &[TokenTree], name, example| {
        // Rust reads `1/N + 1` as `(1/N) + 1`, which is surely not what was meant.
        if side.iter().skip(1).filter_map(punct).any(|mark| "+-*/%".contains(mark)) {
            return Err(tokens.error("put a calculation in parentheses, such as `1/(N + 1)`"));
        }
        number(Piece::new(side.iter().cloned()), name, example)
    };
    Ok([
        side(&tokens.0[..line], "the numerator", 1)?,
        side(&tokens.0[line + 1..], "the denominator", 5)?,
    ])
}

pub fn difficulty(tokens: &Piece) -> Result<Difficulty> {
    let named =
        |difficulty: &Difficulty| tokens.as_word().is_some_and(|word| word == difficulty.name());
    Difficulty::ALL
        .into_iter()
        .find(named)
        .ok_or_else(|| tokens.error("write the difficulty as `easy`, `medium` or `hard`"))
}
