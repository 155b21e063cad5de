//! What Jogak keeps on a device, in one SQLite database. Any call may wait for the disk.
//!
//! What cannot be read is reported and left as it is.

mod arrivals;
mod attempts;
mod bin;
mod budgets;
mod copying;
mod error;
mod joint;
mod links;
mod open;
mod photo_box;
mod pictures;
mod players;
mod puzzles;
mod query;
mod restore;
mod room;
mod saves;
mod schema;
mod scratch;
mod sets;
mod settings;
mod shelf;
mod unlisted;
mod version_1;

use std::{cell::Cell, fs::File, path::PathBuf};

use rusqlite::{Connection, Transaction};

pub use arrivals::Additions;
pub use attempts::{PlayerHistory, PuzzleProgress};
pub use error::StoreError;
pub use joint::{JointRecord, JointSave};
pub use links::{LinkRecord, LinkSecrets};
pub use open::FILE_NAME;
pub use photo_box::BoxPhoto;
pub use pictures::Picture;
pub use restore::Restored;
pub use room::{RoomRecord, RoundRecord, SeatRecord};
pub use saves::{GameSave, Save, Who};
pub use settings::SettingsRecord;
pub use unlisted::Origin;

pub struct Store {
    db: Connection,
    /// `None` if it is only in memory.
    file: Option<PathBuf>,
    /// Writing to a damaged file could destroy what is still there to be rescued.
    damaged: Cell<bool>,
    /// Held until the database has closed.
    _folder_lock: Option<File>,
}

/// What a commit must survive.
#[derive(Clone, Copy)]
enum Survives {
    /// The app being killed. Needs no sync, which spares the battery and the flash.
    Crash,
    PowerCut,
}

impl Store {
    /// Damage has been found since it was opened, and nothing more is written.
    pub fn is_damaged(&self) -> bool {
        self.damaged.get()
    }

    fn read<T>(&self, query: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> Result<T, StoreError> {
        let answer = query(&self.db).map_err(|error| match error.into() {
            // Damage to a table's definition, an index or a key makes a sound statement fail.
            StoreError::Refused { .. } if !schema::is_intact(&self.db) => StoreError::Damaged,
            error => error,
        });
        if matches!(answer, Err(StoreError::Damaged)) {
            self.damaged.set(true);
        }
        answer
    }

    /// All of the change is kept, or none of it.
    fn write<T>(
        &mut self,
        survives: Survives,
        change: impl FnOnce(&Transaction) -> rusqlite::Result<T>,
    ) -> Result<T, StoreError> {
        if self.damaged.get() {
            return Err(StoreError::Damaged);
        }
        self.read(|db| {
            let synchronous = match survives {
                Survives::Crash => "NORMAL",
                Survives::PowerCut => "FULL",
            };
            db.pragma_update(None, "synchronous", synchronous)?;
            let transaction = Transaction::new_unchecked(db, rusqlite::TransactionBehavior::Immediate)?;
            let answer = change(&transaction)?;
            transaction.commit()?;
            Ok(answer)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_statement_that_fails_is_blamed_on_damage_only_if_there_is_some() {
        let store = Store::in_memory().unwrap();
        let bug = store.read(|db| db.execute("DELETE FROM nowhere", []));
        assert!(matches!(bug, Err(StoreError::Refused { .. })));

        store.db.execute("ALTER TABLE players RENAME name TO oame", []).unwrap();
        assert_eq!(store.players(), Err(StoreError::Damaged));
    }

    #[test]
    fn a_full_disk_is_named_and_the_store_works_again_once_there_is_room() {
        let mut store = Store::in_memory().unwrap();
        let settings = SettingsRecord { language: Some("a".repeat(1 << 20)), ..SettingsRecord::default() };
        store.db.pragma_update(None, "max_page_count", 64).unwrap();
        assert_eq!(store.set_settings(&settings), Err(StoreError::DiskFull));
        assert_eq!(store.settings(), Ok(SettingsRecord::default()));

        store.db.pragma_update(None, "max_page_count", 6400).unwrap();
        store.set_settings(&settings).unwrap();
        assert_eq!(store.settings(), Ok(settings));
    }
}
