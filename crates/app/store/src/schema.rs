//! Tells which version a database is of, and whether it is sound.

use rusqlite::Connection;

use crate::{StoreError, players};

/// A released one never changes. Version 2 replaces version 1, and each later one adds to the one before.
const SCHEMAS: &[&str] = &[
    include_str!("../schemas/1.sql"),
    include_str!("../schemas/2.sql"),
    include_str!("../schemas/3.sql"),
    include_str!("../schemas/4.sql"),
    include_str!("../schemas/5.sql"),
    include_str!("../schemas/6.sql"),
];
pub(crate) const VERSION: usize = SCHEMAS.len();

const APPLICATION_ID: i32 = i32::from_be_bytes(*b"Jogk");

/// The version of a database that is ours and sound, or 0 for an empty one. Writes nothing.
pub(crate) fn inspect(db: &Connection) -> Result<usize, StoreError> {
    version(db).map_err(|error| match error {
        StoreError::BadRecord { .. } | StoreError::Refused { .. } => StoreError::Damaged,
        error => error,
    })
}

/// Reads the whole of an up-to-date database, so it is for when something has gone wrong, or must not.
pub(crate) fn is_intact(db: &Connection) -> bool {
    let check = || -> rusqlite::Result<bool> {
        let found = definitions(db)?;
        Ok(definitions(&model(VERSION)?)?.iter().all(|definition| found.contains(definition))
            && db.query_row("PRAGMA main.integrity_check(1)", [], |row| row.get::<_, String>(0))? == "ok"
            && !db.prepare("PRAGMA main.foreign_key_check")?.exists([])?)
    };
    check().unwrap_or(false)
}

/// Makes the tables in an empty database, and has `fill` give them their first rows in the same transaction.
pub(crate) fn create<T>(
    db: &mut Connection,
    fill: impl FnOnce(&Connection) -> rusqlite::Result<T>,
) -> rusqlite::Result<T> {
    let transaction = db.transaction()?;
    transaction.execute_batch(&tables_of(VERSION))?;
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    transaction.pragma_update(None, "user_version", VERSION)?;
    transaction.pragma_update(None, "defer_foreign_keys", true)?;
    let filled = fill(&transaction)?;
    transaction.commit().map(|()| filled)
}

/// Brings a database of version 2 or later up to date, in one transaction.
pub(crate) fn extend(db: &mut Connection, version: usize) -> rusqlite::Result<()> {
    let transaction = db.transaction()?;
    transaction.execute_batch(&SCHEMAS[version..].concat())?;
    transaction.pragma_update(None, "user_version", VERSION)?;
    transaction.commit()
}

/// A fresh device has one player, its owner, who has no name yet.
pub(crate) fn fill_fresh(db: &Connection) -> rusqlite::Result<()> {
    let owner = players::add(db, None, None)?;
    db.execute("INSERT INTO device (id, settings, owner, playing) VALUES (1, '{}', ?1, ?1)", [&owner.0])?;
    players::choose(db, &owner)
}

pub(crate) fn tables(db: &Connection) -> rusqlite::Result<Vec<String>> {
    db.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'")?.query_map([], |row| row.get(0))?.collect()
}

fn version(db: &Connection) -> Result<usize, StoreError> {
    let pragma = |name| db.pragma_query_value(None, name, |row| row.get::<_, i32>(0));
    let (application, version) = (pragma("application_id")?, pragma("user_version")?);
    match (application, usize::try_from(version)) {
        (0, Ok(0)) if tables(db)?.is_empty() => Ok(0),
        (APPLICATION_ID, Ok(version)) if version > VERSION => Err(StoreError::Newer { version }),
        (APPLICATION_ID, Ok(version @ 1..)) if is_sound(db, version)? => Ok(version),
        _ => Err(StoreError::Damaged),
    }
}

/// Pictures, logs and the photo box are nearly all of the file, and checking them would slow every launch. Damage
/// there shows when they are read.
fn is_sound(db: &Connection, version: usize) -> rusqlite::Result<bool> {
    let found = tables(db)?;
    if !tables(&model(version)?)?.iter().all(|table| found.contains(table)) {
        return Ok(false);
    }
    for table in
        found.iter().filter(|table| !["pictures", "actions", "joint_steps", "photo_box"].contains(&table.as_str()))
    {
        if db.query_row("SELECT * FROM pragma_quick_check(?)", [table], |row| row.get::<_, String>(0))? != "ok" {
            return Ok(false);
        }
    }
    Ok(true)
}

fn tables_of(version: usize) -> String {
    SCHEMAS[usize::from(version > 1)..version].concat()
}

/// An empty database of that version.
fn model(version: usize) -> rusqlite::Result<Connection> {
    let model = Connection::open_in_memory()?;
    model.execute_batch(&tables_of(version))?;
    Ok(model)
}

fn definitions(db: &Connection) -> rusqlite::Result<Vec<Option<String>>> {
    db.prepare("SELECT sql FROM main.sqlite_schema")?.query_map([], |row| row.get(0))?.collect()
}
