use jogak_nonogram::{Board, Palette};
use serde::{Deserialize, Serialize};

use crate::{
    MakeError, Pixels, Size,
    choice::{Choice, Draft, WHOLE},
    colour, fill,
    ink::Ink,
    lab,
    scene::Scene,
    style, subject,
};

/// The ink that the full weight adds. At 1 it would flood the background.
const FULL_WEIGHT: f32 = 0.7;

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Options {
    /// A tap on the subject: across and down, from 0 to 1. One outside the picture is ignored.
    pub subject: Option<[f32; 2]>,
    /// From -1, lighter, to 1, bolder. In colour it softens or strengthens dark detail.
    pub weight: f32,
    /// The most colours besides the background, up to 12. With fewer than two it is black and white.
    pub colours: usize,
    /// In colour, whether the puzzle may close in on the subject and lose its empty lines.
    pub closes_in: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Rendering {
    /// The solution, in filled and crossed cells.
    pub board: Board,
    /// How many cells repair changed.
    pub changed: usize,
    /// The part of the picture that it shows: left, top, width and height, from 0 to 1.
    pub frame: [f32; 4],
}

/// Three or four distinct puzzles, best first, each solved by line logic.
///
/// One that closes in has square cells, at least 5 a side and at most as many as the longer side of `size`.
/// Any other is 15% to 80% filled, and the whole picture is stretched to `size`, so crop it to that shape first.
pub fn render(picture: Pixels, size: Size, options: &Options) -> Result<Vec<Rendering>, MakeError> {
    let scene = Scene::of(lab::from_srgb(&picture.sample(size)?));
    let options = Options {
        subject: options.subject.filter(|tap| tap.iter().all(|part| (0.0..=1.0).contains(part))),
        weight: if options.weight.is_nan() { 0.0 } else { options.weight.clamp(-1.0, 1.0) },
        ..*options
    };
    Ok(if options.colours < 2 {
        plain(&scene, size, &options)
    } else {
        colour::render(picture, &scene, size, &options)
    })
}

fn plain(scene: &Scene, size: Size, &Options { subject: tap, weight, .. }: &Options) -> Vec<Rendering> {
    let inks = style::inks(scene, &subject::find(scene, tap), tap.is_some(), scene.lightness.width() / size.width());
    let draft = |ink: Ink| Draft { cells: ink.cells(), worth: ink.worth(), palette: Palette::PLAIN, frame: WHOLE };

    let mut choice = Choice::new(false);
    inks.iter().for_each(|ink| choice.offer(draft(ink.bolder(weight * FULL_WEIGHT))));
    // A flat shape looks the same in most styles.
    let [best, ..] = &inks;
    choice.top_up([best.hollow(), best.negative(), best.hollow().negative()].into_iter().map(draft));
    let levels = fill::levels(size.width(), size.height());
    choice.top_up(levels.map(|level| draft(Ink(level.map(|is_filled| if is_filled { 2.0 } else { -2.0 })))));
    choice.renderings
}
