//! Hands each change in a room to the writer, as a game on this device does.

use std::sync::Arc;

use jogak_puzzle::digest;
use jogak_room::{Keeper, Room, RoomChange, Round, RoundStep, Seat, SeatId};
use jogak_session::{AttemptId, EveningId, EveningRound};
use jogak_store::{GameSave, JointRecord, JointSave, RoomRecord, RoundRecord, Save, SeatRecord, Who};

use super::RoomAccess;
use crate::{
    App,
    events::{Signals, Topic},
    unix_time,
    writer::Writer,
};

/// A saved step is its place in this list.
pub(super) const STEPS: [RoundStep; 7] = [
    RoundStep::Lobby,
    RoundStep::Loading,
    RoundStep::Countdown,
    RoundStep::Playing,
    RoundStep::Reveal,
    RoundStep::Asking,
    RoundStep::Finale,
];

pub(super) struct RoomKeeper {
    evening: EveningId,
    access: RoomAccess,
    writer: Arc<Writer>,
    signals: Arc<Signals>,
}

impl RoomKeeper {
    pub fn new(app: &App, evening: EveningId, access: RoomAccess) -> Self {
        Self { evening, access, writer: app.writer.clone(), signals: app.signals.clone() }
    }

    fn to_save(&self, room: &Room, change: RoomChange) -> Save {
        match change {
            RoomChange::Plan => Save::Room(Box::new(self.record(room))),
            RoomChange::Seat(id) => {
                let Seat { key, name, look, level, player, removed, seen, .. } = room.seat(id).clone();
                let (player, seen) = (player.map(|player| player.0), seen.into_iter().collect());
                Save::Seat(
                    id.0,
                    SeatRecord { key, name, look: Some((look.colour, look.picture)), level, player, removed, seen },
                )
            }
            RoomChange::Game { round, seat, level, tail } => {
                let (Seat { name, look, player, seen, .. }, puzzle) =
                    (room.seat(seat), &room.plan().rounds[round].puzzle);
                Save::Game(GameSave {
                    id: attempt_id(&self.evening, round, seat),
                    player: player.clone().map_or_else(|| Who::Named(name.clone(), *look), Who::Player),
                    puzzle: puzzle.id.clone(),
                    table: puzzle.table(),
                    level,
                    evening: Some(EveningRound {
                        evening: self.evening.clone(),
                        round,
                        has_seen: seen.contains(&round),
                    }),
                    tail,
                })
            }
            RoomChange::Joint { round, from, steps, percent } => {
                let puzzle = &room.plan().rounds[round].puzzle;
                Save::Joint(JointSave {
                    board: JointRecord { puzzle: puzzle.id.clone(), table: puzzle.table(), percent },
                    from,
                    steps,
                })
            }
            RoomChange::Withdrawn { round, seat } => Save::Withdraw(attempt_id(&self.evening, round, seat)),
        }
    }

    fn record(&self, room: &Room) -> RoomRecord {
        let (plan, addresses) = (room.plan(), *self.access.addresses.lock());
        let round = |Round { puzzle, alias, .. }: &Round| RoundRecord {
            puzzle: puzzle.id.0.clone(),
            table: puzzle.table().0,
            alias: alias.0.clone(),
        };
        RoomRecord {
            evening: self.evening.0.clone(),
            rounds: plan.rounds.iter().map(round).collect(),
            round: plan.round,
            step: STEPS.iter().take_while(|step| **step != plan.step).count() as u8,
            clock_ms: plan.clock_ms,
            deadline_ms: plan.is_timed.then_some(plan.deadline_ms),
            locked: plan.locked,
            is_passed: plan.is_passed,
            turn: plan.turn.map(|seat| seat.0),
            is_together: plan.is_together,
            is_joint: plan.is_joint,
            token: self.access.secrets.token.clone(),
            code: self.access.secrets.code.clone(),
            address: addresses.joined.or(addresses.latest),
            chosen: addresses.chosen,
            afar: self.access.afar.lock().clone(),
            saved_at: unix_time(),
        }
    }
}

impl Keeper for RoomKeeper {
    fn save(&self, room: &Room, changes: Vec<RoomChange>) {
        let is_urgent = changes.iter().any(RoomChange::is_urgent);
        self.writer.save_together(changes.into_iter().map(|change| self.to_save(room, change)).collect());
        if is_urgent {
            self.writer.flush_before_showing();
        }
    }

    fn notify(&self) {
        self.signals.raise(Topic::Room);
    }

    fn notify_guests(&self) {
        self.access.news_signal.raise();
    }
}

/// The same after a restart, so that the game goes on in its own rows.
pub(super) fn attempt_id(evening: &EveningId, round: usize, seat: SeatId) -> AttemptId {
    AttemptId(digest(format!("{} {round} {}", evening.0, seat.0)))
}
