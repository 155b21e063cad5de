use std::ops::{Deref, DerefMut};

/// A value for each point of a picture or each cell of a board. As a slice it is in reading order.
#[derive(Debug, Clone, PartialEq)]
pub struct Plane<T = f32> {
    width: usize,
    values: Vec<T>,
}

impl<T: Copy> Plane<T> {
    pub fn from_fn(width: usize, height: usize, mut value: impl FnMut(usize, usize) -> T) -> Self {
        let mut values = Vec::with_capacity(width * height);
        for y in 0..height {
            values.extend((0..width).map(|x| value(x, y)));
        }
        Self { width, values }
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.values.len() / self.width
    }

    pub fn at(&self, x: usize, y: usize) -> T {
        self.values[y * self.width + x]
    }

    /// Past an edge, the edge repeats.
    pub fn near(&self, x: usize, y: usize, right: isize, down: isize) -> T {
        self.at(
            x.saturating_add_signed(right).min(self.width - 1),
            y.saturating_add_signed(down).min(self.height() - 1),
        )
    }

    pub fn is_at_the_top_or_a_side(&self, index: usize) -> bool {
        index < self.width || [0, self.width - 1].contains(&(index % self.width))
    }

    /// The indices that share an edge with this one.
    pub fn neighbours(&self, index: usize) -> impl Iterator<Item = usize> + use<T> {
        let (width, x) = (self.width, index % self.width);
        let sideways = [(x > 0).then(|| index - 1), (x + 1 < width).then_some(index + 1)];
        let upright = [index.checked_sub(width), (index + width < self.len()).then_some(index + width)];
        sideways.into_iter().chain(upright).flatten()
    }

    /// Every two indices that share an edge, once.
    pub fn pairs(&self) -> impl Iterator<Item = (usize, usize)> + use<T> {
        let width = self.width;
        let sideways = (0..self.height()).flat_map(move |y| (y * width + 1..(y + 1) * width).map(|at| (at - 1, at)));
        sideways.chain((width..self.len()).map(move |at| (at - width, at)))
    }

    pub fn map<U>(&self, change: impl FnMut(T) -> U) -> Plane<U> {
        Plane { width: self.width, values: self.iter().copied().map(change).collect() }
    }

    pub fn transposed(&self) -> Self {
        let (mut values, height) = (self.values.clone(), self.height());
        for (x, column) in values.chunks_exact_mut(height).enumerate() {
            column.iter_mut().zip(self.chunks_exact(self.width)).for_each(|(value, row)| *value = row[x]);
        }
        Self { width: height, values }
    }

    /// The index comes with each value.
    pub fn map_indexed<U>(&self, mut change: impl FnMut(usize, T) -> U) -> Plane<U> {
        Plane { width: self.width, values: self.iter().enumerate().map(|(at, &value)| change(at, value)).collect() }
    }

    /// Values from the middle of each point, in fractions of the width and the height.
    pub fn by_place<U: Copy>(&self, value: impl Fn(f32, f32) -> U) -> Plane<U> {
        let (width, height) = (self.width, self.height());
        Plane::from_fn(width, height, |x, y| value((x as f32 + 0.5) / width as f32, (y as f32 + 0.5) / height as f32))
    }

    pub fn zip<U: Copy, V>(&self, other: &Plane<U>, join: impl Fn(T, U) -> V) -> Plane<V> {
        Plane { width: self.width, values: self.iter().zip(other.iter()).map(|(&a, &b)| join(a, b)).collect() }
    }
}

impl Plane {
    pub fn mean(&self) -> f32 {
        self.iter().sum::<f32>() / self.len() as f32
    }

    pub fn mean_within(&self, weights: &Self) -> f32 {
        let add = |(sum, total), (value, weight): (&f32, &f32)| (sum + value * weight, total + weight);
        let ((sum, total), count) = (self.iter().zip(weights.iter()).fold((0.0_f32, 0.0_f32), add), self.len() as f32);
        sum / count / (total / count).max(f32::EPSILON)
    }

    /// The value at fractions of the width and the height, blended from the four points around.
    pub fn between(&self, across: f32, down: f32) -> f32 {
        let [x, y] = [(across, self.width), (down, self.height())].map(|(at, side)| (at * side as f32 - 0.5).max(0.0));
        let mix = |a: f32, b: f32, at: f32| a + (b - a) * at.fract();
        let point = |right, down| self.near(x as usize, y as usize, right, down);
        mix(mix(point(0, 0), point(1, 0), x), mix(point(0, 1), point(1, 1), x), y)
    }

    /// The mean of each square of `side` points.
    pub fn shrunk(&self, side: usize) -> Self {
        Self::from_fn(self.width / side, self.height() / side, |x, y| {
            let rows = (y * side..(y + 1) * side).flat_map(|row| &self[row * self.width + x * side..][..side]);
            rows.sum::<f32>() / (side * side) as f32
        })
    }
}

impl Plane<bool> {
    /// 1 where it is set, and otherwise 0.
    pub fn weights(&self) -> Plane {
        self.map(f32::from)
    }

    pub fn inverse(&self) -> Self {
        self.map(|is_set| !is_set)
    }

    pub fn count(&self) -> usize {
        self.iter().filter(|&&is_set| is_set).count()
    }

    pub fn share(&self) -> f32 {
        self.count() as f32 / self.len() as f32
    }
}

impl<T: Copy + PartialEq> Plane<T> {
    /// In how many places the two differ.
    pub fn distance(&self, other: &Self) -> usize {
        self.zip(other, |a, b| a != b).count()
    }
}

impl<T> Deref for Plane<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.values
    }
}

impl<T> DerefMut for Plane<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.values
    }
}
