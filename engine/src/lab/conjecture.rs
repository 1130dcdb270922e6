//! A student's prediction for a sweep, tested against each cell.

use super::{Cell, Fault, Finding, Formula, Sweep};
use crate::solve::GameResult;

/// A formula, ticked cells, both or neither. Each is tested by itself.
pub struct Conjecture {
    formula: Option<Formula>,
    /// The cells, counted from 0, in which whoever starts is expected to win.
    ticked: Option<Vec<usize>>,
}

/// The result of testing a conjecture on one cell. A part that was not given, or cannot be tested,
/// is `None`.
#[derive(Clone, Copy, Default)]
pub struct Trial {
    pub formula_holds: Option<bool>,
    /// The cell is proved, but the formula cannot be worked out there.
    pub formula_undefined: bool,
    pub ticks_hold: Option<bool>,
}

impl Conjecture {
    pub fn new(
        formula: Option<&str>,
        ticked: Option<Vec<usize>>,
        sweep: &Sweep,
    ) -> Result<Self, Fault> {
        let formula = formula
            .map(|text| Formula::read(text, sweep.down.is_some()))
            .transpose()
            .map_err(|why| Fault::at("conjecture", why))?;
        Ok(Self { formula, ticked })
    }

    pub fn has_formula(&self) -> bool {
        self.formula.is_some()
    }

    pub fn has_ticks(&self) -> bool {
        self.ticked.is_some()
    }

    pub fn test(&self, index: usize, cell: &Cell, finding: Finding) -> Trial {
        let Some(value) = finding.value() else {
            return Trial::default();
        };
        let is_won = value.result == GameResult::Win;
        let formula = self.formula.as_ref().and_then(|formula| {
            let found = if formula.is_a_condition() {
                is_won.into()
            } else {
                finding.figure()?
            };
            let down = cell.down.as_ref().map_or(0, |tick| tick.number);
            Some(formula.gives(found, cell.across.number, down))
        });
        Trial {
            formula_holds: formula.flatten(),
            formula_undefined: formula == Some(None),
            ticks_hold: (self.ticked.as_ref()).map(|cells| cells.contains(&index) == is_won),
        }
    }
}

impl Trial {
    /// Whether every part that could be tested is right.
    pub fn holds(self) -> Option<bool> {
        let parts = [self.formula_holds, self.ticks_hold].into_iter().flatten();
        parts.reduce(|one, other| one && other)
    }
}
