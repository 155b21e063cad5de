//! The host plays along as a guest would, with function calls in place of a socket.

use std::time::Instant;

use jogak_api::Fault;
use jogak_room::{Connection, Guest, GuestHint, Memory, Runner};
use jogak_session::{Batch, HintReply, OpenGame, PlayerId, Update, hint_deadline};

use super::OpenRoom;
use crate::new_id;

pub(super) struct OwnSeat {
    guest: Guest,
    connection: Connection,
    /// A hint that was asked for, and has yet to be worked out.
    hint: Option<GuestHint>,
    seated_at: Instant,
}

impl OpenRoom {
    /// With no name, it only goes back to a seat that the host had.
    pub(super) fn seat_host(&self, player: PlayerId, name: Option<String>) -> Result<(), Fault> {
        let (guest, connection) = (Guest::new(Memory::new(new_id())), Connection::of_host(player));
        let mut seat = OwnSeat { guest, connection, hint: None, seated_at: Instant::now() };
        name.into_iter().for_each(|name| seat.guest.join(name));
        seat.guest.connect();
        seat.exchange(&self.runner);
        if let Some(refusal) = seat.guest.fault {
            return Err(refusal.into());
        }
        *self.own_seat.lock() = Some(seat);
        Ok(())
    }

    /// Whether the host is seated, and which screen their game needs.
    pub(super) fn own_seat_news(&self) -> (bool, Option<u32>) {
        self.with_own_seat(|seat| (seat.guest.board.is_some(), seat.guest.screen())).unwrap_or_default()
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
