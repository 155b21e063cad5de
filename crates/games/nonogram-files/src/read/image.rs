//! The goal of a webpbn puzzle.

use jogak_nonogram::Clues;

use super::{element::Element, goal, source::check_size};
use crate::{Cause, ReadError};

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

    pub fn filled(&self) -> Vec<bool> {
        self.rows.iter().flat_map(|row| self.cells(row)).map(|symbol| symbol != self.background).collect()
    }

    /// The format lets a puzzle give its goal and leave the clues to the reader.
    pub fn puzzle(&self) -> Result<Clues, ReadError> {
        let (width, height) = (self.rows.first().map_or(0, |row| self.cells(row).count()), self.rows.len());
        check_size(width, height, self.line)?;
        let is_whole = |row: &&str| self.cells(row).count() == width && !row.contains(['?', '[']);
        if !self.rows.iter().all(is_whole) {
            return Err(Cause::malformed("the goal is not a rectangle of known cells").at(self.line));
        }
        let mut inks = self.rows.iter().flat_map(|row| self.cells(row)).filter(|&symbol| symbol != self.background);
        if inks.next().is_some_and(|first| inks.any(|ink| ink != first)) {
            return Err(Cause::Colour.at(self.line));
        }
        Clues::of(&goal::picture(width, height, &self.filled())).map_err(|error| Cause::from(error).at(self.line))
    }
}
