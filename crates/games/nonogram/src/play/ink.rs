use serde::{Deserialize, Serialize};

use crate::Mark;

/// What a cell shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ink {
    Blank,
    Filled,
    Crossed,
    PencilFilled,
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

const SYMBOLS: [(Ink, u8); 6] = [
    (Ink::Blank, b'.'),
    (Ink::Filled, b'#'),
    (Ink::Crossed, b'x'),
    (Ink::PencilFilled, b'+'),
    (Ink::PencilCrossed, b'-'),
    (Ink::AutoCrossed, b','),
];

/// A table, because the page reads a whole board at every stroke.
static INK_OF_BYTE: [Ink; 256] = {
    let (mut inks, mut rest) = ([Ink::Blank; 256], SYMBOLS.as_slice());
    while let [(ink, symbol), others @ ..] = rest {
        inks[*symbol as usize] = *ink;
        rest = others;
    }
    inks
};

impl Ink {
    /// What the ink claims, pencil or not.
    pub fn mark(self) -> Mark {
        match self {
            Self::Blank | Self::AutoCrossed => Mark::Unknown,
            Self::Filled | Self::PencilFilled => Mark::Filled,
            Self::Crossed | Self::PencilCrossed => Mark::Crossed,
        }
    }

    pub fn is_pencil(self) -> bool {
        matches!(self, Self::PencilFilled | Self::PencilCrossed)
    }
}

impl Tool {
    /// What a stroke does that starts on `first`: a tool used on its own mark clears it. A pencil
    /// leaves real marks alone, since dropping the guess could not bring them back.
    pub(crate) fn ink_over(self, first: Ink, pencil: bool) -> Ink {
        let ink = match (self, pencil) {
            (_, true) if matches!(first, Ink::Filled | Ink::Crossed) => return first,
            (Self::Clear, _) => Ink::Blank,
            (Self::Fill, false) => Ink::Filled,
            (Self::Cross, false) => Ink::Crossed,
            (Self::Fill, true) => Ink::PencilFilled,
            (Self::Cross, true) => Ink::PencilCrossed,
        };
        if ink == first { Ink::Blank } else { ink }
    }
}

impl From<Mark> for Ink {
    fn from(mark: Mark) -> Self {
        match mark {
            Mark::Unknown => Self::Blank,
            Mark::Filled => Self::Filled,
            Mark::Crossed => Self::Crossed,
        }
    }
}

impl Inks {
    pub fn to_text(&self) -> String {
        self.0.iter().map(|&ink| char::from(SYMBOLS[ink as usize].1)).collect()
    }

    pub(super) fn from_text(text: &str) -> Self {
        Self(text.bytes().map(|byte| INK_OF_BYTE[usize::from(byte)]).collect())
    }
}
