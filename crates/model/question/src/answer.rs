use std::fmt;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::fold::{fold, spellings};

/// A longer guess is wrong, so that nobody clears by pasting an atlas.
pub const MAX_ANSWER_CHARS: usize = 80;

/// The names of a place that clear a puzzle.
///
/// ```
/// use jogak_question::{Answers, Verdict};
///
/// let answers = Answers::new(["서울특별시 종로구", "Jongno-gu"])?;
/// assert_eq!(answers.judge("jongno gu"), Verdict::Right);
/// assert_eq!(answers.judge("종로"), Verdict::Close);
/// # Ok::<(), jogak_question::AnswerError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Answers {
    names: Vec<String>,
    folded: Vec<String>,
    wider: Vec<String>,
}

/// Ordered from worst to best.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Wrong,
    Close,
    /// It names something that holds the place.
    Wider,
    Right,
}

/// A place or alias that no guess could match.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum AnswerError {
    #[error("the answer {0:?} has no letter or digit, so nobody could type it")]
    Blank(String),
    #[error("the answer {0:?} is longer than the {MAX_ANSWER_CHARS} characters that a guess may have")]
    TooLong(String),
}

impl Answers {
    pub fn new<'a>(names: impl IntoIterator<Item = &'a str>) -> Result<Self, AnswerError> {
        let accept = |name: &str| match fold(name) {
            folded if folded.is_empty() => Err(AnswerError::Blank(name.into())),
            folded if folded.chars().count() > MAX_ANSWER_CHARS => Err(AnswerError::TooLong(name.into())),
            folded => Ok(folded),
        };
        let names: Vec<String> = names.into_iter().map(String::from).collect();
        let folded = names.iter().map(String::as_str).map(accept).collect::<Result<_, _>>()?;
        Ok(Self { names, folded, wider: Vec::new() })
    }

    /// `holders` are the names of its town, province, country and the like.
    pub fn within(self, holders: &[String]) -> Self {
        Self { wider: holders.to_vec(), ..self }
    }

    pub fn judge(&self, guess: &str) -> Verdict {
        let Some(folded) = self.folded_guess(guess).filter(|folded| !folded.is_empty()) else { return Verdict::Wrong };
        let typed = spellings(guess);
        let is_among =
            |names: &[String]| names.iter().flat_map(|name| spellings(name)).any(|name| typed.contains(&name));
        if is_among(&self.names) || self.is_with_its_holder(&folded) {
            Verdict::Right
        } else if is_among(&self.wider) {
            Verdict::Wider
        } else if self.folded.iter().any(|answer| is_close(&folded, answer)) {
            Verdict::Close
        } else {
            Verdict::Wrong
        }
    }

    /// As in 서울 경복궁, or "Louvre, Paris".
    fn is_with_its_holder(&self, guess: &str) -> bool {
        let rests = self.folded.iter().flat_map(|name| [guess.strip_prefix(name), guess.strip_suffix(name)]);
        rests.flatten().any(|rest| self.wider.iter().any(|holder| fold(holder) == rest))
    }

    /// Whether it folds to one of the names. This is quick, and spells nothing out.
    pub fn accept(&self, guess: &str) -> bool {
        self.folded_guess(guess).is_some_and(|guess| self.folded.contains(&guess))
    }

    /// A name that is picked from a list arrives as written, and may be over the limit until it is folded.
    fn folded_guess(&self, guess: &str) -> Option<String> {
        let is_short = guess.chars().nth(MAX_ANSWER_CHARS).is_none();
        (is_short || self.names.iter().any(|name| name == guess)).then(|| fold(guess))
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Wrong => "wrong",
            Self::Close => "close",
            Self::Wider => "wider",
            Self::Right => "right",
        })
    }
}

fn is_close(guess: &str, answer: &str) -> bool {
    let guess_length = guess.chars().count();
    let is_a_part = guess_length >= 2 && answer.contains(guess);
    let says_a_little_more = guess.contains(answer) && guess_length <= 3 * answer.chars().count();
    is_a_part || says_a_little_more || is_one_typo_from(guess, answer)
}

fn is_one_typo_from(guess: &str, answer: &str) -> bool {
    let (guess, answer) = (keystrokes(guess), keystrokes(answer));
    let same_start = guess.iter().zip(&answer).take_while(|(a, b)| a == b).count();
    let (guess_rest, answer_rest) = (&guess[same_start..], &answer[same_start..]);
    let same_end = guess_rest.iter().rev().zip(answer_rest.iter().rev()).take_while(|(a, b)| a == b).count();
    let is_one_slip = match [guess_rest, answer_rest].map(|rest| &rest[..rest.len() - same_end]) {
        [[a, b], [c, d]] => (a, b) == (d, c),
        differing => differing.iter().all(|keys| keys.len() <= 1),
    };
    answer.len() >= 4 && is_one_slip
}

/// Letters, with each Hangul syllable split into its jamo.
fn keystrokes(text: &str) -> Vec<char> {
    let mut keys = Vec::new();
    for c in text.chars() {
        match c {
            '가'..='힣' => keys.extend(c.nfd()),
            _ => keys.push(c),
        }
    }
    keys
}
