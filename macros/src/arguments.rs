//! Reading a call's arguments: as values where the macro can, or else as tokens for the compiler.

use std::cell::RefCell;
use std::str::FromStr;

use minefield_runtime::{Error as RuntimeError, Position};
use proc_macro2::{Spacing, Span, TokenStream, TokenTree};
use quote::ToTokens;
use syn::{Error, Lit, Result};

use crate::constants::{Constants, Unknown};
use crate::integer::Integer;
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
        let negative =
            || tokens.error(format!("{name} cannot be negative; write a number such as {example}"));
        let unreadable =
            || tokens.error(format!("write {name} as a whole number, such as {example}"));
        // A literal alone may have any suffix.
        let value = match syn::parse2::<Lit>(tokens.to_token_stream()) {
            Ok(Lit::Int(int)) if !int.suffix().starts_with('f') => {
                int.base10_parse().map_err(|_| too_large())?
            }
            Ok(_) => return Err(unreadable()),
            Err(_) if tokens.0.last().is_none_or(|last| punct(last).is_some()) => {
                return Err(unreadable());
            }
            Err(_) => match self.calculate(&tokens, ty)? {
                Some((..0, own)) if !own.is_signed() => return Err(too_large()),
                Some((value, _)) => value,
                None => return Ok(Value { tokens, known: None }),
            },
        };
        if value < 0 {
            return Err(negative());
        }
        Ok(Value { known: Some(value.try_into().map_err(|_| too_large())?), tokens })
    }

    /// `None` for what only the compiler can read.
    fn calculate(&self, tokens: &Piece, ty: &'static str) -> Result<Option<(i128, Integer)>> {
        let mistake = match self.constants.evaluate(tokens, Integer::named(ty)) {
            Ok((value, own)) => {
                self.worked_out.borrow_mut().push(WorkedOut { tokens: tokens.clone(), ty, value });
                return Ok(Some((value, own)));
            }
            Err(Unknown::Foreign) => return Ok(None),
            Err(Unknown::DivisionByZero) => "divides by zero".into(),
            Err(Unknown::Unsigned(ty)) => format!("negates a `{}`, which has no sign", ty.name),
            Err(Unknown::Overflow(ty)) => format!("overflows `{}`", ty.name),
            Err(Unknown::Mismatch(one, other)) => {
                format!(
                    "has a `{}` where a `{}` belongs; convert it with `as`",
                    one.name, other.name
                )
            }
        };
        Err(tokens.error(format!("this calculation {mistake}")))
    }

    /// `(row, col)`, or a constant of that type.
    pub fn position(&self, tokens: Piece) -> Result<Value<Position>> {
        const HELP: &str = "write a position as `(row, col)`, such as `(4, 4)`";
        let declared = tokens.as_word().and_then(|name| self.constants.find(name));
        let declared = declared.filter(|constant| constant.ty.is_none());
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
