//! Reading a call's arguments: as values where the macro can, or else as tokens for the compiler.

use std::cell::RefCell;
use std::str::FromStr;

use minefield_runtime::{Error as RuntimeError, Position};
use proc_macro2::{Spacing, Span, TokenStream, TokenTree};
use quote::ToTokens;
use syn::{Error, Lit, Result};

use crate::constants::{Constants, Integer, Unknown};
use crate::tokens::{Piece, punct};

/// What stands between the commas of a call.
pub struct Arguments<'a> {
    pub pieces: Vec<Piece>,
    /// Where to report a missing argument.
    pub span: Span,
    constants: &'a Constants,
    /// The calculations that have been done, for the compiler to confirm.
    pub worked_out: RefCell<Vec<WorkedOut>>,
}

pub struct WorkedOut {
    pub tokens: Piece,
    /// The type that it must have, or `_` for any integer.
    pub ty: &'static str,
    pub value: i128,
}

pub struct Value<T> {
    pub tokens: Piece,
    /// `None` for what only the compiler can read, such as a constant from elsewhere.
    pub known: Option<T>,
}

/// What a number is for: its name and an example for the errors, and its [type](WorkedOut::ty).
#[derive(Clone, Copy)]
pub struct Role(pub &'static str, pub u8, pub &'static str);

impl<'a> Arguments<'a> {
    pub fn new(tokens: TokenStream, span: Span, constants: &'a Constants) -> Result<Self> {
        let pieces = Piece(tokens.into_iter().collect()).split_commas();
        for pair in pieces.iter().flat_map(|piece| piece.0.windows(2).skip(1)) {
            if let [TokenTree::Ident(name), TokenTree::Punct(mark)] = pair
                && (mark.as_char(), mark.spacing()) == ('=', Spacing::Alone)
            {
                return Err(Error::new(name.span(), format!("write a comma before `{name}`")));
            }
        }
        Ok(Self { pieces, span, constants, worked_out: RefCell::default() })
    }

    /// A whole number.
    pub fn number<T: TryFrom<i128>>(
        &self,
        tokens: Piece,
        Role(name, example, ty): Role,
    ) -> Result<Value<T>> {
        let too_large = || {
            let most = u64::MAX >> (64 - 8 * size_of::<T>());
            tokens.error(format!("{name} is too large; write at most {most}"))
        };
        // Literals that nothing gives a type are `i32`, as in Rust.
        let usual = Integer::named(ty).or(Integer::named("i32")).expect("that is a type");
        let literal = syn::parse2::<Lit>(tokens.to_token_stream());
        let value = match (self.constants.evaluate(&tokens, usual), &literal) {
            (Ok(value), _) => value,
            (Err(Unknown::Undefined), _) => {
                return Err(tokens.error("this calculation overflows, or divides by zero"));
            }
            (_, Ok(Lit::Int(int))) if !int.suffix().starts_with('f') => return Err(too_large()),
            (_, Err(_)) if tokens.0.last().is_some_and(|last| punct(last).is_none()) => {
                return Ok(Value { tokens, known: None });
            }
            _ => {
                return Err(
                    tokens.error(format!("write {name} as a whole number, such as {example}"))
                );
            }
        };
        if value < 0 {
            return Err(tokens
                .error(format!("{name} cannot be negative; write a number such as {example}")));
        }
        let known = Some(value.try_into().map_err(|_| too_large())?);
        if literal.is_err() {
            self.worked_out.borrow_mut().push(WorkedOut { tokens: tokens.clone(), ty, value });
        }
        Ok(Value { tokens, known })
    }

    /// `(row, col)`, or a constant of that type.
    pub fn position(&self, tokens: Piece) -> Result<Value<Position>> {
        const HELP: &str = "write a position as `(row, col)`, such as `(4, 4)`";
        let declared = self.constants.find(&tokens).filter(|constant| constant.ty.is_none());
        let known = match &declared.map_or(&tokens, |constant| &constant.value).split_commas()[..] {
            [row, col] => {
                let row = self.number(row.clone(), Role("a row", 4, "usize"))?.known;
                row.zip(self.number(col.clone(), Role("a column", 4, "usize"))?.known)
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
        if let (Some(_), Some((row, _))) = (declared, known) {
            // This counts as a use of the constant.
            let tokens = Piece::new(quote::quote!(#tokens.0));
            self.worked_out.borrow_mut().push(WorkedOut {
                tokens,
                ty: "usize",
                value: row as i128,
            });
        }
        Ok(Value { tokens, known })
    }

    /// `numerator / denominator`.
    pub fn fraction(&self, tokens: &Piece) -> Result<[Value<u32>; 2]> {
        let line = tokens.0.iter().rposition(|token| punct(token) == Some('/'));
        let line = line.ok_or_else(|| {
            tokens.error("write the density as a fraction of whole numbers, such as `1/5`")
        })?;
        let side = |side: &[TokenTree], name, example| {
            // Rust reads `1/N + 1` as `(1/N) + 1`, which is surely not what was meant.
            if side.iter().skip(1).filter_map(punct).any(|mark| "+-*/%".contains(mark)) {
                return Err(tokens.error("put a calculation in parentheses, such as `1/(N + 1)`"));
            }
            self.number(Piece::new(side.iter().cloned()), Role(name, example, "_"))
        };
        Ok([
            side(&tokens.0[..line], "the numerator", 1)?,
            side(&tokens.0[line + 1..], "the denominator", 5)?,
        ])
    }
}

/// A word that the runtime has a name for.
pub fn named<T: FromStr<Err = RuntimeError>>(tokens: &Piece) -> Result<T> {
    tokens.to_token_stream().to_string().parse().map_err(|error| tokens.error(error))
}
