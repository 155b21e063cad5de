use jogak_question::{Pin, Question, QuestionError, Spot};
use serde::{Deserialize, Serialize};

use crate::{Day, Label, Level, PictureId, PuzzleId, Revision, TableId, digest, games::Content};

/// For titles, places, questions, choices and captions.
pub const MAX_TEXT_CHARS: usize = 120;
const MAX_CREDIT_CHARS: usize = 10_000;

#[derive(Debug, Clone, PartialEq)]
pub struct Puzzle {
    pub id: PuzzleId,
    pub revision: Revision,
    /// Players see it before they play.
    pub title: Label,
    pub credit: Option<Credit>,
    pub picture: Option<PictureId>,
    pub caption: Option<String>,
    /// When its photo was taken.
    pub date: Option<Day>,
    pub question: Option<Question>,
    /// The first and last of the years to pick from, if the player is also asked when it was taken.
    pub years: Option<(u16, u16)>,
    pub content: Content,
}

/// What players learn of a photo once they may know the answer.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Backstory {
    pub caption: Option<String>,
    pub date: Option<Day>,
    /// Only a puzzle that asks for a pin has it.
    pub spot: Option<Spot>,
}

/// Stores and files hold it as it is here.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Credit {
    pub author: String,
    pub license: String,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum PuzzleError {
    #[error("{what} is blank")]
    Blank { what: &'static str },
    #[error("{what} is longer than {limit} characters")]
    TooLong { what: &'static str, limit: usize },
    #[error(transparent)]
    Question(#[from] QuestionError),
}

impl Puzzle {
    /// At its first revision, with no credit, picture or question.
    pub fn new(id: PuzzleId, title: Label, content: Content) -> Self {
        let (revision, credit, picture, caption, date, question, years) = Default::default();
        Self { id, revision, title, credit, picture, caption, date, question, years, content }
    }

    /// With the board of that level.
    pub fn at(&self, level: Level) -> Self {
        Self { content: self.content.at(level), ..self.clone() }
    }

    pub fn pin(&self) -> Option<Pin> {
        self.question.as_ref()?.pin
    }

    pub fn backstory(&self) -> Backstory {
        Backstory { caption: self.caption.clone(), date: self.date, spot: self.pin().map(|pin| pin.spot) }
    }

    /// The id of a puzzle that is nothing but its board, so that it is one puzzle from any file.
    pub fn id_of_bare(content: &Content) -> PuzzleId {
        PuzzleId(format!("clues-{}", content.digest()))
    }

    /// A new picture, grid or place starts a new table. Results are kept under this, so it is the same in every release.
    pub fn table(&self) -> TableId {
        let picture = self.picture.as_ref().map_or("", |picture| &picture.0);
        let place = self.question.as_ref().map_or("", |question| &question.place.en);
        let pin =
            self.pin().map(|Pin { spot, opening }| format!("\n{} {} {}", spot.lat(), spot.lon(), opening.scale.km()));
        TableId(digest([&self.id.0, &self.content.digest(), picture, place].join("\n") + &pin.unwrap_or_default()))
    }

    /// The limits that a form and a file share, so that whatever can be made can be sent.
    pub fn check(&self) -> Result<(), PuzzleError> {
        Self::check_title(&self.title)?;
        self.content.subject().map_or(Ok(()), |subject| check_label("the subject", subject))?;
        self.caption.iter().try_for_each(|caption| check_length("the caption", caption, MAX_TEXT_CHARS))?;
        for text in self.credit.iter().flat_map(|credit| [&credit.author, &credit.license]) {
            check_length("the credit", text, MAX_CREDIT_CHARS)?;
        }
        self.question.as_ref().map_or(Ok(()), Self::check_question)
    }

    pub fn check_question(question: &Question) -> Result<(), PuzzleError> {
        let Question { place, aliases, prompt, decoys, wider, pin: _ } = question;
        check_label("the place", place)?;
        aliases.iter().chain(wider).try_for_each(|alias| check_length("an alias", alias, MAX_TEXT_CHARS))?;
        prompt.iter().try_for_each(|prompt| check_length("the prompt", prompt, MAX_TEXT_CHARS))?;
        decoys.iter().try_for_each(|decoy| check_label("a decoy", decoy))?;
        Ok(question.check()?)
    }

    /// For a set's title too.
    pub fn check_title(title: &Label) -> Result<(), PuzzleError> {
        check_label("the title", title)
    }
}

fn check_label(what: &'static str, label: &Label) -> Result<(), PuzzleError> {
    [&label.en, &label.ko].into_iter().try_for_each(|text| match text.trim() {
        "" => Err(PuzzleError::Blank { what }),
        _ => check_length(what, text, MAX_TEXT_CHARS),
    })
}

fn check_length(what: &'static str, text: &str, limit: usize) -> Result<(), PuzzleError> {
    text.chars().nth(limit).map_or(Ok(()), |_| Err(PuzzleError::TooLong { what, limit }))
}
