//! Reads rows, and the JSON in their columns.

use rusqlite::{
    Connection, Params, Row, ToSql,
    types::{Assign, Type},
};
use serde::{Serialize, de::DeserializeOwned};

/// A parameter that is stored as JSON text.
pub(crate) struct Json<'a, T>(pub &'a T);

impl<T: Serialize> ToSql for Json<'_, T> {
    fn to_sql(&self, assign: Assign) -> rusqlite::Result<()> {
        let text = serde_json::to_string(self.0);
        text.map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))?.into_sql(assign)
    }
}

pub(crate) fn json<T: DeserializeOwned>(row: &Row, index: usize) -> rusqlite::Result<T> {
    serde_json::from_slice(row.get_ref(index)?.as_bytes()?).map_err(bad_column(index))
}

pub(crate) fn bad_column<Cause: std::error::Error + Send + Sync + 'static>(
    index: usize,
) -> impl Fn(Cause) -> rusqlite::Error {
    move |cause| rusqlite::Error::FromSqlConversionFailure(index, Type::Text, cause.into())
}

pub(crate) fn all<T>(
    db: &Connection,
    sql: &str,
    params: impl Params,
    read: impl FnMut(&Row) -> rusqlite::Result<T>,
) -> rusqlite::Result<Vec<T>> {
    db.prepare_cached(sql)?.query_map(params, read)?.collect()
}

pub(crate) fn run(db: &Connection, sql: &str, params: impl Params) -> rusqlite::Result<usize> {
    db.prepare_cached(sql)?.execute(params)
}

pub(crate) fn exists(db: &Connection, sql: &str, params: impl Params) -> rusqlite::Result<bool> {
    db.prepare_cached(sql)?.exists(params)
}
