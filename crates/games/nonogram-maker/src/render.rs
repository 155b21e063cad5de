use std::ops::RangeInclusive;

use jogak_nonogram::Board;
use serde::{Deserialize, Serialize};

use crate::{
    MakeError, Pixels, Size,
    ink::Ink,
    lab,
    plane::Plane,
    repair::{mend, to_board},
    scene::Scene,
    style, subject,
};

const FEWEST: usize = 3;
const FILLED_PERCENT: RangeInclusive<usize> = 15..=80;
/// Two renderings are distinct if at least one cell in this many differs.
const DISTINCT_ONE_IN: usize = 40;
/// What repair may spend on each rendering; see [`mend`].
const EFFORT: usize = 350_000;
/// The ink that the full weight adds. At 1 it would flood the background.
const FULL_WEIGHT: f32 = 0.7;
/// So far apart that no rendering can be like two of them.
const LEVELS_PERCENT: [usize; 5] = [20, 35, 50, 65, 78];

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Options {
    /// A tap on the subject: across and down, from 0 to 1. One outside the picture is ignored.
    pub subject: Option<[f32; 2]>,
    /// From -1, lighter, to 1, bolder.
    pub weight: f32,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rendering {
    /// The solution, in filled and crossed cells.
    pub board: Board,
    /// How many cells repair changed.
    pub changed: usize,
}

/// Three or four distinct puzzles, best first, each solved by line logic and 15% to 80% filled.
/// The whole picture is stretched to `size`, so crop it to that shape first.
pub fn render(picture: Pixels, size: Size, options: &Options) -> Result<Vec<Rendering>, MakeError> {
    let scene = Scene::of(&lab::from_srgb(&picture.sample(size)?));
    let tap = options.subject.filter(|tap| tap.iter().all(|part| (0.0..=1.0).contains(part)));
    let weight = if options.weight.is_nan() { 0.0 } else { options.weight.clamp(-1.0, 1.0) };
    let inks = style::inks(&scene, &subject::find(&scene, tap), tap.is_some(), scene.lightness.width() / size.width());

    let mut choice = Choice::default();
    inks.iter().for_each(|ink| choice.offer(&ink.bolder(weight * FULL_WEIGHT)));
    // A flat shape looks the same in most styles.
    let [best, ..] = &inks;
    choice.top_up([best.hollow(), best.negative(), best.hollow().negative()]);
    choice.top_up(LEVELS_PERCENT.map(|percent| level(size, percent)));
    Ok(choice.0.iter().map(|(cells, changed)| Rendering { board: to_board(cells), changed: *changed }).collect())
}

/// The pictures that passed, with how many of their cells repair changed.
#[derive(Default)]
struct Choice(Vec<(Plane<bool>, usize)>);

impl Choice {
    fn offer(&mut self, ink: &Ink) {
        let drawn = ink.cells();
        let cells = mend(&drawn, &ink.worth(), EFFORT);
        let (filled, all) = (100 * cells.count(), cells.len());
        let is_in_range = (FILLED_PERCENT.start() * all..=FILLED_PERCENT.end() * all).contains(&filled);
        if is_in_range && self.0.iter().all(|(other, _)| other.distance(&cells) * DISTINCT_ONE_IN >= all) {
            let changed = cells.distance(&drawn);
            self.0.push((cells, changed));
        }
    }

    fn top_up(&mut self, spares: impl IntoIterator<Item = Ink>) {
        for ink in spares {
            if self.0.len() < FEWEST {
                self.offer(&ink);
            }
        }
    }
}

/// A board filled from the bottom, which line logic always solves: the last resort for a pattern
/// so fine that every cell comes out the same.
fn level(size: Size, percent: usize) -> Ink {
    let first = size.width() * size.height() * (100 - percent) / 100;
    Ink(Plane::from_fn(size.width(), size.height(), |x, y| if y * size.width() + x < first { -2.0 } else { 2.0 }))
}
