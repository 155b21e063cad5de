//! Blurs that cost the same at any reach: a running average, there and back along rows and columns.

use crate::{
    lab::{Lab, distance},
    plane::Plane,
};

/// How much of its left and of its upper neighbour each point takes on.
pub struct Smoother {
    /// Transposed, as the values are while they run along their rows.
    left: Plane,
    upper: Plane,
}

impl Smoother {
    /// Spreads values for about `reach` points, and hardly across a change of colour as large as
    /// `edge`. This is the domain transform (Gastal and Oliveira, 2011).
    pub fn guided(picture: &Plane<Lab>, reach: f32, edge: f32) -> Self {
        let links = |right, down| {
            Plane::from_fn(picture.width(), picture.height(), |x, y| {
                (-1.0 / reach - distance(picture.at(x, y), picture.near(x, y, right, down)) / edge).exp()
            })
        };
        Self { left: links(-1, 0).transposed(), upper: links(0, -1) }
    }

    pub fn apply(&self, values: &Plane) -> Plane {
        down_and_up(down_and_up(values.transposed(), &self.left).transposed(), &self.upper)
    }
}

pub fn blur(values: &Plane, reach: f32) -> Plane {
    let link = (-1.0 / reach).exp();
    let upper = values.map(|_| link);
    Smoother { left: upper.transposed(), upper }.apply(values)
}

/// A blur that takes in only the weighted points.
pub fn blur_within(values: &Plane, weights: &Plane, reach: f32) -> Plane {
    let sums = blur(&values.zip(weights, |value, weight| value * weight), reach);
    sums.zip(&blur(weights, reach), |sum, weight| sum / weight.max(f32::EPSILON))
}

pub fn blur_colours_within(colours: &Plane<Lab>, weights: &Plane, reach: f32) -> Plane<Lab> {
    let [lightness, red, yellow] =
        [0, 1, 2].map(|channel| blur_within(&colours.map(|own| own[channel]), weights, reach));
    lightness.map_indexed(|at, lightness| [lightness, red[at], yellow[at]])
}

/// All columns move together, in vector instructions. Along a row, each point would wait for the last.
fn down_and_up(mut values: Plane, links: &Plane) -> Plane {
    let width = values.width();
    let pull = |row: &mut [f32], towards: &[f32], links: &[f32]| {
        row.iter_mut().zip(towards).zip(links).for_each(|((value, other), link)| *value += link * (other - *value));
    };
    let row_starts = (1..values.height()).map(|y| y * width);
    for start in row_starts.clone() {
        let (above, below) = values.split_at_mut(start);
        pull(below, &above[start - width..], &links[start..]);
    }
    for start in row_starts.rev() {
        let (above, below) = values.split_at_mut(start);
        pull(&mut above[start - width..], below, &links[start..]);
    }
    values
}
