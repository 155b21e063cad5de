//! Clues as a file writes them, on their way to being a puzzle.
//!
//! Rows and columns count the same cells, so their totals serve as a checksum wherever a file could
//! be read in two ways. A plainly written file with unequal totals is a puzzle with no solution.

use jogak_nonogram::{Block, Clues, CluesError, Line};

use super::palette::Key;
use crate::{Cause, ReadError};

pub struct WrittenClue {
    /// In the file.
    pub line: usize,
    /// Zeros included, so only a blank has none.
    pub blocks: Vec<u16>,
    /// The number of each block's paint. Empty in a format that has no colour.
    pub paints: Vec<usize>,
}

impl WrittenClue {
    pub fn plain(line: usize, blocks: Vec<u16>) -> Self {
        Self { line, blocks, paints: Vec::new() }
    }

    fn painted(&self, key: &Key) -> Vec<Block> {
        let colour = |index: usize| key.colour(self.paints.get(index).copied().unwrap_or(0));
        self.blocks.iter().enumerate().map(|(index, &length)| Block { length, colour: colour(index) }).collect()
    }
}

pub struct WrittenClues {
    pub rows: Vec<WrittenClue>,
    pub columns: Vec<WrittenClue>,
}

impl WrittenClues {
    pub fn is_balanced(&self) -> bool {
        total(&self.rows) == total(&self.columns)
    }

    /// Whether the totals would agree if the rows ended after `count` clues.
    pub fn balances_after(&self, count: usize) -> bool {
        let all = || self.rows.iter().chain(&self.columns);
        total(all().take(count)) == total(all().skip(count))
    }

    /// With no stated size, only the totals tell that clues are missing.
    pub fn refuse_unequal_totals(&self, last_line: usize) -> Result<(), ReadError> {
        if self.is_balanced() { Ok(()) } else { Err(Cause::CutOff.at(last_line)) }
    }

    /// A file that stops inside its last clue still has the right number of them.
    pub fn refuse_cut(&self, open_line: Option<usize>) -> Result<(), ReadError> {
        match self.lighter().and_then(|(_, clues)| clues.last()) {
            Some(last) if Some(last.line) == open_line => Err(Cause::CutOff.at(last.line)),
            _ => Ok(()),
        }
    }

    /// A blank line taken for an empty clue may be mere spacing, in a file that has lost a clue.
    pub fn refuse_doubtful_blanks(&self) -> Result<(), ReadError> {
        let Some((rows, clues)) = self.lighter() else { return Ok(()) };
        let blanks: Vec<_> = clues.iter().filter(|clue| clue.blocks.is_empty()).collect();
        blanks.last().map_or(Ok(()), |blank| {
            Err(Cause::ClueCount { rows, found: clues.len() - blanks.len(), expected: clues.len() }.at(blank.line))
        })
    }

    pub fn into_puzzle(self, key: &Key) -> Result<Clues, ReadError> {
        // A zero among other numbers is either padding or a blot, which hides some of the total.
        let has_inner_zero =
            |clue: &&WrittenClue| clue.blocks.contains(&0) && clue.blocks.iter().any(|&block| block > 0);
        if let Some(clue) = self.lighter().and_then(|(_, clues)| clues.iter().find(has_inner_zero)) {
            return Err(Cause::Blotted.at(clue.line));
        }
        let blocks = |clues: &[WrittenClue]| clues.iter().map(|clue| clue.painted(key)).collect();
        Clues::new(blocks(&self.rows), blocks(&self.columns), key.palette).map_err(|error| {
            let culprit = match error {
                CluesError::DoesNotFit { line: Line::Row(row), .. } => self.rows.get(row),
                CluesError::DoesNotFit { line: Line::Column(col), .. } => self.columns.get(col),
                CluesError::Size { .. } | CluesError::Colours { .. } => None,
            };
            ReadError { line: culprit.map(|clue| clue.line), cause: error.into() }
        })
    }

    /// The side that counts fewer cells, and whether it is the rows.
    fn lighter(&self) -> Option<(bool, &[WrittenClue])> {
        let (rows, columns) = (total(&self.rows), total(&self.columns));
        (rows != columns).then_some(if rows < columns { (true, &self.rows) } else { (false, &self.columns) })
    }
}

fn total<'a>(clues: impl IntoIterator<Item = &'a WrittenClue>) -> u64 {
    clues.into_iter().flat_map(|clue| &clue.blocks).map(|&block| u64::from(block)).sum()
}
