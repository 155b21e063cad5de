//! A log is only appended to, so of two copies of a game either one begins with the other, or they have parted.

use jogak_puzzle::digest;
use jogak_session::{Attempt, AttemptId};
use rusqlite::Connection;

use super::players;
use crate::{
    attempts,
    query::{all, run},
    saves::{self, StoredLog},
};

/// Gives how many games are new or have gone further.
pub(super) fn merge(theirs: &Connection, ours: &Connection) -> rusqlite::Result<usize> {
    // Games from a backup count as played before any that are here.
    let mut last_played: i64 =
        ours.query_row("SELECT ifnull(min(last_played), 0) FROM attempts", [], |row| row.get(0))?;
    let mut changed = 0;
    for attempt in attempts::select(theirs, "ORDER BY last_played DESC", [])? {
        last_played -= 1;
        changed += usize::from(merge_one(ours, GameCopy::read(theirs, attempt)?, last_played)?);
    }
    Ok(changed)
}

struct GameCopy {
    attempt: Attempt,
    number: i64,
    origin: String,
    is_set_aside: bool,
    log: StoredLog,
}

impl GameCopy {
    fn read(db: &Connection, attempt: Attempt) -> rusqlite::Result<Self> {
        let mut query = db.prepare_cached("SELECT number, origin, set_aside FROM attempts WHERE id = ?")?;
        let (number, origin, is_set_aside) = query.query_row([&attempt.id.0], |row| row.try_into())?;
        let log = all(db, "SELECT at_ms, action FROM actions WHERE attempt = ? ORDER BY number", [number], |row| {
            row.try_into()
        })?;
        Ok(Self { attempt, number, origin, is_set_aside, log })
    }

    /// A result whose log was lost must not pass for a game that has hardly begun.
    fn holds_all_of(&self, other: &Self) -> bool {
        self.log.starts_with(&other.log) && (other.attempt.end.is_none() || self.attempt.end.is_some())
    }
}

fn merge_one(ours: &Connection, theirs: GameCopy, last_played: i64) -> rusqlite::Result<bool> {
    let condition = "WHERE origin = ? AND version = ? ORDER BY number";
    let copies = attempts::select(ours, condition, [&theirs.origin, &theirs.attempt.table.0])?;
    let copies =
        copies.into_iter().map(|attempt| GameCopy::read(ours, attempt)).collect::<rusqlite::Result<Vec<_>>>()?;
    let Attempt { begun_at, elapsed_ms, is_paused, end, .. } = theirs.attempt;
    // Two devices that migrated the same game each had to guess when it began.
    run(ours, "UPDATE attempts SET begun_at = ?1 WHERE origin = ?2 AND begun_at > ?1", (begun_at, &theirs.origin))?;

    if copies.iter().any(|copy| copy.holds_all_of(&theirs)) {
        return Ok(false);
    }
    if let Some(earlier) = copies.iter().find(|copy| theirs.holds_all_of(copy)) {
        let sql = "UPDATE attempts SET begun_at = ifnull(begun_at, ?), elapsed_ms = ?, is_paused = ?, set_aside = ? WHERE number = ?";
        run(ours, sql, (begun_at, elapsed_ms, is_paused, theirs.is_set_aside, earlier.number))?;
        saves::insert_log(ours, earlier.number, &theirs.log)?;
        return end.iter().try_for_each(|end| saves::insert_result(ours, earlier.number, end)).map(|()| true);
    }

    let mut attempt = theirs.attempt;
    let player = players::here(ours, attempt.player.0)?.or_else(|| Some(copies.first()?.attempt.player.clone()));
    let Some(player) = player else { return Ok(false) };
    attempt.player = player;
    if !attempts::select(ours, "WHERE id = ?", [&attempt.id.0])?.is_empty() {
        attempt.id = AttemptId(digest(ours.query_row("SELECT randomblob(16)", [], |row| row.get::<_, Vec<u8>>(0))?));
    }
    let number = saves::insert(ours, &attempt, &theirs.origin, last_played)?;
    run(ours, "UPDATE attempts SET set_aside = ? WHERE number = ?", (theirs.is_set_aside, number))?;
    saves::insert_log(ours, number, &theirs.log).map(|()| true)
}
