use jogak_puzzle::{
    Backstory, Label, Puzzle,
    games::{Content, Hint, State, Still},
};
use jogak_question::{Ask, Question, Spot, Verdict};

use crate::{
    Action, Cue, Entry, Outcome, Phase, Refused,
    clock::Clock,
    hints::SentHints,
    page::Page,
    points::{LEAST_FOR_A_PLACE, Picture, pin_points},
};

/// One attempt at one puzzle: the board, its clock and its log. Its side towards a page is in `page.rs`.
pub struct Session {
    pub(crate) state: State,
    pub(crate) clock: Clock,
    pub(crate) page: Page,
    question: Option<Question>,
    subject: Option<Label>,
    backstory: Backstory,
    par_ms: u64,
    log: Vec<Entry>,
    whole_after_ms: Option<u64>,
    sent_hints: SentHints,
    wrong_guesses: u32,
    struck_out: Vec<String>,
    outcome: Option<Outcome>,
    /// As the player left the board, since giving up solves it.
    progress_at_end: Option<(usize, usize)>,
}

impl Session {
    pub fn of(puzzle: &Puzzle) -> Self {
        Self { backstory: puzzle.backstory(), ..Self::new(&puzzle.content, puzzle.question.clone()) }
    }

    pub fn new(content: &Content, question: Option<Question>) -> Self {
        let subject = content.subject().cloned();
        let mut session = Self { question, subject, par_ms: content.par_ms(), ..Self::on(State::new(content)) };
        // A nonogram whose clues are all empty is won before it begins.
        session.notice_whole_picture();
        session
    }

    /// For a board that is no puzzle, as the editor's is not.
    pub fn on(state: State) -> Self {
        Self {
            page: Page::new(&state),
            state,
            clock: Clock::default(),
            question: None,
            subject: None,
            backstory: Backstory::default(),
            par_ms: 0,
            log: Vec::new(),
            whole_after_ms: None,
            sent_hints: SentHints::default(),
            wrong_guesses: 0,
            struck_out: Vec::new(),
            outcome: None,
            progress_at_end: None,
        }
    }

    /// Rebuilds a game, undo history included. Refuses a log that the rules do not support.
    pub fn replayed(mut self, log: &[Entry], elapsed_ms: u64) -> Result<Self, Refused> {
        for entry in log {
            self.take_at(entry.action.clone(), entry.at_ms)?;
        }
        self.clock = Clock::stopped_at(elapsed_ms.max(self.elapsed_ms()));
        Ok(self)
    }

    pub fn log(&self) -> &[Entry] {
        &self.log
    }

