//! A Kalah position in two words, one for each side, so that a whole sowing is two additions.

use crate::Side;
use crate::games::mancala::rows::{TwoRows, seeds_in};

pub const MOST_PITS: usize = 6;
const ROW: u64 = (1 << (8 * MOST_PITS)) - 1;
const STORE: usize = MOST_PITS;
const ELSEWHERE: u8 = STORE as u8 + 1;
/// A flag bit that marks which of the two words is North's.
const NORTH: u64 = 1 << 63;

/// One word for the mover and one for the opponent. Each has a byte for each pit, and then one for
/// the store.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct KalahBoard {
    own: u64,
    other: u64,
}

/// One of the mover's pits, counted from their left.
pub type OwnPit = u8;

#[derive(Clone, Copy)]
pub struct SowingEffect {
    own: u64,
    other: u64,
    /// The mover's pit where the last seed falls, `STORE`, or `ELSEWHERE`.
    last: u8,
}

/// For each pit and count, what sowing adds to each word.
pub type Sowings = [[SowingEffect; 8]; 256];

pub static SOWINGS: [Sowings; MOST_PITS] = {
    let mut tables = [[[SowingEffect {
        own: 0,
        other: 0,
        last: ELSEWHERE,
    }; 8]; 256]; MOST_PITS];
    let mut case = 0;
    while case < MOST_PITS * MOST_PITS {
        let (pits, from) = (case / MOST_PITS + 1, case % MOST_PITS);
        let (mut own, mut other, mut seeds) = (0_u64, 0, 1);
        while from < pits && seeds < 256 {
            let at = (from + seeds) % (2 * pits + 1);
            let last = if at < pits {
                at
            } else if at == pits {
                STORE
            } else {
                ELSEWHERE as usize
            };
            if at <= pits {
                own += 1 << (8 * last);
            } else {
                other += 1 << (8 * (at - pits - 1));
            }
            let own = own.wrapping_sub((seeds as u64) << (8 * from));
            tables[pits - 1][seeds][from] = SowingEffect {
                own,
                other,
                last: last as u8,
            };
            seeds += 1;
        }
        case += 1;
    }
    tables
};

/// Where a sowing ends.
#[derive(Clone, Copy, PartialEq)]
pub enum Landing {
    Store,
    /// A pit of the mover's that was empty.
    Empty(OwnPit),
    Other,
}

#[inline]
fn byte(word: u64, place: usize) -> u8 {
    (word >> (8 * place)) as u8
}

#[inline]
fn banked(seeds: u8) -> u64 {
    u64::from(seeds) << (8 * STORE)
}

impl KalahBoard {
    pub fn packed(rows: &TwoRows) -> Self {
        let word = |side: Side| {
            let pits = rows.rows[side.index()].iter().rev();
            let row = pits.fold(0, |word, &seeds| word << 8 | u64::from(seeds));
            row + banked(rows.stores[side.index()]) + NORTH * side.index() as u64
        };
        Self {
            own: word(rows.mover),
            other: word(rows.mover.other()),
        }
    }

    pub fn unpacked(self, pits: usize) -> TwoRows {
        let words = Side::BOTH.map(|side| {
            if side == self.mover() {
                self.own
            } else {
                self.other
            }
        });
        TwoRows {
            rows: words.map(|word| word.to_le_bytes()[..pits].to_vec()),
            stores: words.map(|word| byte(word, STORE)),
            mover: self.mover(),
        }
    }

    #[inline]
    pub fn mover(self) -> Side {
        if self.own & NORTH == 0 {
            Side::First
        } else {
            Side::Second
        }
    }

    #[inline]
    pub fn seeds(self, pit: OwnPit) -> u8 {
        byte(self.own, pit.into())
    }

    /// The mover's pits that hold seeds, from the store backwards.
    #[inline]
    pub fn sowable(self) -> impl Iterator<Item = OwnPit> {
        let mut rest = self.own & ROW;
        std::iter::from_fn(move || {
            let pit = rest.checked_ilog2()? / 8;
            rest %= 1 << (8 * pit);
            Some(pit as OwnPit)
        })
    }

    /// The mover's row and the other, a byte for each pit.
    #[inline]
    pub fn rows(self) -> [u64; 2] {
        [self.own & ROW, self.other & ROW]
    }

    /// The mover's store and the other.
    #[inline]
    pub fn stores(self) -> [u8; 2] {
        [byte(self.own, STORE), byte(self.other, STORE)]
    }

    #[inline]
    pub fn lead(self) -> i32 {
        let [own, other] = self.stores();
        i32::from(own) - i32::from(other)
    }

    #[inline]
    pub fn in_play(self) -> u8 {
        seeds_in((self.own & ROW) + (self.other & ROW))
    }

    #[inline]
    pub fn has_an_empty_row(self) -> bool {
        self.rows().contains(&0)
    }

    #[inline]
    pub fn sown(self, pit: OwnPit, sowings: &Sowings) -> (Self, Landing) {
        let sowing = &sowings[usize::from(self.seeds(pit))][usize::from(pit & 7)];
        let sown = Self {
            own: self.own.wrapping_add(sowing.own),
            other: self.other.wrapping_add(sowing.other),
        };
        let landing = match usize::from(sowing.last) {
            STORE => Landing::Store,
            // The byte past the store never holds 1, so `ELSEWHERE` needs no test of its own.
            last if byte(sown.own, last & 7) == 1 => Landing::Empty(sowing.last),
            _ => Landing::Other,
        };
        (sown, landing)
    }

    /// Moves the single seed in `pit`, and the seeds facing it, to the store. If the facing pit is
    /// empty, this happens only with `even_alone`.
    #[inline]
    #[must_use]
    pub fn captured(self, pit: OwnPit, facing: usize, even_alone: bool) -> Self {
        let taken = byte(self.other, facing);
        if taken == 0 && !even_alone {
            return self;
        }
        Self {
            own: self.own - (1 << (8 * pit)) + banked(taken + 1),
            other: self.other & !(0xff << (8 * facing)),
        }
    }

    /// If either row is empty, moves each side's remaining seeds to its own store.
    #[inline]
    #[must_use]
    pub fn swept(self) -> Self {
        if !self.has_an_empty_row() {
            return self;
        }
        let swept = |word: u64| (word & !ROW) + banked(seeds_in(word & ROW));
        Self {
            own: swept(self.own),
            other: swept(self.other),
        }
    }

    #[inline]
    #[must_use]
    pub fn turned(self) -> Self {
        Self {
            own: self.other,
            other: self.own,
        }
    }

    /// The position without its stores or its mover.
    #[inline]
    #[must_use]
    pub fn pits_only(self) -> Self {
        Self::of_rows(self.rows())
    }

    #[inline]
    pub fn of_rows([own, other]: [u64; 2]) -> Self {
        Self { own, other }
    }
}
