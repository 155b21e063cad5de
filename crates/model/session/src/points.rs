//! The one scale by which every table is ranked.

use crate::Outcome;

/// What each hint level, or each nonogram hint, takes off the points for speed.
pub const HINT_POINTS: u32 = 50;

const WHOLE_PICTURE: f64 = 400.0;
const SPEED: f64 = 600.0;
const PLACE: u32 = 1_000;
const WRONG_GUESS: u32 = 100;
const LEAST_FOR_A_PLACE: u32 = 500;

/// How far the picture got.
pub(crate) enum Picture {
    Whole { after_ms: u64 },
    Part { done: usize, all: usize },
}

#[derive(Clone, Copy)]
pub(crate) enum Asked {
    Typed,
    Picked,
}

impl Outcome {
    /// Fills in the points and the stars from the rest.
    pub(crate) fn scored(self, picture: &Picture, par_ms: u64, asked: Option<Asked>) -> Self {
        let (picture_points, stars) = match *picture {
            Picture::Whole { after_ms } => {
                let speed = SPEED * par_ms as f64 / (par_ms as f64 + after_ms as f64);
                let is_flawless = self.cleared && self.hints == 0 && after_ms <= par_ms;
                let points = WHOLE_PICTURE + (speed - f64::from(HINT_POINTS) * f64::from(self.hints)).max(0.0);
                (points, 1 + u8::from(self.cleared) + u8::from(is_flawless))
            }
            Picture::Part { done, all } => ((WHOLE_PICTURE - 1.0) * done as f64 / all as f64, 0),
        };
        let place_points = asked.map(|asked| match asked {
            _ if !self.cleared => 0,
            Asked::Typed => PLACE.saturating_sub(WRONG_GUESS.saturating_mul(self.wrong_guesses)).max(LEAST_FOR_A_PLACE),
            Asked::Picked if self.wrong_guesses == 0 => PLACE,
            Asked::Picked => 0,
        });
        let is_whole = matches!(picture, Picture::Whole { .. });
        Self { is_whole, picture_points: picture_points.round() as u32, place_points, stars, ..self }
    }

    /// For a result whose log is lost. It is taken to have had its picture whole only at its very end.
    pub fn scored_without_log(self, par_ms: u64, question: Option<&jogak_question::Question>) -> Self {
        let picture =
            if self.cleared { Picture::Whole { after_ms: self.time_ms } } else { Picture::Part { done: 0, all: 1 } };
        self.scored(&picture, par_ms, question.map(Asked::of))
    }
}

impl Asked {
    pub fn of(question: &jogak_question::Question) -> Self {
        if question.decoys.is_empty() { Self::Typed } else { Self::Picked }
    }
}
