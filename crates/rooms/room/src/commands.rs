//! The host's controls. They have no route on the network.

use jogak_puzzle::Level;
use jogak_session::Action;
use serde::{Deserialize, Serialize};

use crate::{Beat, Refusal, Room, RoundStep, SeatId};

pub const EXTRA_TIME_MS: u64 = 60_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RoomCommand {
    /// Hands out the picture of the first round, or that of the next. After the last reveal it begins the finale.
    Start,
    StopWaiting,
    /// The time for the picture is up now.
    StopClock,
    /// Goes straight to the reveal, or on a device that goes round to the next player.
    EndRound,
    /// Drops the round, with its points. A joint board is put away for another day, as it is by the two above.
    Skip,
    /// Begins the finale, however many rounds are left.
    Finish,
    AddTime,
    TimeLimit(bool),
    /// Whether the rounds to come are played on one board.
    Together(bool),
    /// Throws away the moves on the joint board.
    StartAfresh,
    /// Goes to a part of the reveal or the finale.
    Tell(Beat),
    /// Counts a seat's typed guess of that number as right.
    Accept(SeatId, usize),
    SetLevel(SeatId, Level),
    Lock(bool),
    Remove(SeatId),
}

impl Room {
    pub fn command(&mut self, command: RoomCommand) -> Result<(), Refusal> {
        use RoundStep::{Asking, Countdown, Finale, Loading, Lobby, Playing, Reveal};
        let (plan, has_next) = (&self.plan, self.plan.round + 1 < self.plan.rounds.len());
        match (command, plan.step) {
            (RoomCommand::Start, _) if plan.is_passed && self.seats().next().is_none() => return Err(Refusal::NotNow),
            (RoomCommand::Start, Lobby) => self.begin_round(),
            (RoomCommand::Start, Reveal) => self.go_on(),
            (RoomCommand::Start, Finale) if has_next => self.go_on(),
            (RoomCommand::StopWaiting, Loading) => self.enter(Countdown),
            (RoomCommand::Together(is_together), _) if !plan.is_passed => self.plan.is_together = is_together,
            (RoomCommand::StartAfresh, Lobby) => self.start_afresh(),
            (RoomCommand::StartAfresh, Playing) if plan.is_joint => self.start_afresh(),
            (RoomCommand::StopClock | RoomCommand::EndRound, Playing) if plan.is_joint => self.skip(),
            (RoomCommand::StopClock, Playing) => self.stop_clock(),
            (RoomCommand::EndRound, Playing | Asking) => self.end_race(),
            (RoomCommand::EndRound, Loading) if plan.is_passed => self.end_race(),
            (RoomCommand::Skip, Loading | Countdown | Playing | Asking) => self.skip(),
            (RoomCommand::Finish, Reveal) => self.enter(Finale),
            (RoomCommand::AddTime, Playing | Asking) => self.plan.deadline_ms += EXTRA_TIME_MS,
            (RoomCommand::TimeLimit(is_timed), _) => self.set_timed(is_timed),
            (RoomCommand::Tell(beat), _) => self.tell(beat)?,
            (RoomCommand::Accept(seat, number), Playing | Asking | Reveal) => self.accept(seat, number)?,
            (RoomCommand::SetLevel(seat, level), _) => self.change_seat(seat, |seat| seat.level = level)?,
            (RoomCommand::Lock(locked), _) => self.plan.locked = locked,
            (RoomCommand::Remove(seat), _) => self.remove(seat)?,
            _ => return Err(Refusal::NotNow),
        }
        self.touch();
        Ok(())
    }

    /// A limit that comes back does not end the round on the spot.
    fn set_timed(&mut self, is_timed: bool) {
        if !std::mem::replace(&mut self.plan.is_timed, is_timed) {
            self.plan.deadline_ms = self.plan.deadline_ms.max(self.plan.clock_ms + EXTRA_TIME_MS);
        }
    }

    fn skip(&mut self) {
        (0..self.seats.len()).for_each(|seat| self.withdraw(SeatId(seat), self.plan.round));
        self.go_on();
    }

    fn accept(&mut self, seat: SeatId, number: usize) -> Result<(), Refusal> {
        let session = &mut self.games.get_mut(&seat).ok_or(Refusal::NotNow)?.session;
        session.take_at(Action::Accepted(number), self.plan.clock_ms).map_err(|_| Refusal::NotNow)?;
        self.settle(seat);
        Ok(())
    }
}
