use jogak_puzzle::{ItemId, PuzzleId, Set, SetId};
use rusqlite::{Connection, OptionalExtension};

use crate::{
    Store, StoreError, puzzles,
    query::{Json, all, json, run},
    shelf,
};

impl Store {
    /// With the rounds that are in the bin too.
    pub fn set(&self, id: &SetId) -> Result<Option<Set>, StoreError> {
        self.read(|db| get(db, id))
    }

    /// Without the rounds that are in the bin.
    pub fn playable_set(&self, id: &SetId) -> Result<Option<Set>, StoreError> {
        let sql = "SELECT puzzle FROM rounds WHERE set_id = ?
            AND NOT EXISTS (SELECT 1 FROM bin WHERE item = puzzle AND NOT is_set) ORDER BY position";
        self.read(|db| {
            get(db, id)?.map(|set| Ok(Set { rounds: all(db, sql, [&id.0], puzzles::id)?, ..set })).transpose()
        })
    }

    pub fn set_count(&self) -> Result<usize, StoreError> {
        self.read(|db| db.query_row("SELECT count(*) FROM sets", [], |row| row.get(0)))
    }

    /// The sets that a puzzle is a round of: those on the shelf, oldest first, then those in the bin.
    pub fn sets_of(&self, puzzle: &PuzzleId) -> Result<Vec<SetId>, StoreError> {
        let sql = "SELECT set_id FROM rounds JOIN shelf ON item = set_id AND is_set WHERE puzzle = ?
            ORDER BY EXISTS (SELECT 1 FROM bin WHERE bin.item = set_id AND bin.is_set), number";
        self.read(|db| all(db, sql, [&puzzle.0], |row| row.get(0).map(SetId)))
    }
}

pub(crate) fn get(db: &Connection, id: &SetId) -> rusqlite::Result<Option<Set>> {
    let rounds = rounds(db, id)?;
    let mut query = db.prepare_cached("SELECT revision, title FROM sets WHERE id = ?")?;
    query
        .query_row([&id.0], |row| Ok(Set { id: id.clone(), revision: json(row, 0)?, title: json(row, 1)?, rounds }))
        .optional()
}

pub(crate) fn rounds(db: &Connection, id: &SetId) -> rusqlite::Result<Vec<PuzzleId>> {
    all(db, "SELECT puzzle FROM rounds WHERE set_id = ? ORDER BY position", [&id.0], puzzles::id)
}

/// Its rounds leave the shelf for it, and one that is in no set any more goes back there.
pub(crate) fn keep(db: &Connection, set: &Set) -> rusqlite::Result<()> {
    let before = rounds(db, &set.id)?;
    let sql = "INSERT INTO sets VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET (revision, title) = (?2, ?3)";
    run(db, sql, (&set.id.0, Json(&set.revision), Json(&set.title)))?;
    run(db, "DELETE FROM rounds WHERE set_id = ?", [&set.id.0])?;
    for (position, puzzle) in set.rounds.iter().enumerate() {
        run(db, "INSERT INTO rounds SELECT ?, ?, id FROM puzzles WHERE id = ?", (&set.id.0, position, &puzzle.0))?;
        run(db, "DELETE FROM shelf WHERE item = ? AND NOT is_set", [&puzzle.0])?;
    }
    for puzzle in before {
        if !is_round(db, &puzzle)? {
            shelf::add(db, &ItemId::Puzzle(puzzle))?;
        }
    }
    shelf::add(db, &ItemId::Set(set.id.clone()))
}

pub(crate) fn is_round(db: &Connection, puzzle: &PuzzleId) -> rusqlite::Result<bool> {
    crate::query::exists(db, "SELECT 1 FROM rounds WHERE puzzle = ?", [&puzzle.0])
}
