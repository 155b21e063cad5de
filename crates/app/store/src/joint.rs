//! Boards that are played together. Each version of a puzzle has at most one.

use jogak_puzzle::{PuzzleId, TableId};
use jogak_session::JointStep;
use rusqlite::Connection;

use crate::{
    Store, StoreError,
    query::{Json, all, json, run},
};

#[derive(Debug, Clone, PartialEq)]
pub struct JointRecord {
    pub puzzle: PuzzleId,
    pub table: TableId,
    pub percent: u8,
}

/// A board's log from entry `from` on, in place of whatever followed.
#[derive(Debug, Clone, PartialEq)]
pub struct JointSave {
    pub board: JointRecord,
    pub from: usize,
    pub steps: Vec<JointStep>,
}

impl Store {
    /// Those that are not whole, played last first.
    pub fn put_away_boards(&self) -> Result<Vec<JointRecord>, StoreError> {
        self.read(|db| boards(db, "WHERE percent < 100 ORDER BY last_played DESC"))
    }

    pub fn joint_log(&self, table: &TableId) -> Result<Vec<JointStep>, StoreError> {
        self.read(|db| log(db, table))
    }
}

impl JointSave {
    pub(crate) fn apply(&self, db: &Connection) -> rusqlite::Result<()> {
        let JointRecord { puzzle, table, percent } = &self.board;
        if self.from == 0 {
            run(db, "DELETE FROM joint_boards WHERE version = ?", [&table.0])?;
            let sql = "INSERT INTO joint_boards SELECT ?, ?, 0, 0 WHERE ?";
            run(db, sql, (&table.0, &puzzle.0, !self.steps.is_empty()))?;
        }
        // There are none, unless the board went on from before a damaged step.
        run(db, "DELETE FROM joint_steps WHERE version = ? AND number >= ?", (&table.0, self.from))?;
        let sql = "UPDATE joint_boards SET percent = ?2, last_played = (SELECT max(last_played) + 1 FROM joint_boards) WHERE version = ?1";
        // It may have gone meanwhile, with its puzzle.
        let steps = if run(db, sql, (&table.0, percent))? > 0 { &self.steps[..] } else { &[] };
        steps.iter().zip(self.from..).try_for_each(|(step, number)| {
            run(db, "INSERT OR REPLACE INTO joint_steps VALUES (?, ?, ?)", (&table.0, number, Json(step))).map(drop)
        })
    }
}

/// From a backup. Of two boards of one puzzle, one that waits wins over one that is whole, and otherwise the longer log.
pub(crate) fn merge(theirs: &Connection, ours: &Connection) -> rusqlite::Result<()> {
    let own = boards(ours, "")?;
    for board in boards(theirs, "ORDER BY last_played")? {
        let (steps, own_steps) = (log(theirs, &board.table)?, log(ours, &board.table)?);
        let is_own_waiting = own.iter().any(|own| own.table == board.table && own.percent < 100);
        let goes_on = |later: &[JointStep], earlier: &[JointStep]| later.starts_with(earlier);
        let is_better =
            goes_on(&steps, &own_steps) || (board.percent < 100, steps.len()) > (is_own_waiting, own_steps.len());
        if is_better && !goes_on(&own_steps, &steps) {
            JointSave { board, from: 0, steps }.apply(ours)?;
        }
    }
    Ok(())
}

fn boards(db: &Connection, condition: &str) -> rusqlite::Result<Vec<JointRecord>> {
    all(db, &format!("SELECT puzzle, version, percent FROM joint_boards {condition}"), [], |row| {
        Ok(JointRecord { puzzle: PuzzleId(row.get(0)?), table: TableId(row.get(1)?), percent: row.get(2)? })
    })
}

fn log(db: &Connection, table: &TableId) -> rusqlite::Result<Vec<JointStep>> {
    all(db, "SELECT step FROM joint_steps WHERE version = ? ORDER BY number", [&table.0], |row| json(row, 0))
}
