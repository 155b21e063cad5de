use serde::{Deserialize, Serialize};

use crate::{Scale, Spot};

/// Photos that were all taken within this many kilometres of each other are of one town.
const ONE_TOWN_KM: f64 = 30.0;

/// A way of asking.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ask {
    #[default]
    Typed,
    Choices,
    Pin,
}

/// What a maker says of a question. `jogak-places` fills in the rest.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct QuestionForm {
    /// Typed, after all, if there is no spot for a pin or no wrong choice.
    pub ask: Ask,
    /// Empty for a puzzle that is cleared by the picture alone, unless it asks for a pin.
    pub place: String,
    pub aliases: Vec<String>,
    pub prompt: String,
    /// With none, Jogak supplies some.
    pub decoys: Vec<String>,
    /// Where the photo was taken. It is kept only for a pin.
    pub spot: Option<Spot>,
    /// With none, Jogak proposes one.
    pub scale: Option<Scale>,
}

impl Ask {
    /// For photos taken at these spots, where they are known.
    pub fn suited_to(photos: &[Option<Spot>]) -> Self {
        let spots = || photos.iter().flatten();
        match spots().any(|one| spots().any(|other| one.km_to(*other) > ONE_TOWN_KM)) {
            true => Self::Pin,
            false if photos.len() > 1 && spots().next().is_some() => Self::Choices,
            false => Self::Typed,
        }
    }
}

impl QuestionForm {
    pub fn typed(place: &str) -> Self {
        Self { place: place.into(), ..Self::default() }
    }

    pub fn pinned_spot(&self) -> Option<Spot> {
        self.spot.filter(|_| self.ask == Ask::Pin)
    }

    pub fn has_answer(&self) -> bool {
        !self.place.trim().is_empty() || self.pinned_spot().is_some()
    }
}
