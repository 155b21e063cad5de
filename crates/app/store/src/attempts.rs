//! Finds saved games again.

use std::collections::{BTreeSet, HashMap};

use jogak_puzzle::{Level, Puzzle, PuzzleId, TableId};
use jogak_session::{Attempt, AttemptId, End, Entry, EveningId, EveningRound, Outcome, PlayerId};
use rusqlite::{Connection, Params, Row, types::FromSqlError};

use crate::{
    Store, StoreError, Survives,
    query::{all, json, run},
};

const SELECT: &str =
    "SELECT id, player, puzzle, version, evening, round, begun_at, elapsed_ms, is_paused, ended_at, by_maker,
        cleared, gave_up, is_whole, time_ms, moves, hints, wrong_guesses, picture_points, place_points, stars,
        level, has_seen, year_points, together
    FROM attempts LEFT JOIN results ON attempt = number";
/// A room's games go on in their room.
const RESUMABLE: &str = "attempt IS NULL AND NOT set_aside AND evening IS NULL";

/// How one player stands with one version of a puzzle.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct PuzzleProgress {
    /// A game of it waits.
    pub is_begun: bool,
    pub has_ended: bool,
    /// The latest clear.
    pub cleared_in: Option<AttemptId>,
}

/// What one player has begun and cleared.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct PlayerHistory {
    by_puzzle: HashMap<PuzzleId, HashMap<TableId, PuzzleProgress>>,
    /// The games that wait, played last first.
    pub waiting: Vec<(PuzzleId, TableId)>,
}

impl PlayerHistory {
    pub fn of(&self, puzzle: &Puzzle) -> PuzzleProgress {
        self.by_puzzle.get(&puzzle.id).and_then(|tables| tables.get(&puzzle.table())).cloned().unwrap_or_default()
    }
}

impl Store {
    pub fn attempt(&self, id: &AttemptId) -> Result<Option<Attempt>, StoreError> {
        Ok(self.attempts("WHERE id = ?", [&id.0])?.pop())
    }

    pub fn attempt_on_screen(&self) -> Result<Option<Attempt>, StoreError> {
        Ok(self.attempts("WHERE id = (SELECT on_screen FROM device)", [])?.pop())
    }

    /// Of a player's unfinished games, the one played last. One with no action never hides one that has some.
    pub fn unfinished_attempt(&self, player: &PlayerId, table: &TableId) -> Result<Option<Attempt>, StoreError> {
        let condition =
            format!("WHERE player = ? AND version = ? AND {RESUMABLE} ORDER BY begun_at NOT NULL, last_played");
        Ok(self.attempts(&condition, [&player.0, &table.0])?.pop())
    }

    /// Everyone's, at one version of a puzzle.
    pub fn attempts_at(&self, puzzle: &PuzzleId, table: &TableId) -> Result<Vec<Attempt>, StoreError> {
        self.attempts("WHERE puzzle = ? AND version = ? ORDER BY number", [&puzzle.0, &table.0])
    }

    pub fn attempts_of_evening(&self, evening: &EveningId) -> Result<Vec<Attempt>, StoreError> {
        self.attempts("WHERE evening = ? ORDER BY round, number", [&evening.0])
    }

    /// A player's finished games, the latest first.
    pub fn results_of(&self, player: &PlayerId) -> Result<Vec<Attempt>, StoreError> {
        self.attempts("WHERE player = ? AND attempt NOT NULL ORDER BY last_played DESC", [&player.0])
    }

    /// Those that have a result, the latest first.
    pub fn evenings(&self, skip: usize, count: usize) -> Result<Vec<EveningId>, StoreError> {
        let sql = "SELECT evening FROM attempts JOIN results ON attempt = number WHERE evening NOT NULL
            GROUP BY evening ORDER BY min(begun_at) DESC, evening LIMIT ? OFFSET ?";
        self.read(|db| all(db, sql, [count, skip], |row| row.get(0).map(EveningId)))
    }

    /// Its finished games stay in their puzzles' tables.
    pub fn forget_evening(&mut self, evening: &EveningId) -> Result<(), StoreError> {
        self.write(Survives::PowerCut, |db| withdraw(db, "evening", &evening.0))
    }

    pub fn every_attempt(&self) -> Result<Vec<Attempt>, StoreError> {
        self.attempts("ORDER BY last_played", [])
    }

