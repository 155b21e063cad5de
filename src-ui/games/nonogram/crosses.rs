//! A zoom repaints thousands of crosses at every frame, so each row's are kept as one path.

use std::{collections::BTreeMap, fmt::Write};

use jogak_nonogram::play::Ink;
use web_sys::Path2d;

/// By row and ink: the columns that are crossed, and their path.
#[derive(Default)]
pub struct Crosses(BTreeMap<(usize, u8), (Vec<usize>, Path2d)>);

impl Crosses {
    /// In units of a cell, from the board's corner. `None` if the row has no such cross.
    pub fn path(&mut self, row: usize, inks: &[Ink], ink: Ink) -> Option<&Path2d> {
        let (key, crossed) = ((row, ink as u8), || (0..inks.len()).filter(|&col| inks[col] == ink));
        crossed().next()?;
        if self.0.get(&key).is_none_or(|(cols, _)| !cols.iter().copied().eq(crossed())) {
            let cross = if ink.is_pencil() { "m.39 .39l.22 .22m0 -.22l-.22 .22" } else { "m.3 .3l.4 .4m0 -.4l-.4 .4" };
            let mut path = String::new();
            crossed().for_each(|col| _ = write!(path, "M{col} {row}{cross}"));
            self.0.insert(key, (crossed().collect(), Path2d::new_with_path_string(&path).ok()?));
        }
        self.0.get(&key).map(|(_, path)| path)
    }
}
