//! A joint board in a guest's page. It shows the host's board with the guest's own unanswered moves on top, so a
//! move never waits for the network, and one that the host drops slides back.

use std::mem;

use jogak_puzzle::{
    PictureId,
    games::{Content, Hint},
};
use jogak_session::{
    Action, Batch, CellChange, Hand, Input, OtherHand, Phase, Session, Update, changes_between, still_fits,
};

use crate::{BoardNews, GuestMessage, WholeBoard, joint_news::checksum};

/// What a guest can do while offline. It all goes at once afterwards, and must stay within the rate limit.
const MOST_UNANSWERED: usize = 100;
/// So that a move stays within the size of a message.
const MOST_CELLS_A_MOVE: usize = 4_000;
const RESEND_MS: f64 = 2_000.0;
const HAND_INTERVAL_MS: f64 = 100.0;
/// A hand that is in use within one cell says so this often, or its hold would lapse.
const HAND_RENEWAL_MS: f64 = 1_000.0;

pub(crate) struct JointGame {
    pub round: usize,
    pub rules: Content,
    pub picture: Option<PictureId>,
    pub session: Session,
    /// Of the latest news on this connection.
    serial: u32,
    /// The host's board. `None` while it is not known.
    confirmed: Option<Vec<u16>>,
    pub hints: u32,
    moves: u32,
    can_undo: bool,
    hands: Vec<OtherHand>,
    unanswered: Vec<Unanswered>,
    last_number: u32,
    /// With when it was sent.
    hand: Option<(Hand, f64)>,
    outbox: Vec<GuestMessage>,
}

struct Unanswered {
    number: u32,
    message: GuestMessage,
    sent_at: Option<f64>,
}

impl JointGame {
    pub fn new(round: usize, WholeBoard { rules, picture, .. }: &WholeBoard) -> Self {
        let (serial, confirmed, hints, moves, can_undo, hands, unanswered, last_number, hand, outbox) =
            Default::default();
        let (rules, picture, session) = (rules.clone(), picture.clone(), Session::unasked(rules));
        Self {
            round,
            rules,
            picture,
            session,
            serial,
            confirmed,
            hints,
            moves,
            can_undo,
            hands,
            unanswered,
            last_number,
            hand,
            outbox,
        }
    }

    pub fn disconnect(&mut self) {
        (self.serial, self.confirmed, self.hand, self.hands, self.outbox) = Default::default();
        self.unanswered.iter_mut().for_each(|unanswered| unanswered.sent_at = None);
    }

    pub fn hear(&mut self, news: BoardNews, t: f64) {
        if news.serial <= self.serial {
            return;
        }
        let cells = news.whole.map(|whole| whole.cells).or(self.confirmed.take()).and_then(|mut cells| {
            news.cells.iter().try_for_each(|&(cell, value)| cells.get_mut(cell).map(|cell| *cell = value))?;
            (checksum(&cells) == news.checksum).then_some(cells)
        });
        (self.serial, self.confirmed) = (news.serial, cells);
        if self.confirmed.is_none() {
            return self.outbox.push(GuestMessage::Resync);
        }
        (self.hints, self.moves, self.can_undo, self.hands) = (news.hints, news.moves, news.can_undo, news.hands);
        self.last_number = self.last_number.max(news.answered);
        self.unanswered.retain(|unanswered| unanswered.number > news.answered);
        self.redraw();
        self.send_moves(t);
    }

    pub fn handle(&mut self, batch: &Batch, t: f64) -> Option<Update> {
        let (round, unanswered, last_number) = (self.round, &mut self.unanswered, &mut self.last_number);
        let update = self.session.handle_with(batch, |session, action| {
            let number = last_number.saturating_add(1);
            if let Some(message) =
                (unanswered.len() < MOST_UNANSWERED).then(|| propose(session, action, round, number)).flatten()
            {
                *last_number = number;
                unanswered.push(Unanswered { number, message, sent_at: None });
            }
        })?;
        self.send_moves(t);
        self.send_hand(batch.inputs.iter().any(|input| matches!(input, Input::Board(_))), t);
        Some(update)
    }

