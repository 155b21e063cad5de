//! The host works out its guests' hints, and charges each seat for them.

use jogak_puzzle::games::Hint;
use jogak_session::{Action, HINT_BUDGET, HintFailure, HintJob};

use crate::{Connection, Granted, HostMessage, Refusal, Room, RoomError, SeatId};

/// A hint for one seat. As a `HintJob` it is yet to be worked out, away from the room.
pub struct GuestHint<State = HintJob> {
    seat: SeatId,
    round: usize,
    state: State,
}

type Found = Result<Option<Hint>, HintFailure>;

impl GuestHint {
    pub fn work_out(self, stop: &dyn Fn() -> bool) -> GuestHint<Found> {
        GuestHint { seat: self.seat, round: self.round, state: self.state.run(stop) }
    }
}

impl Room {
    pub fn grant(&mut self, connection: &mut Connection, GuestHint { seat, round, state }: GuestHint<Found>) {
        let reply = state
            .map_err(RoomError::Hint)
            .and_then(|found| found.map(|hint| self.send_hint(seat, round, hint)).transpose());
        connection.replies.push(HostMessage::Hinted(reply));
        self.changed();
    }

    pub(crate) fn ask_hint(
        &mut self,
        connection: &mut Connection,
        seat: SeatId,
        round: usize,
        deeper: bool,
    ) -> Option<GuestHint> {
        let job = match self.game(seat, round) {
            Some(game) => {
                // The first reply was lost on the way, and has been paid for.
                if let Some(Action::HintSent(hint)) = game.session.log().last().map(|entry| &entry.action) {
                    connection
                        .replies
                        .push(HostMessage::Hinted(Ok(Some(Granted { hint: hint.clone(), left: game.hints_left() }))));
                    return None;
                }
                HintJob::new(&game.session, game.session.hints(), deeper)
            }
            None => self.joint_in_play(round).map_or(Ok(None), |joint| joint.board.hint_job(deeper)),
        };
        let refusal = match job {
            Ok(Some(state)) => return Some(GuestHint { seat, round, state }),
            Ok(None) => Refusal::NotNow.into(),
            Err(failure) => RoomError::Hint(failure),
        };
        connection.replies.push(HostMessage::Hinted(Err(refusal)));
        None
    }

    fn send_hint(&mut self, seat: SeatId, round: usize, hint: Hint) -> Result<Granted, RoomError> {
        if self.joint.is_some() {
            let spent = self.take_joint_hint(seat, round, &hint).map_err(|_| Refusal::NotNow)?;
            return Ok(Granted { hint, left: HINT_BUDGET - spent });
        }
        let clock_ms = self.plan.clock_ms;
        let game = self.game(seat, round).ok_or(Refusal::NotNow)?;
        // A second page may have asked while this one's was being worked out.
        if game.hints_left() == 0 {
            return Err(RoomError::Hint(HintFailure::NoHintsLeft));
        }
        game.session.take_at(Action::HintSent(hint.clone()), clock_ms).map_err(|_| Refusal::NotNow)?;
        let left = game.hints_left();
        self.settle(seat);
        Ok(Granted { hint, left })
    }
}
