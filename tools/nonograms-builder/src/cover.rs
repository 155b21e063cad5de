//! A set of pixels that tells at once how many of them lie in any square.

pub struct Cover {
    width: usize,
    height: usize,
    /// A summed-area table, with a row and a column of zeros first.
    sums: Vec<Vec<u32>>,
}

impl Cover {
    pub fn new(width: usize, height: usize, has: impl Fn(usize, usize) -> bool) -> Self {
        let mut sums = vec![vec![0; width + 1]; height + 1];
        for y in 0..height {
            for x in 0..width {
                sums[y + 1][x + 1] = sums[y + 1][x] + sums[y][x + 1] - sums[y][x] + u32::from(has(x, y));
            }
        }
        Self { width, height, sums }
    }

    pub fn area(&self) -> f64 {
        self.sums[self.height][self.width].into()
    }

    /// Within the square with this corner and side.
    pub fn area_in(&self, left: f64, top: f64, side: f64) -> f64 {
        // Casting sends what lies left of or above the picture to 0.
        let index = |position: f64, length: usize| (position.round() as usize).min(length);
        let (left, right) = (index(left, self.width), index(left + side, self.width));
        let (above, below) = (&self.sums[index(top, self.height)], &self.sums[index(top + side, self.height)]);
        (below[right] + above[left] - below[left] - above[right]).into()
    }
}
