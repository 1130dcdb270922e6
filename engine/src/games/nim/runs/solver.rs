//! Exact values for Nimbi and the chain: a table for a small grid, and otherwise a sum of parts.

use std::sync::Arc;

use super::layers::{Layers, MOST_COUNTERS};
use super::layout::Form;
use super::{Last, Runs, RunsPosition};
use crate::board::{Mask, spots};
use crate::solve::{self, GameResult, Impartial, Solve, Solver, Value};
use crate::{Budget, Exhausted};

/// A flag added to a chain's length while the chain is still a closed ring.
const CLOSED: u64 = 1 << 32;

pub fn of(game: &Runs) -> Solver<Runs> {
    let layout = &game.layout;
    if layout.form != Form::RowsAndColumns {
        return solve::heaps(game, layout.form);
    }
    let rows: Vec<_> = layout.board.reading_rows().map(|row| row.len()).collect();
    if layout.board.all().count_ones() > MOST_COUNTERS {
        return Box::new(Mirroring {
            game: game.clone(),
            otherwise: solve::heaps(game, rows),
        });
    }
    let (game, mut table) = (game.clone(), None::<Arc<Layers>>);
    let fetch = move || {
        solve::cached(
            &format!("{rows:?} {:?}", game.last),
            Layers::bytes(&game),
            || Layers::build(&game),
        )
    };
    solve::own(move |left: &RunsPosition| {
        Some(table.get_or_insert_with(&fetch).value(left.counters))
    })
}

/// On a grid too large to tabulate, symmetry still proves some positions lost.
struct Mirroring {
    game: Runs,
    otherwise: Solver<Runs>,
}

impl Solve<Runs> for Mirroring {
    fn stop_sharing(&mut self) {
        self.otherwise.stop_sharing();
    }

    fn value(&mut self, left: &RunsPosition, budget: &mut Budget) -> Result<Value, Exhausted> {
        let searched = self.otherwise.value(left, budget);
        match searched.is_err() && self.game.can_be_copied(left.counters) {
            true => Ok(Value::new(GameResult::Loss)),
            false => searched,
        }
    }
}

impl Runs {
    /// Whether the opponent can answer every move with its image under a half turn, until the last
    /// counter.
    pub fn can_be_copied(&self, counters: Mask) -> bool {
        let half_turn = self
            .layout
            .half_turn
            .as_ref()
            .filter(|_| self.last == Last::Wins);
        half_turn.is_some_and(|turn| {
            turn.mask(counters) == counters
                && self.runs_in(counters).all(|run| turn.mask(run) & run == 0)
        })
    }

    fn runs_in(&self, counters: Mask) -> impl Iterator<Item = Mask> {
        self.layout
            .runs
            .iter()
            .map(|run| run.counters)
            .filter(move |run| run & !counters == 0)
    }

    /// The groups of counters that touch along the board's lines.
    fn groups(&self, mut counters: Mask) -> Vec<Mask> {
        let mut groups = Vec::new();
        while counters != 0 {
            let (mut group, mut newest) = (0, counters & counters.wrapping_neg());
            while newest != 0 {
                group |= newest;
                let around =
                    spots(newest).fold(0, |all, spot| all | self.layout.board.neighbours(spot));
                newest = around & counters & !group;
            }
            counters ^= group;
            groups.push(group);
        }
        groups
    }

    /// The lengths of the arcs left in a ring.
    fn arcs(&self, counters: Mask) -> Vec<u64> {
        let places = self.layout.board.all().count_ones();
        let first_gap = counters.trailing_ones();
        if first_gap == places {
            return vec![CLOSED + u64::from(places)];
        }
        let around: Vec<_> = (0..places)
            .map(|step| counters >> ((first_gap + step) % places) & 1)
            .collect();
        around
            .split(|&counter| counter == 0)
            .map(|arc| arc.len() as u64)
            .collect()
    }
}

/// On a full grid, a part is coded as its mask of counters. On rows and chains, it is coded as its
/// length.
impl Impartial for Runs {
    fn heaps(&self, left: &RunsPosition) -> Vec<u64> {
        match self.layout.form {
            Form::RowsAndColumns => self.groups(left.counters),
            Form::Rows => self
                .groups(left.counters)
                .iter()
                .map(|group| group.count_ones().into())
                .collect(),
            Form::Ring => self.arcs(left.counters),
        }
    }

    fn heap_moves(&self, part: u64) -> Vec<Vec<u64>> {
        let splits = |most: u64| {
            let rests = (1..=most.min(part)).map(|taken| part - taken);
            rests
                .flat_map(|rest| (0..=rest / 2).map(move |left| vec![left, rest - left]))
                .collect()
        };
        match self.layout.form {
            Form::RowsAndColumns => self
                .runs_in(part)
                .map(|run| self.groups(part ^ run))
                .collect(),
            Form::Rows => splits(part),
            Form::Ring if part < CLOSED => splits(2),
            Form::Ring => (1..=(part - CLOSED).min(2))
                .map(|taken| vec![part - CLOSED - taken])
                .collect(),
        }
    }

    fn is_misere(&self) -> bool {
        self.last == Last::Loses
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::nim::runs::RunsLayout;
    use crate::{Notation, Side};

    fn on(layout: RunsLayout, last: Last) -> Runs {
        Runs {
            layout: Arc::new(layout),
            last,
        }
    }

    #[test]
    fn every_solver_agrees_with_retrograde_analysis_on_small_boards() {
        for last in [Last::Wins, Last::Loses] {
            let grids = [
                (&[2, 2][..], true),
                (&[4, 4, 4], true),
                (&[5, 2, 4], true),
                (&[5, 2, 4], false),
            ];
            let layouts = grids.map(|(rows, columns)| RunsLayout::grid(rows, columns));
            for (index, layout) in layouts
                .into_iter()
                .chain([1, 2, 3, 11].map(RunsLayout::ring))
                .enumerate()
            {
                let (game, budget) = (on(layout, last), &mut Budget::new(u64::MAX));
                let mut plain = solve::table(&game, (index, last));
                for counters in 1..=game.layout.board.all() {
                    let left = RunsPosition {
                        counters,
                        mover: Side::First,
                    };
                    let expected = plain.value(&left, budget).unwrap();
                    let by_parts = solve::heaps(&game, index).value(&left, budget).unwrap();
                    let own = of(&game).value(&left, budget).unwrap();
                    let about = format!("{} {last:?}", game.write_position(&left));
                    assert_eq!(
                        (own.result, own.plies),
                        (expected.result, expected.plies),
                        "{about}"
                    );
                    assert_eq!(by_parts.result, expected.result, "{about}");
                    let is_grid = game.layout.form == Form::RowsAndColumns;
                    assert!(
                        !(is_grid && game.can_be_copied(counters))
                            || expected.result == GameResult::Loss,
                        "{about}"
                    );
                }
            }
        }
    }

    /// OEIS A002186.
    #[test]
    fn the_rows_of_a_broken_chain_have_the_values_of_kayles() {
        let game = on(RunsLayout::ring(20), Last::Wins);
        let values = (0..16).map(|length| {
            let left = RunsPosition {
                counters: (1 << length) - 1,
                mover: Side::First,
            };
            solve::grundy(&game, &left, &mut Budget::new(10_000)).unwrap()
        });
        assert_eq!(
            values.collect::<Vec<_>>(),
            [0, 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6, 4, 1, 2, 7]
        );
    }
}
