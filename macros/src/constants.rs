//! Working out arithmetic on literals, and on the constants of the same block.

use std::cell::Cell;

use proc_macro2::{Delimiter, Ident, TokenTree};
use syn::Lit;

use crate::tokens::{Piece, punct};

/// An integer type. `usize` is taken to have 64 bits, and the compiler confirms each result.
#[derive(Clone, Copy)]
pub struct Integer {
    bits: u32,
    is_signed: bool,
}

impl Integer {
    pub fn named(name: &str) -> Option<Self> {
        let bits = match name.strip_prefix(['i', 'u'])? {
            "size" => 64,
            bits @ ("8" | "16" | "32" | "64" | "128") => bits.parse().ok()?,
            _ => return None,
        };
        Some(Self { bits, is_signed: name.starts_with('i') })
    }

    /// Keeps the bits that fit, as `as` does.
    fn wrap(self, value: i128) -> i128 {
        let (spare, high) = (128 - self.bits, value << (128 - self.bits));
        if self.is_signed { high >> spare } else { (high as u128 >> spare) as i128 }
    }
}

/// Why an expression has no value here.
pub enum Unknown {
    /// Only the compiler can read it.
    Foreign,
    /// It overflows, or divides by zero.
    Undefined,
}

/// A number, and its type if anything has said so.
type Typed = (i128, Option<Integer>);

pub struct Declared {
    pub name: Ident,
    /// `None` for a position.
    pub ty: Option<Integer>,
    pub value: Piece,
    /// Set while it is being worked out, so that a cycle ends.
    pub is_busy: Cell<bool>,
}

/// The constants of a block.
#[derive(Default)]
pub struct Constants(pub Vec<Declared>);

/// The binary operators, from those that bind least.
const OPERATORS: [&[&str]; 6] =
    [&["|"], &["^"], &["&"], &["<<", ">>"], &["+", "-"], &["*", "/", "%"]];

impl Constants {
    /// The constant that is all of these tokens. Two of one name depend on `#[cfg]`, so give none.
    pub fn find(&self, tokens: &Piece) -> Option<&Declared> {
        let mut named = self.0.iter().filter(|constant| tokens.as_word() == Some(&constant.name));
        named.next().filter(|_| named.next().is_none())
    }

    /// The value of an expression, whose literals are of type `usual` unless they say otherwise.
    pub fn evaluate(&self, tokens: &Piece, usual: Integer) -> Result<i128, Unknown> {
        let mut rest = &tokens.0[..];
        let (value, _) = self.binary(&mut rest, usual, 0)?;
        if rest.is_empty() { Ok(value) } else { Err(Unknown::Foreign) }
    }

    fn binary(
        &self,
        rest: &mut &[TokenTree],
        usual: Integer,
        level: usize,
    ) -> Result<Typed, Unknown> {
        let Some(operators) = OPERATORS.get(level) else { return self.cast(rest, usual) };
        let (mut left, mut ty) = self.binary(rest, usual, level + 1)?;
        while let Some(&operator) = operators.iter().find(|operator| take(rest, operator)) {
            let (right, right_ty) = self.binary(rest, ty.unwrap_or(usual), level + 1)?;
            let is_shift = operator.len() == 2;
            ty = ty.or(right_ty.filter(|_| !is_shift));
            let own = ty.unwrap_or(usual);
            let places = u32::try_from(right).ok().filter(|&places| places < own.bits);
            let result = match operator {
                "|" => Some(left | right),
                "^" => Some(left ^ right),
                "&" => Some(left & right),
                "<<" => places.map(|places| own.wrap(left << places)),
                ">>" => places.map(|places| left >> places),
                "+" => left.checked_add(right),
                "-" => left.checked_sub(right),
                "*" => left.checked_mul(right),
                "/" => left.checked_div(right),
                _ => left.checked_rem(right),
            };
            left = result.ok_or(if own.bits == 128 || is_shift {
                Unknown::Foreign
            } else {
                Unknown::Undefined
            })?;
        }
        Ok((left, ty))
    }

    fn cast(&self, rest: &mut &[TokenTree], usual: Integer) -> Result<Typed, Unknown> {
        let mut value = self.unary(rest, usual)?;
        while let [TokenTree::Ident(word), ty, after @ ..] = rest
            && word == "as"
        {
            let ty = Integer::named(&ty.to_string()).ok_or(Unknown::Foreign)?;
            (value, *rest) = ((ty.wrap(value.0), Some(ty)), after);
        }
        Ok(value)
    }

    fn unary(&self, rest: &mut &[TokenTree], usual: Integer) -> Result<Typed, Unknown> {
        if take(rest, "-") {
            return self.unary(rest, usual).map(|(value, ty)| (value.wrapping_neg(), ty));
        }
        if take(rest, "!") {
            return self
                .unary(rest, usual)
                .map(|(value, ty)| (ty.unwrap_or(usual).wrap(!value), ty));
        }
        let first = rest.split_off_first().ok_or(Unknown::Foreign)?;
        match first {
            TokenTree::Group(group) if group.delimiter() != Delimiter::Bracket => {
                let inner = Piece::new(group.stream());
                let mut inner = &inner.0[..];
                let value = self.binary(&mut inner, usual, 0)?;
                if inner.is_empty() { Ok(value) } else { Err(Unknown::Foreign) }
            }
            TokenTree::Literal(literal) => match Lit::new(literal.clone()) {
                Lit::Int(int) if !int.suffix().starts_with('f') => Ok((
                    int.base10_parse().or(Err(Unknown::Foreign))?,
                    Integer::named(int.suffix()),
                )),
                _ => Err(Unknown::Foreign),
            },
            _ if take(rest, "::") => {
                let ty = Integer::named(&first.to_string()).filter(|ty| ty.bits < 128);
                let is_max = rest.split_off_first().is_some_and(|name| name.to_string() == "MAX");
                let ty = ty.filter(|_| is_max).ok_or(Unknown::Foreign)?;
                Ok(((1 << (ty.bits - u32::from(ty.is_signed))) - 1, Some(ty)))
            }
            _ => {
                let constant = self
                    .find(&Piece(vec![first.clone()]))
                    .filter(|constant| !constant.is_busy.get());
                let (constant, ty) = constant
                    .and_then(|constant| Some((constant, constant.ty?)))
                    .ok_or(Unknown::Foreign)?;
                constant.is_busy.set(true);
                let value = self.evaluate(&constant.value, ty);
                constant.is_busy.set(false);
                Ok((value?, Some(ty)))
            }
        }
    }
}

/// Takes some punctuation, if it is next.
fn take(rest: &mut &[TokenTree], marks: &str) -> bool {
    let is_next = rest.iter().take(marks.len()).map(punct).eq(marks.chars().map(Some));
    if is_next {
        *rest = &rest[marks.len()..];
    }
    is_next
}
