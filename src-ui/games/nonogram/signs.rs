//! A zoom repaints thousands of crosses and patterns at every frame, so each row's are kept as one path.

use std::{collections::BTreeMap, fmt::Write};

use jogak_nonogram::play::Ink;
use web_sys::Path2d;

/// By row and ink: the columns that have it, and their path.
#[derive(Default)]
pub struct Signs(BTreeMap<(usize, u8), (Vec<usize>, Path2d)>);

impl Signs {
    /// In units of a cell, from the board's corner. `None` if the row has no such ink. An ink has one `sign` for good.
    pub fn path(&mut self, row: usize, inks: &[Ink], ink: Ink, sign: &str) -> Option<&Path2d> {
        let (key, inked) = ((row, ink.byte()), || (0..inks.len()).filter(|&col| inks[col] == ink));
        inked().next()?;
        if self.0.get(&key).is_none_or(|(cols, _)| !cols.iter().copied().eq(inked())) {
            let mut path = String::new();
            inked().for_each(|col| _ = write!(path, "M{col} {row}{sign}"));
            self.0.insert(key, (inked().collect(), Path2d::new_with_path_string(&path).ok()?));
        }
        self.0.get(&key).map(|(_, path)| path)
    }
}
