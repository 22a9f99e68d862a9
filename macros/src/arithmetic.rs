//! The expressions that the macros read themselves.

use proc_macro2::{Delimiter, Ident, TokenTree};
use syn::Lit;

use crate::integer::Integer;
use crate::tokens::punct;

pub enum Expression {
    /// With its suffix. `u8::MAX` is one too.
    Literal(u128, Option<Integer>),
    Constant(Ident),
    Negate(Box<Self>),
    Not(Box<Self>),
    Cast(Box<Self>, Integer),
    Binary(Box<Self>, &'static str, Box<Self>),
}

/// The binary operators, from those that bind least.
const OPERATORS: [&[&str]; 6] =
    [&["|"], &["^"], &["&"], &["<<", ">>"], &["+", "-"], &["*", "/", "%"]];

impl Expression {
    /// `None` for anything else, which is left to the compiler.
    pub fn parse(mut tokens: &[TokenTree]) -> Option<Self> {
        Self::binary(&mut tokens, 0).filter(|_| tokens.is_empty())
    }

    fn binary(rest: &mut &[TokenTree], level: usize) -> Option<Self> {
        let Some(operators) = OPERATORS.get(level) else { return Self::cast(rest) };
        let mut left = Self::binary(rest, level + 1)?;
        while let Some(operator) = operators.iter().find(|operator| take(rest, operator)) {
            left = Self::Binary(left.into(), operator, Self::binary(rest, level + 1)?.into());
        }
        Some(left)
    }

    fn cast(rest: &mut &[TokenTree]) -> Option<Self> {
        let mut value = Self::unary(rest)?;
        while let [TokenTree::Ident(word), ty, after @ ..] = rest
            && word == "as"
        {
            (value, *rest) = (Self::Cast(value.into(), Integer::named(&ty.to_string())?), after);
        }
        Some(value)
    }

    fn unary(rest: &mut &[TokenTree]) -> Option<Self> {
        match rest.split_off_first()? {
            TokenTree::Punct(mark) => match mark.as_char() {
                '-' => Some(Self::Negate(Self::unary(rest)?.into())),
                '!' => Some(Self::Not(Self::unary(rest)?.into())),
                _ => None,
            },
            ty if take(rest, "::") => {
                let ty = Integer::named(&ty.to_string()).filter(|ty| ty.bits < 128)?;
                (rest.split_off_first()?.to_string() == "MAX")
                    .then(|| Self::Literal(ty.max(), Some(ty)))
            }
            TokenTree::Group(group) if group.delimiter() == Delimiter::Bracket => None,
            TokenTree::Group(group) => Self::parse(&Vec::from_iter(group.stream())),
            TokenTree::Literal(literal) => match Lit::new(literal.clone()) {
                Lit::Int(int) if !int.suffix().starts_with('f') => {
                    Some(Self::Literal(int.base10_parse().ok()?, Integer::named(int.suffix())))
                }
                _ => None,
            },
            TokenTree::Ident(name) => Some(Self::Constant(name.clone())),
        }
    }

    /// Whether a cast gives it its type. That reaches past signs, but past no other operator.
    pub fn is_signed_literal(&self) -> bool {
        match self {
            Self::Negate(inner) | Self::Not(inner) => inner.is_signed_literal(),
            _ => matches!(self, Self::Literal(..)),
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
