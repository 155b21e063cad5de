//! Version 1 numbered each player's games of a puzzle, and had no points.

use std::collections::HashMap;

use jogak_puzzle::{Puzzle, PuzzleId, TableId, builtin, digest};
use jogak_session::{Attempt, AttemptId, End, Entry, Outcome, PlayerId, Session};
use rusqlite::{Connection, OptionalExtension, Row};
use serde_json::Value;

use super::players::Players;
use crate::{
    pictures::unless_damaged,
    players, puzzles,
    query::{all, json, run},
    saves::{self, StoredLog},
};

/// A game that was left within 10 s, before any action, never counted.
const GAMES: &str = "SELECT games.id, puzzle, player, elapsed_ms, action_count, last_played, set_aside,
        finished_at * 1000, by_maker, cleared, time_ms, moves, hints, wrong_guesses
    FROM games LEFT JOIN results ON game = games.id
    WHERE action_count > 0 OR elapsed_ms >= 10000 OR game NOT NULL OR games.id = (SELECT on_screen FROM device)
    ORDER BY attempt, last_played";

struct OldGame {
    id: i64,
    puzzle: PuzzleId,
    player: PlayerId,
    elapsed_ms: u64,
    action_count: usize,
    last_played: i64,
    is_set_aside: bool,
    /// With no points.
    end: Option<End>,
}

/// Says whether every log could be read.
pub(super) fn convert(old: &Connection, new: &Connection, players: &Players) -> rusqlite::Result<bool> {
    let (mut is_whole, mut latest_begun) = (true, HashMap::new());
    for game in all(old, GAMES, [], |row| old_game(row, players))? {
        let sql = "SELECT at_ms, action FROM actions WHERE game = ? ORDER BY number";
        let log = unless_damaged(all(old, sql, [game.id], |row| row.try_into()))?.unwrap_or_default();
        is_whole &= log.len() == game.action_count;
        keep(new, game, &log, &mut latest_begun)?;
    }
    for (game, log) in games_of_open_room(old, new)? {
        keep(new, game, &log, &mut latest_begun)?;
    }
    let on_screen: Option<i64> = old.query_row("SELECT on_screen FROM device", [], |row| row.get(0))?;
    run(
        new,
        "UPDATE device SET on_screen = (SELECT id FROM attempts WHERE attempts.id = ?)",
        [on_screen.map(|id| attempt_id(id).0)],
    )?;
    Ok(is_whole)
}

fn keep(
    new: &Connection,
    game: OldGame,
    log: &StoredLog,
    latest_begun: &mut HashMap<(PlayerId, PuzzleId), u64>,
) -> rusqlite::Result<()> {
    let puzzle = puzzles::current(new, &game.puzzle)?.or_else(|| builtin::find(&game.puzzle));
    let end = game.end.map(|end| End { outcome: scored(end.outcome, puzzle.as_ref(), log), ..end });
    // Only a finished game has a date. What matters is that each begins after the player's one before.
    let begun_at = (game.action_count > 0 || end.is_some()).then(|| {
        let latest = latest_begun.entry((game.player.clone(), game.puzzle.clone())).or_default();
        *latest = end.map_or(0, |end| end.at.saturating_sub(end.outcome.time_ms)).max(*latest + 1);
        *latest
    });
    let (id, table) =
        (attempt_id(game.id), puzzle.map_or_else(|| TableId(game.puzzle.0.clone()), |puzzle| puzzle.table()));
    let OldGame { player, puzzle, elapsed_ms, .. } = game;
    let (level, evening) = Default::default();
    let attempt = Attempt { id, player, puzzle, table, level, evening, begun_at, elapsed_ms, is_paused: false, end };
    let number = saves::insert(new, &attempt, &attempt.id.0, game.last_played)?;
    let is_set_aside = game.is_set_aside || log.len() != game.action_count;
    run(new, "UPDATE attempts SET set_aside = ? WHERE number = ?", (is_set_aside, number))?;
    saves::insert_log(new, number, log)
}

fn scored(stored: Outcome, puzzle: Option<&Puzzle>, log: &StoredLog) -> Outcome {
    let Some(puzzle) = puzzle else { return stored };
    let entries =
        log.iter().map(|(at_ms, action)| Some(Entry { at_ms: *at_ms, action: serde_json::from_str(action).ok()? }));
    let replayed =
        entries.collect::<Option<Vec<_>>>().and_then(|log| Session::of(puzzle).replayed(&log, 0).ok()?.outcome());
    match replayed {
        // A room charged for a hint even if the guest's log left it out.
        Some(outcome) => Outcome { hints: stored.hints, ..outcome },
        None => stored.scored_without_log(puzzle.content.par_ms(), puzzle.question.as_ref()),
    }
}

/// The room does not go on, since its guests' pages are of the old version. The games that it
/// had not finished become their players' games in progress.
fn games_of_open_room(old: &Connection, new: &Connection) -> rusqlite::Result<Vec<(OldGame, StoredLog)>> {
    let snapshot = old.query_row("SELECT snapshot FROM room", [], |row| json::<Value>(row, 0)).optional();
    let snapshot = unless_damaged(snapshot)?.flatten().unwrap_or_default();
    let (state, mut games) = (&snapshot["room"]["state"], Vec::new());
    let round = state["round"].as_u64().unwrap_or_default() as usize;
    for attempt in snapshot["room"]["attempts"].as_array().into_iter().flatten() {
        let number = attempt[0].as_u64().unwrap_or_default() as usize;
        let (seat, puzzle) = (&state["seats"][number], &state["rounds"][round]["card"]["id"]);
        let entries = attempt[1].as_array().into_iter().flatten();
        let log = StoredLog::from_iter(
            entries.map(|entry| (entry["at_ms"].as_u64().unwrap_or_default(), entry["action"].to_string())),
        );
        if let (Some(name), Some(puzzle), Some(&(elapsed_ms, _))) = (seat["name"].as_str(), puzzle.as_str(), log.last())
            && seat["results"][round.to_string()].is_null()
        {
            let game = OldGame {
                id: snapshot["first_game"]
                    .as_i64()
                    .unwrap_or_default()
                    .wrapping_add(((round as i64) << 32) + number as i64),
                puzzle: PuzzleId(puzzle.into()),
                player: players::named_or_added(new, name)?,
                elapsed_ms,
                action_count: log.len(),
                last_played: 0,
                is_set_aside: false,
                end: None,
            };
            games.push((game, log));
        }
    }
    Ok(games)
}

fn attempt_id(old: i64) -> AttemptId {
    AttemptId(digest(old.to_le_bytes()))
}

fn old_game(row: &Row, players: &Players) -> rusqlite::Result<OldGame> {
    let end = |at: i64| -> rusqlite::Result<End> {
        let cleared: bool = row.get(9)?;
        let (time_ms, moves, hints, wrong_guesses) = (row.get(10)?, row.get(11)?, row.get(12)?, row.get(13)?);
        let outcome =
            Outcome { cleared, gave_up: !cleared, time_ms, moves, hints, wrong_guesses, ..Outcome::default() };
        Ok(End { at: at.max(0) as u64, by_maker: row.get(8)?, outcome })
    };
    Ok(OldGame {
        id: row.get(0)?,
        puzzle: PuzzleId(row.get(1)?),
        player: players.get(row.get(2)?).clone(),
        elapsed_ms: row.get(3)?,
        action_count: row.get(4)?,
        last_played: row.get(5)?,
        is_set_aside: row.get(6)?,
        end: row.get::<_, Option<i64>>(7)?.map(end).transpose()?,
    })
}
