//! The ways to draw a subject, and which of them suits it best.

use crate::{
    guess,
    ink::Ink,
    plane::Plane,
    scene::Scene,
    smooth::{blur, blur_within},
    subject::Subject,
};

/// Enough to keep a spire that covers a third of each of its cells, and a narrow gap.
const SPIRE_SHARPENING: f32 = 4.0;
const GAP_SHARPENING: f32 = 1.0;
/// A subject with fewer cells inside its outline has no room for detail.
const ROOM_FOR_DETAIL: usize = 130;
/// Below this clarity the picture has no subject to speak of.
const CLEAR: f32 = 0.4;
/// A subject that takes up this share of both side edges is a landscape.
const WIDE: f32 = 0.2;
/// If the top has less than this share of the subject's lightness, it is what is lit that gets ink.
const NIGHT: f32 = 0.7;
/// Differences of lightness below this are not blown up into detail.
const FAINTEST: f32 = 0.025;

const DETAIL: Focus = Focus { reach: 1.0, local: 0.9, evenness: 0.7 };
const HIGHLIGHTS: Focus = Focus { evenness: 0.0, ..DETAIL };
const MASSES: Focus = Focus { reach: 3.0, local: 0.6, evenness: 0.0 };

/// Just above 0 everywhere, so that a shape of one flat colour is filled and not hollow.
const LIGHT: Pen = Pen { everywhere: 0.01, near_the_outline: 1.2 };
const HEAVY: Pen = Pen { everywhere: 0.7, near_the_outline: 6.0 };

#[derive(Clone, Copy)]
enum Style {
    /// The subject in black, with its highlights cut out.
    Woodcut,
    /// Its outline, and the dark detail inside.
    Sketch,
    Silhouette,
    /// The light and dark of the whole picture.
    Tones,
}

/// What a cell's lightness is judged against.
struct Focus {
    /// How many cells around it are its surroundings, on a board of up to 30×30; more on a larger one.
    reach: f32,
    /// The share of those in the comparison; the rest is the whole.
    local: f32,
    /// How far faint detail is raised to the level of strong detail, from 0 to 1.
    evenness: f32,
}

/// The ink added inside a subject.
struct Pen {
    everywhere: f32,
    /// Highlights there would fray it.
    near_the_outline: f32,
}

/// The subject in every style, best first.
pub fn inks(scene: &Scene, subject: &Subject, is_tapped: bool, per_cell: usize) -> [Ink; 4] {
    let within = subject.mask.weights();
    let shape = shape(&within.shrunk(per_cell));
    let shade = |focus| darkness(&scene.lightness, &within, per_cell, focus);
    let is_night = scene.lightness.mean_within(&guess::top(scene)) < NIGHT * scene.lightness.mean_within(&within);
    let lit = |ink: Plane| if is_night { ink.map(|ink| -ink) } else { ink };
    order(&shape, is_tapped || subject.clarity >= CLEAR, is_night && !is_tapped).map(|style| match style {
        Style::Woodcut => outlined(&shape, &lit(shade(&HIGHLIGHTS)), &HEAVY),
        Style::Sketch => outlined(&shape, &shade(&DETAIL), &LIGHT),
        Style::Silhouette => Ink(shape.clone()),
        Style::Tones => Ink(lit(darkness(&scene.lightness, &within.map(|_| 1.0), per_cell, &MASSES))),
    })
}

/// A landscape is told by its skyline or at night by its lights, but a face by what is inside it.
fn order(shape: &Plane, has_subject: bool, is_night: bool) -> [Style; 4] {
    use Style::*;
    let inner_cells = (0..shape.len()).filter(|&at| shape[at] > 0.0 && !touches_background(shape, at)).count();
    let takes_up = |x| Plane::from_fn(1, shape.height(), |_, y| shape.at(x, y) > 0.0).share() >= WIDE;
    let is_mostly_outline = inner_cells < ROOM_FOR_DETAIL || (takes_up(0) && takes_up(shape.width() - 1));
    if !has_subject || (is_night && is_mostly_outline) {
        [Tones, Sketch, Woodcut, Silhouette]
    } else if is_mostly_outline {
        [Woodcut, Sketch, Silhouette, Tones]
    } else {
        [Sketch, Woodcut, Tones, Silhouette]
    }
}

/// From -1 to 1, and above 0 in the cells of the subject.
fn shape(cover: &Plane) -> Plane {
    cover.zip(&blur(cover, 1.0), |own, around| {
        let sharpening = if own > around { SPIRE_SHARPENING } else { GAP_SHARPENING };
        (2.0 * own - 1.0 + sharpening * (own - around)).clamp(-1.0, 1.0)
    })
}

fn outlined(shape: &Plane, inside: &Plane, pen: &Pen) -> Ink {
    let background = blur(&shape.map(|shape| f32::from(shape <= 0.0)), 1.5);
    Ink(shape.map_indexed(|at, own| {
        if own <= 0.0 {
            own - 1.0
        } else if touches_background(shape, at) {
            own + 1.0
        } else {
            inside[at] + pen.everywhere + pen.near_the_outline * background[at]
        }
    }))
}

fn touches_background(shape: &Plane, at: usize) -> bool {
    shape.neighbours(at).any(|other| shape[other] <= 0.0)
}

/// How much darker each cell is than the others `within`, in standard deviations.
fn darkness(lightness: &Plane, within: &Plane, per_cell: usize, focus: &Focus) -> Plane {
    let mix = |near: f32, whole: f32, share: f32| share * near + (1.0 - share) * whole;
    let cover = within.shrunk(per_cell);
    let sums = lightness.zip(within, |lightness, weight| lightness * weight).shrunk(per_cell);
    let cells = sums.zip(&cover, |sum, cover| sum / cover.max(f32::EPSILON));
    let mean = cells.mean_within(&cover);
    let zoom = ((cells.len() as f32).sqrt() / 30.0).max(1.0);
    let darkness =
        blur_within(&cells, &cover, focus.reach * zoom).zip(&cells, |near, own| mix(near, mean, focus.local) - own);
    let squares = darkness.map(|darkness| darkness * darkness);
    let variance = squares.mean_within(&cover);
    let deviations = blur_within(&squares, &cover, 2.0 * zoom).map(|near| mix(near, variance, focus.evenness).sqrt());
    darkness.zip(&deviations, |darkness, deviation| darkness / deviation.max(FAINTEST))
}
