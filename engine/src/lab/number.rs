//! The numbers of a formula, which are exact fractions.

use num_rational::Ratio;

/// Numerator and denominator are kept within 64 bits, so one operation on two numbers cannot
/// overflow 128.
pub type Number = Ratio<i128>;

pub fn whole(number: impl Into<i128>) -> Number {
    Number::from_integer(number.into())
}

/// `None` for a result that is too large to go on with.
pub fn bounded(number: Number) -> Option<Number> {
    let fits = |term: &i128| term.unsigned_abs() <= i64::MAX.unsigned_abs().into();
    (fits(number.numer()) && fits(number.denom())).then_some(number)
}

pub fn quotient(dividend: Number, divisor: Number) -> Option<Number> {
    (divisor != whole(0)).then(|| dividend / divisor)
}

/// The remainder is never negative, so `-1 mod 3` is 2.
pub fn remainder(dividend: Number, divisor: Number) -> Option<Number> {
    let divisor = divisor.max(-divisor);
    let times = bounded(quotient(dividend, divisor)?)?.floor();
    Some(dividend - bounded(divisor * times)?)
}

/// The exponent must be whole, since a root is seldom a fraction.
pub fn power(base: Number, exponent: Number) -> Option<Number> {
    let exponent = integer(exponent)?;
    let times = exponent.unsigned_abs().try_into().ok()?;
    let (above, below) = (base.numer(), base.denom());
    let raised = bounded(Number::new_raw(
        above.checked_pow(times)?,
        below.checked_pow(times)?,
    ))?;
    if exponent < 0 {
        quotient(whole(1), raised)
    } else {
        Some(raised)
    }
}

pub fn xor(left: Number, right: Number) -> Option<Number> {
    Some(whole(integer(left)? ^ integer(right)?))
}

fn integer(number: Number) -> Option<i128> {
    number.is_integer().then(|| number.to_integer())
}
