//! Whoever has this device plays as a guest would, with function calls in place of a socket.

use std::time::Instant;

use jogak_api::Fault;
use jogak_room::{Connection, Guest, GuestHint, Memory, Runner, SeatId};
use jogak_session::{Batch, HintReply, Look, OpenGame, PlayerId, Update, hint_deadline};

use super::OpenRoom;
use crate::new_id;

pub(super) struct OwnSeat {
    player: PlayerId,
    guest: Guest,
    connection: Connection,
    /// A hint that was asked for, and has yet to be worked out.
    hint: Option<GuestHint>,
    seated_at: Instant,
}

impl OpenRoom {
    /// With no name and look, it only goes back to a seat that the player had.
    pub(super) fn seat(&self, player: PlayerId, new: Option<(String, Look)>) -> Result<(), Fault> {
        let (guest, connection) = (Guest::new(Memory::new(new_id())), Connection::of_host(player.clone()));
        let mut seat = OwnSeat { player, guest, connection, hint: None, seated_at: Instant::now() };
        let look = new.map(|(name, look)| {
            seat.guest.join(name);
            look
        });
        seat.guest.connect();
        seat.exchange(&self.runner);
        if let Some(refusal) = seat.guest.fault {
            return Err(refusal.into());
        }
        let level = seat.guest.own_row().map(|row| row.level);
        look.zip(level).into_iter().for_each(|(look, level)| seat.guest.choose(look, level));
        seat.exchange(&self.runner);
        *self.own_seat.lock() = Some(seat);
        Ok(())
    }

    /// A device that goes round plays for whoever's turn it is.
    pub(super) fn follow_turn(&self) -> Result<(), Fault> {
        let due = self.runner.with_room(|room| room.seat(room.plan().turn?).player.clone());
        let seated = self.own_seat.lock().as_ref().map(|seat| seat.player.clone());
        due.filter(|due| Some(due) != seated.as_ref()).map_or(Ok(()), |due| self.seat(due, None))
    }

    /// The seat, if there is one, which screen its game needs, and how much news its joint board has had.
    pub(super) fn own_seat_news(&self) -> (Option<SeatId>, Option<u32>, u32) {
        self.with_own_seat(|seat| {
            (seat.guest.own_row().map(|row| row.seat), seat.guest.screen(), seat.guest.joint_news)
        })
        .unwrap_or_default()
    }

    pub fn open_own_board(&self, number: u32) -> Option<OpenGame> {
        self.with_own_seat(|seat| seat.guest.open(number, seat.now()))?
    }

    pub fn play(&self, batch: &Batch) -> Option<Update> {
        self.with_own_seat(|seat| seat.guest.play(batch, seat.now()))?
    }

    pub fn hints_left(&self) -> Result<u32, Fault> {
        self.with_own_seat(|seat| seat.guest.hints_left()).ok_or(Fault::Gone)
    }

    /// The seat is not locked while the hint is worked out, so play goes on.
    pub fn hint(&self, deeper: bool) -> Result<HintReply, Fault> {
        self.with_own_seat(|seat| seat.guest.ask_hint(deeper));
        while let Some(job) = self.with_own_seat(|seat| seat.hint.take()).flatten() {
            let found = job.work_out(&hint_deadline());
            self.with_own_seat(|seat| self.runner.with_room(|room| room.grant(&mut seat.connection, found)));
        }
        Ok(self.with_own_seat(|seat| seat.guest.take_hint_reply()).flatten().ok_or(Fault::Gone)??)
    }

    /// The seat hears the room's news first, and the room hears of whatever `job` did.
    fn with_own_seat<T>(&self, job: impl FnOnce(&mut OwnSeat) -> T) -> Option<T> {
        let mut seat = self.own_seat.lock();
        let seat = seat.as_mut()?;
        seat.exchange(&self.runner);
        let answer = job(seat);
        seat.exchange(&self.runner);
        Some(answer)
    }
}

impl OwnSeat {
    fn now(&self) -> f64 {
        self.seated_at.elapsed().as_secs_f64() * 1e3
    }

    /// Carries messages both ways until nothing more is said.
    fn exchange(&mut self, runner: &Runner) {
        let mut messages = self.guest.take_messages();
        loop {
            for message in messages {
                self.hint = runner.with_room(|room| room.hear(&mut self.connection, message)).or(self.hint.take());
            }
            for news in runner.with_room(|room| room.news(&mut self.connection)) {
                self.guest.hear(news, self.now());
            }
            messages = self.guest.take_messages();
            if messages.is_empty() {
                break;
            }
        }
    }
}
