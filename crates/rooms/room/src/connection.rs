//! One connection's conversation with the room.

use std::mem;

use jogak_puzzle::Level;
use jogak_question::Verdict;
use jogak_session::{Action, Hand, Look, Phase, PlayerId};

use crate::{
    Beat, GuestHint, GuestMessage, HostMessage, Refusal, Room, RoomError, RoundStep, SeatId, joint_news::JointTold,
    seat_game::SeatGame,
};

/// Also the heartbeat by which a guest knows that the host is there.
pub(crate) const NEWS_INTERVAL_MS: u64 = 1_000;

/// What a connection has been told. It pulls the rest when it is able to send, so nothing piles up
/// behind a slow guest.
#[derive(Debug, Default)]
pub struct Connection {
    /// Set for a seat on the host's device.
    player: Option<PlayerId>,
    /// With the number by which the seat knows this connection.
    seat: Option<(SeatId, u64)>,
    /// The key of a screen that shows the stage.
    watcher: Option<String>,
    /// What the lock turned away. It is tried again when the room is unlocked.
    locked_out: Option<GuestMessage>,
    pub(crate) replies: Vec<HostMessage>,
    /// The round, and whether its time was up.
    dealt: Option<(usize, bool)>,
    told: Option<(u64, UrgentNews)>,
    joint: JointTold,
}

/// What cannot wait for the next heartbeat.
#[derive(Debug, PartialEq)]
enum UrgentNews {
    ForSeat {
        step: (usize, RoundStep),
        /// With the frame of a time-lapse.
        beat: (Option<Beat>, Option<usize>),
        countdown: Option<u64>,
        chosen: (Look, Level),
        game: Option<Box<(Phase, u32)>>,
    },
    /// Any change at all.
    ForStage { version: u32 },
}

impl Connection {
    pub fn of_host(player: PlayerId) -> Self {
        Self { player: Some(player), ..Self::default() }
    }
}

impl Room {
    /// A hint may be slow, so it comes back as a job, to be done away from the room and handed to [`Self::grant`].
    #[must_use]
    pub fn hear(&mut self, connection: &mut Connection, message: GuestMessage) -> Option<GuestHint> {
        let knock = matches!(message, GuestMessage::Join { .. } | GuestMessage::Watch { .. }).then(|| message.clone());
        let job = self.answer(connection, message).unwrap_or_else(|error| {
            if error == Refusal::Locked.into() {
                connection.locked_out = knock;
            }
            connection.replies.push(HostMessage::Refused(error));
            None
        });
        self.changed();
        job
    }

    /// All that is due to a connection.
    pub fn news(&mut self, connection: &mut Connection) -> Vec<HostMessage> {
        if let Some(knock) = connection.locked_out.take_if(|_| !self.plan.locked) {
            let _ = self.hear(connection, knock);
        }
        let mut news = mem::take(&mut connection.replies);
        let seat = match self.seat_of(connection) {
            Ok(seat) => Some(seat),
            Err(_) if connection.watcher.is_some() => None,
            Err(refusal) => {
                news.extend(connection.seat.take().map(|_| HostMessage::Refused(refusal.into())));
                return news;
            }
        };
        news.extend(seat.and_then(|seat| self.deal(connection, seat)));
        news.extend(
            seat.and_then(|seat| self.board_news(&mut connection.joint, seat)).map(Box::new).map(HostMessage::Board),
        );
        let turn = seat.and_then(|seat| self.games.get(&seat)).map(|game| game.status(self.round()));
        let urgent = seat.map_or(UrgentNews::ForStage { version: self.version() }, |seat| UrgentNews::ForSeat {
            step: (self.plan.round, self.plan.step),
            beat: (self.beat(), self.film_frame()),
            countdown: (self.plan.step == RoundStep::Countdown).then_some(self.plan.clock_ms / 1_000),
            chosen: (self.seat(seat).look, self.seat(seat).level),
            game: turn.as_ref().map(|status| Box::new((status.phase.clone(), status.hints_left))),
        });
        let is_due = |(at_ms, told): &(u64, UrgentNews)| *told != urgent || self.now_ms >= at_ms + NEWS_INTERVAL_MS;
        if connection.told.as_ref().is_none_or(is_due) {
            news.push(HostMessage::News { board: Box::new(self.scoreboard_for(seat)), turn });
            connection.told = Some((self.now_ms, urgent));
        }
        news
    }

    fn deal(&mut self, connection: &mut Connection, seat: SeatId) -> Option<HostMessage> {
        let round = self.plan.round;
        let game = self.game(seat, round)?;
        let (level, given_by) = (game.level, game.session.given_by().cloned());
        let is_new = connection.dealt.replace((round, given_by.is_some())) != connection.dealt;
        let log = is_new.then(|| game.guest_log())?;
        Some(HostMessage::Deal(Box::new(self.round().deal(round, level, log, given_by))))
    }

