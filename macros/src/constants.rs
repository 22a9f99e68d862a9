//! Working out arithmetic on literals, and on the constants of the same block, as the compiler does.

use std::cell::Cell;

use proc_macro2::Ident;

use crate::arithmetic::Expression;
use crate::integer::{Bits, Integer};
use crate::tokens::Piece;

/// Why an expression has no value here.
#[derive(Clone, Copy)]
pub enum Unknown {
    /// Only the compiler can read it.
    Foreign,
    Overflow(Integer),
    /// A minus sign stands before a type that has no sign.
    Unsigned(Integer),
    DivisionByZero,
    Mismatch(Integer, Integer),
}

pub struct Declared {
    pub name: Ident,
    /// `None` for a position.
    pub ty: Option<Integer>,
    pub value: Piece,
    pub worked_out: Cell<Option<Result<Bits, Unknown>>>,
}

/// The constants of a block.
#[derive(Default)]
pub struct Constants(pub Vec<Declared>);

impl Constants {
    /// Two of one name depend on `#[cfg]`, so give none.
    pub fn find(&self, name: &Ident) -> Option<&Declared> {
        let mut named = self.0.iter().filter(|constant| constant.name == *name);
        named.next().filter(|_| named.next().is_none())
    }

    /// The value of an expression, and its type, which is the `wanted` one if there is any.
    pub fn evaluate(
        &self,
        tokens: &Piece,
        wanted: Option<Integer>,
    ) -> Result<(Bits, Integer), Unknown> {
        let expression = Expression::parse(&tokens.0).ok_or(Unknown::Foreign)?;
        let ty = unify(self.type_of(&expression)?, wanted)?.unwrap_or(Integer::DEFAULT);
        Ok((self.value_of(&expression, ty)?, ty))
    }

    /// `None` if that depends on where it stands.
    fn type_of(&self, expression: &Expression) -> Result<Option<Integer>, Unknown> {
        match expression {
            Expression::Literal(_, ty) => Ok(*ty),
            Expression::Constant(name) => {
                self.find(name).and_then(|constant| constant.ty).map(Some).ok_or(Unknown::Foreign)
            }
            Expression::Negate(inner) | Expression::Not(inner) => self.type_of(inner),
            Expression::Cast(inner, ty) => self.type_of(inner).and(Ok(Some(*ty))),
            Expression::Binary(left, "<<" | ">>", right) => {
                self.type_of(right).and(self.type_of(left))
            }
            Expression::Binary(left, _, right) => unify(self.type_of(right)?, self.type_of(left)?),
        }
    }

    fn value_of(&self, expression: &Expression, ty: Integer) -> Result<Bits, Unknown> {
        let apart = |inner, usual| self.value_of(inner, self.type_of(inner)?.unwrap_or(usual));
        let value = match expression {
            &Expression::Literal(value, _) => (value <= ty.max()).then_some(value as Bits),
            Expression::Constant(name) => Some(self.value_of_constant(name)?),
            Expression::Negate(_) if !ty.is_signed() => return Err(Unknown::Unsigned(ty)),
            Expression::Negate(inner) => match **inner {
                Expression::Literal(value, _) if value == ty.max() + 1 => {
                    Some(ty.wrap(value as Bits))
                }
                _ => ty.apply(0, "-", self.value_of(inner, ty)?),
            },
            Expression::Not(inner) => Some(ty.wrap(!self.value_of(inner, ty)?)),
            Expression::Cast(inner, _) => {
                let usual = if inner.is_signed_literal() { ty } else { Integer::DEFAULT };
                Some(ty.wrap(apart(inner, usual)?))
            }
            Expression::Binary(left, operator @ ("<<" | ">>"), right) => {
                ty.apply(self.value_of(left, ty)?, operator, apart(right, Integer::DEFAULT)?)
            }
            Expression::Binary(left, operator, right) => {
                match (self.value_of(left, ty)?, *operator, self.value_of(right, ty)?) {
                    (_, "/" | "%", 0) => return Err(Unknown::DivisionByZero),
                    (left, _, right) => ty.apply(left, operator, right),
                }
            }
        };
        value.ok_or(Unknown::Overflow(ty))
    }

    fn value_of_constant(&self, name: &Ident) -> Result<Bits, Unknown> {
        let Declared { ty, value, worked_out, .. } = self.find(name).ok_or(Unknown::Foreign)?;
        let value = worked_out.get().unwrap_or_else(|| {
            // A cycle comes back to this, and ends.
            worked_out.set(Some(Err(Unknown::Foreign)));
            self.evaluate(value, *ty).map(|(value, _)| value)
        });
        worked_out.set(Some(value));
        value
    }
}

fn unify(one: Option<Integer>, other: Option<Integer>) -> Result<Option<Integer>, Unknown> {
    match one.zip(other) {
        Some((one, other)) if one != other => Err(Unknown::Mismatch(one, other)),
        _ => Ok(one.or(other)),
    }
}
