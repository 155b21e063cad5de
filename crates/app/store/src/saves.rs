//! Writes down what happens during play, on this device and in a room alike.

use jogak_puzzle::{Level, PuzzleId, TableId};
use jogak_session::{Attempt, AttemptId, End, EveningRound, LogTail, Look, Outcome, PlayerId};
use rusqlite::{Connection, OptionalExtension};

use crate::{
    JointSave, RoomRecord, SeatRecord, Store, StoreError, Survives, attempts, players,
    query::{Json, exists, run},
};

/// In Unix milliseconds. A clock that is set before 1970 reads 0.
const NOW: &str = "max(0, CAST(unixepoch('subsec') * 1000 AS INTEGER))";

#[derive(Debug, Clone, PartialEq)]
pub enum Save {
    Game(GameSave),
    Joint(JointSave),
    /// Drops a game that never counted.
    Forget(AttemptId),
    /// Takes a game out of its evening.
    Withdraw(AttemptId),
    OnScreen(Option<AttemptId>),
    Room(Box<RoomRecord>),
    Seat(usize, SeatRecord),
    RoomClosed,
}

/// What is new in a game. Its first save creates it.
#[derive(Debug, Clone, PartialEq)]
pub struct GameSave {
    pub id: AttemptId,
    pub player: Who,
    pub puzzle: PuzzleId,
    pub table: TableId,
    pub level: Level,
    pub evening: Option<EveningRound>,
    pub tail: LogTail,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Who {
    Player(PlayerId),
    /// A room's guest is the player of their name, who is added if need be.
    Named(String, Look),
}

impl Save {
    pub fn has_result(&self) -> bool {
        matches!(self, Self::Game(save) if save.tail.outcome.is_some())
    }
}

impl Store {
    /// Applies all of the saves in order, or none. Applying them again does no harm, so a caller
    /// may retry after a commit whose fate is unknown.
    pub fn save(&mut self, saves: &[Save]) -> Result<(), StoreError> {
        self.write(if saves.iter().any(Save::has_result) { Survives::PowerCut } else { Survives::Crash }, |db| {
            saves.iter().try_for_each(|save| match save {
                Save::Game(save) => save.apply(db),
                Save::Joint(save) => save.apply(db),
                Save::Forget(id) => run(db, "DELETE FROM attempts WHERE id = ?", [&id.0]).map(drop),
                Save::Withdraw(id) => attempts::withdraw(db, "id", &id.0),
                Save::OnScreen(id) => {
                    let sql = "UPDATE device SET on_screen = (SELECT id FROM attempts WHERE attempts.id = ?)";
                    run(db, sql, [id.as_ref().map(|id| &id.0)]).map(drop)
                }
                Save::Room(record) => run(db, "INSERT OR REPLACE INTO room VALUES (1, ?)", [Json(record)]).map(drop),
                Save::Seat(seat, record) => {
                    run(db, "INSERT OR REPLACE INTO seats VALUES (?, ?)", (seat, Json(record))).map(drop)
                }
                Save::RoomClosed => db.execute_batch("DELETE FROM room; DELETE FROM seats"),
            })
        })
    }
}

impl GameSave {
    fn apply(&self, db: &Connection) -> rusqlite::Result<()> {
        let Some(number) = self.row(db)? else { return Ok(()) };
        let LogTail { logged, entries, elapsed_ms, is_paused, outcome } = &self.tail;
        let sql = "UPDATE attempts SET elapsed_ms = ?2, is_paused = ?3,
            last_played = (SELECT max(last_played) + 1 FROM attempts) WHERE number = ?1";
        run(db, sql, (number, elapsed_ms, is_paused))?;
        if *logged == 0 && (!entries.is_empty() || outcome.is_some()) {
            // After their earlier attempts, whatever the clock has been set to since.
            let sql = format!(
                "UPDATE attempts AS this SET begun_at = max({NOW}, (SELECT ifnull(max(begun_at), 0) + 1 FROM attempts
                    WHERE player = this.player AND version = this.version)) WHERE number = ? AND begun_at IS NULL"
            );
            run(db, &sql, [number])?;
        }
        for (entry, index) in entries.iter().zip(*logged..) {
            run(
                db,
                "INSERT OR IGNORE INTO actions VALUES (?, ?, ?, ?)",
                (number, index, entry.at_ms, Json(&entry.action)),
            )?;
        }
        let Some(outcome) = *outcome else { return Ok(()) };
        let by_maker =
            exists(db, "SELECT 1 FROM attempts JOIN makers USING (puzzle, player) WHERE number = ?", [number])?;
        let at = db.query_row(&format!("SELECT {NOW}"), [], |row| row.get(0))?;
        insert_result(db, number, &End { at, outcome, by_maker })
    }

    /// `None` if the game has gone meanwhile, with its player or its puzzle.
    fn row(&self, db: &Connection) -> rusqlite::Result<Option<i64>> {
        let found =
            db.prepare_cached("SELECT number FROM attempts WHERE id = ?")?.query_row([&self.id.0], |row| row.get(0));
        let player = match (found.optional()?, &self.player) {
            (Some(number), _) => return Ok(Some(number)),
            _ if self.tail.logged > 0 => None,
            (_, Who::Player(id)) => players::resolve(db, id)?,
            (_, Who::Named(name, look)) => Some(players::guest(db, name, *look)?),
        };
        let Self { id, puzzle, table, level, evening, .. } = self.clone();
        let attempt = player.map(|player| Attempt {
            id,
            player,
            puzzle,
            table,
            level,
            evening,
            begun_at: None,
            elapsed_ms: 0,
            is_paused: false,
            end: None,
        });
        attempt.map(|attempt| insert(db, &attempt, &self.id.0, 0)).transpose()
    }
}

