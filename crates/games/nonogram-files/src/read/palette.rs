//! The colours of a puzzle's blocks. What matters is how many are used, not how many are declared.

use std::collections::{BTreeMap, BTreeSet};

use super::source::not_a_number;
use crate::{Cause, ReadError};

pub struct Palette<'a> {
    /// The name of the colour of a block that names none.
    default: &'a str,
    declared: BTreeMap<&'a str, &'a str>,
    /// Each name with the first line and word that use it.
    used: BTreeMap<&'a str, (usize, &'a str)>,
}

impl<'a> Palette<'a> {
    pub fn new(default: &'a str) -> Self {
        Self { default, declared: BTreeMap::new(), used: BTreeMap::new() }
    }

    pub fn declare(&mut self, name: &'a str, colour: &'a str) {
        self.declared.insert(name, colour);
    }

    pub fn declares(&self, name: &str) -> bool {
        self.declared.contains_key(name)
    }

    /// Notes the colour of the block that `word` spells.
    pub fn paint(&mut self, name: Option<&'a str>, word: &'a str, line: usize) {
        self.used.entry(name.unwrap_or(self.default)).or_insert((line, word));
    }

    /// In a file with no palette, one odd letter among plain numbers is a slip of the finger.
    pub fn refuse_stray_letter(&self) -> Result<(), ReadError> {
        let named: Vec<_> = self.used.iter().filter(|&(&name, _)| name != self.default).collect();
        let is_plain = self.declared.is_empty() && self.used.contains_key(self.default);
        match named[..] {
            [(_, &(line, word))] if is_plain => Err(not_a_number(word, line)),
            _ => Ok(()),
        }
    }

    /// Refuses all but whole cells of one colour. Colour is named first where both apply.
    pub fn require_plain(&self) -> Result<(), ReadError> {
        let mut uses: Vec<_> = self.used.iter().map(|(&name, &(line, _))| (line, self.colour(name))).collect();
        uses.sort();
        // Olšák writes a cell cut along its diagonal as two colours with a slash between them.
        let (triangles, squares): (Vec<_>, Vec<_>) =
            uses.into_iter().partition(|(_, colour)| colour.contains(['/', '\\']));
        let mut seen = BTreeSet::new();
        if let Some((line, _)) = squares.into_iter().filter(|&(_, colour)| seen.insert(colour)).nth(1) {
            return Err(Cause::Colour.at(line));
        }
        triangles.first().map_or(Ok(()), |&(line, _)| Err(Cause::Triangular.at(line)))
    }

    /// Black often goes by two names: as the default, and by a letter.
    fn colour(&self, name: &'a str) -> &'a str {
        match self.declared.get(name).map(|colour| colour.trim_start_matches('#')) {
            Some("000" | "000000" | "black") => "black",
            Some(colour) if colour.contains(['/', '\\']) => colour,
            _ => name,
        }
    }
}
