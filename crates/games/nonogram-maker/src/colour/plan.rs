//! The ways to paint a picture, and which of them suits it best.

use super::{figure, sky, window::bounds};
use crate::{
    choice::WHOLE,
    lab,
    plane::Plane,
    scene::Scene,
    subject::{self, Subject},
};

/// Below this clarity there is no figure to cut out, nor below the second if all is of one tint.
const CLEAR: f32 = 0.25;
const FAIRLY_CLEAR: f32 = 0.4;
/// To be cut out of a landscape, a figure has to be this clear, and this much clearer than the skyline.
const VERY_CLEAR: f32 = 0.5;
const CLEARER: f32 = 0.05;
/// What reaches across this share of the picture and no further down than `LOW` is a band of scenery.
const WIDE: f32 = 0.92;
const LOW: f32 = 0.9;
/// What stands out this much is never taken for sky.
const SALIENT: f32 = 0.4;
/// A skyline that rises by less than this share of the picture is a horizon, and the sky is half the sight.
const RISE: f32 = 0.13;
/// The share of a figure that may be lost at each side, and of what stands out.
const STRAY: f32 = 0.002;
const FRINGE: f32 = 0.05;
/// A close-up shows at least this share of a figure's height, and is about this many times as tall as wide.
const UPPER_PART: f32 = 0.6;
const PORTRAIT: f32 = 1.15;
/// A close-up with more than this share of the figure is no different from the whole.
const CLOSER: f32 = 0.9;
/// How many times a frame is enlarged: for the tips of a figure, and for the surroundings of a sight.
const MARGIN: f32 = 1.04;
const SURROUNDINGS: f32 = 1.35;
/// The least share of the picture in a side of a sight's frame, and of its longer side in its shorter.
const NARROWEST_SIGHT: f32 = 0.5;
const SQUARENESS: f32 = 0.75;

pub struct Plan {
    /// What is cut out and laid on a plain background. With `None`, all is painted.
    pub kept: Option<Plane<bool>>,
    /// The part to close in on.
    pub frame: [f32; 4],
}

/// Best first. `aspect` is the picture's width over its height.
pub fn plans(scene: &Scene, salience: &Plane, tap: Option<[f32; 2]>, aspect: f32) -> [Plan; 3] {
    let Subject { mask: figure, clarity } = figure::find(scene, salience, tap);
    let tight @ [_, top, width, height] = bounds(&figure.weights(), STRAY);
    let outline = resized(tight, MARGIN * width, MARGIN * height);
    let interest = salience.map(|own| own * own);
    let sight = widened(bounds(&interest, FRINGE), aspect);
    let cut_out = |kept: &Plane<bool>, frame| Plan { kept: Some(kept.clone()), frame };
    let all = |frame| Plan { kept: None, frame };

    let is_cut_off = top + height > LOW;
    let is_band = width > WIDE && !is_cut_off;
    let beats = |land: &Plane<bool>| !is_band && clarity >= VERY_CLEAR.max(subject::clarity(scene, land) + CLEARER);
    // In a close-up of a pet, what stands out is only the middle of its face.
    let [inside, outside] = [&figure, &figure.inverse()].map(|side| lab::mean_within(&scene.colours, side));
    let is_a_part = clarity < FAIRLY_CLEAR && lab::has_tint_of(outside, inside);
    match sky::land(scene).filter(|land| tap.is_none() && !beats(land)) {
        Some(land) => {
            let is_face = |at: usize| figure[at] && lab::skin(scene.colours[at]) > 0.5;
            let land = land.map_indexed(|at, is_land| is_land || salience[at] > SALIENT || is_face(at));
            let skyline = cut_out(&land, under_the_sky(sight, &land));
            match rise(&land) < RISE {
                true => [all(WHOLE), skyline, all(sight)],
                false => [skyline, all(WHOLE), cut_out(&figure, outline)],
            }
        }
        None if tap.is_none() && is_band => [all(WHOLE), all(sight), cut_out(&figure, outline)],
        None if tap.is_none() && (clarity < CLEAR || is_a_part) => [all(sight), cut_out(&figure, outline), all(WHOLE)],
        None => {
            let close = close_up(outline, &interest.zip(&figure, |own, is_in| own * f32::from(is_in)), aspect);
            let [near, far] = [close, outline].map(|frame| cut_out(&figure, frame));
            // A figure that the picture cuts off anyway is better seen close.
            let [first, other] = if is_cut_off { [near, far] } else { [far, near] };
            [first, all(sight), if close[3] < CLOSER * height { other } else { all(WHOLE) }]
        }
    }
}

/// The upper part of a figure, down to the last of what stands out in it.
fn close_up([left, top, width, height]: [f32; 4], interest: &Plane, aspect: f32) -> [f32; 4] {
    let [_, start, _, length] = bounds(interest, FRINGE);
    [left, top, width, (PORTRAIT * width * aspect).max(UPPER_PART * height).max(start + length - top).min(height)]
}

/// With its surroundings, and not much longer one way than the other where the picture has the room.
fn widened(frame @ [.., width, height]: [f32; 4], aspect: f32) -> [f32; 4] {
    let [across, down] = [width, height].map(|side| (SURROUNDINGS * side).max(NARROWEST_SIGHT));
    resized(frame, across.max(SQUARENESS * down / aspect), down.max(SQUARENESS * across * aspect))
}

/// About the same middle, and within the picture.
fn resized([left, top, width, height]: [f32; 4], across: f32, down: f32) -> [f32; 4] {
    let (across, down) = (across.min(1.0), down.min(1.0));
    let start = |start: f32, old: f32, new: f32| (start + (old - new) / 2.0).clamp(0.0, 1.0 - new);
    [start(left, width, across), start(top, height, down), across, down]
}

/// The frame with its top at the highest point of the land in it.
fn under_the_sky([left, top, width, height]: [f32; 4], land: &Plane<bool>) -> [f32; 4] {
    let within = land.by_place(|x, _| (x - left - width / 2.0).abs() < 0.4 * width);
    let peak = bounds(&land.zip(&within, |is_land, is_within| f32::from(is_land && is_within)), 0.0005)[1];
    [left, peak, width, (top + height - peak).max(0.8 * height).min(1.0 - peak)]
}

/// How far the highest land in the middle is above the skyline on both sides of it.
fn rise(land: &Plane<bool>) -> f32 {
    let depth = |x| (0..land.height()).take_while(|&y| !land.at(x, y)).count();
    let depths = Vec::from_iter((0..land.width()).map(depth));
    let lowest = |side: &[usize]| side.iter().copied().max().unwrap_or_default();
    let rise = |x: usize| lowest(&depths[..x]).min(lowest(&depths[x..])).saturating_sub(depths[x]);
    (depths.len() / 5..depths.len() * 4 / 5).map(rise).max().unwrap_or_default() as f32 / land.height() as f32
}
