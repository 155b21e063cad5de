//! How well each point is walled off from some seeds (after Wei, Wen, Zhu and Sun, 2012).

use crate::{
    lab::{Lab, distance},
    plane::Plane,
};

/// A change of colour this small costs nothing, so that a shaded sky is all one place.
const FREE_STEP: f32 = 0.02;
const SWEEPS: usize = 2;
/// Far more than any path costs, yet safe to add up where there is no seed.
const OUT_OF_REACH: f32 = 1e6;

/// What it costs to step to each point from its left and from its upper neighbour.
pub struct Barriers(Plane<[f32; 2]>);

impl Barriers {
    pub fn of(picture: &Plane<Lab>) -> Self {
        Self(Plane::from_fn(picture.width(), picture.height(), |x, y| {
            let steps = [picture.near(x, y, -1, 0), picture.near(x, y, 0, -1)];
            steps.map(|other| (distance(picture.at(x, y), other) - FREE_STEP).max(0.0))
        }))
    }

    /// The cost of the cheapest path from a seed, among those that turn back only a few times.
    pub fn costs_from(&self, seeds: &Plane<bool>) -> Plane {
        let mut costs = seeds.map(|is_seed| if is_seed { 0.0 } else { OUT_OF_REACH });
        let (width, count) = (costs.width(), costs.len());
        for _ in 0..SWEEPS {
            for at in 1..count {
                self.links(at, width).for_each(|(other, step)| costs[at] = costs[at].min(costs[other] + step));
            }
            for at in (1..count).rev() {
                self.links(at, width).for_each(|(other, step)| costs[other] = costs[other].min(costs[at] + step));
            }
        }
        costs
    }

    fn links(&self, at: usize, width: usize) -> impl Iterator<Item = (usize, f32)> + use<> {
        let [left, up] = self.0[at];
        (!at.is_multiple_of(width)).then(|| (at - 1, left)).into_iter().chain(at.checked_sub(width).map(|at| (at, up)))
    }
}
