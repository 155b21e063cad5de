//! First guesses at where the subject is, each from -1 (background) to 1 (subject) for every point.

use crate::{palette::Palette, plane::Plane, scene::Scene, smooth::blur};

/// The background is sampled in a strip this wide, as a share of the picture.
const RIM: f32 = 0.04;
const SKY: f32 = 0.15;
/// The barrier that parts land from sky.
const HORIZON: f32 = 0.12;
const CENTRE: [f32; 2] = [0.5, 0.5];

/// All that is walled off from the calm part of the top: hills, roofs and towers.
pub fn skyline(scene: &Scene, palette: &Palette) -> Plane {
    let top = top(scene);
    let low = scene.lightness.by_place(|_, y| f32::from(y > 0.6));
    let roughness = blur(&scene.edges, 1.5);
    let usual = roughness.mean_within(&top);
    let calm = top.zip(&roughness, |top, roughness| if roughness <= usual { top } else { 0.0 });
    let seeds = palette.leaning(&low, &calm).zip(&calm, |leaning, calm| calm > 0.0 && leaning < -0.3);
    scene.barriers.costs_from(&seeds).map(|cost| (cost / HORIZON - 1.0).min(1.0))
}

/// What rises from the bottom edge, as in a portrait.
pub fn standing(scene: &Scene, palette: &Palette) -> Plane {
    unlike_the_rim(scene, palette, &weights_around(scene, CENTRE, 0.25), false)
}

/// What has background on all four sides.
pub fn enclosed(scene: &Scene, palette: &Palette) -> Plane {
    unlike_the_rim(scene, palette, &weights_around(scene, CENTRE, 0.25), true)
}

/// What is lighter than the rest if the top is dark, as at night, and otherwise what is darker.
pub fn contrasting(scene: &Scene) -> Plane {
    let middle = scene.lightness.mean();
    let towards = (middle - scene.lightness.mean_within(&top(scene))).signum();
    scene.lightness.map(|lightness| ((lightness - middle) * towards / 0.1).clamp(-1.0, 1.0))
}

/// What has the colours around a tap rather than those of the rim.
pub fn around(scene: &Scene, palette: &Palette, tap: [f32; 2]) -> Plane {
    unlike_the_rim(scene, palette, &weights_around(scene, tap, 0.12), true)
}

/// What is easier to reach from a tap than from the rim, and has the colours found there.
pub fn reached(scene: &Scene, palette: &Palette, tap: [f32; 2]) -> Plane {
    let finger = weights_around(scene, tap, 0.05);
    let (leaning, from_rim) = against_the_rim(scene, palette, &finger, true);
    let from_tap = scene.barriers.costs_from(&finger.map(|weight| weight > 0.6));
    let nearer = from_rim.zip(&from_tap, |rim, tap| (rim - tap) / (rim + tap + 0.01));
    nearer.zip(&leaning, |nearer, leaning| 0.6 * nearer + 0.4 * leaning)
}

/// Weights that fall off from 1 at `centre`.
pub fn weights_around(scene: &Scene, centre: [f32; 2], radius: f32) -> Plane {
    scene.lightness.by_place(|x, y| (-((x - centre[0]).powi(2) + (y - centre[1]).powi(2)) / radius.powi(2)).exp())
}

fn unlike_the_rim(scene: &Scene, palette: &Palette, focus: &Plane, with_bottom: bool) -> Plane {
    let (leaning, costs) = against_the_rim(scene, palette, focus, with_bottom);
    let wall = 0.6 * costs.mean_within(focus) + 0.01;
    costs.zip(&leaning, |cost, leaning| 0.6 * (cost / wall - 1.0).min(1.0) + 0.4 * leaning)
}

/// How each point's colour leans towards `focus`, and the barriers between it and the rim. Where
/// the rim has the colours of the focus, the subject runs out of the picture, so paths start elsewhere.
fn against_the_rim(scene: &Scene, palette: &Palette, focus: &Plane, with_bottom: bool) -> (Plane, Plane) {
    let rim = rim(scene, with_bottom);
    let leaning = palette.leaning(focus, &rim);
    let costs = scene.barriers.costs_from(&leaning.zip(&rim, |leaning, rim| rim > 0.0 && leaning < 0.1));
    (leaning, costs)
}

pub fn top(scene: &Scene) -> Plane {
    scene.lightness.by_place(|_, y| f32::from(y < SKY))
}

pub fn rim(scene: &Scene, with_bottom: bool) -> Plane {
    scene.lightness.by_place(|x, y| f32::from(x.min(1.0 - x).min(y) < RIM || (with_bottom && y > 1.0 - RIM)))
}
