//! A puzzle's table of results, an evening's totals, and the replay of one game.

use std::collections::{BTreeMap, HashSet};

use jogak_api::{Evening, Fault, Replay, Standing, Standings};
use jogak_puzzle::{ItemId, PictureId, Puzzle, PuzzleId, TableId, builtin};
use jogak_session::{Attempt, AttemptId, End, Outcome, PlayerId, Rank, evening_table, frames, puzzle_table};

use super::{players, progress};
use crate::{App, play, rooms::past::PastEvening};

const ROOMS_SHOWN: usize = 5;

type Table = Vec<(Rank, Attempt, End)>;

pub(crate) fn gather(app: &App, id: &PuzzleId) -> Result<Standings, Fault> {
    app.flush();
    let current = super::puzzle(app, id)?.table();
    let earlier = app.storage.with(|store| store.versions(id))?.into_iter().map(|version| version.table());
    let mut earlier =
        earlier.filter(|table| *table != current).map(|table| rows(app, id, &table)).collect::<Result<Vec<_>, _>>()?;
    earlier.retain(|rows| !rows.is_empty());

    let set = super::set_around(app, id)?;
    let round = set.as_ref().map(|(set, round)| (*round, set.rounds.len()));
    let (item, next) = match set {
        Some((set, round)) => (ItemId::Set(set.id), set.rounds.get(round + 1).cloned()),
        None => (ItemId::Puzzle(id.clone()), builtin::after(id).map(|next| next.id.clone())),
    };
    let rows = rows(app, id, &current)?;
    let best =
        rows.iter().find(|row| row.is_current).map(|row| progress::best(app, &row.attempt)).transpose()?.flatten();
    let origin = app.storage.with(|store| store.origin(id))?.map(|origin| PictureId(origin.id));
    let from_box = origin.filter(|picture| app.storage.with(|store| store.is_in_box(picture)) == Ok(true));
    let is_surprise = from_box.is_some() || builtin::find(id).is_some_and(|puzzle| puzzle.pin().is_some());
    Ok(Standings { rows, earlier, item, round, next, from_box, is_surprise, best })
}

pub(crate) fn evenings(app: &App, item: &ItemId) -> Result<Vec<Evening>, Fault> {
    app.flush();
    let (set, rounds) = super::rounds(app, item)?;
    let tables = rounds.iter().map(|puzzle| table(app, &puzzle.id, &puzzle.table())).collect::<Result<Vec<_>, _>>()?;
    let mut rooms = BTreeMap::new();
    for (_, attempt, _) in tables.iter().flatten() {
        rooms.extend(attempt.evening.clone().map(|played| (played.evening, attempt.begun_at)));
    }
    let mut rooms = Vec::from_iter(rooms);
    rooms.sort_by_key(|(_, begun_at)| *begun_at);

    let own = evening_table([], tables.iter().flat_map(first_games).filter(|_| set.is_some())).into_iter();
    let totals = own.map(|(player, total)| Ok((players::find(app, &player)?, total))).collect::<Result<_, Fault>>()?;
    let mut evenings = vec![Evening { room_began_at: None, totals }];
    for (room, _) in rooms.iter().rev().take(ROOMS_SHOWN) {
        let past = PastEvening::read(app, room)?;
        evenings.push(Evening { room_began_at: past.began_at(), totals: past.totals(app)? });
    }
    evenings.retain(|evening| !evening.totals.is_empty());
    Ok(evenings)
}

pub(crate) fn replay(app: &App, id: &AttemptId) -> Result<Replay, Fault> {
    app.flush();
    let attempt =
        app.storage.with(|store| store.attempt(id))?.filter(|attempt| attempt.end.is_some()).ok_or(Fault::Gone)?;
    let puzzle = super::version(app, &attempt.puzzle, &attempt.table)?.at(attempt.level);
    let frames = frames(&puzzle, &app.storage.with(|store| store.log(id))?).map_err(play::bad_log)?;
    let Puzzle { picture, .. } = puzzle;
    Ok(Replay { picture, frames })
}

fn table(app: &App, id: &PuzzleId, table: &TableId) -> Result<Table, Fault> {
    Ok(puzzle_table(app.storage.with(|store| store.attempts_at(id, table))?))
}

fn rows(app: &App, id: &PuzzleId, version: &TableId) -> Result<Vec<Standing>, Fault> {
    let on_screen = app.screen.lock().game().ok().map(|game| game.id.clone());
    let row = |(rank, Attempt { id, player, .. }, End { outcome, .. })| {
        Ok(Standing {
            is_current: Some(&id) == on_screen.as_ref(),
            attempt: id,
            player: players::find(app, &player)?,
            rank,
            outcome,
        })
    };
    table(app, id, version)?.into_iter().map(row).collect()
}

/// Each player's first finished game, and whether they had seen the answer by then.
fn first_games(table: &Table) -> Vec<(PlayerId, Outcome, bool)> {
    let (mut games, mut players) = (Vec::from_iter(table), HashSet::new());
    games.sort_by_key(|(rank, attempt, end)| (*rank == Rank::LaterAttempt, attempt.begun_at, end.at));
    games.retain(|(_, attempt, _)| players.insert(&attempt.player));
    games.into_iter().map(|(rank, attempt, end)| (attempt.player.clone(), end.outcome, rank.has_seen())).collect()
}
