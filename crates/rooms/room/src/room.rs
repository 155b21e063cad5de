//! The course of the evening: its steps, and what leads from each to the next.

use std::{
    cell::OnceCell,
    collections::{BTreeMap, BTreeSet},
};

use jogak_puzzle::PictureId;
use jogak_session::Action;

use crate::{
    MAX_ROUNDS, Refusal, Round, Seat, SeatId, SeatTotal, beats::Telling, joint_round::JointRound, saving::Unsaved,
    seat_game::SeatGame,
};

pub(crate) const COUNTDOWN_MS: u64 = 3_000;
/// For the place, once the time for the picture is up.
const ASKING_MS: u64 = 60_000;

pub struct Room {
    pub(crate) plan: Plan,
    pub(crate) seats: Vec<Seat>,
    /// Of the current round.
    pub(crate) games: BTreeMap<SeatId, SeatGame>,
    /// The current round's one board, if it has one.
    pub(crate) joint: Option<JointRound>,
    pub(crate) joint_version: u32,
    /// The folded names of those who know the current round's answer from before.
    pub(crate) have_seen: BTreeSet<String>,
    /// The keys of the screens that show the stage, each with how many connections it has.
    pub(crate) watchers: BTreeMap<String, u32>,
    pub(crate) telling: Telling,
    /// No round has ended since the last finale, so another would have nothing new to tell.
    is_finale_told: bool,
    /// Worked out once for all who are told of them.
    pub(crate) totals: OnceCell<Vec<SeatTotal>>,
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
    /// Since the countdown or the race began.
    pub clock_ms: u64,
    /// When the time is up by that clock, if the room `is_timed`.
    pub deadline_ms: u64,
    pub is_timed: bool,
    pub locked: bool,
    /// One device goes round, and each player has a turn at each round.
    pub is_passed: bool,
    pub turn: Option<SeatId>,
    /// The rounds to come are played on one board.
    pub is_together: bool,
    /// The current one is.
    pub is_joint: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum RoundStep {
    #[default]
    Lobby,
    /// Guests fetch the picture, or the device changes hands.
    Loading,
    Countdown,
    Playing,
    /// The time for the picture is up, and the place can still be named.
    Asking,
    Reveal,
    Finale,
}

impl RoundStep {
    pub(crate) fn is_race(self) -> bool {
        matches!(self, Self::Playing | Self::Asking)
    }

    pub(crate) fn is_show(self) -> bool {
        matches!(self, Self::Reveal | Self::Finale)
    }
}

impl Room {
    pub fn new(rounds: Vec<Round>) -> Result<Self, Refusal> {
        let mut room = Self::of(Plan { is_timed: true, ..Plan::default() }, Vec::new());
        room.add_rounds(rounds)?;
        Ok(room)
    }

    /// For an evening on one device.
    pub fn on_one_device(mut self) -> Self {
        self.plan.is_passed = true;
        self
    }

    pub(crate) fn of(plan: Plan, seats: Vec<Seat>) -> Self {
        let (games, have_seen, watchers, telling, totals, unsaved) = Default::default();
        let (now_ms, connections_opened, version, joint, joint_version) = Default::default();
        Self {
            plan,
            seats,
            games,
            joint,
            joint_version,
            have_seen,
            watchers,
            telling,
            is_finale_told: false,
            totals,
            now_ms,
            connections_opened,
            unsaved,
            version,
        }
    }

    /// At the finale, with no round left.
    pub fn is_over(&self) -> bool {
        self.plan.step == RoundStep::Finale && self.plan.round + 1 == self.plan.rounds.len()
    }

