//! The sets and lone puzzles, in the order in which they came.

use jogak_puzzle::{ItemId, PuzzleId, SetId};
use rusqlite::{Connection, Row};

use crate::{
    Store, StoreError,
    query::{all, exists, run},
};

const NOT_IN_BIN: &str = "NOT EXISTS (SELECT 1 FROM bin WHERE bin.item = shelf.item AND bin.is_set = shelf.is_set)";
const ROUND_NOT_IN_BIN: &str = "NOT EXISTS (SELECT 1 FROM bin WHERE bin.item = puzzle AND NOT bin.is_set)";

impl Store {
    /// Newest first. A set whose rounds are all in the bin is left out.
    pub fn shelf(&self, skip: usize, count: usize) -> Result<Vec<ItemId>, StoreError> {
        let sql = format!(
            "SELECT item, is_set FROM shelf WHERE {NOT_IN_BIN}
                AND (NOT is_set OR EXISTS (SELECT 1 FROM rounds WHERE set_id = shelf.item AND {ROUND_NOT_IN_BIN}))
            ORDER BY number DESC LIMIT ? OFFSET ?"
        );
        self.read(|db| all(db, &sql, [count, skip], item))
    }

    /// Whether a puzzle can be played: from the shelf, alone or as a round, or as one that is on no shelf.
    pub fn is_on_shelf(&self, puzzle: &PuzzleId) -> Result<bool, StoreError> {
        self.read(|db| has(db, puzzle))
    }
}

pub(crate) fn has(db: &Connection, puzzle: &PuzzleId) -> rusqlite::Result<bool> {
    let sql = format!(
        "SELECT 1 FROM shelf WHERE item = ?1 AND NOT is_set AND {NOT_IN_BIN} UNION ALL
        SELECT 1 FROM rounds JOIN shelf ON item = set_id AND is_set WHERE puzzle = ?1 AND {NOT_IN_BIN} AND {ROUND_NOT_IN_BIN}
        UNION ALL SELECT 1 FROM unlisted WHERE puzzle = ?1 AND NOT EXISTS (SELECT 1 FROM bin WHERE item = origin)"
    );
    exists(db, &sql, [&puzzle.0])
}

/// One that is there already keeps its place.
pub(crate) fn add(db: &Connection, item: &ItemId) -> rusqlite::Result<()> {
    run(db, "INSERT OR IGNORE INTO shelf (item, is_set) VALUES (?, ?)", key(item)).map(drop)
}

/// As the columns `item` and `is_set`.
pub(crate) fn key(item: &ItemId) -> (&str, bool) {
    match item {
        ItemId::Puzzle(id) => (&id.0, false),
        ItemId::Set(id) => (&id.0, true),
    }
}

pub(crate) fn item(row: &Row) -> rusqlite::Result<ItemId> {
    let id = row.get(0)?;
    Ok(if row.get(1)? { ItemId::Set(SetId(id)) } else { ItemId::Puzzle(PuzzleId(id)) })
}
