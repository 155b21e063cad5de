//! Goes on with the room that was open when the app last ran.

use std::collections::HashMap;

use jogak_api::Fault;
use jogak_lan::{Addresses, Secrets, Server};
use jogak_puzzle::{PictureId, PuzzleId, TableId};
use jogak_relay_protocol::LinkKind;
use jogak_room::{Keeper, Plan, Room, RoomCommand, Seat, SeatId};
use jogak_session::{EveningId, Look, PlayerId};
use jogak_store::{RoomRecord, RoundRecord, Save, SeatRecord};

use super::{
    RoomAccess,
    keeper::{RoomKeeper, STEPS, attempt_id},
    past::saved_game,
    rounds,
};
use crate::{App, library, play, sharing::relay, unix_time};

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
        RoomKeeper::new(app, evening, RoomAccess::new(secrets, Addresses::default())).save(&room, changes);
        return Ok(false);
    }
    let addresses = Addresses { chosen: record.chosen, joined: record.address, ..Addresses::default() };
    let access = RoomAccess::new(secrets, addresses);
    *access.afar.lock() = record.afar.clone();
    let open = super::serve(app, room, evening, access)?;
    if let Some(link) = record.afar.as_ref().and_then(|secrets| relay::from_secrets(secrets, LinkKind::Room)) {
        open.carry_afar(app, link)?;
    }
    // With no network yet, the room's screen says so.
    let _ = open.server().map(Server::listen);
    if let Some(player) = seats.iter().filter(|seat| !seat.removed).find_map(|seat| seat.player.clone()) {
        open.seat(PlayerId(player), None)?;
    }
    open.follow_turn()?;
    super::mark_seen(app, &open)?;
    super::keep_open(app, open);
    Ok(true)
}

fn rebuild(app: &App, evening: &EveningId, record: &RoomRecord, seats: &[SeatRecord]) -> Result<Room, Fault> {
    let round = |RoundRecord { puzzle, table, alias }| {
        rounds::prepare(app, library::version(app, &PuzzleId(puzzle), &TableId(table))?, PictureId(alias))
    };
    let plan = Plan {
        rounds: record.rounds.iter().cloned().map(round).collect::<Result<_, Fault>>()?,
        round: record.round,
        step: *STEPS.get(usize::from(record.step)).ok_or(Fault::Gone)?,
        clock_ms: record.clock_ms,
        deadline_ms: record.deadline_ms.unwrap_or(0),
        is_timed: record.deadline_ms.is_some(),
        locked: record.locked,
        is_passed: record.is_passed,
        turn: record.turn.map(SeatId),
        is_together: record.is_together,
        is_joint: record.is_joint,
    };
    let attempts = app.storage.with(|store| store.attempts_of_evening(evening))?;
    let attempts = HashMap::<_, _>::from_iter(attempts.iter().map(|attempt| (&attempt.id, attempt)));

    let (mut resumed, mut games) = (Vec::new(), Vec::new());
    for (index, SeatRecord { key, name, look, level, player, removed, seen }) in seats.iter().cloned().enumerate() {
        for round in (0..plan.rounds.len()).filter(|_| !removed) {
            let attempt = attempts.get(&attempt_id(evening, round, SeatId(index)));
            games.extend(attempt.map(|attempt| saved_game(app, attempt, round, SeatId(index))));
        }
        let look = look.map_or(Look::nth(index), |(colour, picture)| Look { colour, picture });
        let (player, seen) = (player.map(PlayerId), seen.into_iter().collect());
        resumed.push(Seat { key, name, look, level, player, removed, seen, ..Seat::default() });
    }
    Room::resume(plan, resumed, games).map_err(play::bad_log)
}
