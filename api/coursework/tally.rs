//! Mark arithmetic, in whole numbers, with one rule of rounding: down, once, at the end.

use std::iter::Sum;
use std::ops::Add;

/// Work that counts, in hundredths of a point, so that a credit of 0 to 100 needs no fraction.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Tally {
    pub earned: i64,
    pub possible: i64,
}

impl Tally {
    /// An item worth `points`. Without a credit it does not count yet.
    pub fn of(credit: Option<i64>, points: i64) -> Self {
        credit.map_or_else(Self::default, |credit| Self {
            earned: credit * points,
            possible: 100 * points,
        })
    }

    /// The same work, counted `weight` times.
    pub fn times(self, weight: i64) -> Self {
        Self {
            earned: self.earned * weight,
            possible: self.possible * weight,
        }
    }

    pub fn percent(self) -> Option<i64> {
        (100 * self.earned).checked_div(self.possible)
    }
}

impl Add for Tally {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            earned: self.earned + other.earned,
            possible: self.possible + other.possible,
        }
    }
}

impl Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(tallies: I) -> Self {
        tallies.fold(Self::default(), Add::add)
    }
}

/// A mark that is not negative, exact to two decimals.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Hundredths(pub i64);

impl Hundredths {
    pub fn whole(number: i64) -> Self {
        Self(100 * number)
    }

    /// Spain's 0 to 10 is the percentage with its point moved, so the two never disagree.
    pub fn out_of_ten(percent: i64) -> Self {
        Self(10 * percent)
    }

    /// Writes the mark without trailing zeros.
    pub fn written(self, point: char) -> String {
        match (self.0 / 100, self.0 % 100) {
            (whole, 0) => whole.to_string(),
            (whole, part) if part % 10 == 0 => format!("{whole}{point}{}", part / 10),
            (whole, part) => format!("{whole}{point}{part:02}"),
        }
    }

    pub fn as_f64(self) -> f64 {
        self.0 as f64 / 100.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_point_short_of_250_is_never_100_percent() {
        let percent = (Tally::of(Some(100), 249) + Tally::of(Some(0), 1))
            .percent()
            .unwrap();
        assert_eq!(percent, 99);
        assert_eq!(Hundredths::out_of_ten(percent).written(','), "9,9");
    }

    #[test]
    fn ten_tenths_make_exactly_one() {
        let total: Tally = (0..10).map(|_| Tally::of(Some(10), 1)).sum();
        assert_eq!(Hundredths(total.earned).written('.'), "1");
    }

    #[test]
    fn nothing_counts_without_a_credit_points_or_weight() {
        for tally in [
            Tally::of(None, 5),
            Tally::of(Some(100), 0),
            Tally::of(Some(100), 5).times(0),
        ] {
            assert_eq!(tally.percent(), None);
        }
    }

    #[test]
    fn small_hundredths_keep_their_leading_zero() {
        assert_eq!(Hundredths(205).written('.'), "2.05");
    }
}
