//! A picture cut into small patches of one colour each, by SLIC (Achanta and others, 2012).

use std::array;

use crate::{
    lab::{Lab, distance},
    plane::Plane,
    scene::Scene,
};

/// In points.
const SIDE: usize = 7;
const ROUNDS: usize = 4;
/// The change of colour that counts as much as being a whole side away.
const COMPACTNESS: f32 = 0.12;
/// How much the bottom edge counts as rim. People and buildings stand on it.
const BOTTOM: f32 = 0.35;
/// How much roughness counts beside colour.
const ROUGHNESS_WEIGHT: f32 = 1.5;

/// Three channels of colour, and then the place across and down in points.
type Point = [f32; 5];

pub struct Patches {
    /// The patch of each point.
    pub labels: Plane<usize>,
    count: usize,
}

pub struct Patch {
    pub colour: Lab,
    roughness: f32,
    /// Across and down, from 0 to 1.
    pub place: [f32; 2],
    /// 1 if it touches the top or a side of the picture, and 0 if it touches no edge.
    pub rim: f32,
}

impl Patch {
    pub fn difference(&self, other: &Self) -> f32 {
        let roughness = ROUGHNESS_WEIGHT * (self.roughness - other.roughness);
        (distance(self.colour, other.colour).powi(2) + roughness * roughness).sqrt()
    }

    /// Up and down counts for less, as subjects are more often tall than wide.
    pub fn way_to(&self, [x, y]: [f32; 2]) -> f32 {
        ((self.place[0] - x).powi(2) + 0.6 * (self.place[1] - y).powi(2)).sqrt()
    }
}

impl Patches {
    pub fn of(colours: &Plane<Lab>) -> Self {
        let (width, height) = (colours.width(), colours.height());
        let scale = COMPACTNESS / SIDE as f32;
        let points: Plane<Point> =
            colours.map_indexed(|at, [l, a, b]| [l, a, b, (at % width) as f32 * scale, (at / width) as f32 * scale]);
        let (across, down) = (width.div_ceil(SIDE), height.div_ceil(SIDE));
        let homes = Plane::from_fn(width, height, |x, y| (x * across / width, y * down / height));
        let grid = Plane::from_fn(across, down, |x, y| y * across + x);
        let mut patches = Self { labels: homes.map(|(x, y)| grid.at(x, y)), count: grid.len() };
        for _ in 0..ROUNDS {
            let centres = patches.means(&points);
            patches.labels = points.zip(&homes, |point, (x, y)| {
                let gap = |patch: usize| (0..5).map(|part| (centres[patch][part] - point[part]).powi(2)).sum::<f32>();
                let around = (0..9).map(|at| grid.near(x, y, at % 3 - 1, at / 3 - 1));
                around.min_by_key(|&patch| gap(patch).to_bits()).unwrap_or_default()
            });
        }
        patches
    }

    pub fn described(&self, scene: &Scene) -> Vec<Patch> {
        let looks = self.means(&scene.colours.zip(&scene.roughness, |[l, a, b], roughness| [l, a, b, roughness]));
        let places = self.means(&self.labels.by_place(|x, y| [x, y]));
        let patch =
            |([l, a, b, roughness], place): ([f32; 4], _)| Patch { colour: [l, a, b], roughness, place, rim: 0.0 };
        let mut patches = Vec::from_iter(looks.into_iter().zip(places).map(patch));
        self.labels.iter().rev().take(self.labels.width()).for_each(|&patch| patches[patch].rim = BOTTOM);
        for at in (0..self.labels.len()).filter(|&at| self.labels.is_at_the_top_or_a_side(at)) {
            patches[self.labels[at]].rim = 1.0;
        }
        patches
    }

    fn means<const N: usize>(&self, values: &Plane<[f32; N]>) -> Vec<[f32; N]> {
        let mut sums = vec![([0.0; N], f32::EPSILON); self.count];
        for (&patch, value) in self.labels.iter().zip(values.iter()) {
            let (sum, count) = sums[patch];
            sums[patch] = (array::from_fn(|part| sum[part] + value[part]), count + 1.0);
        }
        sums.into_iter().map(|(sum, count)| sum.map(|part| part / count)).collect()
    }

    /// Every two patches that touch, once.
    pub fn pairs(&self) -> Vec<(usize, usize)> {
        let pairs = self.labels.pairs().map(|(a, b)| (self.labels[a], self.labels[b])).filter(|(a, b)| a != b);
        let mut pairs = Vec::from_iter(pairs.map(|(a, b)| (a.min(b), a.max(b))));
        pairs.sort_unstable();
        pairs.dedup();
        pairs
    }
}
