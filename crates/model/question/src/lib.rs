//! The question that follows a finished picture. It belongs to neither game.

mod answer;
mod fold;
mod form;
mod jamo;
mod pin;
mod question;
mod spot;

pub use answer::{AnswerError, Answers, MAX_ANSWER_CHARS, Verdict};
pub use fold::{fold, fold_decomposed};
pub use form::{Ask, QuestionForm};
pub use pin::{Opening, Pin, Scale};
pub use question::{MAX_NAMES, Question, QuestionError};
pub use spot::Spot;
