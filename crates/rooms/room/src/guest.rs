use std::mem;

use jogak_puzzle::{Level, PictureId};
use jogak_session::{Action, Batch, Cue, HINT_BUDGET, HintReply, Look, OpenGame, Update};
use serde::{Deserialize, Serialize};

use crate::{
    AttemptStatus, BoardNews, Deal, Granted, GuestMessage, HostMessage, Refusal, RoomError, Row, Scoreboard, Stage,
    guest_game::{self, GuestGame},
    joint_game::JointGame,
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
    /// The look and level that were asked for, until there is a seat to give them to.
    chosen: Option<(Look, Level)>,
    /// That look was nobody's choice, so its colour gives way to a free one.
    is_look_by_chance: bool,
    is_watching: bool,
    online: bool,
    messages: Vec<GuestMessage>,
    game: Option<GuestGame>,
    /// In place of a game, while everyone plays on one board.
    joint: Option<JointGame>,
    /// A hint for it that the host has yet to answer, and how often it has been asked for.
    joint_hint: Option<(GuestMessage, u32)>,
    /// Changes whenever that board may have.
    pub joint_news: u32,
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

    /// A screen that shows the stage.
    pub fn watching(memory: Memory) -> Self {
        Self { is_watching: true, ..Self::new(memory) }
    }

    pub fn memory(&self) -> Memory {
        let Some(GuestGame { deal, status, .. }) = &self.game else { return self.memory.clone() };
        let from = status.as_ref().map_or(0, |status| status.logged).min(deal.log.len());
        Memory { key: self.memory.key.clone(), round: deal.round, from, actions: deal.log[from..].to_vec() }
    }

    pub fn own_row(&self) -> Option<&Row> {
        self.board.as_ref().and_then(|board| board.row(board.you?))
    }

    pub fn is_online(&self) -> bool {
        self.online
    }

    pub fn is_shut_out(&self) -> bool {
        matches!(self.fault, Some(RoomError::Room(refusal)) if refusal.is_final())
    }

    /// A guess or a hint waits for the host.
    pub fn is_asking(&self) -> bool {
        self.game.as_ref().is_some_and(|game| game.asking.is_some()) || self.joint_hint.is_some()
    }

    pub fn connect(&mut self) {
        self.disconnect();
        self.online = true;
        self.knock();
    }

    pub fn disconnect(&mut self) {
        self.online = false;
        self.messages.clear();
        self.joint.iter_mut().for_each(JointGame::disconnect);
        // It may have been given, and asking again would spend another.
        self.joint_hint = None;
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

    pub fn choose(&mut self, look: Look, level: Level) {
        (self.chosen, self.is_look_by_chance) = (Some((look, level)), false);
        self.send_choice();
    }

    /// Before joining, for a guest who has left the look as it came.
    pub fn accept(&mut self, look: Look, level: Level) {
        (self.chosen, self.is_look_by_chance) = (Some((look, level)), true);
    }

    /// What this round's board is made of, from when it may be fetched.
    pub fn picture(&self) -> Option<PictureId> {
        match &self.board.as_ref()?.stage {
            Stage::Loading { picture } => picture.clone(),
            _ => self
                .joint
                .as_ref()
                .map_or_else(|| self.game.as_ref()?.deal.picture.clone(), |joint| joint.picture.clone()),
        }
    }

    /// For when the picture has come only after the board.
    pub fn redraw(&mut self) {
        self.screens += 1;
    }

    pub fn say_ready(&mut self) {
        self.messages.extend(self.board.as_ref().map(|board| GuestMessage::Ready { round: board.round }));
    }

    pub fn take_messages(&mut self) -> Vec<GuestMessage> {
        let mut messages = mem::take(&mut self.messages);
        self.game.iter_mut().for_each(|game| game.take_messages(&mut messages));
        messages.extend(self.joint.iter_mut().flat_map(JointGame::take_messages));
        if self.online { messages } else { Vec::new() }
    }

    /// `t` is in milliseconds, by any one clock.
    pub fn hear(&mut self, message: HostMessage, t: f64) {
        match message {
            HostMessage::Unseated => {
                (self.needs_name, self.board, self.game, self.joint, self.fault) = (true, None, None, None, None)
            }
            HostMessage::Deal(deal) => self.take_deal(*deal),
            HostMessage::News { board, turn: status } => self.take_news(*board, status, t),
            HostMessage::Board(news) => self.take_board(*news, t),
            HostMessage::Hinted(hint) if self.joint_hint.is_some() => self.take_joint_hint(hint),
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
                        // The news that says so may come later than the page asks.
                        game.status.iter_mut().for_each(|status| status.hints_left = left);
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
                    (self.board, self.game, self.joint) = (None, None, None);
                }
                // Nobody is left to tell the rest.
                if let Some(board) = self.board.as_mut().filter(|_| fault == Refusal::Closed.into()) {
                    board.beat = board.beats.last().copied();
                }
                self.needs_name = self.board.is_none() && !self.is_watching;
                (self.name, self.fault) = (None, Some(fault));
            }
        }
    }

    /// Changes whenever the page must build the game's screen anew. `None` if there is no game.
    pub fn screen(&self) -> Option<u32> {
        (self.game.is_some() || self.joint.is_some()).then_some(self.screens)
    }

    /// Hands the game to a page, whose batches will carry `number`.
    pub fn open(&mut self, number: u32, t: f64) -> Option<OpenGame> {
        let clock_ms = self.clock_ms(t);
        let Some(joint) = &mut self.joint else { return Some(self.game.as_mut()?.open(number, clock_ms)) };
        let update = joint.session.attach(number);
        Some(guest_game::opened(
            number,
            joint.round,
            &joint.rules,
            joint.picture.clone(),
            joint.overrule(update, clock_ms),
        ))
    }

    /// `None` if the batch is not for the game that is being played.
    pub fn play(&mut self, batch: &Batch, t: f64) -> Option<Update> {
        let clock_ms = self.clock_ms(t);
        let Some(joint) = &mut self.joint else { return self.game.as_mut()?.handle(batch, clock_ms) };
        joint.handle(batch, t).map(|update| joint.overrule(update, clock_ms))
    }

    pub fn ask_hint(&mut self, deeper: bool) {
        self.hint_reply = None;
        if let Some(joint) = self.joint.as_ref().filter(|_| self.online && self.joint_hint.is_none()) {
            let (message, _) = self.joint_hint.insert((GuestMessage::Hint { round: joint.round, deeper }, 1));
            self.messages.push(message.clone());
        }
        self.game.iter_mut().for_each(|game| game.ask(GuestMessage::Hint { round: game.deal.round, deeper }));
    }

    /// `None` while the host has yet to answer.
    pub fn take_hint_reply(&mut self) -> Option<Result<HintReply, RoomError>> {
        self.hint_reply.take().or_else(|| (!self.is_asking()).then_some(Err(Refusal::NotNow.into())))
    }

    pub fn hints_left(&self) -> u32 {
        let own = self.game.as_ref().and_then(|game| game.status.as_ref()).map(|status| status.hints_left);
        own.unwrap_or(HINT_BUDGET.saturating_sub(self.joint.as_ref().map_or(0, |joint| joint.hints)))
    }

    fn knock(&mut self) {
        let (key, name) = (self.memory.key.clone(), self.name.clone());
        self.messages.push(if self.is_watching {
            GuestMessage::Watch { key }
        } else {
            GuestMessage::Join { key, name }
        });
    }

    fn send_choice(&mut self) {
        let Some(board) = self.board.as_ref().filter(|_| self.online) else { return };
        let Some((mut look, level)) = self.chosen.take() else { return };
        let is_free =
            |colour: &u8| board.rows.iter().all(|row| Some(row.seat) == board.you || row.look.colour != *colour);
        if self.is_look_by_chance {
            look.colour = [look.colour].into_iter().chain(0..Look::COLOURS).find(is_free).unwrap_or(look.colour);
        }
        self.messages.push(GuestMessage::Choose { look, level });
    }

    fn clock_ms(&self, t: f64) -> u64 {
        self.board.as_ref().map_or(0, |board| board.clock_ms + (t - self.heard_at).max(0.0) as u64)
    }

    fn take_board(&mut self, news: BoardNews, t: f64) {
        if let Some(whole) =
            news.whole.as_ref().filter(|_| self.joint.as_ref().is_none_or(|joint| joint.round != news.round))
        {
            (self.game, self.joint, self.screens) = (None, Some(JointGame::new(news.round, whole)), self.screens + 1);
        }
        match self.joint.as_mut().filter(|joint| joint.round == news.round) {
            Some(joint) => joint.hear(news, t),
            None => self.messages.push(GuestMessage::Resync),
        }
        self.joint_news += 1;
    }

    /// Someone else may have set its cells while it was worked out. It then costs nothing, and is asked for again.
    fn take_joint_hint(&mut self, reply: Result<Option<Granted>, RoomError>) {
        if let Some((message, tries @ ..3)) = self.joint_hint.take().filter(|_| reply == Err(Refusal::NotNow.into())) {
            self.messages.push(message.clone());
            self.joint_hint = Some((message, tries + 1));
            return;
        }
        self.hint_reply = Some(reply.map(|granted| {
            granted.map_or(HintReply::Stuck, |Granted { hint, left }| {
                self.joint.iter_mut().for_each(|joint| joint.explain(&hint));
                HintReply::Given { left }
            })
        }));
    }

    fn take_deal(&mut self, deal: Deal) {
        self.joint = None;
        let is_same = |old: &Deal| (old.round, &old.given_by, &old.rules) == (deal.round, &deal.given_by, &deal.rules);
        if let Some(game) =
            self.game.as_mut().filter(|game| is_same(&game.deal) && game.deal.log.starts_with(&deal.log))
        {
            game.sent = Some(deal.log.len());
            return;
        }
        let Memory { round, from, actions, .. } = &mut self.memory;
        let actions = mem::take(actions);
        let known = deal.log.get(*from..).filter(|known| *round == deal.round && actions.starts_with(known));
        let known = known.map_or(actions.len(), <[Action]>::len);
        let unsent = if deal.given_by.is_some() { Vec::new() } else { actions };
        self.game = Some(GuestGame::new(deal, unsent.into_iter().skip(known)));
        self.screens += 1;
    }

    fn take_news(&mut self, board: Scoreboard, status: Option<AttemptStatus>, t: f64) {
        self.game.take_if(|game| {
            board.stage != Stage::Playing
                || game.deal.round != board.round
                || board.turn.is_some_and(|turn| Some(turn) != board.you)
        });
        self.joint.take_if(|joint| board.stage != Stage::Playing || joint.round != board.round);
        if let Some(game) = &mut self.game {
            let shown = |status: &Option<AttemptStatus>| status.as_ref().and_then(|status| status.photo.clone());
            self.screens += u32::from(shown(&game.status) != shown(&status));
            game.status = status;
        }
        if self.board.as_ref().is_none_or(|old| old.stage != board.stage) {
            self.fault = None;
        }
        (self.board, self.heard_at, self.needs_name, self.name) = (Some(board), t, false, None);
        self.send_choice();
    }
}