    pub fn explain(&mut self, hint: &Hint) {
        self.session.explain(hint);
    }

    pub fn take_messages(&mut self) -> Vec<GuestMessage> {
        mem::take(&mut self.outbox)
    }

    /// Only the host ends the game, and counts.
    pub fn overrule(&self, update: Update, elapsed_ms: u64) -> Update {
        let is_playing = self.session.is_playing();
        let moves = self.moves + self.own_changes().filter(|changes| !changes.is_empty()).count() as u32;
        let can_undo =
            self.unanswered.last().map_or(self.can_undo, |last| matches!(last.message, GuestMessage::Move { .. }));
        let (phase, hands) = (if is_playing { Phase::Playing } else { Phase::HandedIn }, self.hands.clone());
        Update { phase, elapsed_ms, moves, can_undo: can_undo && is_playing, can_redo: false, hands, ..update }
    }

    fn own_changes(&self) -> impl Iterator<Item = &[CellChange]> {
        self.unanswered.iter().filter_map(|unanswered| match &unanswered.message {
            GuestMessage::Move { changes, .. } => Some(&changes[..]),
            _ => None,
        })
    }

    fn redraw(&mut self) {
        let (Some(mut cells), mut hints) = (self.confirmed.clone(), self.hints) else { return };
        for Unanswered { message, .. } in &self.unanswered {
            if let GuestMessage::Move { changes, hints: own, .. } = message
                && still_fits(changes, &cells)
            {
                changes.iter().for_each(|&(cell, _, after)| cells[cell] = after);
                hints = if changes.is_empty() { hints.max(*own) } else { hints };
            }
        }
        if (&cells, hints) != (&self.session.cells(), self.session.hints()) {
            let _ = self.session.set_board(&cells, hints);
        }
    }

    fn send_moves(&mut self, t: f64) {
        let is_due = |unanswered: &&mut Unanswered| unanswered.sent_at.is_none_or(|at| t - at >= RESEND_MS);
        for unanswered in self.unanswered.iter_mut().filter(|_| self.confirmed.is_some()).filter(is_due) {
            unanswered.sent_at = Some(t);
            self.outbox.push(unanswered.message.clone());
        }
    }

    fn send_hand(&mut self, is_in_use: bool, t: f64) {
        let Some(hand) = self.session.hand().filter(|_| self.confirmed.is_some()) else { return };
        let is_due = |(sent, at): (Hand, f64)| match t - at {
            _ if sent.holds != hand.holds => true,
            age if sent.at != hand.at => age >= HAND_INTERVAL_MS,
            age => is_in_use && age >= HAND_RENEWAL_MS,
        };
        if self.hand.is_none_or(is_due) {
            self.hand = Some((hand, t));
            self.outbox.push(GuestMessage::Hand { round: self.round, at: hand.at, holds: hand.holds });
        }
    }
}

/// Makes the move on the guest's own board, and gives what the host must hear of it. A tick beside a clue is the
/// guest's own affair, and nobody can restart or give up for all.
fn propose(session: &mut Session, action: Action, round: usize, number: u32) -> Option<GuestMessage> {
    let action = match action {
        Action::Undo => return Some(GuestMessage::TakeBack { round, number }),
        Action::Board(action) => action,
        _ => return None,
    };
    let (cells, hints_before) = (session.cells(), session.hints());
    session.take(Action::Board(action.clone())).ok()?;
    let (changes, hints) = (changes_between(&cells, &session.cells()), session.hints());
    if changes.len() > MOST_CELLS_A_MOVE {
        return session.set_board(&cells, hints_before).ok().and(None);
    }
    (!changes.is_empty() || hints != hints_before).then_some(GuestMessage::Move {
        round,
        number,
        action,
        changes,
        hints,
    })
}
