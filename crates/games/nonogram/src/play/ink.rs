use serde::{Deserialize, Serialize};

use crate::{Colour, MAX_COLOURS, Mark};

/// What a cell shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Ink {
    Blank,
    Filled(Colour),
    Crossed,
    PencilFilled(Colour),
    PencilCrossed,
    /// A blank cell of a finished line. Only views hold it.
    AutoCrossed,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tool {
    Fill,
    Cross,
    Clear,
}

/// Every cell's ink in reading order. It travels as one character a cell.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Inks(pub Vec<Ink>);

/// The inks that have no colour, as logs spell them.
const WORDS: [(Ink, &str); 4] = [
    (Ink::Blank, "blank"),
    (Ink::Crossed, "crossed"),
    (Ink::PencilCrossed, "pencil_crossed"),
    (Ink::AutoCrossed, "auto_crossed"),
];

/// A table, because the page reads a whole board at every stroke.
static INK_OF_BYTE: [Ink; 256] = {
    let (mut inks, mut index) = ([Ink::Blank; 256], 0);
    while index < MAX_COLOURS {
        let colour = Colour::ALL[index];
        let (filled, pencil, other) = (Ink::Filled(colour), Ink::PencilFilled(colour), WORDS[index % WORDS.len()].0);
        inks[filled.byte() as usize] = filled;
        inks[pencil.byte() as usize] = pencil;
        inks[other.byte() as usize] = other;
        index += 1;
    }
    inks
};

impl Ink {
    /// A filled cell of a black-and-white puzzle.
    pub const BLACK: Self = Self::Filled(Colour::A);

    /// What the ink claims, pencil or not.
    pub fn mark(self) -> Mark {
        match self {
            Self::Blank | Self::AutoCrossed => Mark::Unknown,
            Self::Filled(colour) | Self::PencilFilled(colour) => Mark::Filled(colour),
            Self::Crossed | Self::PencilCrossed => Mark::Crossed,
        }
    }

    pub fn is_pencil(self) -> bool {
        matches!(self, Self::PencilFilled(_) | Self::PencilCrossed)
    }

    pub(super) fn of_byte(byte: u8) -> Option<Self> {
        Some(INK_OF_BYTE[usize::from(byte)]).filter(|ink| ink.byte() == byte)
    }

    /// Joint boards are stored as these.
    pub const fn byte(self) -> u8 {
        match self {
            Self::Blank => b'.',
            Self::BLACK => b'#',
            Self::Filled(colour) => b'a' + colour as u8,
            Self::Crossed => b'x',
            Self::PencilFilled(Colour::A) => b'+',
            Self::PencilFilled(colour) => b'A' + colour as u8,
            Self::PencilCrossed => b'-',
            Self::AutoCrossed => b',',
        }
    }

    /// What a stroke of this ink does that starts on `first`: on its own mark it clears. A pencil
    /// leaves real marks alone, since dropping the guess could not bring them back.
    pub(super) fn over(self, first: Self, pencil: bool) -> Self {
        match first {
            Self::Filled(_) | Self::Crossed if pencil => first,
            _ if first == self => Self::Blank,
            _ => self,
        }
    }
}

impl Tool {
    pub(super) fn ink(self, colour: Colour, pencil: bool) -> Ink {
        match (self, pencil) {
            (Self::Clear, _) => Ink::Blank,
            (Self::Fill, false) => Ink::Filled(colour),
            (Self::Cross, false) => Ink::Crossed,
            (Self::Fill, true) => Ink::PencilFilled(colour),
            (Self::Cross, true) => Ink::PencilCrossed,
        }
    }
}

impl From<Mark> for Ink {
    fn from(mark: Mark) -> Self {
        match mark {
            Mark::Unknown => Self::Blank,
            Mark::Filled(colour) => Self::Filled(colour),
            Mark::Crossed => Self::Crossed,
        }
    }
}

impl From<Ink> for String {
    fn from(ink: Ink) -> Self {
        match ink {
            Ink::Filled(colour) => colour.spell("filled"),
            Ink::PencilFilled(colour) => colour.spell("pencil_filled"),
            _ => WORDS.iter().filter(|(other, _)| *other == ink).map(|(_, word)| *word).collect(),
        }
    }
}

impl TryFrom<String> for Ink {
    type Error = &'static str;

    fn try_from(word: String) -> Result<Self, Self::Error> {
        let coloured = |stem, ink: fn(Colour) -> Self| Colour::from_spelling(&word, stem).map(ink);
        let plain = WORDS.iter().find(|(_, other)| *other == word).map(|(ink, _)| *ink);
        let ink = plain.or(coloured("filled", Self::Filled)).or(coloured("pencil_filled", Self::PencilFilled));
        ink.ok_or("there is no such ink")
    }
}

impl Inks {
    pub fn to_text(&self) -> String {
        self.0.iter().map(|ink| char::from(ink.byte())).collect()
    }

    pub(super) fn from_text(text: &str) -> Self {
        Self(text.bytes().map(|byte| INK_OF_BYTE[usize::from(byte)]).collect())
    }
}
