//! Reads a database of version 1 into a fresh one. The old file is only read.
//!
//! Every id is worked out from what the old database holds, so a store and its older backups agree on them.

mod games;
mod players;
mod puzzles;

use std::path::Path;

use rusqlite::Connection;

use crate::{StoreError, budgets, query::all, schema};

/// Writes the new database to `path`, and reads it back. Says whether all of the old one could be read.
pub(crate) fn convert(old: &Connection, path: &Path) -> Result<bool, StoreError> {
    let mut new = Connection::open(path)?;
    let (is_whole, written) =
        schema::create(&mut new, |new| Ok((fill(old, new)?, counts(new)?))).map_err(|error| match error.into() {
            StoreError::BadRecord { .. } | StoreError::Refused { .. } => StoreError::Damaged,
            error => error,
        })?;
    new.close().map_err(|(_, error)| error)?;

    let new = Connection::open(path)?;
    if schema::is_intact(&new) && counts(&new)? == written {
        return Ok(is_whole);
    }
    Err(StoreError::Unwritable { detail: "the upgraded database does not read back".into() })
}

fn fill(old: &Connection, new: &Connection) -> rusqlite::Result<bool> {
    let players = players::convert(old, new)?;
    let has_all_puzzles = puzzles::convert(old, new, &players)?;
    let has_all_logs = games::convert(old, new, &players)?;
    let sql = "SELECT player, clues_hash, spent FROM hint_budgets";
    for (player, board, spent) in all(old, sql, [], |row| Ok((row.get(0)?, row.get::<_, String>(1)?, row.get(2)?)))? {
        budgets::raise(new, players.get(player), &board, spent)?;
    }
    Ok(has_all_puzzles && has_all_logs)
}

fn counts(db: &Connection) -> rusqlite::Result<Vec<i64>> {
    let count = |table: &String| db.query_row(&format!("SELECT count(*) FROM {table}"), [], |row| row.get(0));
    schema::tables(db)?.iter().map(count).collect()
}
