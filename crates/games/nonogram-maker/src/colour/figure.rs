//! The person, animal or thing that a picture is of. Losing a head is worse than keeping a bit of
//! wall, so what stands out is kept whatever its colour.

use crate::{
    guess,
    plane::Plane,
    regions::{regions, remove_specks},
    scene::Scene,
    subject::{self, Subject},
};

/// The figure is tried from each of these shares of the salience that best splits the picture in two.
const THRESHOLDS: [f32; 3] = [0.7, 0.85, 1.15];
/// The most that salience counts against a point and for it, where its colour counts 1.
const SURE: [f32; 2] = [-1.3, 2.0];
/// A part is dropped below this share of the salience of the greatest.
const LESSER_PART: f32 = 0.25;
/// A hole is filled below this share of the figure, or if it stands out by this share of the threshold.
const SMALL_HOLE: f32 = 0.02;
const SALIENT_HOLE: f32 = 0.6;
/// The weight of a finger at which it touches a part.
const TOUCHED: f32 = 0.3;

pub fn find(scene: &Scene, salience: &Plane, tap: Option<[f32; 2]>) -> Subject {
    let split = split(&salience.map(f32::sqrt)).powi(2).max(f32::EPSILON);
    let figures = THRESHOLDS.map(|share| {
        let mask = above(scene, salience, share * split, tap);
        Subject { clarity: subject::clarity(scene, &mask), mask }
    });
    // Heads are near the top.
    let outstanding = salience.zip(&salience.by_place(|_, y| (1.3 - y).powi(2)), |own, height| {
        (own - split / 2.0).clamp(0.0, split / 2.0) * height
    });
    let merit = |figure: &Subject| figure.clarity * figure.mask.weights().mean_within(&outstanding).powi(3);
    let best =
        figures.into_iter().filter(|figure| figure.mask.count() > 0).max_by(|a, b| merit(a).total_cmp(&merit(b)));
    // What lies along the picture's edge does not stand out, but a tap may ask for it.
    best.unwrap_or_else(|| subject::find(scene, tap))
}

fn above(scene: &Scene, salience: &Plane, threshold: f32, tap: Option<[f32; 2]>) -> Plane<bool> {
    let guess = salience.map(|own| (1.5 * (own / threshold - 1.0)).clamp(SURE[0], SURE[1]));
    let mut mask = subject::refine(scene, &scene.by_texture, &guess);
    if let Some(finger) = tap.map(|tap| guess::weights_around(scene, tap, subject::FINGER)) {
        remove_specks(&mut mask, true, |part| part.iter().all(|&at| finger[at] < TOUCHED));
    }
    let total = |part: &[usize]| part.iter().map(|&at| salience[at]).sum::<f32>();
    let greatest = regions(&mask, true).iter().map(|part| total(part)).fold(0.0, f32::max);
    remove_specks(&mut mask, true, |part| total(part) < LESSER_PART * greatest);
    let size = mask.count() as f32;
    remove_specks(&mut mask, false, |hole| {
        let (is_open, area) = (hole.iter().any(|&at| salience.is_at_the_top_or_a_side(at)), hole.len() as f32);
        !is_open && (area < SMALL_HOLE * size || total(hole) > SALIENT_HOLE * threshold * area)
    });
    mask
}

/// The value halfway between the mean of those below it and the mean of those above.
fn split(values: &Plane) -> f32 {
    (0..8).fold(values.mean(), |split, _| {
        let above = values.map(|value| value > split);
        (values.mean_within(&above.weights()) + values.mean_within(&above.inverse().weights())) / 2.0
    })
}
