//! What each cell of a window shows, with its contrast lifted as a painter would lift it.

use super::{matte, tone, window::Window};
use crate::{
    Pixels,
    lab::{self, Lab, distance},
    plane::Plane,
    smooth::{blur, blur_colours_within, blur_within},
};

const PER_CELL: usize = 3;
/// How much a point's difference from the cells around is added to it, and how many cells those are.
const SHARPENING: f32 = 0.7;
const SURROUNDINGS: f32 = 1.5;
/// More is added in a face, whose features are faint and matter most.
const SHARPENING_OF_SKIN: f32 = 0.4;
/// The share of the sharpening that the full weight adds.
const FULL_WEIGHT: f32 = 0.6;
/// A point that is darker or lighter by more is at an edge, which would get a halo.
const DARKEST_DETAIL: f32 = 0.16;
const LIGHTEST_DETAIL: f32 = 0.7 * DARKEST_DETAIL;
/// How far a cell is drawn to its darkest points, at the usual weight.
const PULL_OF_THE_DARK: f32 = 0.3;
/// A cell belongs to the subject if it has this share of it. Less than half keeps legs and spires.
const COVERED: f32 = 0.4;

pub struct View {
    pub colours: Plane<Lab>,
    /// The cells that are not left to the background.
    pub inside: Plane<bool>,
    /// The mean colour of the rest, if something is cut out of it.
    pub outside: Option<Lab>,
    /// How much each cell's colour matters: most where it stands out, has detail or may be a face.
    pub importance: Plane,
    pub frame: [f32; 4],
}

impl View {
    /// `kept` covers the whole picture. Without it, all is kept.
    pub fn of(picture: Pixels, window: Window, kept: Option<&Plane<bool>>, salience: &Plane, weight: f32) -> Self {
        let points = window.sample(picture, PER_CELL).map(lab::weighted);
        let fitted = |kept: &Plane<bool>| {
            matte::without_fringe(&points, matte::fitted(&points, &window.cut(&kept.weights(), &points)))
        };
        let kept = kept.map_or_else(|| points.map(|_| true), fitted);
        let within = kept.weights();
        let inside = within.shrunk(PER_CELL).map(|cover| cover >= COVERED);
        let outside = lab::mean_within(&points, &kept.inverse());

        let lightness = tone::stretched(&points.map(|[lightness, ..]| lightness), &kept);
        let around = blur_within(&lightness, &within, SURROUNDINGS * PER_CELL as f32);
        let usual = salience.mean_within(salience).max(f32::EPSILON);
        let interest = blur(&window.cut(salience, &points), PER_CELL as f32).map(|own| (own / usual).min(1.0));
        let skin = blur(&points.map(lab::skin), PER_CELL as f32);
        let points = points.map_indexed(|at, colour| {
            let [_, red, yellow] = tone::saturated(colour);
            let sharpening = (SHARPENING + SHARPENING_OF_SKIN * skin[at]) * (0.3 + 0.7 * interest[at]);
            let detail = (lightness[at] - around[at]).clamp(-DARKEST_DETAIL, LIGHTEST_DETAIL);
            [lightness[at] + sharpening * (1.0 + FULL_WEIGHT * weight) * detail, red, yellow]
        });
        let colours = Plane::from_fn(window.width, window.height, |x, y| {
            let indices = (0..PER_CELL * PER_CELL)
                .map(|at| (y * PER_CELL + at / PER_CELL) * points.width() + x * PER_CELL + at % PER_CELL);
            let own =
                Vec::from_iter(indices.filter(|&at| kept[at] == inside.at(x, y)).map(|at| (points[at], around[at])));
            cell(&own, PULL_OF_THE_DARK * (1.0 + weight))
        });
        let outside = inside.contains(&false).then(|| tone::saturated(outside));
        let importance = importance(&colours, &inside, &interest.shrunk(PER_CELL), &skin.shrunk(PER_CELL));
        Self { colours, inside, importance, outside, frame: window.frame }
    }
}

/// From its points, each with the lightness around it. A cell on an edge takes the colour of one
/// side rather than a blend, and a small dark thing such as an eye counts for more than its size.
fn cell(points: &[(Lab, f32)], pull: f32) -> Lab {
    let mean = lab::mean(points.iter().map(|&(colour, _)| (colour, 1.0)));
    let usual = lab::mean(points.iter().map(|&(colour, _)| (colour, 1.0 / (0.05 + distance(colour, mean)).powi(2))));
    let darkest = points.iter().min_by(|a, b| a.0[0].total_cmp(&b.0[0]));
    darkest.map_or(usual, |&(dark, around)| {
        let share = pull * ((around - dark[0]) / DARKEST_DETAIL).clamp(0.0, 1.3);
        // Without its hue, an eye is nearer to the dark paints than to the skin.
        lab::with_chroma(lab::mixed(usual, dark, share), 1.0 - share / 2.0)
    })
}

fn importance(colours: &Plane<Lab>, inside: &Plane<bool>, interest: &Plane, skin: &Plane) -> Plane {
    let around = blur_colours_within(colours, &inside.weights(), SURROUNDINGS);
    let middle = around.by_place(|x, y| (-((x - 0.5).powi(2) + (y - 0.5).powi(2)) / 0.2).exp());
    around.map_indexed(|at, around| {
        // A tongue or a beak is a speck of another hue.
        let detail = distance(lab::with_chroma(colours[at], 2.0), lab::with_chroma(around, 2.0));
        f32::from(inside[at]) * (0.2 + interest[at]) * middle[at] * (0.5 + 4.0 * detail + skin[at])
    })
}
