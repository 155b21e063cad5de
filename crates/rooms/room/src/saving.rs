//! What has changed in a room since it was last saved, and the way back from what was saved.

use std::{collections::BTreeSet, mem};

use jogak_session::{Entry, LogTail, Refused, Session};

use crate::{Plan, Room, RoundStep, Seat, SeatId, seat_game::SeatGame};

#[derive(Debug, Clone, PartialEq)]
pub enum RoomChange {
    Plan,
    Seat(SeatId),
    Game {
        round: usize,
        seat: SeatId,
        tail: LogTail,
    },
    /// The guest was removed before they had finished.
    GameDropped {
        round: usize,
        seat: SeatId,
    },
}

#[derive(Default)]
pub(crate) struct Unsaved {
    pub plan: bool,
    pub games: BTreeSet<SeatId>,
    pub changes: Vec<RoomChange>,
}

impl RoomChange {
    /// Whether it must be on disk before anyone is told of it. A move need not: its guest would send it again.
    pub fn is_urgent(&self) -> bool {
        let Self::Game { tail, .. } = self else { return true };
        tail.outcome.is_some() || tail.entries.iter().any(|entry| entry.action.is_the_hosts())
    }
}

impl Room {
    /// `logs` are of the current round. The seats hold the results of earlier ones.
    pub fn resume(plan: Plan, seats: Vec<Seat>, logs: Vec<(SeatId, Vec<Entry>)>) -> Result<Self, Refused> {
        let puzzle = plan.rounds.get(plan.round).ok_or(Refused)?.puzzle.clone();
        let mut room = Self::of(plan, seats);
        for (seat, log) in logs {
            room.seats.get(seat.0).ok_or(Refused)?;
            let session = Session::of(&puzzle).replayed(&log, 0)?;
            // The clock is not saved as it runs, so that a room in which nothing happens writes nothing.
            if room.plan.step == RoundStep::Playing {
                room.plan.clock_ms = room.plan.clock_ms.max(session.elapsed_ms());
            }
            room.games.insert(seat, SeatGame::new(session));
        }
        Ok(room)
    }

    pub fn take_changes(&mut self) -> Vec<RoomChange> {
        self.collect_progress();
        let mut changes = mem::take(&mut self.unsaved.changes);
        changes.extend(mem::take(&mut self.unsaved.plan).then_some(RoomChange::Plan));
        changes
    }

    pub(crate) fn collect_progress(&mut self) {
        for seat in mem::take(&mut self.unsaved.games) {
            let Some(game) = self.games.get_mut(&seat).filter(|game| game.saved < game.session.log().len()) else {
                continue;
            };
            let tail = LogTail::of(&game.session, game.saved);
            game.saved = tail.log_length();
            self.unsaved.changes.push(RoomChange::Game { round: self.plan.round, seat, tail });
        }
    }
}
