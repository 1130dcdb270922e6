//! Short queries that bind only what both databases read alike.

use futures_util::TryStreamExt;
use sqlx::any::{AnyArguments, AnyRow};
use sqlx::{
    Any, AnyConnection, Arguments, AssertSqlSafe, Decode, Either, Executor, FromRow, Row, Type,
};

use super::database::Db;
use crate::error::{Error, Result};

/// `sql!("SELECT name FROM classes WHERE id = $1", id).one(db).await?`
macro_rules! sql {
    ($text:expr $(, $param:expr)* $(,)?) => {
        $crate::store::Query::new($text, vec![$($crate::store::Param::from(&$param)),*])
    };
}
pub(crate) use sql;

pub struct Query {
    text: &'static str,
    params: Vec<Param>,
}

/// PostgreSQL needs to know a NULL's type too.
pub enum Param {
    Number(Option<i64>),
    Text(Option<String>),
}

/// Queries that travel together. Only SQLite takes more than one.
#[derive(Default)]
pub(super) struct Statements {
    text: String,
    arguments: AnyArguments,
}

#[derive(Default)]
pub(super) struct Outcome {
    rows: Vec<AnyRow>,
    /// By the last statement.
    changed: u64,
}

impl Query {
    pub fn new(text: &'static str, params: Vec<Param>) -> Self {
        Self { text, params }
    }

    /// Gives the number of rows changed.
    pub async fn run(self, db: &mut Db) -> Result<u64> {
        Ok(db.change(self).await?.changed)
    }

    /// For a change whose count is not needed. SQLite is sent it with the transaction's next
    /// query or its commit, which then reports any failure: its one writer is kept waiting less.
    pub async fn defer(self, db: &mut Db) -> Result<()> {
        db.defer(self).await
    }

    pub async fn all<T: for<'r> FromRow<'r, AnyRow>>(self, db: &mut Db) -> Result<Vec<T>> {
        self.rows(db)
            .await?
            .iter()
            .map(|row| Ok(T::from_row(row)?))
            .collect()
    }

    pub async fn optional<T: for<'r> FromRow<'r, AnyRow>>(self, db: &mut Db) -> Result<Option<T>> {
        Ok(self.rows(db).await?.first().map(T::from_row).transpose()?)
    }

    /// With no row, the error is a 404.
    pub async fn one<T: for<'r> FromRow<'r, AnyRow>>(self, db: &mut Db) -> Result<T> {
        self.optional(db).await?.ok_or_else(Error::not_found)
    }

    /// The first column of every row.
    pub async fn values<T>(self, db: &mut Db) -> Result<Vec<T>>
    where
        T: for<'r> Decode<'r, Any> + Type<Any>,
    {
        self.rows(db)
            .await?
            .iter()
            .map(|row| Ok(row.try_get(0)?))
            .collect()
    }

    /// The first column of the first row. With no row, the error is a 404.
    pub async fn value<T>(self, db: &mut Db) -> Result<T>
    where
        T: for<'r> Decode<'r, Any> + Type<Any>,
    {
        self.values(db)
            .await?
            .into_iter()
            .next()
            .ok_or_else(Error::not_found)
    }

    async fn rows(self, db: &mut Db) -> Result<Vec<AnyRow>> {
        Ok(db.fetch(self).await?.rows)
    }
}

impl Statements {
    pub fn of(query: Query) -> Result<Self> {
        let mut statements = Self::default();
        statements.push(query)?;
        Ok(statements)
    }

    pub fn push(&mut self, query: Query) -> Result<()> {
        // SQLite would keep it and PostgreSQL would fail.
        let has_nul =
            |param: &Param| matches!(param, Param::Text(Some(text)) if text.contains('\0'));
        if query.params.iter().any(has_nul) {
            return Err(Error::invalid("nul_character"));
        }
        self.write(&query);
        for param in query.params {
            let added = match param {
                Param::Text(text) => self.arguments.add(text),
                Param::Number(number) => self.arguments.add(number),
            };
            added.map_err(Error::internal)?;
        }
        Ok(())
    }

    /// Numbers the placeholders on from those before. Each is cast because, with a bare one in a
    /// condition, SQLite plans the statement again for every value, at several times its cost.
    fn write(&mut self, query: &Query) {
        self.text
            .reserve(query.text.len() + 32 * query.params.len());
        if !self.text.is_empty() {
            self.text.push(';');
        }
        let mut pieces = query.text.split('$');
        self.text.extend(pieces.next());
        for piece in pieces {
            let rest = piece.trim_start_matches(|c: char| c.is_ascii_digit());
            let number: usize = piece[..piece.len() - rest.len()].parse().unwrap_or(0);
            let kind = match query.params.get(number.wrapping_sub(1)) {
                Some(Param::Number(_)) => "BIGINT",
                _ => "TEXT",
            };
            let number = (self.arguments.len() + number).to_string();
            self.text
                .extend(["CAST($", &number, " AS ", kind, ")", rest]);
        }
    }

    pub async fn send(self, connection: &mut AnyConnection) -> Result<Outcome> {
        let query = sqlx::query_with(AssertSqlSafe(self.text), self.arguments);
        let (mut results, mut outcome) = (connection.fetch_many(query), Outcome::default());
        while let Some(result) = results.try_next().await? {
            match result {
                Either::Left(done) => outcome.changed = done.rows_affected(),
                Either::Right(row) => outcome.rows.push(row),
            }
        }
        Ok(outcome)
    }
}
