//! A tuned evaluation: a sum of terms, each with a weight for each of its cases.
//!
//! A game says what to count, in [`crate::Search::count_terms`]. `benches/tune.rs` finds what each
//! count is worth, and writes that to `engine/weights/`.

/// A row for each term, in the order in which the game counts them, with a weight for each case.
pub type Weights = &'static [&'static [i16]];

/// The weights that tuning wrote for the game with this id.
macro_rules! weights {
    ($id:literal) => {
        include!(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/weights/",
            $id,
            ".txt"
        ))
    };
}
pub(crate) use weights;

/// Takes a position's terms, one call for each.
pub trait Tally {
    /// A term that is worth `amount` times the weight of `case`, which is often a stage of the game.
    fn times(&mut self, amount: i32, case: usize);

    /// A term with a weight for each value of `count`, up to `most`.
    #[inline]
    fn each_up_to(&mut self, count: impl Into<u32>, most: u32) {
        self.times(1, count.into().min(most) as usize);
    }
}

/// Adds the terms up. A case that tuning never met is worth nothing.
pub struct Sum {
    rows: std::slice::Iter<'static, &'static [i16]>,
    pub total: i32,
}

impl Sum {
    #[inline]
    pub fn new(weights: Weights) -> Self {
        Self {
            rows: weights.iter(),
            total: 0,
        }
    }
}

impl Tally for Sum {
    #[inline]
    fn times(&mut self, amount: i32, case: usize) {
        let weight = self.rows.next().and_then(|row| row.get(case));
        self.total += amount * weight.map_or(0, |&weight| i32::from(weight));
    }
}

/// One term of one position, as tuning needs it.
#[derive(Clone, Copy, Debug)]
pub struct Term {
    pub amount: i32,
    pub case: usize,
}

impl Tally for Vec<Term> {
    fn times(&mut self, amount: i32, case: usize) {
        self.push(Term { amount, case });
    }
}
