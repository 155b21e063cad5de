use std::mem;

use jogak_session::{Action, Batch, Cue, HINT_BUDGET, HintReply, OpenGame, Update};
use serde::{Deserialize, Serialize};

use crate::{
    AttemptStatus, Deal, Granted, GuestMessage, HostMessage, Refusal, RoomError, Scoreboard, Stage,
    guest_game::GuestGame,
};

/// A guest's end of a room. Whatever carries the messages passes them to [`Self::hear`], and sends
/// [`Self::take_messages`] after every call.
#[derive(Default)]
pub struct Guest {
    /// `None` until the guest has a seat.
    pub board: Option<Scoreboard>,
    pub needs_name: bool,
    /// The last thing that the host refused.
    pub fault: Option<RoomError>,
    memory: Memory,
    /// The name that was asked for, until the host has answered.
    name: Option<String>,
    online: bool,
    messages: Vec<GuestMessage>,
    game: Option<GuestGame>,
    hint_reply: Option<Result<HintReply, RoomError>>,
    /// When the board came.
    heard_at: f64,
    screens: u32,
}

/// What must outlast a reload: the key to the seat, and the actions that the host may lack.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Memory {
    key: String,
    round: usize,
    from: usize,
    actions: Vec<Action>,
}

impl Memory {
    pub fn new(key: String) -> Self {
        Self { key, ..Self::default() }
    }
}

impl Guest {
    pub fn new(memory: Memory) -> Self {
        Self { memory, ..Self::default() }
    }

    pub fn memory(&self) -> Memory {
        let Some(GuestGame { deal, status, .. }) = &self.game else { return self.memory.clone() };
        let from = status.as_ref().map_or(0, |status| status.logged).min(deal.log.len());
        Memory { key: self.memory.key.clone(), round: deal.round, from, actions: deal.log[from..].to_vec() }
    }

    pub fn is_online(&self) -> bool {
        self.online
    }

    pub fn is_shut_out(&self) -> bool {
        matches!(self.fault, Some(RoomError::Room(refusal)) if refusal.is_final())
    }

    /// A guess or a hint waits for the host.
    pub fn is_asking(&self) -> bool {
        self.game.as_ref().is_some_and(|game| game.asking.is_some())
    }

    pub fn connect(&mut self) {
        self.disconnect();
        self.online = true;
        self.knock();
    }

    pub fn disconnect(&mut self) {
        self.online = false;
        self.messages.clear();
        if let Some(game) = &mut self.game {
            game.sent = None;
            game.asking.iter_mut().for_each(|asking| asking.is_sent = false);
        }
    }

    pub fn join(&mut self, name: String) {
        if self.board.is_none() && self.name.is_none() {
            (self.name, self.fault) = (Some(name), None);
            self.knock();
        }
    }

    pub fn say_ready(&mut self) {
        self.messages.extend(self.board.as_ref().map(|board| GuestMessage::Ready { round: board.round }));
    }

    pub fn take_messages(&mut self) -> Vec<GuestMessage> {
        let mut messages = mem::take(&mut self.messages);
        self.game.iter_mut().for_each(|game| game.take_messages(&mut messages));
        if self.online { messages } else { Vec::new() }
    }