    pub fn hang_up(&mut self, connection: &Connection) {
        if let Some(connections) = connection.watcher.as_ref().and_then(|key| self.watchers.get_mut(key)) {
            *connections = connections.saturating_sub(1);
        }
        if let Ok(seat) = self.seat_of(connection) {
            self.seats[seat.0].connection = None;
            self.joint.iter_mut().for_each(|joint| joint.withdraw_hand(seat));
            self.changed();
        }
    }

    fn answer(&mut self, connection: &mut Connection, message: GuestMessage) -> Result<Option<GuestHint>, RoomError> {
        let (seat, clock_ms) = (self.seat_of(connection), self.plan.clock_ms);
        match message {
            // A connection has one seat for life, or none.
            GuestMessage::Join { .. } | GuestMessage::Watch { .. }
                if connection.seat.is_some() || connection.watcher.is_some() =>
            {
                return Err(Refusal::NotUnderstood.into());
            }
            GuestMessage::Watch { key } => {
                self.admit_watcher(&key)?;
                connection.watcher = Some(key);
            }
            GuestMessage::Choose { look, level } => {
                let seat = seat?;
                if (self.seat(seat).look, self.seat(seat).level) != (look, level) {
                    self.change_seat(seat, |seat| (seat.look, seat.level) = (look, level))?;
                }
            }
            GuestMessage::Join { key, name } => self.join(connection, key, name.as_deref())?,
            GuestMessage::Ready { round } => self.seats[seat?.0].ready_for = Some(round),
            // A log may cross the end of its round on the way, which is nobody's fault.
            GuestMessage::Log { round, from, actions } => {
                let replayed = self.game(seat?, round).map(|game| game.replay(from, actions, clock_ms));
                self.settle(seat?);
                replayed.transpose().inspect_err(|_| connection.dealt = None)?;
            }
            GuestMessage::Guess { round, text } => {
                self.judge(connection, seat?, round, |game| game.guess(&text, clock_ms))
            }
            GuestMessage::Pin { round, spot } => self.judge(connection, seat?, round, |game| game.pin(spot, clock_ms)),
            GuestMessage::Hint { round, deeper } => return Ok(self.ask_hint(connection, seat?, round, deeper)),
            GuestMessage::Move { round, number, action, changes, hints } => {
                self.take_move(seat?, round, number, &action, &changes, hints)
            }
            GuestMessage::TakeBack { round, number } => self.take_back(seat?, round, number),
            GuestMessage::Hand { round, at, holds } => self.move_hand(seat?, round, Hand { at, holds }),
            GuestMessage::Resync => connection.joint.forget(),
        }
        Ok(None)
    }

    fn judge(
        &mut self,
        connection: &mut Connection,
        seat: SeatId,
        round: usize,
        answer: impl FnOnce(&mut SeatGame) -> Result<Verdict, Refusal>,
    ) {
        let verdict = self.game(seat, round).ok_or(Refusal::NotNow).and_then(answer);
        connection.replies.push(HostMessage::Judged(verdict.map_err(RoomError::from)));
        self.settle(seat);
    }

    fn join(&mut self, connection: &mut Connection, key: String, name: Option<&str>) -> Result<(), RoomError> {
        *connection = Connection { player: connection.player.take(), ..Connection::default() };
        match self.take_seat(key, name, connection.player.as_ref())? {
            Some(seat) => {
                self.connections_opened += 1;
                self.seats[seat.0].connection = Some(self.connections_opened);
                connection.seat = Some((seat, self.connections_opened));
            }
            None => connection.replies.push(HostMessage::Unseated),
        }
        Ok(())
    }

    fn seat_of(&self, connection: &Connection) -> Result<SeatId, Refusal> {
        let (id, number) = connection.seat.ok_or(Refusal::NotUnderstood)?;
        match &self.seats[id.0] {
            seat if seat.removed => Err(Refusal::Removed),
            seat if seat.connection != Some(number) => Err(Refusal::Replaced),
            _ => Ok(id),
        }
    }

    /// A seat's game. `None` unless that round is being played, and it is their turn. On a joint board they have one only for the place.
    pub(crate) fn game(&mut self, seat: SeatId, round: usize) -> Option<&mut SeatGame> {
        let (plan, level) = (&self.plan, if self.joint.is_some() { Level::Normal } else { self.seat(seat).level });
        if !plan.step.is_race()
            || self.joint.is_some() && plan.step == RoundStep::Playing
            || plan.round != round
            || plan.turn.is_some_and(|turn| turn != seat)
            || self.seat(seat).removed
        {
            return None;
        }
        if !self.games.contains_key(&seat) {
            let mut game = SeatGame::new(self.round().session(level), level);
            if plan.step == RoundStep::Asking {
                let given = self
                    .joint
                    .as_ref()
                    .map(|joint| (joint.finish_for(&self.seat(seat).name), joint.board.elapsed_ms()));
                let (action, at_ms) = given.unwrap_or((Action::OutOfTime, plan.clock_ms));
                let _ = game.session.take_at(action, at_ms);
            }
            self.games.insert(seat, game);
            self.settle(seat);
            self.show_again();
        }
        self.games.get_mut(&seat)
    }
}
