//! Clues as stores, files and messages hold them. Those of a black-and-white puzzle are only lengths.

use serde::{Deserialize, Serialize};

use crate::{Block, Clue, Clues, CluesError, Colour, Line, Palette};

#[derive(Serialize, Deserialize)]
pub(crate) struct StoredClues {
    pub rows: Vec<Vec<u16>>,
    pub columns: Vec<Vec<u16>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub colours: Option<StoredColours>,
}

/// A line has a letter for each of its blocks.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct StoredColours {
    palette: Palette,
    rows: Vec<String>,
    columns: Vec<String>,
}

impl From<Clues> for StoredClues {
    fn from(clues: Clues) -> Self {
        let lengths =
            |clues: &[Clue]| clues.iter().map(|clue| clue.iter().map(|block| block.length).collect()).collect();
        let letters = |clues: &[Clue]| {
            clues.iter().map(|clue| clue.iter().map(|block| block.colour.letter()).collect()).collect()
        };
        let (rows, columns, &palette) = (clues.rows(), clues.columns(), clues.palette());
        let colours =
            (!palette.is_plain()).then(|| StoredColours { palette, rows: letters(rows), columns: letters(columns) });
        Self { rows: lengths(rows), columns: lengths(columns), colours }
    }
}

impl TryFrom<StoredClues> for Clues {
    type Error = CluesError;

    fn try_from(StoredClues { rows, columns, colours }: StoredClues) -> Result<Self, CluesError> {
        let Some(colours) = colours else { return Self::plain(rows, columns) };
        let rows = coloured(&rows, &colours.rows, Line::Row)?;
        Self::new(rows, coloured(&columns, &colours.columns, Line::Column)?, colours.palette)
    }
}

fn coloured(lengths: &[Vec<u16>], letters: &[String], line: fn(usize) -> Line) -> Result<Vec<Clue>, CluesError> {
    let clue = |index: usize| {
        let letters = letters.get(index).filter(|letters| letters.chars().count() == lengths[index].len())?;
        let block = |(&length, letter)| Some(Block { length, colour: Colour::from_letter(letter)? });
        lengths[index].iter().zip(letters.chars()).map(block).collect::<Option<Clue>>()
    };
    (0..lengths.len()).map(|index| clue(index).ok_or(CluesError::Colours { line: line(index) })).collect()
}
