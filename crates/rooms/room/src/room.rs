//! The course of the evening: its steps, the clock and the host's commands.

use std::collections::{BTreeMap, BTreeSet};

use jogak_puzzle::PictureId;
use jogak_session::Action;
use serde::{Deserialize, Serialize};

use crate::{MAX_ROUNDS, Refusal, Round, Seat, SeatId, saving::Unsaved, seat_game::SeatGame};

pub(crate) const COUNTDOWN_MS: u64 = 3_000;

pub struct Room {
    pub(crate) plan: Plan,
    pub(crate) seats: Vec<Seat>,
    /// Of the current round.
    pub(crate) games: BTreeMap<SeatId, SeatGame>,
    /// The folded names of those who know the current round's answer from before.
    pub(crate) have_seen: BTreeSet<String>,
    /// All the time for which the host has been there.
    pub(crate) now_ms: u64,
    pub(crate) connections_opened: u64,
    pub(crate) unsaved: Unsaved,
    version: u32,
}

/// The rounds, and how far the evening is through them.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Plan {
    pub rounds: Vec<Round>,
    pub round: usize,
    pub step: RoundStep,
    /// Since the step began, except that a reveal keeps the time of its round.
    pub clock_ms: u64,
    pub locked: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum RoundStep {
    #[default]
    Lobby,
    Loading,
    Countdown,
    Playing,
    Reveal,
}

/// The host's controls. They have no route on the network.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RoomCommand {
    /// Hands out the picture of the first round, or after a reveal that of the next.
    Start,
    StopWaiting,
    EndRound,
    Lock(bool),
    Remove(SeatId),
}

impl Room {
    pub fn new(rounds: Vec<Round>) -> Result<Self, Refusal> {
        let mut room = Self::of(Plan::default(), Vec::new());
        room.add_rounds(rounds)?;
        Ok(room)
    }

    pub(crate) fn of(plan: Plan, seats: Vec<Seat>) -> Self {
        let (games, have_seen, unsaved) = Default::default();
        Self { plan, seats, games, have_seen, now_ms: 0, connections_opened: 0, unsaved, version: 0 }
    }

    pub fn add_rounds(&mut self, rounds: Vec<Round>) -> Result<(), Refusal> {
        match self.plan.rounds.len() + rounds.len() {
            0 => return Err(Refusal::NotNow),
            count if count > MAX_ROUNDS => return Err(Refusal::TooManyRounds),
            _ => self.plan.rounds.extend(rounds),
        }
        self.touch();
        Ok(())
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    pub fn round(&self) -> &Round {
        &self.plan.rounds[self.plan.round]
    }

    /// Changes whenever the scoreboard may have.
    pub fn version(&self) -> u32 {
        self.version
    }

    /// Has the plan saved and shown again, for when something that goes with it has changed.
    pub fn touch(&mut self) {
        self.unsaved.plan = true;
        self.changed();
    }

    /// Lets time pass. While the host is away nobody calls this, and so the round pauses.
    pub fn advance(&mut self, by_ms: u64) {
        self.now_ms += by_ms;
        if matches!(self.plan.step, RoundStep::Countdown | RoundStep::Playing) {
            let second = self.plan.clock_ms / 1_000;
            self.plan.clock_ms += by_ms;
            if self.plan.clock_ms / 1_000 != second {
                self.changed();
            }
        }
    }

    pub fn command(&mut self, command: RoomCommand) -> Result<(), Refusal> {
        match (command, self.plan.step) {
            (RoomCommand::Start, RoundStep::Lobby) => self.enter(RoundStep::Loading),
            (RoomCommand::Start, RoundStep::Reveal) if self.plan.round + 1 < self.plan.rounds.len() => {
                self.collect_progress();
                self.plan.round += 1;
                self.games.clear();
                self.have_seen.clear();
                self.enter(RoundStep::Loading);
            }
            (RoomCommand::StopWaiting, RoundStep::Loading) => self.enter(RoundStep::Countdown),
            (RoomCommand::EndRound, RoundStep::Playing) => self.end_round(),
            (RoomCommand::Lock(locked), _) => self.plan.locked = locked,
            (RoomCommand::Remove(seat), _) => self.remove(seat)?,
            _ => return Err(Refusal::NotNow),
        }
        self.touch();
        Ok(())
    }

    /// The picture behind an alias, once its round has been started.
    pub fn picture(&self, alias: &PictureId) -> Option<&PictureId> {
        let round = self.round();
        round.puzzle.picture.as_ref().filter(|_| round.alias == *alias && self.plan.step != RoundStep::Lobby)
    }

    /// Moves on if nobody is left to wait for.
    pub(crate) fn changed(&mut self) {
        self.version = self.version.wrapping_add(1);
        let round = self.plan.round;
        let all = |holds: &dyn Fn(&Seat) -> bool| self.seats().all(|(_, seat)| holds(seat));
        let has_players = self.seats().any(|(_, seat)| seat.is_online());
        match self.plan.step {
            RoundStep::Loading if has_players && all(&|seat| !seat.is_online() || seat.is_ready_for(round)) => {
                self.enter(RoundStep::Countdown);
            }
            RoundStep::Countdown if self.plan.clock_ms >= COUNTDOWN_MS => self.enter(RoundStep::Playing),
            // A guest who has dropped out is waited for, until the host ends the round.
            RoundStep::Playing if has_players && all(&|seat| seat.results.contains_key(&round)) => self.end_round(),
            _ => {}
        }
    }

    /// Takes note of whatever has just happened in a seat's game.
    pub(crate) fn settle(&mut self, id: SeatId) {
        self.unsaved.games.insert(id);
        if let Some(outcome) = self.games.get(&id).and_then(|game| game.session.outcome()) {
            self.seats[id.0].results.insert(self.plan.round, outcome);
        }
    }

    fn enter(&mut self, step: RoundStep) {
        (self.plan.step, self.plan.clock_ms, self.unsaved.plan) = (step, 0, true);
    }

    /// Whoever never began has no result.
    fn end_round(&mut self) {
        (self.plan.step, self.unsaved.plan) = (RoundStep::Reveal, true);
        for id in Vec::from_iter(self.games.keys().copied()) {
            if let Some(game) = self.games.get_mut(&id).filter(|game| !game.session.log().is_empty()) {
                // Refused for a game that is over already.
                let _ = game.session.take_at(Action::TimeUp, self.plan.clock_ms);
                self.settle(id);
            }
        }
    }
}
