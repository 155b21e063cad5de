//! Fits the outline of what is kept to the finer points of a window.

use crate::{
    lab::{self, Lab, distance},
    plane::Plane,
    regions::remove_specks,
    smooth::{Smoother, blur, blur_colours_within},
};

/// In points: how far the outline may move, and how far off the colours of both sides are learned.
const PLAY: f32 = 2.5;
const REACH: f32 = 5.0;
/// Sides whose colours differ by less leave the outline where it is.
const FAINT: f32 = 0.1;
/// If more of the subject than this has the tint of the grass, it is the subject's own.
const FRINGE: f32 = 0.4;

/// `coarse` is 1 where a point is kept.
pub fn fitted(points: &Plane<Lab>, coarse: &Plane) -> Plane<bool> {
    let depth = blur(coarse, PLAY);
    let [inner, outer] = [depth.map(|own| own.powi(6)), depth.map(|own| (1.0 - own).powi(6))]
        .map(|weights| blur_colours_within(points, &weights, REACH));
    let votes = points.map_indexed(|at, own| {
        let (to_inner, to_outer) = (distance(own, inner[at]), distance(own, outer[at]));
        2.0 * (depth[at] - 0.5) + 0.8 * (coarse[at] - 0.5) + (to_outer - to_inner) / (to_outer + to_inner + FAINT)
    });
    Smoother::guided(points, 2.0, 0.08).apply(&votes).map(|vote| vote > 0.0)
}

/// Without the grass between an animal's legs and in its shadow.
pub fn without_fringe(points: &Plane<Lab>, kept: Plane<bool>) -> Plane<bool> {
    let outside @ [_, red, yellow] = lab::mean_within(points, &kept.inverse());
    let mut is_grass = points.zip(&kept, |own, is_kept| !is_kept || lab::has_tint_of(own, outside));
    remove_specks(&mut is_grass, true, |part| part.iter().all(|&at| kept[at]));
    let is_green = red < 0.0 && yellow > 0.0;
    if is_green && is_grass.weights().mean_within(&kept.weights()) < FRINGE { is_grass.inverse() } else { kept }
}
