//! Puzzles that are on no shelf: a surprise, or another size of a puzzle. Each goes with what it was made from.

use jogak_puzzle::{ItemId, Puzzle, PuzzleId};
use jogak_session::{Attempt, PlayerId};
use rusqlite::{Connection, OptionalExtension};

use crate::{
    Picture, Store, StoreError, Survives, attempts, puzzles,
    query::{all, run},
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Origin {
    /// The id of a picture in the box, or of a puzzle.
    pub id: String,
    /// If it is the photo of a day.
    pub day: Option<i64>,
}

impl Store {
    /// `picture` is for one that is not here yet.
    pub fn keep_unlisted(
        &mut self,
        puzzle: &Puzzle,
        picture: Option<&Picture>,
        origin: &Origin,
    ) -> Result<(), StoreError> {
        self.write(Survives::Crash, |db| {
            keep(db, puzzle, origin)?;
            picture.map_or(Ok(()), |picture| picture.keep(db))?;
            let sql = "UPDATE photo_box SET last_dealt = (SELECT max(last_dealt) + 1 FROM photo_box WHERE bytes NOT NULL) WHERE picture = ?";
            run(db, sql, [&origin.id]).map(drop)
        })
    }

    pub fn origin(&self, puzzle: &PuzzleId) -> Result<Option<Origin>, StoreError> {
        let sql = "SELECT origin, day FROM unlisted WHERE puzzle = ?";
        self.read(|db| {
            db.query_row(sql, [&puzzle.0], |row| Ok(Origin { id: row.get(0)?, day: row.get(1)? })).optional()
        })
    }

    pub fn photo_of_day(&self, day: i64) -> Result<Option<PuzzleId>, StoreError> {
        self.read(|db| {
            db.query_row("SELECT puzzle FROM unlisted WHERE day = ? ORDER BY rowid", [day], puzzles::id).optional()
        })
    }

    /// The days whose photo a player has made whole.
    pub fn photo_days(&self, player: &PlayerId) -> Result<Vec<i64>, StoreError> {
        let sql = "SELECT DISTINCT day FROM unlisted JOIN attempts USING (puzzle) JOIN results ON attempt = number
            WHERE day NOT NULL AND player = ? AND is_whole ORDER BY day";
        self.read(|db| all(db, sql, [&player.0], |row| row.get(0)))
    }

    /// The latest that a player has finished alone.
    pub fn last_unlisted_game(&self, player: &PlayerId) -> Result<Option<Attempt>, StoreError> {
        let condition =
            "WHERE player = ? AND attempt NOT NULL AND evening IS NULL AND puzzle IN (SELECT puzzle FROM unlisted)
            ORDER BY last_played DESC LIMIT 1";
        self.read(|db| Ok(attempts::select(db, condition, [&player.0])?.pop()))
    }

    /// Those that were dealt and left at a glance. A day's photo is among them only `with_days`.
    pub fn purge_unplayed(&mut self, with_days: bool) -> Result<(), StoreError> {
        let sql = "SELECT puzzle FROM unlisted WHERE (day IS NULL OR ?) AND NOT EXISTS (SELECT 1 FROM attempts WHERE attempts.puzzle = unlisted.puzzle)
            AND puzzle NOT IN (SELECT puzzle FROM joint_boards)";
        self.purge(&self.read(|db| all(db, sql, [with_days], |row| puzzles::id(row).map(ItemId::Puzzle)))?)
    }
}

pub(crate) fn keep(db: &Connection, puzzle: &Puzzle, origin: &Origin) -> rusqlite::Result<()> {
    puzzles::keep(db, puzzle)?;
    run(db, "DELETE FROM shelf WHERE item = ? AND NOT is_set", [&puzzle.id.0])?;
    run(db, "INSERT OR IGNORE INTO unlisted VALUES (?, ?, ?)", (&puzzle.id.0, &origin.id, origin.day)).map(drop)
}

pub(crate) fn made_from(db: &Connection, origin: &str) -> rusqlite::Result<Vec<ItemId>> {
    all(db, "SELECT puzzle FROM unlisted WHERE origin = ?", [origin], |row| puzzles::id(row).map(ItemId::Puzzle))
}