    /// An evening that was over goes back to the lobby, with its points.
    pub fn add_rounds(&mut self, rounds: Vec<Round>) -> Result<(), Refusal> {
        let was_over = self.is_over();
        let (count, is_any) = (self.plan.rounds.len() + rounds.len(), !rounds.is_empty());
        match count {
            0 => return Err(Refusal::NotNow),
            count if count > MAX_ROUNDS => return Err(Refusal::TooManyRounds),
            _ => self.plan.rounds.extend(rounds),
        }
        if was_over && is_any {
            self.turn_to_next_round();
            (self.joint, self.plan.is_joint) = (None, false);
            self.enter(RoundStep::Lobby);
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

    /// Changes with every move on a joint board, which guests should hear of at once.
    pub fn joint_version(&self) -> u32 {
        self.joint_version
    }

    /// Has the plan saved and shown again, for when something that goes with it has changed.
    pub fn touch(&mut self) {
        self.unsaved.plan = true;
        self.totals.take();
        self.changed();
    }

    /// Lets time pass. While the host is away nobody calls this, and so the round pauses.
    pub fn advance(&mut self, by_ms: u64) {
        self.now_ms += by_ms;
        let second = self.plan.clock_ms / 1_000;
        if self.plan.step == RoundStep::Countdown || self.is_racing() {
            self.plan.clock_ms += by_ms;
        }
        let (frame, now_ms) = (self.film_frame(), self.now_ms);
        let has_lapsed = self.joint.as_mut().is_some_and(|joint| joint.let_hands_lapse(now_ms));
        if self.tell_on(by_ms) || self.film_frame() != frame || has_lapsed || self.plan.clock_ms / 1_000 != second {
            self.changed();
        }
    }

    /// The picture behind an alias, once its round has been started.
    pub fn picture(&self, alias: &PictureId) -> Option<&PictureId> {
        self.pictures().find(|(known, _)| *known == alias).map(|(_, picture)| picture)
    }

    /// Those of the rounds that have been started, each after its alias.
    pub fn pictures(&self) -> impl Iterator<Item = (&PictureId, &PictureId)> {
        let started = &self.plan.rounds[..self.plan.round + usize::from(self.plan.step != RoundStep::Lobby)];
        started.iter().filter_map(|round| Some((&round.alias, round.puzzle.picture.as_ref()?)))
    }

    pub(crate) fn deadline_ms(&self) -> Option<u64> {
        let is_open_ended = self.joint.is_some() && self.plan.step == RoundStep::Playing;
        (self.plan.is_timed && self.is_racing() && !is_open_ended).then_some(self.plan.deadline_ms)
    }

    pub(crate) fn show_again(&mut self) {
        self.version = self.version.wrapping_add(1);
    }

    /// Moves on if the time is up, or nobody is left to wait for.
    pub(crate) fn changed(&mut self) {
        self.show_again();
        let (round, is_late) = (self.plan.round, self.deadline_ms().is_some_and(|at_ms| self.plan.clock_ms >= at_ms));
        // A device that goes round waits for whoever holds it.
        let has_guests = !self.plan.is_passed && self.seats().any(|(_, seat)| seat.is_online());
        let all = |holds: &dyn Fn(SeatId, &Seat) -> bool| has_guests && self.seats().all(|(id, seat)| holds(id, seat));
        let is_done = |_, seat: &Seat| seat.results.contains_key(&round);
        let is_absent = |id, seat: &Seat| !seat.is_online() && !self.games.contains_key(&id);
        match self.plan.step {
            RoundStep::Loading if all(&|_, seat| !seat.is_online() || seat.is_ready_for(round)) => {
                self.enter(RoundStep::Countdown);
            }
            RoundStep::Countdown if self.plan.clock_ms >= COUNTDOWN_MS => {
                self.enter(RoundStep::Playing);
                self.plan.deadline_ms = self.round().limit_ms();
                self.plan.clock_ms = self.joint.as_ref().map_or(0, |joint| joint.board.elapsed_ms());
            }
            RoundStep::Playing if self.joint.as_ref().is_some_and(|joint| joint.board.state().is_solved()) => {
                self.finish_joint()
            }
            // A guest who has dropped out is waited for, until the time is up.
            RoundStep::Playing if all(&is_done) => self.end_race(),
            RoundStep::Playing if is_late => self.stop_clock(),
            RoundStep::Asking if is_late || all(&|id, seat| is_done(id, seat) || is_absent(id, seat)) => {
                self.end_race()
            }
            _ => {}
        }
    }

    /// Takes note of whatever has just happened in a seat's game.
    pub(crate) fn settle(&mut self, id: SeatId) {
        self.unsaved.games.insert(id);
        if let Some(played) = self.games.get_mut(&id).and_then(SeatGame::take_stock) {
            self.seats[id.0].results.insert(self.plan.round, played);
        }
    }

    pub(crate) fn enter(&mut self, step: RoundStep) {
        if !matches!(step, RoundStep::Asking | RoundStep::Reveal) {
            self.plan.clock_ms = 0;
        }
        if step.is_show() {
            self.plan.turn = None;
        }
        let is_told = step == RoundStep::Finale && self.is_finale_told;
        self.is_finale_told = step == RoundStep::Finale || self.is_finale_told && step != RoundStep::Reveal;
        self.telling = if is_told { Telling::at_end() } else { Telling::default() };
        (self.plan.step, self.unsaved.plan) = (step, true);
        self.totals.take();
    }

    /// Goes on to the next round, or after the last to the finale.
    pub(crate) fn go_on(&mut self) {
        if self.plan.round + 1 == self.plan.rounds.len() {
            self.put_joint_away();
            return self.enter(RoundStep::Finale);
        }
        self.turn_to_next_round();
        self.begin_round();
    }

    fn turn_to_next_round(&mut self) {
        self.put_joint_away();
        self.collect_progress();
        self.plan.round += 1;
        self.games.clear();
        self.have_seen.clear();
    }

    pub(crate) fn begin_round(&mut self) {
        (self.plan.turn, self.plan.is_joint) = (self.turn_after(None), self.plan.is_together);
        self.open_joint(false);
        self.enter(RoundStep::Loading);
    }

    /// Everyone is shown the picture, and is asked for the place if there is one.
    pub(crate) fn stop_clock(&mut self) {
        if self.round().puzzle.question.is_none() {
            return self.end_race();
        }
        self.ask_place();
        self.take_in_each_game(&Action::OutOfTime, |_| true);
    }

    pub(crate) fn ask_place(&mut self) {
        self.enter(RoundStep::Asking);
        self.plan.deadline_ms = self.plan.clock_ms + ASKING_MS;
    }

    /// Of a round, or of one player's turn at it. Whoever never began has no result.
    pub(crate) fn end_race(&mut self) {
        self.take_in_each_game(&Action::TimeUp, |game| !game.session.log().is_empty());
        self.plan.turn = self.plan.turn.and_then(|turn| self.turn_after(Some(turn)));
        self.enter(if self.plan.turn.is_some() { RoundStep::Loading } else { RoundStep::Reveal });
    }

    /// A turn's clock stops with its game.
    fn is_racing(&self) -> bool {
        let is_over = |turn: SeatId| self.seat(turn).results.contains_key(&self.plan.round);
        self.plan.step.is_race() && !self.plan.turn.is_some_and(is_over)
    }

    fn turn_after(&self, last: Option<SeatId>) -> Option<SeatId> {
        self.seats().map(|(id, _)| id).find(|&id| self.plan.is_passed && Some(id) > last)
    }

    fn take_in_each_game(&mut self, action: &Action, is_meant: fn(&SeatGame) -> bool) {
        for id in Vec::from_iter(self.games.keys().copied()) {
            if let Some(game) = self.games.get_mut(&id).filter(|game| is_meant(game)) {
                // Refused by a game that is past it.
                let _ = game.session.take_at(action.clone(), self.plan.clock_ms);
                self.settle(id);
            }
        }
    }
}