    /// `t` is in milliseconds, by any one clock.
    pub fn hear(&mut self, message: HostMessage, t: f64) {
        match message {
            HostMessage::Unseated => (self.needs_name, self.board, self.game) = (true, None, None),
            HostMessage::Deal(deal) => self.take_deal(*deal),
            HostMessage::News { board, turn: status } => self.take_news(*board, status, t),
            HostMessage::Judged(verdict) => {
                let Some(game) = &mut self.game else { return };
                game.asking = None;
                game.cues.extend(verdict.as_ref().ok().copied().map(Cue::Judged));
                self.fault = verdict.err();
            }
            HostMessage::Hinted(hint) => {
                let Some(game) = &mut self.game else { return };
                let reply = match hint {
                    Ok(Some(Granted { hint, left })) => {
                        game.take_hint(hint);
                        Ok(HintReply::Given { left })
                    }
                    other => {
                        game.asking = None;
                        other.map(|_| HintReply::Stuck)
                    }
                };
                self.hint_reply = game.asking.is_none().then_some(reply);
            }
            HostMessage::Refused(fault) => {
                // The host deals again, from as much of the log as it could accept.
                if matches!(fault, RoomError::Room(Refusal::Unsupported | Refusal::LogTooLong)) {
                    (self.game, self.memory) = (None, Memory::new(mem::take(&mut self.memory.key)));
                }
                if fault == Refusal::Removed.into() {
                    (self.board, self.game) = (None, None);
                }
                (self.needs_name, self.name, self.fault) = (self.board.is_none(), None, Some(fault));
            }
        }
    }

    /// Changes whenever the page must build the game's screen anew. `None` if there is no game.
    pub fn screen(&self) -> Option<u32> {
        self.game.as_ref().map(|_| self.screens)
    }

    /// Hands the game to a page, whose batches will carry `number`.
    pub fn open(&mut self, number: u32, t: f64) -> Option<OpenGame> {
        let clock_ms = self.clock_ms(t);
        Some(self.game.as_mut()?.open(number, clock_ms))
    }

    /// `None` if the batch is not for the game that is being played.
    pub fn play(&mut self, batch: &Batch, t: f64) -> Option<Update> {
        let clock_ms = self.clock_ms(t);
        self.game.as_mut()?.handle(batch, clock_ms)
    }

    pub fn ask_hint(&mut self, deeper: bool) {
        self.hint_reply = None;
        self.game.iter_mut().for_each(|game| game.ask(GuestMessage::Hint { round: game.deal.round, deeper }));
    }

    /// `None` while the host has yet to answer.
    pub fn take_hint_reply(&mut self) -> Option<Result<HintReply, RoomError>> {
        self.hint_reply.take().or_else(|| (!self.is_asking()).then_some(Err(Refusal::NotNow.into())))
    }

    pub fn hints_left(&self) -> u32 {
        self.game.as_ref().and_then(|game| game.status.as_ref()).map_or(HINT_BUDGET, |status| status.hints_left)
    }

    fn knock(&mut self) {
        self.messages.push(GuestMessage::Join { key: self.memory.key.clone(), name: self.name.clone() });
    }

    fn clock_ms(&self, t: f64) -> u64 {
        self.board.as_ref().map_or(0, |board| board.clock_ms + (t - self.heard_at).max(0.0) as u64)
    }

    fn take_deal(&mut self, deal: Deal) {
        let game = self.game.as_mut().filter(|game| game.deal.round == deal.round);
        if let Some(game) = game.filter(|game| game.deal.log.starts_with(&deal.log)) {
            game.sent = Some(deal.log.len());
            return;
        }
        let Memory { round, from, actions, .. } = &mut self.memory;
        let actions = mem::take(actions);
        let known = deal.log.get(*from..).filter(|known| *round == deal.round && actions.starts_with(known));
        let known = known.map_or(actions.len(), <[Action]>::len);
        self.game = Some(GuestGame::new(deal, actions.into_iter().skip(known)));
        self.screens += 1;
    }

    fn take_news(&mut self, board: Scoreboard, status: Option<AttemptStatus>, t: f64) {
        self.game.take_if(|game| board.stage != Stage::Playing || game.deal.round != board.round);
        if let Some(game) = &mut self.game {
            let shown = |status: &Option<AttemptStatus>| status.as_ref().and_then(|status| status.photo.clone());
            self.screens += u32::from(shown(&game.status) != shown(&status));
            game.status = status;
        }
        if self.board.as_ref().is_none_or(|old| old.stage != board.stage) {
            self.fault = None;
        }
        (self.board, self.heard_at, self.needs_name, self.name) = (Some(board), t, false, None);
    }
}