    pub fn history(&self, player: &PlayerId) -> Result<PlayerHistory, StoreError> {
        let condition = format!("WHERE player = ? AND (attempt NOT NULL OR {RESUMABLE}) ORDER BY last_played DESC");
        let mut history = PlayerHistory::default();
        for Attempt { id, puzzle, table, end, .. } in self.attempts(&condition, [&player.0])? {
            let progress = history.by_puzzle.entry(puzzle.clone()).or_default().entry(table.clone()).or_default();
            progress.is_begun |= end.is_none();
            progress.has_ended |= end.is_some();
            match end {
                None => history.waiting.push((puzzle, table)),
                Some(end) if end.outcome.cleared => _ = progress.cleared_in.get_or_insert(id),
                Some(_) => {}
            }
        }
        Ok(history)
    }

    /// The folded names of all who have made this version of a puzzle, or played it.
    pub fn names_that_have_seen(&self, puzzle: &Puzzle) -> Result<BTreeSet<String>, StoreError> {
        let sql =
            "SELECT folded FROM players WHERE folded NOT NULL AND id IN (SELECT player FROM makers WHERE puzzle = ?1
            UNION SELECT player FROM attempts WHERE puzzle = ?1 AND version = ?2 AND begun_at NOT NULL)";
        self.read(|db| all(db, sql, [&puzzle.id.0, &puzzle.table().0], |row| row.get(0))).map(BTreeSet::from_iter)
    }

    pub fn log(&self, attempt: &AttemptId) -> Result<Vec<Entry>, StoreError> {
        self.read(|db| log(db, attempt))
    }

    /// Keeps a game that cannot be replayed from progress in the way of a new one.
    pub fn set_aside(&mut self, attempt: &AttemptId) -> Result<(), StoreError> {
        let sql = "UPDATE attempts SET set_aside = 1 WHERE id = ?";
        self.write(Survives::Crash, |db| db.execute(sql, [&attempt.0]).map(drop))
    }

    fn attempts(&self, condition: &str, values: impl Params) -> Result<Vec<Attempt>, StoreError> {
        self.read(|db| select(db, condition, values))
    }
}

/// Takes the games that have this value in that column out of their evening, and drops those that have no result.
pub(crate) fn withdraw(db: &Connection, column: &str, value: &str) -> rusqlite::Result<()> {
    let unfinished = "NOT EXISTS (SELECT 1 FROM results WHERE attempt = number)";
    run(db, &format!("DELETE FROM attempts WHERE {column} = ? AND {unfinished}"), [value])?;
    run(db, &format!("UPDATE attempts SET evening = NULL, round = NULL WHERE {column} = ?"), [value]).map(drop)
}

pub(crate) fn select(db: &Connection, condition: &str, values: impl Params) -> rusqlite::Result<Vec<Attempt>> {
    all(db, &format!("{SELECT} {condition}"), values, attempt)
}

fn log(db: &Connection, attempt: &AttemptId) -> rusqlite::Result<Vec<Entry>> {
    let sql =
        "SELECT at_ms, action FROM actions WHERE attempt = (SELECT number FROM attempts WHERE id = ?) ORDER BY number";
    all(db, sql, [&attempt.0], |row| Ok(Entry { at_ms: row.get(0)?, action: json(row, 1)? }))
}

fn attempt(row: &Row) -> rusqlite::Result<Attempt> {
    let evening = row.get::<_, Option<String>>(4)?.map(EveningId).zip(row.get(5)?);
    let (level, has_seen) = (row.get_ref(21)?.as_str()?, row.get(22)?);
    Ok(Attempt {
        level: Level::of_word(level).ok_or(FromSqlError::InvalidType)?,
        id: AttemptId(row.get(0)?),
        player: PlayerId(row.get(1)?),
        puzzle: PuzzleId(row.get(2)?),
        table: TableId(row.get(3)?),
        evening: evening.map(|(evening, round)| EveningRound { evening, round, has_seen }),
        begun_at: row.get(6)?,
        elapsed_ms: row.get(7)?,
        is_paused: row.get(8)?,
        end: row.get::<_, Option<u64>>(9)?.map(|at| end(row, at)).transpose()?,
    })
}

fn end(row: &Row, at: u64) -> rusqlite::Result<End> {
    let outcome = Outcome {
        cleared: row.get(11)?,
        gave_up: row.get(12)?,
        is_whole: row.get(13)?,
        time_ms: row.get(14)?,
        moves: row.get(15)?,
        hints: row.get(16)?,
        wrong_guesses: row.get(17)?,
        picture_points: row.get(18)?,
        place_points: row.get(19)?,
        year_points: row.get(23)?,
        stars: row.get(20)?,
        together: row.get(24)?,
    };
    Ok(End { at, by_maker: row.get(10)?, outcome })
}
