//! An icon as pixels.

use anyhow::{Context, Result};
use jogak_nonogram::Rgb;

use crate::ink::Ink;

pub struct Rendering {
    pub width: usize,
    /// In reading order, and `None` where nothing is drawn.
    pub pixels: Vec<Option<Rgb>>,
}

impl Rendering {
    /// Whatever is drawn is black.
    pub fn ink(&self) -> Result<Ink> {
        let is_drawn = |x: usize, y: usize| self.pixels[y * self.width + x].is_some();
        Ink::new(self.width, self.pixels.len() / self.width, is_drawn).context("the icon is blank")
    }

    /// Each symbol becomes a square of `side` pixels: red, green, black, white, yellow, or nothing.
    #[cfg(test)]
    pub fn of_rows(rows: &[&str], side: usize) -> Self {
        let colours = [(b'r', 0xd62828), (b'g', 0x3a9a48), (b'k', 0x202020), (b'w', 0xffffff), (b'y', 0xffd23f)];
        let colour = |symbol| colours.iter().find(|(own, _)| *own == symbol).map(|&(_, hex)| Rgb::of(hex));
        let width = rows[0].len() * side;
        let pixel = |index: usize| colour(rows[index / width / side].as_bytes()[index % width / side]);
        Self { width, pixels: (0..width * rows.len() * side).map(pixel).collect() }
    }
}
