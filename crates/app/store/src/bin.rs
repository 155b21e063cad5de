//! Deleted sets and puzzles wait here, whole, before they go for good.

use jogak_puzzle::{ItemId, PictureId, PuzzleId};
use rusqlite::Connection;

use crate::{
    Store, StoreError, Survives,
    query::{all, run},
    sets, shelf, unlisted,
};

const DAY_S: u64 = 24 * 60 * 60;
const WAIT_S: u64 = 30 * DAY_S;
/// The device's clock may be wrong by years, and then be put right. So the bin counts the time
/// between its own looks at it, and believes no more than this of each gap.
const LONGEST_STEP_S: u64 = 3 * DAY_S;

/// Hint budgets stay, because importing the same clues again gives no hint back.
const PURGE_PUZZLE: &[&str] = &[
    "DELETE FROM attempts WHERE puzzle = ?",
    "DELETE FROM pictures WHERE id IN (SELECT picture FROM versions WHERE puzzle = ?1)
        AND NOT EXISTS (SELECT 1 FROM versions WHERE picture = pictures.id AND puzzle != ?1)
        AND NOT EXISTS (SELECT 1 FROM photo_box WHERE picture = pictures.id AND bytes NOT NULL)",
    "DELETE FROM joint_boards WHERE puzzle = ?",
    "DELETE FROM unlisted WHERE puzzle = ?",
    "DELETE FROM versions WHERE puzzle = ?",
    "DELETE FROM captions WHERE puzzle = ?",
    "DELETE FROM makers WHERE puzzle = ?",
    "DELETE FROM rounds WHERE puzzle = ?",
    "DELETE FROM puzzles WHERE id = ?",
];

impl Store {
    /// Deleted last first.
    pub fn bin(&self) -> Result<Vec<ItemId>, StoreError> {
        self.read(|db| all(db, "SELECT item, is_set FROM bin ORDER BY number DESC", [], shelf::item))
    }

    /// Passes over what is not the user's own.
    pub fn delete(&mut self, item: &ItemId) -> Result<(), StoreError> {
        self.write(Survives::PowerCut, |db| wind_clock(db).and_then(|()| put_in(db, item)))
    }

    pub fn undelete(&mut self, item: &ItemId) -> Result<(), StoreError> {
        self.write(Survives::PowerCut, |db| take_out(db, item).map(drop))
    }

    /// Removes for good what has waited for 30 days.
    pub fn purge_bin(&mut self) -> Result<(), StoreError> {
        self.write(Survives::Crash, |db| wind_clock(db))?;
        let sql = "SELECT item, is_set FROM bin WHERE deleted_at + ? <= (SELECT bin_clock FROM device)";
        self.purge(&self.read(|db| all(db, sql, [WAIT_S], shelf::item))?)
    }

    pub fn empty_bin(&mut self) -> Result<(), StoreError> {
        self.purge(&self.bin()?)
    }

    pub(crate) fn purge(&mut self, items: &[ItemId]) -> Result<(), StoreError> {
        if items.is_empty() { Ok(()) } else { self.purge_with(items, |_| Ok(())) }
    }

    /// `more` goes in the same transaction.
    pub(crate) fn purge_with(
        &mut self,
        items: &[ItemId],
        more: impl FnOnce(&Connection) -> rusqlite::Result<()>,
    ) -> Result<(), StoreError> {
        for item in items {
            // Deleting a damaged row could free pages that belong to others.
            self.read(|db| pictures(db, item))?.iter().try_for_each(|id| self.whole_picture(id).map(drop))?;
        }
        self.write(Survives::Crash, |db| items.iter().try_for_each(|item| purge(db, item)).and_then(|()| more(db)))?;
        // The write-ahead log still holds what the pages were.
        self.read(|db| db.pragma_update(None, "wal_checkpoint", "TRUNCATE"))
    }
}

pub(crate) fn put_in(db: &Connection, item: &ItemId) -> rusqlite::Result<()> {
    let sql = "INSERT OR IGNORE INTO bin (item, is_set, deleted_at) SELECT ?1, ?2, bin_clock FROM device
        WHERE iif(?2, EXISTS (SELECT 1 FROM sets WHERE sets.id = ?1), EXISTS (SELECT 1 FROM puzzles WHERE puzzles.id = ?1))";
    run(db, sql, shelf::key(item)).map(drop)
}

/// Says whether it was there.
pub(crate) fn take_out(db: &Connection, item: &ItemId) -> rusqlite::Result<bool> {
    Ok(run(db, "DELETE FROM bin WHERE item = ? AND is_set = ?", shelf::key(item))? > 0)
}

fn wind_clock(db: &Connection) -> rusqlite::Result<()> {
    let sql = "UPDATE device SET bin_clock = bin_clock + max(0, min(?, unixepoch() - bin_clock_read_at)),
        bin_clock_read_at = unixepoch()";
    run(db, sql, [LONGEST_STEP_S]).map(drop)
}

fn puzzles(db: &Connection, item: &ItemId) -> rusqlite::Result<Vec<PuzzleId>> {
    match item {
        ItemId::Puzzle(id) => Ok(vec![id.clone()]),
        ItemId::Set(id) => sets::rounds(db, id),
    }
}

fn pictures(db: &Connection, item: &ItemId) -> rusqlite::Result<Vec<PictureId>> {
    let (sql, mut pictures) = ("SELECT picture FROM versions WHERE puzzle = ? AND picture NOT NULL", Vec::new());
    for puzzle in puzzles(db, item)? {
        pictures.extend(all(db, sql, [puzzle.0], |row| row.get(0).map(PictureId))?);
    }
    Ok(pictures)
}

/// A set takes along the rounds that are in no other.
fn purge(db: &Connection, item: &ItemId) -> rusqlite::Result<()> {
    match item {
        ItemId::Puzzle(id) => {
            unlisted::made_from(db, &id.0)?.iter().try_for_each(|item| purge(db, item))?;
            PURGE_PUZZLE.iter().try_for_each(|sql| run(db, sql, [&id.0]).map(drop))?;
        }
        ItemId::Set(id) => {
            let rounds = sets::rounds(db, id)?;
            run(db, "DELETE FROM rounds WHERE set_id = ?", [&id.0])?;
            run(db, "DELETE FROM sets WHERE id = ?", [&id.0])?;
            for puzzle in rounds {
                if !sets::is_round(db, &puzzle)? {
                    purge(db, &ItemId::Puzzle(puzzle))?;
                }
            }
        }
    }
    run(db, "DELETE FROM shelf WHERE item = ? AND is_set = ?", shelf::key(item))?;
    take_out(db, item).map(drop)
}
