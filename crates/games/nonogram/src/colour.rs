use serde::{Deserialize, Serialize};

/// The most colours that a puzzle has, besides its background.
pub const MAX_COLOURS: usize = 12;

/// A place in a [`Palette`](crate::Palette). A black-and-white puzzle has only the first.
///
/// It is an enum so that a [`Mark`](crate::Mark) stays one byte.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "char", into = "char")]
#[rustfmt::skip]
pub enum Colour { A, B, C, D, E, F, G, H, I, J, K, L }

impl Colour {
    pub const ALL: [Self; MAX_COLOURS] = {
        use Colour::*;
        [A, B, C, D, E, F, G, H, I, J, K, L]
    };

    pub const fn index(self) -> usize {
        self as usize
    }

    pub const fn letter(self) -> char {
        (b'a' + self as u8) as char
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.get((letter as usize).checked_sub('a' as usize)?).copied()
    }

    /// How logs spell a mark of this colour: `filled` for the first, and then `filled_b` and so on.
    pub(crate) fn spell(self, stem: &str) -> String {
        if self == Self::A { stem.into() } else { format!("{stem}_{}", self.letter()) }
    }

    pub(crate) fn from_spelling(word: &str, stem: &str) -> Option<Self> {
        match *word.strip_prefix(stem)?.as_bytes() {
            [] => Some(Self::A),
            [b'_', letter] => Self::from_letter(letter.into()),
            _ => None,
        }
    }
}

impl TryFrom<char> for Colour {
    type Error = &'static str;

    fn try_from(letter: char) -> Result<Self, Self::Error> {
        Self::from_letter(letter).ok_or("a colour is a letter from a to l")
    }
}

impl From<Colour> for char {
    fn from(colour: Colour) -> Self {
        colour.letter()
    }
}
