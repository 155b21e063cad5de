//! A large black-and-white picture.

use crate::cover::Cover;

/// The share of the ink that may lack a mirror image in a symmetric picture.
pub const ASYMMETRY: f64 = 0.01;

/// Cropped to its ink, and white beyond. Lengths are in pixels.
pub struct Ink {
    pub width: usize,
    pub height: usize,
    /// Whether left mirrors right.
    pub symmetric: bool,
    /// Where it began in the picture that it was cropped from.
    pub corner: (usize, usize),
    pub black: Cover,
}

impl Ink {
    /// `None` if the picture is blank.
    pub fn new(width: usize, height: usize, is_black: impl Fn(usize, usize) -> bool) -> Option<Self> {
        let (left, width) = extent(width, |x| (0..height).any(|y| is_black(x, y)))?;
        let (top, height) = extent(height, |y| (0..width).any(|x| is_black(left + x, y)))?;
        let is_black = |x, y| is_black(left + x, top + y);

        let black = Cover::new(width, height, is_black);
        let unmirrored = Cover::new(width, height, |x, y| is_black(x, y) && !is_black(width - 1 - x, y));
        let symmetric = unmirrored.area() <= ASYMMETRY * black.area();
        Some(Self { width, height, symmetric, corner: (left, top), black })
    }
}

/// The start and length of the shortest stretch of `0..length` that holds everything marked.
fn extent(length: usize, is_marked: impl Fn(usize) -> bool) -> Option<(usize, usize)> {
    let first = (0..length).find(|&index| is_marked(index))?;
    let last = (0..length).rfind(|&index| is_marked(index))?;
    Some((first, last - first + 1))
}
