use jogak_puzzle::{Backstory, Level, Patches};
use jogak_question::{Ask, MAX_ANSWER_CHARS, Spot, Verdict};
use jogak_session::{Action, Guess, HINT_BUDGET, Phase, Session};

use crate::{AttemptStatus, MAX_ACTIONS, Played, RateLimit, Refusal, Round};

const GUESSES: RateLimit = RateLimit::new(5, 2_000);
const GUESSES_SHOWN: usize = 4;

/// The host's copy of one guest's game.
pub(crate) struct SeatGame {
    pub session: Session,
    pub level: Level,
    /// As the player last had the board. Every scoreboard needs them, so they are kept.
    pub percent: u8,
    pub patches: Patches,
    /// How much of the session's log has been handed on to be saved.
    pub saved: usize,
    /// The length of the guest's log, which lacks the host's own actions.
    logged: usize,
    guesses: RateLimit,
}

impl SeatGame {
    pub fn new(session: Session, level: Level) -> Self {
        let (saved, patches) = (session.log().len(), Patches::default());
        let mut game = Self { session, level, percent: 0, patches, saved, logged: 0, guesses: GUESSES };
        game.logged = game.guest_log().len();
        game.take_stock();
        game
    }

    /// For after every change. Gives the result, if there is one.
    pub fn take_stock(&mut self) -> Option<Played> {
        let session = &self.session;
        self.percent = session.percent();
        self.patches = session.patches().unwrap_or_else(|| std::mem::take(&mut self.patches));
        Played::of(session)
    }

    pub fn has_answered(&self) -> bool {
        self.session.pin().is_some() || !self.session.guesses().is_empty()
    }

    /// They have typed, and nothing was right.
    pub fn is_still_refused(&self) -> bool {
        self.session.guesses().last().is_some_and(|guess| guess.refused.is_some())
    }

    /// The first and the latest.
    pub fn guesses_to_show(&self) -> Vec<Guess> {
        let mut guesses = self.session.guesses();
        if guesses.len() > GUESSES_SHOWN {
            guesses.drain(1..=guesses.len() - GUESSES_SHOWN);
        }
        guesses
    }

    pub fn hints_left(&self) -> u32 {
        HINT_BUDGET.saturating_sub(self.session.hints())
    }

    pub fn guest_log(&self) -> Vec<Action> {
        self.session.log().iter().map(|entry| &entry.action).filter(|action| !action.is_the_hosts()).cloned().collect()
    }

    pub fn replay(&mut self, from: usize, actions: Vec<Action>, clock_ms: u64) -> Result<(), Refusal> {
        // Moves may cross the end of their time on the way, which is nobody's fault.
        if self.session.is_board_given() {
            let gives_up = actions.contains(&Action::GiveUp) && self.session.outcome().is_none();
            return if gives_up { self.take(Action::GiveUp, clock_ms) } else { Ok(()) };
        }
        let known = self.logged.checked_sub(from).ok_or(Refusal::Unsupported)?;
        actions.into_iter().skip(known).try_for_each(|action| self.take(action, clock_ms))
    }

    pub fn guess(&mut self, text: &str, clock_ms: u64) -> Result<Verdict, Refusal> {
        let action = self.session.judge(text).ok_or(Refusal::Unsupported)?;
        self.guesses.spend(clock_ms)?;
        self.check_length()?;
        if self.session.ask() == Some(Ask::Typed) {
            let shown = text.trim().chars().filter(|symbol| !symbol.is_control()).take(MAX_ANSWER_CHARS).collect();
            self.session.take_at(Action::Said(shown), clock_ms).map_err(|_| Refusal::Unsupported)?;
        }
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
        Ok(if self.session.outcome().is_some_and(|outcome| outcome.has_place()) {
            Verdict::Right
        } else {
            Verdict::Wrong
        })
    }

    /// The place is told before the reveal only to those who have named it, and the rest to nobody.
    pub fn status(&self, round: &Round) -> AttemptStatus {
        let (phase, has_solved) = match self.session.phase() {
            Phase::Over { outcome, place, subject, pin, .. } => {
                let is_known = pin.is_none() && (outcome.cleared || outcome.has_place());
                let (place, subject) = if is_known { (place, subject) } else { (None, None) };
                (Phase::Over { outcome, place, subject, backstory: Backstory::default(), pin }, outcome.is_whole)
            }
            Phase::Playing => (Phase::Playing, false),
            phase => (phase, true),
        };
        let photo = round.reward_picture().filter(|_| has_solved || self.session.is_board_given());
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
