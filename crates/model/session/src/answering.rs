//! A game's second half: the place, and perhaps the year.

use jogak_puzzle::Label;
use jogak_question::{Ask, Question, Spot, Verdict};
use serde::{Deserialize, Serialize};

use crate::{
    Action, Refused,
    points::{LEAST_FOR_A_PLACE, Place, pin_points},
};

/// What a player typed or picked.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Guess {
    pub text: Label,
    pub is_right: bool,
    /// The number by which a room's host could [accept](crate::Action::Accepted) it.
    pub refused: Option<usize>,
}

#[derive(Default)]
pub(crate) struct Answering {
    pub question: Option<Question>,
    pub wrong_guesses: u32,
    pub struck_out: Vec<String>,
    pub pin: Option<Spot>,
    /// Set only with a question, so that a guest's page, which judges nothing, is linked without Unicode's tables.
    judge: Option<fn(&Question, &str) -> Verdict>,
    is_named: bool,
    said: Vec<Said>,
}

#[derive(Clone, Copy)]
pub(crate) struct YearQuestion {
    pub answer: u16,
    pub offered: (u16, u16),
    /// The place is done with.
    pub is_open: bool,
    pub guess: Option<u16>,
}

struct Said {
    text: String,
    at_ms: u64,
    wrong_before: u32,
}

impl Answering {
    pub fn new(question: Option<Question>) -> Self {
        Self { question, judge: Some(Question::judge), ..Self::default() }
    }

    /// The action that a typed or picked answer comes to. `None` if no name is asked for.
    pub fn judge(&self, guess: &str) -> Option<Action> {
        let (question, judge) = (self.question.as_ref().filter(|question| question.ask() != Ask::Pin)?, self.judge?);
        Some(
            question
                .decoy(guess)
                .map_or_else(|| Action::Guess(judge(question, guess)), |decoy| Action::WrongPick(decoy.en.clone())),
        )
    }

    pub fn ask(&self) -> Option<Ask> {
        self.question.as_ref().map(Question::ask)
    }

    pub fn is_right(&self) -> bool {
        self.is_named || self.pin_points().is_some_and(|points| points >= LEAST_FOR_A_PLACE)
    }

    pub fn place(&self) -> Option<Place> {
        Some(match self.ask()? {
            Ask::Pin => Place::Pinned { points: self.pin_points().unwrap_or(0) },
            _ if !self.is_named => Place::Missed,
            Ask::Typed => Place::Typed,
            Ask::Choices => Place::Picked,
        })
    }

    pub fn note(&mut self, text: &str, at_ms: u64) {
        self.said.push(Said { text: text.into(), at_ms, wrong_before: self.wrong_guesses });
    }

    pub fn hear(&mut self, verdict: Verdict) {
        self.is_named = verdict == Verdict::Right;
        self.wrong_guesses += u32::from(verdict == Verdict::Wrong);
    }

    /// A choice that is struck out already is not charged again.
    pub fn strike_out(&mut self, choice: &str) -> Result<Verdict, Refused> {
        if self.struck_out.iter().any(|old| old == choice) {
            return Err(Refused);
        }
        self.struck_out.push(choice.into());
        self.hear(Verdict::Wrong);
        Ok(Verdict::Wrong)
    }

    pub fn put_pin(&mut self, spot: Spot) -> Result<Verdict, Refused> {
        self.pin = Some((self.ask() == Some(Ask::Pin)).then_some(spot).ok_or(Refused)?);
        Ok(if self.is_right() { Verdict::Right } else { Verdict::Wrong })
    }

    /// As if that guess had been the last, and right. Gives the time at which it was made.
    pub fn accept(&mut self, number: usize) -> Result<u64, Refused> {
        let &Said { at_ms, wrong_before, .. } =
            self.said.get(number).filter(|_| self.is_refused(number)).ok_or(Refused)?;
        self.said.truncate(number + 1);
        (self.is_named, self.wrong_guesses) = (true, wrong_before);
        Ok(at_ms)
    }

    /// In the order in which they were made.
    pub fn guesses(&self) -> Vec<Guess> {
        let Some(question) = &self.question else { return Vec::new() };
        let typed = self.said.iter().enumerate().map(|(number, said)| {
            let refused = self.is_refused(number).then_some(number);
            Guess { text: Label::typed(&said.text), is_right: refused.is_none(), refused }
        });
        let wrong_picks =
            self.struck_out.iter().map(|name| question.decoy(name).cloned().unwrap_or_else(|| Label::typed(name)));
        let right_pick = (self.is_named && self.said.is_empty()).then(|| (question.place.clone(), true));
        let picks = wrong_picks.map(|text| (text, false)).chain(right_pick);
        typed.chain(picks.map(|(text, is_right)| Guess { text, is_right, refused: None })).collect()
    }

    fn is_refused(&self, number: usize) -> bool {
        number + usize::from(self.is_named) < self.said.len()
    }

    fn pin_points(&self) -> Option<u32> {
        Some(pin_points(self.question.as_ref()?.pin?, self.pin?))
    }
}
