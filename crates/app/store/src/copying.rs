//! Copies the whole database to a fresh file, for a backup or to leave damaged pages behind.

use std::{fs::File, path::Path};

use jogak_puzzle::PictureId;
use rusqlite::{Connection, params_from_iter, types::Value};

use crate::{Store, StoreError, open, pictures, query::all, schema, scratch::Scratch};

impl Store {
    /// A compact copy of the database, in a file that goes when it is closed.
    pub fn snapshot(&mut self) -> Result<File, StoreError> {
        let scratch = Scratch::beside(self.file()?, "backup")?;
        if self.copy_to(&scratch.0)? {
            // The backup is sound either way, and the next read of that picture tries again.
            let _ = self.rebuild();
        }
        Ok(File::open(&scratch.0)?)
    }

    /// Goes on in a fresh file, in which each damaged picture is marked as such.
    pub(crate) fn rebuild(&mut self) -> Result<(), StoreError> {
        if self.damaged.get() {
            return Err(StoreError::Damaged);
        }
        let file = self.file()?.to_owned();
        let fresh = Scratch::beside(&file, "new")?;
        self.copy_to(&fresh.0)?;
        let old = std::mem::replace(&mut self.db, Connection::open_in_memory()?);
        let replaced = open::replace(old, &file, &fresh.0);
        self.db = open::connect(&file).inspect_err(|_| self.damaged.set(true))?;
        replaced
    }

    pub(crate) fn file(&self) -> Result<&Path, StoreError> {
        self.file.as_deref().ok_or_else(|| StoreError::Unwritable { detail: "there is no data folder".into() })
    }

    /// Says whether it found a picture to be damaged that was not known to be.
    fn copy_to(&self, path: &Path) -> Result<bool, StoreError> {
        let mut copy = Connection::open(path)?;
        self.read(|db| schema::create(&mut copy, |copy| fill(db, copy)))
    }
}

fn fill(from: &Connection, to: &Connection) -> rusqlite::Result<bool> {
    for table in schema::tables(to)?.iter().filter(|table| *table != "pictures") {
        let mut select = from.prepare(&format!("SELECT * FROM {table}"))?;
        let columns = select.column_count();
        let mut insert = to.prepare(&format!("INSERT INTO {table} VALUES ({})", vec!["?"; columns].join(",")))?;
        let mut rows = select.query([])?;
        while let Some(row) = rows.next()? {
            let values = (0..columns).map(|index| row.get(index)).collect::<rusqlite::Result<Vec<Value>>>()?;
            insert.execute(params_from_iter(values))?;
        }
    }
    let sql =
        "SELECT picture FROM versions WHERE picture NOT NULL UNION SELECT picture FROM photo_box WHERE bytes NOT NULL";
    let ids = all(to, sql, [], |row| row.get(0).map(PictureId))?;
    ids.iter().try_fold(false, |has_found, id| Ok(pictures::copy(from, to, id)? || has_found))
}
