//! A large black-and-white picture that tells at once how much of any rectangle is black.

/// The share of the ink that may lack a mirror image in a symmetric picture.
const ASYMMETRY: f64 = 0.01;

/// Cropped to its ink, and white beyond. Lengths are in pixels.
pub struct Ink {
    pub width: usize,
    pub height: usize,
    /// Whether left mirrors right.
    pub symmetric: bool,
    /// A summed-area table, with a row and a column of zeros first.
    sums: Vec<Vec<u32>>,
}

impl Ink {
    /// `None` if the picture is blank.
    pub fn new(width: usize, height: usize, is_black: impl Fn(usize, usize) -> bool) -> Option<Self> {
        let (left, width) = extent(width, |x| (0..height).any(|y| is_black(x, y)))?;
        let (top, height) = extent(height, |y| (0..width).any(|x| is_black(left + x, y)))?;
        let is_black = |x, y| is_black(left + x, top + y);

        let mut sums = vec![vec![0; width + 1]; height + 1];
        let mut unmirrored = 0;
        for y in 0..height {
            for x in 0..width {
                sums[y + 1][x + 1] = sums[y + 1][x] + sums[y][x + 1] - sums[y][x] + u32::from(is_black(x, y));
                unmirrored += u32::from(is_black(x, y) && !is_black(width - 1 - x, y));
            }
        }
        let symmetric = f64::from(unmirrored) <= ASYMMETRY * f64::from(sums[height][width]);
        Some(Self { width, height, symmetric, sums })
    }

    pub fn area(&self) -> f64 {
        self.sums[self.height][self.width].into()
    }

    /// The black area of the square with this corner and side.
    pub fn area_in(&self, left: f64, top: f64, side: f64) -> f64 {
        // Casting sends what lies left of or above the picture to 0.
        let index = |position: f64, length: usize| (position.round() as usize).min(length);
        let (left, right) = (index(left, self.width), index(left + side, self.width));
        let (above, below) = (&self.sums[index(top, self.height)], &self.sums[index(top + side, self.height)]);
        (below[right] + above[left] - below[left] - above[right]).into()
    }
}

/// The start and length of the shortest stretch of `0..length` that holds everything marked.
pub fn extent(length: usize, is_marked: impl Fn(usize) -> bool) -> Option<(usize, usize)> {
    let first = (0..length).find(|&index| is_marked(index))?;
    let last = (0..length).rfind(|&index| is_marked(index))?;
    Some((first, last - first + 1))
}
