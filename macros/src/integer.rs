//! Rust's integer types, and their arithmetic.

/// `usize` is taken to have 64 bits, and the compiler confirms each result.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Integer {
    pub name: &'static str,
    pub bits: u32,
}

/// A value of any integer type. The upper half of `u128` is negative here, as after `as i128`.
pub type Bits = i128;

impl Integer {
    /// That of a literal which nothing gives a type.
    pub const DEFAULT: Self = Self { name: "i32", bits: 32 };

    pub fn named(name: &str) -> Option<Self> {
        const NAMES: &str = "i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize";
        let name = NAMES.split(' ').find(|known| *known == name)?;
        Some(Self { name, bits: name[1..].parse().unwrap_or(64) })
    }

    pub fn is_signed(self) -> bool {
        self.name.starts_with('i')
    }

    pub fn max(self) -> u128 {
        u128::MAX >> (128 - self.bits + u32::from(self.is_signed()))
    }

    /// Keeps the bits that fit, as `as` does.
    pub fn wrap(self, value: Bits) -> Bits {
        let (spare, high) = (128 - self.bits, value << (128 - self.bits));
        if self.is_signed() { high >> spare } else { (high as u128 >> spare) as Bits }
    }

    /// `None` on overflow. A divisor is not 0.
    pub fn apply(self, left: Bits, operator: &str, right: Bits) -> Option<Bits> {
        macro_rules! checked_as {
            ($wide:ty) => {{
                let (left, right) = (left as $wide, right as $wide);
                let places = u32::try_from(right).ok().filter(|&places| places < self.bits);
                let result = match operator {
                    "|" => left | right,
                    "^" => left ^ right,
                    "&" => left & right,
                    "<<" => self.wrap((left << places?) as Bits) as $wide,
                    ">>" => left >> places?,
                    "+" => left.checked_add(right)?,
                    "-" => left.checked_sub(right)?,
                    "*" => left.checked_mul(right)?,
                    "/" => left.checked_div(right)?,
                    _ => left.checked_rem(right)?,
                };
                result as Bits
            }};
        }
        // A remainder overflows whenever its quotient does.
        if operator == "%" {
            self.apply(left, "/", right)?;
        }
        let result = if self.is_signed() { checked_as!(i128) } else { checked_as!(u128) };
        (self.wrap(result) == result).then_some(result)
    }
}
