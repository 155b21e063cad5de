//! A session's side towards the page that shows it: batches in, updates out.

use std::mem;

use jogak_game::Tally;
use jogak_input::{Input as BoardInput, Size};
use jogak_puzzle::{
    Puzzle,
    games::{self, Controller, Hint, State},
};

use crate::{Action, Batch, Cue, Hand, Input, OpenGame, Session, Update};

pub(crate) struct Page {
    /// Not yet sent.
    pub cues: Vec<Cue>,
    controller: Controller,
    /// The number under which the game was last opened.
    game: u32,
    last_batch: u32,
    /// As of the reply to `last_batch`.
    shown: Option<games::View>,
    stage: Size,
    is_paused: bool,
}

impl Page {
    pub fn new(state: &State) -> Self {
        let (controller, stage) = (Controller::new(state), Size::default());
        Self { cues: Vec::new(), controller, game: 0, last_batch: 0, shown: None, stage, is_paused: false }
    }

    pub fn follow(&mut self, state: &State, hint: Option<&Hint>) {
        self.controller.follow(state, hint);
    }

    /// After someone else's change.
    pub fn keep_up(&mut self, state: &State, was_solved: bool) {
        match (was_solved, state.is_solved()) {
            (_, true) => self.follow(state, None),
            (false, false) => self.controller.keep_up(state),
            // The winning move has slid back.
            (true, false) => {
                self.controller = Controller::new(state);
                self.controller.resize(self.stage);
            }
        }
    }
}

impl Session {
    /// As [`Self::attach`], with all that the page shows of the puzzle that this is a game of.
    pub fn open(&mut self, puzzle: &Puzzle, number: u32) -> OpenGame {
        let Puzzle { id, title, credit, picture, content, .. } = puzzle.clone();
        let (is_paused, update) = (self.is_paused(), self.attach(number));
        OpenGame { number, puzzle: Some(id), round: None, title, credit, picture, content, is_paused, update }
    }

    /// Hands the game to a new or reloaded page, whose batches will carry `number`. Batches still
    /// on their way from an earlier page are ignored from here on.
    pub fn attach(&mut self, number: u32) -> Update {
        let page = &mut self.page;
        (page.game, page.last_batch, page.shown, page.stage) = (number, 0, None, Size::default());
        page.cues.clear();
        self.clock.stop();
        self.drop_gesture();
        self.update()
    }

    /// `None` for a batch that is late, repeated or from another page.
    pub fn handle(&mut self, batch: &Batch) -> Option<Update> {
        // A refusal, such as Undo with nothing to undo, needs no reply but the view.
        self.handle_with(batch, |session, action| _ = session.take(action))
    }

    /// The same, but leaves it to `take` what becomes of each action.
    pub fn handle_with(&mut self, batch: &Batch, mut take: impl FnMut(&mut Self, Action)) -> Option<Update> {
        if batch.game != self.page.game || batch.number <= self.page.last_batch {
            return None;
        }
        if mem::replace(&mut self.page.last_batch, batch.number) != batch.seen {
            self.page.shown = None;
        }
        let can_see = !batch.is_hidden && !batch.is_paused;
        self.clock.advance(batch.t, can_see);
        self.page.is_paused = batch.is_paused;
        self.follow_stage(batch.stage);
        if !can_see {
            self.drop_gesture();
        }
        for input in &batch.inputs {
            if let Some(action) = self.interpret(input, can_see) {
                take(self, action);
            }
        }
        Some(self.update())
    }

    pub fn hand(&self) -> Option<Hand> {
        self.page.controller.hand()
    }

    /// Shows the reason for a hint that someone else has put on the board.
    pub fn explain(&mut self, hint: &Hint) {
        self.page.follow(&self.state, Some(hint));
    }

    pub fn is_paused(&self) -> bool {
        self.page.is_paused && self.outcome().is_none()
    }

    /// Until a page says otherwise.
    pub fn set_paused(&mut self, is_paused: bool) {
        self.page.is_paused = is_paused;
    }

    /// A gesture's positions mean nothing on a stage of another size.
    fn follow_stage(&mut self, stage: Size) {
        if stage != self.page.stage && stage.is_real() {
            self.page.stage = stage;
            self.page.controller.resize(stage);
            self.drop_gesture();
        }
    }

    fn drop_gesture(&mut self) {
        self.page.controller.input(&BoardInput::Reset, &self.state);
    }

    fn interpret(&mut self, input: &Input, can_see: bool) -> Option<Action> {
        match input {
            Input::Board(BoardInput::Pointer(_) | BoardInput::Key(_)) if !(can_see && self.is_playing()) => None,
            Input::Board(input) => self.page.controller.input(input, &self.state).map(Action::Board),
            Input::Control(control) => self.page.controller.control(control, &self.state).map(Action::Board),
            Input::Undo => Some(Action::Undo),
            Input::Redo => Some(Action::Redo),
            Input::Restart => Some(Action::Restart),
            Input::Guess(text) => self.judge(text),
            Input::Pin(spot) => Some(Action::Pinned(*spot)),
            Input::Year(year) => Some(Action::Year(*year)),
            Input::GiveUp => Some(Action::GiveUp),
        }
    }

    fn update(&mut self) -> Update {
        let view = self.page.controller.view(&self.state).expect("a controller that was made for this state");
        let board = view.changes_since(self.page.shown.as_ref());
        self.page.shown = Some(view);
        let Tally { can_undo, can_redo, .. } = self.state.tally();
        Update {
            board,
            phase: self.phase(),
            elapsed_ms: self.elapsed_ms(),
            moves: self.moves(),
            hints: self.hints(),
            can_undo: can_undo && self.is_playing(),
            can_redo: can_redo && self.is_playing(),
            cues: mem::take(&mut self.page.cues),
            hands: Vec::new(),
        }
    }
}
