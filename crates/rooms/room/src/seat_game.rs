use jogak_puzzle::Backstory;
use jogak_question::{Spot, Verdict};
use jogak_session::{Action, HINT_BUDGET, Phase, Session};

use crate::{AttemptStatus, MAX_ACTIONS, RateLimit, Refusal, Round};

const GUESSES: RateLimit = RateLimit::new(5, 2_000);

/// The host's copy of one guest's game.
pub(crate) struct SeatGame {
    pub session: Session,
    /// How much of the session's log has been handed on to be saved.
    pub saved: usize,
    /// The length of the guest's log, which lacks the host's own actions.
    logged: usize,
    guesses: RateLimit,
}

impl SeatGame {
    pub fn new(session: Session) -> Self {
        let mut game = Self { saved: session.log().len(), session, logged: 0, guesses: GUESSES };
        game.logged = game.guest_log().len();
        game
    }

    pub fn hints_left(&self) -> u32 {
        HINT_BUDGET.saturating_sub(self.session.hints())
    }

    pub fn guest_log(&self) -> Vec<Action> {
        self.session.log().iter().map(|entry| &entry.action).filter(|action| !action.is_the_hosts()).cloned().collect()
    }

    pub fn replay(&mut self, from: usize, actions: Vec<Action>, clock_ms: u64) -> Result<(), Refusal> {
        let known = self.logged.checked_sub(from).ok_or(Refusal::Unsupported)?;
        actions.into_iter().skip(known).try_for_each(|action| self.take(action, clock_ms))
    }

    pub fn guess(&mut self, text: &str, clock_ms: u64) -> Result<Verdict, Refusal> {
        let action = self.session.judge(text).ok_or(Refusal::Unsupported)?;
        self.guesses.spend(clock_ms)?;
        self.check_length()?;
        let verdict = if let Action::Guess(verdict) = action { verdict } else { Verdict::Wrong };
        match self.session.take_at(action, clock_ms) {
            // A choice that is struck out already is not charged again.
            Err(_) if !matches!(self.session.phase(), Phase::Asking { .. }) => Err(Refusal::Unsupported),
            _ => Ok(verdict),
        }
    }

    /// A pin that is sent again, on a new connection, gets the same verdict.
    pub fn pin(&mut self, spot: Spot, clock_ms: u64) -> Result<Verdict, Refusal> {
        if self.session.pin() != Some(spot) {
            self.session.take_at(Action::Pinned(spot), clock_ms).map_err(|_| Refusal::Unsupported)?;
        }
        Ok(if self.session.outcome().is_some_and(|outcome| outcome.cleared) { Verdict::Right } else { Verdict::Wrong })
    }

    /// The place is told before the reveal only to those who have named it, and the rest to nobody.
    pub fn status(&self, round: &Round) -> AttemptStatus {
        let (phase, has_solved) = match self.session.phase() {
            Phase::Over { outcome, place, subject, pin, .. } => {
                let (place, subject) = if outcome.cleared && pin.is_none() { (place, subject) } else { (None, None) };
                (Phase::Over { outcome, place, subject, backstory: Backstory::default(), pin }, outcome.is_whole)
            }
            Phase::Playing => (Phase::Playing, false),
            phase => (phase, true),
        };
        let photo = round.reward_picture().filter(|_| has_solved);
        AttemptStatus { logged: self.logged, hints_left: self.hints_left(), phase, photo }
    }

    fn take(&mut self, action: Action, clock_ms: u64) -> Result<(), Refusal> {
        match &action {
            Action::GiveUp => {}
            Action::Hinted(hint) if self.session.sent_hint() == Some(hint) => {}
            Action::Hinted(_) => return Err(Refusal::Unsupported),
            action if action.is_the_hosts() => return Err(Refusal::Unsupported),
            _ => self.check_length()?,
        }
        self.session.take_at(action, clock_ms).map_err(|_| Refusal::Unsupported)?;
        self.logged += 1;
        Ok(())
    }

    fn check_length(&self) -> Result<(), Refusal> {
        if self.session.log().len() < MAX_ACTIONS { Ok(()) } else { Err(Refusal::LogTooLong) }
    }
}