    pub fn elapsed_ms(&self) -> u64 {
        self.outcome.map_or(self.clock.elapsed_ms(), |outcome| outcome.time_ms)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    pub fn still(&self) -> Still {
        self.state.still()
    }

    pub fn phase(&self) -> Phase {
        match (self.outcome, &self.question) {
            (Some(outcome), question) => {
                let place = question.as_ref().map(|question| question.place.clone());
                Phase::Over {
                    outcome,
                    place,
                    subject: self.subject.clone(),
                    backstory: self.backstory.clone(),
                    pin: self.pin(),
                }
            }
            (None, Some(question)) if self.state.is_solved() => Phase::Asking {
                prompt: question.prompt.clone(),
                choices: question.choices(),
                struck_out: self.struck_out.clone(),
                map: question.pin.map(|pin| pin.opening),
            },
            (None, _) => Phase::Playing,
        }
    }

    /// Where the player put theirs.
    pub fn pin(&self) -> Option<Spot> {
        if let Action::Pinned(spot) = self.log.last()?.action { Some(spot) } else { None }
    }

    pub fn is_playing(&self) -> bool {
        self.outcome.is_none() && !self.state.is_solved()
    }

    pub fn moves(&self) -> u32 {
        self.state.tally().moves
    }

    pub fn hints(&self) -> u32 {
        self.state.tally().hints + self.sent_hints.unlogged(&self.state)
    }

    /// The hint that was last sent to a room's guest, until their log holds it.
    pub fn sent_hint(&self) -> Option<&Hint> {
        self.sent_hints.latest.as_ref()
    }

    /// How much of the board is done, which tells an onlooker nothing of the picture.
    pub fn percent(&self) -> u8 {
        let (done, all) = self.progress_at_end.unwrap_or_else(|| self.state.progress());
        (done * 100 / all) as u8
    }

    /// The action that a typed or picked answer comes to. `None` if no name is asked for.
    pub fn judge(&self, guess: &str) -> Option<Action> {
        let question = self.question.as_ref().filter(|question| question.ask() != Ask::Pin)?;
        Some(
            question
                .decoy(guess)
                .map_or_else(|| Action::Guess(question.judge(guess)), |decoy| Action::WrongPick(decoy.en.clone())),
        )
    }

    /// Applies and logs an action. The next view shows it.
    pub fn take(&mut self, action: Action) -> Result<(), Refused> {
        match (&action, self.state.is_solved()) {
            _ if self.outcome.is_some() => return Err(Refused),
            (Action::GiveUp, _) => {
                self.finish(Outcome { gave_up: true, ..Outcome::default() });
                self.state.reveal();
                self.page.follow(&self.state, None);
            }
            (Action::TimeUp, _) => self.finish(Outcome::default()),
            (Action::HintSent(hint), false) => self.sent_hints.send(hint.clone(), &self.state),
            (&Action::Guess(verdict), true) => self.hear(verdict),
            (Action::WrongPick(choice), true) if !self.struck_out.contains(choice) => {
                self.struck_out.push(choice.clone());
                self.hear(Verdict::Wrong);
            }
            (&Action::Pinned(spot), true) => self.take_pin(spot)?,
            (_, true) => return Err(Refused),
            (_, false) => self.change_board(&action)?,
        }
        self.log.push(Entry { at_ms: self.clock.elapsed_ms(), action });
        Ok(())
    }

    /// As [`Self::take`], by a clock that someone else keeps. Nobody watches, so no cue is kept.
    pub fn take_at(&mut self, action: Action, at_ms: u64) -> Result<(), Refused> {
        self.clock = Clock::stopped_at(at_ms);
        let taken = self.take(action);
        self.page.cues.clear();
        taken
    }

    fn change_board(&mut self, action: &Action) -> Result<(), Refused> {
        let mut cues = Vec::new();
        let changed = match action {
            Action::Board(action) => self.state.apply(action, &mut cues),
            Action::Hinted(hint) => self.state.take_hint(hint),
            Action::Undo => self.state.undo(),
            Action::Redo => self.state.redo(),
            Action::Restart => self.state.restart(),
            _ => Err(Refused),
        };
        self.page.cues.extend(cues.into_iter().map(Cue::Board));
        changed?;
        let hint = if let Action::Hinted(hint) = action { Some(hint) } else { None };
        self.sent_hints.note_logged(hint);
        self.page.follow(&self.state, hint);
        self.notice_whole_picture();
        Ok(())
    }

    fn notice_whole_picture(&mut self) {
        if self.state.is_solved() {
            self.whole_after_ms = Some(self.clock.elapsed_ms());
            self.page.cues.push(Cue::Solved);
            if self.question.is_none() {
                self.finish(Outcome { cleared: true, ..Outcome::default() });
            }
        }
    }

    fn hear(&mut self, verdict: Verdict) {
        self.page.cues.push(Cue::Judged(verdict));
        match verdict {
            Verdict::Right => self.finish(Outcome { cleared: true, ..Outcome::default() }),
            Verdict::Close | Verdict::Wider => {}
            Verdict::Wrong => self.wrong_guesses += 1,
        }
    }

    fn take_pin(&mut self, spot: Spot) -> Result<(), Refused> {
        let points = pin_points(self.question.as_ref().and_then(|question| question.pin).ok_or(Refused)?, spot);
        let cleared = points >= LEAST_FOR_A_PLACE;
        self.page.cues.push(Cue::Judged(if cleared { Verdict::Right } else { Verdict::Wrong }));
        self.finish(Outcome { cleared, place_points: Some(points), ..Outcome::default() });
        Ok(())
    }

    /// `how` says only whether it was cleared or given up, and what a pin earned.
    fn finish(&mut self, how: Outcome) {
        let (done, all) = *self.progress_at_end.insert(self.state.progress());
        let picture = self.whole_after_ms.map_or(Picture::Part { done, all }, |after_ms| Picture::Whole { after_ms });
        let (time_ms, moves, hints) = (self.clock.elapsed_ms(), self.moves(), self.hints());
        let outcome = Outcome { time_ms, moves, hints, wrong_guesses: self.wrong_guesses, ..how };
        self.outcome = Some(outcome.scored(&picture, self.par_ms, self.question.as_ref().map(Question::ask)));
    }
}
