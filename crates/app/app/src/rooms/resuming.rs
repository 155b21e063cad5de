//! Goes on with the room that was open when the app last ran.

use std::collections::HashMap;

use jogak_api::Fault;
use jogak_lan::{Addresses, Secrets};
use jogak_puzzle::{PictureId, PuzzleId, TableId};
use jogak_room::{Keeper, Plan, Room, RoomCommand, Round, Seat, SeatId};
use jogak_session::{EveningId, PlayerId};
use jogak_store::{RoomRecord, RoundRecord, Save, SeatRecord};

use super::keeper::{RoomKeeper, STEPS, attempt_id, unix_time};
use crate::{App, library, play};

/// A room that was left open last night must not open by itself, perhaps on another network.
const LONGEST_BREAK_S: u64 = 6 * 60 * 60;

/// A room that cannot go on only means that the evening starts afresh. Its games are in the store.
pub(crate) fn restore(app: &App) {
    match app.storage.with(|store| store.room()) {
        Ok(None) => {}
        Ok(Some((record, seats))) if go_on(app, &record, &seats) == Ok(true) => {}
        _ => app.writer.save(Save::RoomClosed),
    }
}

fn go_on(app: &App, record: &RoomRecord, seats: &[SeatRecord]) -> Result<bool, Fault> {
    let (evening, secrets) =
        (EveningId(record.evening.clone()), Secrets { token: record.token.clone(), code: record.code.clone() });
    let mut room = rebuild(app, &evening, record, seats)?;
    if unix_time().abs_diff(record.saved_at) >= LONGEST_BREAK_S {
        let _ = room.command(RoomCommand::EndRound);
        let changes = room.take_changes();
        RoomKeeper::new(app, evening, secrets, Default::default()).save(&room, changes);
        return Ok(false);
    }
    let addresses = Addresses { chosen: record.chosen, joined: record.address, ..Addresses::default() };
    let open = super::serve(app, room, evening, secrets, addresses)?;
    // With no network yet, the room's screen says so.
    let _ = open.server.listen();
    if let Some(player) = seats.iter().filter(|seat| !seat.removed).find_map(|seat| seat.player.clone()) {
        open.seat_host(PlayerId(player), None)?;
    }
    super::mark_seen(app, &open)?;
    super::keep_open(app, open);
    Ok(true)
}

fn rebuild(app: &App, evening: &EveningId, record: &RoomRecord, seats: &[SeatRecord]) -> Result<Room, Fault> {
    let round = |RoundRecord { puzzle, table, alias }| {
        Ok(Round { puzzle: library::version(app, &PuzzleId(puzzle), &TableId(table))?, alias: PictureId(alias) })
    };
    let plan = Plan {
        rounds: record.rounds.iter().cloned().map(round).collect::<Result<_, Fault>>()?,
        round: record.round,
        step: *STEPS.get(usize::from(record.step)).ok_or(Fault::Gone)?,
        clock_ms: record.clock_ms,
        locked: record.locked,
    };
    let attempts = app.storage.with(|store| store.attempts_of_evening(evening))?;
    let attempts = HashMap::<_, _>::from_iter(attempts.into_iter().map(|attempt| (attempt.id, attempt.end)));

    let (mut resumed, mut logs) = (Vec::new(), Vec::new());
    for (index, SeatRecord { key, name, player, removed, seen }) in seats.iter().cloned().enumerate() {
        let id = |round| attempt_id(evening, round, SeatId(index));
        let results = (0..=plan.round.min(plan.rounds.len()))
            .filter_map(|round| Some((round, (*attempts.get(&id(round))?)?.outcome)))
            .collect();
        if attempts.contains_key(&id(plan.round)) && !removed {
            logs.push((SeatId(index), app.storage.with(|store| store.log(&id(plan.round)))?));
        }
        resumed.push(Seat {
            key,
            name,
            player: player.map(PlayerId),
            removed,
            seen: seen.into_iter().collect(),
            results,
            ..Seat::default()
        });
    }
    Room::resume(plan, resumed, logs).map_err(play::bad_log)
}
