use serde::{Deserialize, Serialize};

use crate::Colour;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Mark {
    Filled(Colour),
    Unknown,
    Crossed,
}

impl Mark {
    /// A filled cell of a black-and-white puzzle.
    pub const BLACK: Self = Self::Filled(Colour::A);

    pub fn colour(self) -> Option<Colour> {
        if let Self::Filled(colour) = self { Some(colour) } else { None }
    }

    pub fn is_filled(self) -> bool {
        matches!(self, Self::Filled(_))
    }

    /// Whether a black-and-white puzzle can have it.
    pub(crate) fn is_plain(self) -> bool {
        matches!(self, Self::BLACK | Self::Unknown | Self::Crossed)
    }
}

impl From<Mark> for String {
    fn from(mark: Mark) -> Self {
        match mark {
            Mark::Filled(colour) => colour.spell("filled"),
            Mark::Unknown => "unknown".into(),
            Mark::Crossed => "crossed".into(),
        }
    }
}

impl TryFrom<String> for Mark {
    type Error = &'static str;

    fn try_from(word: String) -> Result<Self, Self::Error> {
        match word.as_str() {
            "unknown" => Ok(Self::Unknown),
            "crossed" => Ok(Self::Crossed),
            word => Colour::from_spelling(word, "filled").map(Self::Filled).ok_or("there is no such mark"),
        }
    }
}
