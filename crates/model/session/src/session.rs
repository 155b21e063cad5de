use jogak_puzzle::{
    Backstory, Label, Patches, Puzzle,
    games::{Content, Hint, State, Still},
};
use jogak_question::{Ask, Question, Spot, Verdict};

use crate::{
    Action, Cue, Entry, Guess, Outcome, Phase, Refused,
    answering::{Answering, YearQuestion},
    clock::Clock,
    hints::SentHints,
    page::Page,
    points::{Picture, year_points},
};

/// One attempt at one puzzle: the board, its clock and its log. Its side towards a page is in `page.rs`.
pub struct Session {
    pub(crate) state: State,
    pub(crate) clock: Clock,
    pub(crate) page: Page,
    answering: Answering,
    year: Option<YearQuestion>,
    subject: Option<Label>,
    backstory: Backstory,
    par_ms: u64,
    log: Vec<Entry>,
    whole_after_ms: Option<u64>,
    sent_hints: SentHints,
    /// What put the picture on the board, if the player did not make it on this one.
    given_by: Option<Action>,
    outcome: Option<Outcome>,
    /// As the player left the board, since giving up or running out of time solves it.
    progress_at_end: Option<(usize, usize)>,
}

impl Session {
    pub fn of(puzzle: &Puzzle) -> Self {
        let year = puzzle.date.zip(puzzle.years).map(|(date, offered)| YearQuestion {
            answer: date.parts().0,
            offered,
            is_open: false,
            guess: None,
        });
        Self { backstory: puzzle.backstory(), year, ..Self::new(&puzzle.content, puzzle.question.clone()) }
    }

    /// Every level has the par of the puzzle as it was made.
    pub fn with_par_of(self, made: &Content) -> Self {
        Self { par_ms: made.par_ms(), ..self }
    }

    pub fn new(content: &Content, question: Option<Question>) -> Self {
        Self::with(content, Answering::new(question))
    }

    /// For a room's guest, whose host asks the question.
    pub fn unasked(content: &Content) -> Self {
        Self::with(content, Answering::default())
    }

    fn with(content: &Content, answering: Answering) -> Self {
        let subject = content.subject().cloned();
        let mut session = Self { answering, subject, par_ms: content.par_ms(), ..Self::on(State::new(content)) };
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
            answering: Answering::default(),
            year: None,
            subject: None,
            backstory: Backstory::default(),
            par_ms: 0,
            log: Vec::new(),
            whole_after_ms: None,
            sent_hints: SentHints::default(),
            given_by: None,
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
        if let Some(YearQuestion { offered: (first, last), .. }) =
            self.year.filter(|year| year.is_open && self.outcome.is_none())
        {
            return Phase::AskingYear { first, last };
        }
        match (self.outcome, &self.answering.question) {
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
            (None, Some(question)) if !self.is_playing() => Phase::Asking {
                prompt: question.prompt.clone(),
                choices: question.choices(),
                struck_out: self.answering.struck_out.clone(),
                map: question.pin.map(|pin| pin.opening),
            },
            (None, _) => Phase::Playing,
        }
    }

    /// Where the player put theirs.
    pub fn pin(&self) -> Option<Spot> {
        self.answering.pin
    }

    /// How far off it was.
    pub fn pin_km(&self) -> Option<f64> {
        Some(self.backstory.spot?.km_to(self.pin()?))
    }

    pub fn guesses(&self) -> Vec<Guess> {
        self.answering.guesses()
    }

    pub fn ask(&self) -> Option<Ask> {
        self.answering.ask()
    }

    pub fn whole_after_ms(&self) -> Option<u64> {
        self.whole_after_ms
    }

    /// The time for the picture ran out, or it was made together.
    pub fn is_board_given(&self) -> bool {
        self.given_by.is_some()
    }

    /// The action that says which.
    pub fn given_by(&self) -> Option<&Action> {
        self.given_by.as_ref()
    }

    pub fn cells(&self) -> Vec<u16> {
        self.state.cells()
    }

    /// For one player's copy of a joint board, which only its host can end. It forgets the log.
    pub fn set_board(&mut self, cells: &[u16], hints: u32) -> Result<(), Refused> {
        let was_solved = self.state.is_solved();
        self.state.set(cells, hints)?;
        (self.log, self.outcome, self.whole_after_ms, self.progress_at_end) = Default::default();
        self.page.keep_up(&self.state, was_solved);
        Ok(())
    }

    /// `None` once the board shows an answer that is not the player's.
    pub fn patches(&self) -> Option<Patches> {
        (self.whole_after_ms.is_some() || !self.state.is_solved()).then(|| self.state.patches())
    }

