//! The one scale by which every table is ranked.

use jogak_question::{Ask, Pin, Question, Spot};

use crate::Outcome;

/// What each hint level, or each nonogram hint, takes off the points for speed.
pub const HINT_POINTS: u32 = 50;

const WHOLE_PICTURE: f64 = 400.0;
const SPEED: f64 = 600.0;
const PLACE: u32 = 1_000;
const WRONG_GUESS: u32 = 100;
/// A pin that earns less does not clear.
pub(crate) const LEAST_FOR_A_PLACE: u32 = 500;
const YEAR: u32 = 500;
const YEAR_OFF: u32 = 100;
const EXACT_KM: f64 = 2.0;

/// How far the picture got.
pub(crate) enum Picture {
    Whole { after_ms: u64 },
    Part { done: usize, all: usize },
}

/// How the place was got.
pub(crate) enum Place {
    Typed,
    Picked,
    Pinned { points: u32 },
    Missed,
}

pub(crate) fn pin_points(answer: Pin, pin: Spot) -> u32 {
    match answer.spot.km_to(pin) {
        ..=EXACT_KM => PLACE,
        km => (f64::from(PLACE) * (-10.0 * km / answer.opening.scale.km()).exp()).round() as u32,
    }
}

pub(crate) fn year_points(answer: u16, guess: u16) -> u32 {
    YEAR.saturating_sub(YEAR_OFF * u32::from(answer.abs_diff(guess)))
}

impl Outcome {
    /// Fills in the points and the stars from the rest.
    pub(crate) fn scored(self, picture: &Picture, par_ms: u64, place: Option<Place>) -> Self {
        let (picture_points, stars) = match *picture {
            Picture::Whole { after_ms } => {
                let speed = SPEED * par_ms as f64 / (par_ms as f64 + after_ms as f64);
                let is_flawless = self.cleared && self.hints == 0 && after_ms <= par_ms;
                let points = WHOLE_PICTURE + (speed - f64::from(HINT_POINTS) * f64::from(self.hints)).max(0.0);
                (points, 1 + u8::from(self.cleared) + u8::from(is_flawless))
            }
            Picture::Part { done, all } => ((WHOLE_PICTURE - 1.0) * done as f64 / all as f64, 0),
        };
        let place_points = place.map(|place| match place {
            Place::Pinned { points } => points,
            Place::Typed => PLACE.saturating_sub(WRONG_GUESS.saturating_mul(self.wrong_guesses)).max(LEAST_FOR_A_PLACE),
            Place::Picked if self.wrong_guesses == 0 => PLACE,
            Place::Picked | Place::Missed => 0,
        });
        let is_whole = matches!(picture, Picture::Whole { .. });
        Self { is_whole, picture_points: picture_points.round() as u32, place_points, stars, ..self }
    }

    /// By how much the year was missed, if it earned anything.
    pub fn years_off(&self) -> Option<u32> {
        self.year_points.filter(|&points| points > 0).map(|points| (YEAR - points) / YEAR_OFF)
    }

    /// The place earned its points, whether or not the picture was whole.
    pub fn has_place(&self) -> bool {
        self.place_points >= Some(LEAST_FOR_A_PLACE)
    }

    /// For a result whose log is lost. It is taken to have had its picture whole only at its very end.
    pub fn scored_without_log(self, par_ms: u64, question: Option<&Question>) -> Self {
        let picture =
            if self.cleared { Picture::Whole { after_ms: self.time_ms } } else { Picture::Part { done: 0, all: 1 } };
        let place = question.map(|question| match question.ask() {
            Ask::Typed if self.cleared => Place::Typed,
            Ask::Choices if self.cleared => Place::Picked,
            _ => Place::Missed,
        });
        self.scored(&picture, par_ms, place)
    }
}
