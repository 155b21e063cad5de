use jogak_puzzle::{
    Label, PictureId,
    games::{Content, Hint},
};
use jogak_session::{Action, Batch, Cue, Input, OpenGame, Phase, Session, Update};

use crate::{AttemptStatus, Deal, GuestMessage};

/// So that a long log, made offline, stays within the size of a message.
const ACTIONS_A_MESSAGE: usize = 16;

/// One round in a guest's page. The board answers at once; only the host can end the game.
pub(crate) struct GuestGame {
    /// Its log is the whole of this guest's, not only what the host has.
    pub deal: Deal,
    /// How much of the log this connection has carried. `None` until it has been dealt to.
    pub sent: Option<usize>,
    pub status: Option<AttemptStatus>,
    pub asking: Option<Asking>,
    pub cues: Vec<Cue>,
    session: Session,
}

/// The guess or hint that the host has yet to answer.
pub(crate) struct Asking {
    pub message: GuestMessage,
    /// This connection has carried it.
    pub is_sent: bool,
    is_second_try: bool,
}

impl GuestGame {
    pub fn new(mut deal: Deal, unsent: impl IntoIterator<Item = Action>) -> Self {
        let (session, log) = (Session::unasked(&deal.rules), std::mem::take(&mut deal.log));
        let mut game = Self { deal, sent: None, status: None, asking: None, cues: Vec::new(), session };
        log.into_iter().for_each(|action| _ = game.take(action));
        if let Some(action) = game.deal.given_by.clone() {
            let _ = game.session.take(action);
        }
        game.sent = Some(game.deal.log.len());
        unsent.into_iter().for_each(|action| _ = game.take(action));
        game
    }

    pub fn open(&mut self, number: u32, clock_ms: u64) -> OpenGame {
        let update = self.session.attach(number);
        let (update, Deal { round, rules, picture, .. }) = (self.overrule(update, clock_ms), &self.deal);
        opened(number, *round, rules, picture.clone().or_else(|| self.status.as_ref()?.photo.clone()), update)
    }

    pub fn handle(&mut self, batch: &Batch, clock_ms: u64) -> Option<Update> {
        let logged = self.session.log().len();
        let update = self.session.handle(batch)?;
        self.deal.log.extend(self.session.log()[logged..].iter().map(|entry| entry.action.clone()));
        for input in &batch.inputs {
            match input {
                Input::Guess(text) => self.ask(GuestMessage::Guess { round: self.deal.round, text: text.clone() }),
                Input::Pin(spot) => self.ask(GuestMessage::Pin { round: self.deal.round, spot: *spot }),
                Input::GiveUp => _ = self.take(Action::GiveUp),
                _ => {}
            }
        }
        Some(self.overrule(update, clock_ms))
    }

    pub fn ask(&mut self, message: GuestMessage) {
        self.asking.get_or_insert(Asking { message, is_sent: false, is_second_try: false });
    }

    /// Answers what was asked, unless the player has set the hint's cells meanwhile. The host then
    /// forgives that one, and it is asked for again.
    pub fn take_hint(&mut self, hint: Hint) {
        let is_void = !self.take(Action::Hinted(hint)) && self.session.is_playing();
        let again = self.asking.take().filter(|asking| is_void && !asking.is_second_try);
        self.asking = again.map(|asking| Asking { is_sent: false, is_second_try: true, ..asking });
    }

    /// The log goes first, so that the host answers for the board as it stands.
    pub fn take_messages(&mut self, messages: &mut Vec<GuestMessage>) {
        let Some(sent) = &mut self.sent else { return };
        for actions in self.deal.log[*sent..].chunks(ACTIONS_A_MESSAGE) {
            messages.push(GuestMessage::Log { round: self.deal.round, from: *sent, actions: actions.to_vec() });
            *sent += actions.len();
        }
        if let Some(asking) = self.asking.as_mut().filter(|asking| !asking.is_sent) {
            messages.push(asking.message.clone());
            asking.is_sent = true;
        }
    }

    /// Says whether the log took it.
    fn take(&mut self, action: Action) -> bool {
        // This session knows no question, so it is over once solved. The host's can still be given up.
        let gives_up = action == Action::GiveUp && !self.has_given_up();
        let is_taken = self.session.take(action.clone()).is_ok() || gives_up;
        self.deal.log.extend(is_taken.then_some(action));
        is_taken
    }

    fn has_given_up(&self) -> bool {
        self.deal.log.last() == Some(&Action::GiveUp)
    }

    fn overrule(&mut self, mut update: Update, clock_ms: u64) -> Update {
        update.phase = match (self.status.as_ref().map(|status| &status.phase), update.phase) {
            (Some(over @ Phase::Over { .. }), _) => over.clone(),
            (_, Phase::Playing) => Phase::Playing,
            (Some(asking @ Phase::Asking { .. }), _) if !self.has_given_up() => asking.clone(),
            _ => Phase::HandedIn,
        };
        update.elapsed_ms = if let Phase::Over { outcome, .. } = update.phase { outcome.time_ms } else { clock_ms };
        update.cues.append(&mut self.cues);
        update
    }
}

/// A guest is told no title, since that may name the answer.
pub(crate) fn opened(
    number: u32,
    round: usize,
    rules: &Content,
    picture: Option<PictureId>,
    update: Update,
) -> OpenGame {
    let (title, content) = (Label::new(format!("Round {}", round + 1), format!("{}라운드", round + 1)), rules.clone());
    OpenGame { number, puzzle: None, round: None, title, credit: None, picture, content, is_paused: false, update }
}
