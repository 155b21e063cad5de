use std::{
    cell::Cell,
    fs::{self, File, TryLockError},
    path::{Path, PathBuf},
    thread,
    time::{Duration, Instant},
};

use rusqlite::{Connection, MAIN_DB, config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE};

use crate::{
    Store, StoreError, schema,
    scratch::{self, Scratch, with_ending},
    version_1,
};

/// The database, within the data folder.
pub const FILE_NAME: &str = "jogak.sqlite";
const LOCK_NAME: &str = "jogak.lock";
/// An app that has been closed or killed holds its lock until the system has cleared it away.
const TIME_TO_EXIT: Duration = Duration::from_secs(5);
/// In bytes: one page of the smallest size.
const SMALLEST_DATABASE: u64 = 512;
const STATEMENTS_KEPT: usize = 96;

impl Store {
    /// Creates the folder and the database if need be, and brings an older database up to date.
    pub fn open(folder: &Path) -> Result<Self, StoreError> {
        fs::create_dir_all(folder)?;
        let lock = lock(folder)?;
        let file = folder.join(FILE_NAME);
        // SQLite takes a file of one byte for an empty one, and would write over it.
        if fs::metadata(&file).is_ok_and(|file| file.is_file() && (1..SMALLEST_DATABASE).contains(&file.len())) {
            return Err(StoreError::Damaged);
        }
        let mut db = Connection::open(&file)?;

        // Closing folds the write-ahead log into the file, which must not happen to one that we refuse.
        db.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
        let version = schema::inspect(&db)?;
        if db.is_readonly(MAIN_DB)? {
            return Err(StoreError::Unwritable { detail: format!("{FILE_NAME} is read-only") });
        }
        db.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;

        Scratch::clear_all_beside(&file);
        match version {
            0 => schema::create(&mut db, schema::fill_fresh)?,
            1 => db = upgrade(db, &file)?,
            2..schema::VERSION => schema::extend(&mut db, version)?,
            _ => {}
        }
        Ok(Self { db: configure(db)?, file: Some(file), damaged: Cell::new(false), _folder_lock: Some(lock) })
    }

    /// An empty store that lasts until it is dropped.
    pub fn in_memory() -> Result<Self, StoreError> {
        let mut db = Connection::open_in_memory()?;
        schema::create(&mut db, schema::fill_fresh)?;
        Ok(Self { db: configure(db)?, file: None, damaged: Cell::new(false), _folder_lock: None })
    }

    /// Moves a database that cannot be opened out of the way, under a name that says so, and starts an empty one.
    pub fn open_afresh(folder: &Path) -> Result<Self, StoreError> {
        let (lock, file) = (lock(folder)?, folder.join(FILE_NAME));
        let kept = unused_name(&file, "damaged");
        for ending in scratch::JOURNALS.into_iter().chain([""]) {
            if with_ending(&file, ending).exists() {
                fs::rename(with_ending(&file, ending), with_ending(&kept, ending))?;
            }
        }
        drop(lock);
        Self::open(folder)
    }
}

/// The old file stays as it is until the new one has been read back, so a kill at any point loses nothing.
fn upgrade(old: Connection, file: &Path) -> Result<Connection, StoreError> {
    let new = Scratch::beside(file, "new")?;
    // What could not be read may still be rescued by other means.
    if !version_1::convert(&old, &new.0)? {
        old.pragma_update(None, "wal_checkpoint", "TRUNCATE")?;
        fs::copy(file, unused_name(file, "damaged"))?;
    }
    replace(old, file, &new.0)?;
    Ok(Connection::open(file)?)
}

/// Puts `new` in the place of `file`, which `old` has open, in one step.
pub(crate) fn replace(old: Connection, file: &Path, new: &Path) -> Result<(), StoreError> {
    // If the rename then fails, the old file must be whole without its write-ahead log.
    if old.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0))? {
        return Err(StoreError::InUse);
    }
    old.close().map_err(|(_, error)| error)?;
    scratch::remove_journals(file)?;
    Ok(fs::rename(new, file)?)
}

pub(crate) fn connect(file: &Path) -> Result<Connection, StoreError> {
    configure(Connection::open(file)?)
}

fn configure(db: Connection) -> Result<Connection, StoreError> {
    db.pragma_update(None, "journal_mode", "WAL")?;
    db.pragma_update(None, "foreign_keys", true)?;
    // A plain sync on Apple's systems stops at the drive's cache.
    db.pragma_update(None, "fullfsync", true)?;
    // Or a purged photo would stay readable in the file's free pages.
    db.pragma_update(None, "secure_delete", true)?;
    db.set_prepared_statement_cache_capacity(STATEMENTS_KEPT);
    Ok(db)
}

fn unused_name(file: &Path, reason: &str) -> PathBuf {
    let mut names = (1..).map(|number| with_ending(file, &format!(".{reason}-{number}")));
    names.find(|name| !name.exists()).unwrap_or_default()
}

/// Two apps on one folder would both resume the game on screen, and write different actions to its log.
fn lock(folder: &Path) -> Result<File, StoreError> {
    let file = File::options().create(true).write(true).truncate(false).open(folder.join(LOCK_NAME))?;
    let deadline = Instant::now() + TIME_TO_EXIT;
    // Any other error means a file system with no locks, and that is no reason to save nothing.
    while let Err(TryLockError::WouldBlock) = file.try_lock() {
        if Instant::now() >= deadline {
            return Err(StoreError::InUse);
        }
        thread::sleep(TIME_TO_EXIT / 100);
    }
    Ok(file)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_relaunch_waits_for_the_app_that_is_still_ending() {
        let folder = tempfile::tempdir().unwrap();
        let ending = Store::open(folder.path()).unwrap();
        thread::spawn(move || {
            thread::sleep(Duration::from_millis(100));
            drop(ending);
        });
        assert_eq!(Store::open(folder.path()).err(), None);
    }
}
