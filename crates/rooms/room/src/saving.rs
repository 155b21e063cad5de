//! What has changed in a room since it was last saved, and the way back from what was saved.

use std::{collections::BTreeSet, mem};

use jogak_puzzle::Level;
use jogak_session::{Entry, JointStep, LogTail, Outcome, Refused};

use crate::{Plan, Played, Room, Seat, SeatId, beats::Telling, seat_game::SeatGame};

#[derive(Debug, Clone, PartialEq)]
pub enum RoomChange {
    Plan,
    Seat(SeatId),
    Game {
        round: usize,
        seat: SeatId,
        level: Level,
        tail: LogTail,
    },
    /// A joint board's log from entry `from` on, in place of whatever followed.
    Joint {
        round: usize,
        from: usize,
        steps: Vec<JointStep>,
        percent: u8,
    },
    /// Its guest was removed, or its round skipped.
    Withdrawn {
        round: usize,
        seat: SeatId,
    },
}

/// A game as it comes back from the store.
pub struct SavedGame {
    pub round: usize,
    pub seat: SeatId,
    pub level: Level,
    pub log: Vec<Entry>,
    pub outcome: Option<Outcome>,
}

#[derive(Default)]
pub(crate) struct Unsaved {
    pub plan: bool,
    pub games: BTreeSet<SeatId>,
    pub changes: Vec<RoomChange>,
}

impl RoomChange {
    /// Whether it must be on disk before anyone is told of it. A move need not: its guest would send it again, or
    /// on a joint board see it slide back.
    pub fn is_urgent(&self) -> bool {
        match self {
            Self::Game { tail, .. } => {
                tail.outcome.is_some() || tail.entries.iter().any(|entry| entry.action.is_the_hosts())
            }
            Self::Joint { .. } => false,
            _ => true,
        }
    }
}

impl Room {
    /// A result stands as it was saved, even if its log can no longer be replayed.
    pub fn resume(plan: Plan, seats: Vec<Seat>, games: Vec<SavedGame>) -> Result<Self, Refused> {
        plan.rounds.get(plan.round).ok_or(Refused)?;
        plan.turn.map_or(Some(()), |turn| seats.get(turn.0).map(drop)).ok_or(Refused)?;
        let mut room = Self::of(plan, seats);
        room.telling = Telling::at_end();
        room.open_joint(true);
        if let Some(joint) = room.joint.as_ref().filter(|_| room.plan.step.is_race()) {
            room.plan.clock_ms = room.plan.clock_ms.max(joint.board.elapsed_ms());
        }
        for SavedGame { round, seat, level, log, outcome } in games {
            let session = room.plan.rounds.get(round).ok_or(Refused)?.session(level).replayed(&log, 0).ok();
            let played = session.as_ref().and_then(Played::of).unwrap_or_default();
            let results = &mut room.seats.get_mut(seat.0).ok_or(Refused)?.results;
            results.extend(outcome.map(|outcome| (round, Played { outcome, ..played })));
            let Some(session) = session.filter(|_| round == room.plan.round) else { continue };
            // The clock is not saved as it runs, so that a room in which nothing happens writes nothing.
            if room.plan.step.is_race() && room.plan.turn.is_none_or(|turn| turn == seat) {
                room.plan.clock_ms = room.plan.clock_ms.max(session.elapsed_ms());
            }
            room.games.insert(seat, SeatGame::new(session, level));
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
        self.unsaved.changes.extend(self.joint.as_mut().and_then(|joint| joint.take_change(self.plan.round)));
        for seat in mem::take(&mut self.unsaved.games) {
            let Some(game) = self.games.get_mut(&seat).filter(|game| game.saved < game.session.log().len()) else {
                continue;
            };
            let tail = LogTail::of(&game.session, game.saved);
            game.saved = tail.log_length();
            self.unsaved.changes.push(RoomChange::Game { round: self.plan.round, seat, level: game.level, tail });
        }
    }
}
