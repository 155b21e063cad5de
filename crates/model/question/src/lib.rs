//! The question that follows a finished picture. It belongs to neither game.

mod answer;
mod fold;
mod question;

pub use answer::{AnswerError, Answers, MAX_ANSWER_CHARS, Verdict};
pub use fold::fold;
pub use question::{MAX_NAMES, Question, QuestionError};
