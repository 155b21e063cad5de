//! The goal of a webpbn puzzle.

use std::collections::BTreeMap;

use jogak_nonogram::{Clues, Mark};

use super::{
    element::Element,
    goal,
    palette::{Key, Paints},
    source::check_size,
};
use crate::{Cause, ReadError, Warning};

/// Rows between bars, with a symbol for each colour.
pub struct Image<'a> {
    line: usize,
    rows: Vec<&'a str>,
    background: char,
}

impl<'a> Image<'a> {
    pub fn of(puzzle: &'a Element) -> Option<Self> {
        let solution = puzzle.children("solution").find(|it| matches!(it.attribute("type"), None | Some("goal")))?;
        let image = solution.children("image").next()?;
        let name = puzzle.attribute("backgroundcolor").unwrap_or("white");
        let colour = puzzle.children("color").find(|colour| colour.attribute("name") == Some(name));
        let background = colour.and_then(|colour| colour.attribute("char")?.chars().next()).unwrap_or('.');
        Some(Self { line: image.line, rows: image.text.split('|').skip(1).step_by(2).collect(), background })
    }

    fn cells(&self, row: &str) -> impl Iterator<Item = char> {
        row.chars().filter(|&symbol| symbol == self.background || !symbol.is_whitespace())
    }

    pub fn marks(&self, key: &Key) -> Vec<Mark> {
        goal::marks(self.rows.iter().flat_map(|row| self.cells(row)), self.background, key)
    }

    /// The format lets a puzzle give its goal and leave the clues to the reader.
    pub fn puzzle(&self, mut paints: Paints<'a>, warnings: &mut Vec<Warning>) -> Result<(Clues, Key), ReadError> {
        let (width, height) = (self.rows.first().map_or(0, |row| self.cells(row).count()), self.rows.len());
        check_size(width, height, self.line)?;
        let is_whole = |row: &&str| self.cells(row).count() == width && !row.contains(['?', '[']);
        if !self.rows.iter().all(is_whole) {
            return Err(Cause::malformed("the goal is not a rectangle of known cells").at(self.line));
        }
        let symbols = |row: &&'a str| {
            row.char_indices().map(|(at, symbol)| (symbol, &row[at..at + symbol.len_utf8()])).collect::<Vec<_>>()
        };
        for (symbol, word) in BTreeMap::from_iter(self.rows.iter().flat_map(symbols)) {
            if symbol != self.background && !symbol.is_whitespace() {
                paints.paint(paints.name_of(symbol).or(Some(word)), word, self.line);
            }
        }
        let key = paints.into_key(warnings)?;
        let picture = goal::picture(width, height, &self.marks(&key)).in_palette(key.palette);
        Ok((Clues::of(&picture).map_err(|error| Cause::from(error).at(self.line))?, key))
    }
}