    pub fn is_playing(&self) -> bool {
        self.outcome.is_none() && !self.is_board_given() && !self.state.is_solved()
    }

    pub fn moves(&self) -> u32 {
        self.state.tally().moves + self.joint_tally().map_or(0, |(_, moves)| moves)
    }

    pub fn hints(&self) -> u32 {
        self.state.tally().hints
            + self.sent_hints.unlogged(&self.state)
            + self.joint_tally().map_or(0, |(hints, _)| hints)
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

    pub fn judge(&self, guess: &str) -> Option<Action> {
        self.answering.judge(guess)
    }

    /// Applies and logs an action. The next view shows it.
    pub fn take(&mut self, action: Action) -> Result<(), Refused> {
        match (&action, self.is_playing()) {
            (&Action::Accepted(number), _) => {
                let at_ms = self.answering.accept(number)?;
                self.finish_at(at_ms, false);
            }
            _ if self.outcome.is_some() => return Err(Refused),
            (Action::GiveUp, _) => {
                self.finish(true);
                self.show_answer();
            }
            (Action::TimeUp, _) => self.finish(false),
            (Action::OutOfTime, true) => self.give_board(&action, self.state.progress()),
            (Action::MadeTogether { .. }, true) => {
                self.whole_after_ms = Some(self.clock.elapsed_ms());
                self.give_board(&action, (1, 1));
            }
            (Action::HintSent(hint), true) => self.sent_hints.send(hint.clone(), &self.state),
            (_, true) => self.change_board(&action)?,
            (_, false) => self.answer(&action)?,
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
            self.finish_unless_asked();
        }
    }

    /// If the picture was made on a joint board, the hints that took and the player's own moves.
    fn joint_tally(&self) -> Option<(u32, u32)> {
        if let Some(Action::MadeTogether { hints, moves }) = self.given_by { Some((hints, moves)) } else { None }
    }

    fn give_board(&mut self, by: &Action, progress: (usize, usize)) {
        (self.given_by, self.progress_at_end) = (Some(by.clone()), Some(progress));
        self.finish_unless_asked();
        self.show_answer();
    }

    fn show_answer(&mut self) {
        self.state.reveal();
        self.page.follow(&self.state, None);
    }

    fn answer(&mut self, action: &Action) -> Result<(), Refused> {
        if let Some(year) = self.year.as_mut().filter(|year| year.is_open) {
            let &Action::Year(guess) = action else { return Err(Refused) };
            year.guess = Some(guess);
            self.finish(false);
            return Ok(());
        }
        let verdict = match action {
            Action::Said(text) => {
                self.answering.note(text, self.clock.elapsed_ms());
                return Ok(());
            }
            &Action::Guess(verdict) => {
                self.answering.hear(verdict);
                verdict
            }
            Action::WrongPick(choice) => self.answering.strike_out(choice)?,
            &Action::Pinned(spot) => self.answering.put_pin(spot)?,
            _ => return Err(Refused),
        };
        self.page.cues.push(Cue::Judged(verdict));
        if verdict == Verdict::Right || self.pin().is_some() {
            self.leave_place();
        }
        Ok(())
    }

    fn finish_unless_asked(&mut self) {
        if self.ask().is_none() {
            self.leave_place();
        }
    }

    fn leave_place(&mut self) {
        match &mut self.year {
            Some(year) => year.is_open = true,
            None => self.finish(false),
        }
    }

    fn finish(&mut self, gave_up: bool) {
        self.finish_at(self.clock.elapsed_ms(), gave_up);
    }

    fn finish_at(&mut self, time_ms: u64, gave_up: bool) {
        let (done, all) = *self.progress_at_end.get_or_insert_with(|| self.state.progress());
        let picture = self.whole_after_ms.map_or(Picture::Part { done, all }, |after_ms| Picture::Whole { after_ms });
        let cleared = self.whole_after_ms.is_some() && (self.ask().is_none() || self.answering.is_right());
        let (moves, hints, wrong_guesses) = (self.moves(), self.hints(), self.answering.wrong_guesses);
        let year_points = self.year.map(|year| year.guess.map_or(0, |guess| year_points(year.answer, guess)));
        let outcome = Outcome {
            cleared,
            gave_up,
            time_ms,
            moves,
            hints,
            wrong_guesses,
            year_points,
            together: self.joint_tally().is_some(),
            ..Outcome::default()
        };
        self.outcome = Some(outcome.scored(&picture, self.par_ms, self.answering.place()));
    }
}