/// Gives its row's number. It has no actions yet.
pub(crate) fn insert(db: &Connection, attempt: &Attempt, origin: &str, last_played: i64) -> rusqlite::Result<i64> {
    let sql = "INSERT INTO attempts
        (id, origin, player, puzzle, version, evening, round, begun_at, elapsed_ms, is_paused, last_played, level, has_seen)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
    let Attempt { id, player, puzzle, table, level, evening, begun_at, elapsed_ms, is_paused, end } = attempt;
    let has_seen = evening.as_ref().is_some_and(|played| played.has_seen);
    let (evening, round) = evening.as_ref().map(|played| (&played.evening.0, played.round)).unzip();
    let (id, player, puzzle, table, level) = (&id.0, &player.0, &puzzle.0, &table.0, level.word());
    run(
        db,
        sql,
        (
            id,
            origin,
            player,
            puzzle,
            table,
            evening,
            round,
            begun_at,
            elapsed_ms,
            is_paused,
            last_played,
            level,
            has_seen,
        ),
    )?;
    let number = db.last_insert_rowid();
    end.iter().try_for_each(|end| insert_result(db, number, end))?;
    Ok(number)
}

pub(crate) fn insert_result(
    db: &Connection,
    attempt: i64,
    &End { at, by_maker, outcome }: &End,
) -> rusqlite::Result<()> {
    let Outcome {
        cleared,
        gave_up,
        is_whole,
        time_ms,
        moves,
        hints,
        wrong_guesses,
        picture_points,
        place_points,
        year_points,
        stars,
        together,
    } = outcome;
    let values = (
        attempt,
        at,
        by_maker,
        cleared,
        gave_up,
        is_whole,
        time_ms,
        moves,
        hints,
        wrong_guesses,
        picture_points,
        place_points,
        stars,
        year_points,
        together,
    );
    // A room's host may accept an answer after the game has ended.
    let sql =
        "INSERT INTO results VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15) ON CONFLICT DO UPDATE
        SET (cleared, gave_up, time_ms, wrong_guesses, place_points, stars) = (?4, ?5, ?7, ?10, ?12, ?13)";
    run(db, sql, values).map(drop)
}

/// A log as it is stored: each entry's time and JSON. Copying it needs no parsing.
pub(crate) type StoredLog = Vec<(u64, String)>;

pub(crate) fn insert_log(db: &Connection, attempt: i64, log: &StoredLog) -> rusqlite::Result<()> {
    log.iter().enumerate().try_for_each(|(index, (at_ms, action))| {
        run(db, "INSERT OR IGNORE INTO actions VALUES (?, ?, ?, ?)", (attempt, index, at_ms, action)).map(drop)
    })
}
