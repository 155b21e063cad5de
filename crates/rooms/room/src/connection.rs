//! One connection's conversation with the room.

use std::mem;

use jogak_question::Verdict;
use jogak_session::{Phase, PlayerId, Session};

use crate::{
    GuestHint, GuestMessage, HostMessage, Refusal, Room, RoomError, RoundStep, SeatId, Stage, seat_game::SeatGame,
};

/// Also the heartbeat by which a guest knows that the host is there.
const NEWS_INTERVAL_MS: u64 = 1_000;

/// What a connection has been told. It pulls the rest when it is able to send, so nothing piles up
/// behind a slow guest.
#[derive(Debug, Default)]
pub struct Connection {
    /// Set for the host's own seat.
    player: Option<PlayerId>,
    /// With the number by which the seat knows this connection.
    seat: Option<(SeatId, u64)>,
    pub(crate) replies: Vec<HostMessage>,
    dealt: Option<usize>,
    told: Option<(u64, UrgentNews)>,
}

/// What cannot wait for the next heartbeat.
#[derive(Debug, PartialEq)]
struct UrgentNews {
    step: RoundStep,
    countdown: Option<Stage>,
    game: Option<(Phase, u32)>,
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
        let job = self.answer(connection, message).unwrap_or_else(|error| {
            connection.replies.push(HostMessage::Refused(error));
            None
        });
        self.changed();
        job
    }

    /// All that is due to a connection.
    pub fn news(&mut self, connection: &mut Connection) -> Vec<HostMessage> {
        let mut news = mem::take(&mut connection.replies);
        let seat = match self.seat_of(connection) {
            Ok(seat) => seat,
            Err(refusal) => {
                news.extend(connection.seat.take().map(|_| HostMessage::Refused(refusal.into())));
                return news;
            }
        };
        let round = self.plan.round;
        if connection.dealt != Some(round)
            && let Some(log) = self.game(seat, round).map(|game| game.guest_log())
        {
            news.push(HostMessage::Deal(Box::new(self.round().deal(round, log))));
            connection.dealt = Some(round);
        }
        let turn = self.games.get(&seat).map(|game| game.status(self.round()));
        let urgent = UrgentNews {
            step: self.plan.step,
            countdown: (self.plan.step == RoundStep::Countdown).then(|| self.stage()),
            game: turn.as_ref().map(|status| (status.phase.clone(), status.hints_left)),
        };
        if connection
            .told
            .as_ref()
            .is_none_or(|(at_ms, told)| *told != urgent || self.now_ms >= at_ms + NEWS_INTERVAL_MS)
        {
            news.push(HostMessage::News { board: Box::new(self.scoreboard_for(seat)), turn });
            connection.told = Some((self.now_ms, urgent));
        }
        news
    }

    pub fn hang_up(&mut self, connection: &Connection) {
        if let Ok(seat) = self.seat_of(connection) {
            self.seats[seat.0].connection = None;
            self.changed();
        }
    }

    fn answer(&mut self, connection: &mut Connection, message: GuestMessage) -> Result<Option<GuestHint>, RoomError> {
        let (seat, clock_ms) = (self.seat_of(connection), self.plan.clock_ms);
        match message {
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
        // A connection has one seat for life.
        if connection.seat.is_some() {
            return Err(Refusal::NotUnderstood.into());
        }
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

    /// A seat's game. `None` unless that round is being played.
    pub(crate) fn game(&mut self, seat: SeatId, round: usize) -> Option<&mut SeatGame> {
        if (self.plan.step, self.plan.round) != (RoundStep::Playing, round) || self.seats[seat.0].removed {
            return None;
        }
        let puzzle = &self.plan.rounds[round].puzzle;
        Some(self.games.entry(seat).or_insert_with(|| SeatGame::new(Session::of(puzzle))))
    }
}
