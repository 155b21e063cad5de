use jogak_game::Label;
use serde::{Deserialize, Serialize};

use crate::{AnswerError, Answers, Ask, Pin, QuestionForm, Verdict};

/// Of aliases, of wider names, and of decoys.
pub const MAX_NAMES: usize = 200;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum QuestionError {
    #[error(transparent)]
    Answer(#[from] AnswerError),
    #[error("there are over {MAX_NAMES} aliases or decoys")]
    TooManyNames,
    #[error("a decoy is a right answer: {0:?}")]
    DecoyIsRight(String),
}

/// What a player must answer to clear, once the picture is whole.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    pub place: Label,
    pub aliases: Vec<String>,
    /// The host's own wording, such as "Which district?".
    pub prompt: Option<String>,
    /// Wrong places. If there are any, the player picks instead of typing.
    pub decoys: Vec<Label>,
    /// The names of what holds the place, which are true but do not clear.
    pub wider: Vec<String>,
    /// If there is one, the player answers on the map, and the place only names it afterwards.
    pub pin: Option<Pin>,
}

impl Question {
    /// Refuses a question that could not be asked fairly.
    pub fn check(&self) -> Result<(), QuestionError> {
        if self.aliases.len().max(self.decoys.len()).max(self.wider.len()) > MAX_NAMES {
            return Err(QuestionError::TooManyNames);
        }
        let answers = self.answers()?;
        let right = self.decoys.iter().flat_map(|decoy| [&decoy.en, &decoy.ko]).find(|decoy| answers.accept(decoy));
        right.map_or(Ok(()), |decoy| Err(QuestionError::DecoyIsRight(decoy.clone())))
    }

    pub fn ask(&self) -> Ask {
        match self {
            Self { pin: Some(_), .. } => Ask::Pin,
            _ if self.decoys.is_empty() => Ask::Typed,
            _ => Ask::Choices,
        }
    }

    /// The form that would make it.
    pub fn form(&self, in_korean: bool) -> QuestionForm {
        let name = |label: &Label| if in_korean { &label.ko } else { &label.en }.clone();
        QuestionForm {
            ask: self.ask(),
            place: name(&self.place),
            aliases: self.aliases.clone(),
            prompt: self.prompt.clone().unwrap_or_default(),
            decoys: self.decoys.iter().map(name).collect(),
            spot: self.pin.map(|pin| pin.spot),
            scale: self.pin.map(|pin| pin.opening.scale),
        }
    }

    /// The wrong choice that a guess picks, if it picks one.
    pub fn decoy(&self, guess: &str) -> Option<&Label> {
        self.decoys.iter().find(|decoy| decoy.en == guess || decoy.ko == guess)
    }

    pub fn judge(&self, guess: &str) -> Verdict {
        match self.answers().map(|answers| answers.within(&self.wider).judge(guess)) {
            Ok(Verdict::Right) => Verdict::Right,
            Ok(verdict) if self.ask() == Ask::Typed => verdict,
            _ => Verdict::Wrong,
        }
    }

    /// The place among its decoys, sorted so that the order gives nothing away.
    pub fn choices(&self) -> Vec<Label> {
        let mut choices = self.decoys.clone();
        if !choices.is_empty() {
            choices.push(self.place.clone());
            choices.sort_by(|one, other| one.en.cmp(&other.en));
        }
        choices
    }

    fn answers(&self) -> Result<Answers, AnswerError> {
        Answers::new([&self.place.en, &self.place.ko].into_iter().chain(&self.aliases).map(String::as_str))
    }
}
