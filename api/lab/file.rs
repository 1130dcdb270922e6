//! A sweep as a table with a line for each cell: in codes for a program, or in words for a person.

use std::iter::once;

use serde_json::Value;
use siembra_engine::lab::Cell;
use siembra_engine::{Language, Message};

use super::{CellView, Experiment};
use crate::error::{Error, Result};
use crate::gradebook::export::{Dialect, Table};
use crate::i18n;

impl Experiment {
    /// With a language, the file is in its words, and opens in a spreadsheet that is set to it.
    pub(super) fn csv(&self, language: Option<Language>) -> Result<Vec<u8>> {
        let table = language.map_or_else(|| self.in_codes(), |it| self.in_words(it));
        let dialect = match language.map(|it| it.conventions().decimal_separator) {
            Some(',') => Dialect::SpanishExcel,
            _ => Dialect::Plain,
        };
        table.csv(dialect).map_err(Error::internal)
    }

    fn in_codes(&self) -> Table {
        let dials = once(&self.sweep.across).chain(&self.sweep.down);
        let head = dials.map(|(dial, _)| Value::from(dial.id()));
        let head = head.chain(["result", "margin", "plies", "holds"].map(Value::from));
        let row = |cell: CellView| {
            let (result, holds) = (cell.result.as_str().into(), cell.holds.into());
            let found = [result, cell.margin.into(), cell.plies.into(), holds];
            once(cell.across).chain(cell.down).chain(found).collect()
        };
        let rows = self.view().cells.into_iter().map(row);
        Table::of_values(once(head.collect()).chain(rows))
    }

    fn in_words(&self, language: Language) -> Table {
        let say = |message: Message| Value::from(i18n::text(&message, language));
        let (has_formula, has_ticks) = (self.conjecture.has_formula(), self.conjecture.has_ticks());

        let dials = once(&self.sweep.across).chain(&self.sweep.down);
        let dials = dials.zip(["a", "b"]).map(|((dial, _), letter)| {
            let heading = Message::new("lab-column-dial").with("name", dial.name());
            heading.with("letter", letter)
        });
        let columns = ["result", "margin", "plies"].into_iter();
        let columns = columns
            .chain(has_formula.then_some("formula"))
            .chain(has_ticks.then_some("ticks"))
            .map(|column| Message::new(format!("lab-column-{column}")));
        let head = dials.chain(columns).map(say).collect();

        let yes_or_no = |holds: Option<bool>| match holds {
            Some(true) => say(Message::new("answer-yes")),
            Some(false) => say(Message::new("answer-no")),
            None => Value::Null,
        };
        let row = |(cell, found): (&Cell, CellView)| {
            let options = once(&cell.across).chain(&cell.down);
            let options = options.map(|tick| match tick.value {
                Value::Number(_) => tick.value.clone(),
                _ => say(tick.label.clone()),
            });
            let result = Message::new(format!("lab-{}", found.result))
                .with("players", self.sweep.game.sides.len());
            options
                .chain([say(result), found.margin.into(), found.plies.into()])
                .chain(has_formula.then(|| yes_or_no(found.formula_holds)))
                .chain(has_ticks.then(|| yes_or_no(found.ticks_hold)))
                .collect()
        };
        let rows = self.sweep.cells.iter().zip(self.view().cells).map(row);
        Table::of_values(once(head).chain(rows))
    }
}
