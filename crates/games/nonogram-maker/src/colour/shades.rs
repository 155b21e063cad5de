//! From the colours that a picture wants to a palette in which none can be taken for another.

use jogak_nonogram::{Palette, Rgb};

use crate::lab::{self, Lab, distance, gap};

/// The least distance in Oklab between two colours, and from one to the background.
const APART: f32 = 0.11;
const APART_FROM_THE_BACKGROUND: f32 = 0.13;
/// The step between the levels of red, green and blue that shades are made of.
const STEP: usize = 15;
const ROUNDS: usize = 30;

/// All the colours that a palette is picked from. Picking keeps it within what a screen can show.
pub struct Shades(Vec<(Rgb, Lab)>);

impl Shades {
    pub fn new() -> Self {
        let levels = || (0..=u8::MAX).step_by(STEP);
        let all = levels().flat_map(|red| levels().flat_map(move |green| levels().map(move |blue| [red, green, blue])));
        Self(all.map(|rgb| (Rgb(rgb), lab::weighted(rgb.map(f32::from)))).collect())
    }

    /// Each colour gets the nearest shade that those before it leave free, so the first are the truest.
    pub fn palette(&self, background: Lab, colours: &[Lab]) -> Option<Palette> {
        let (mut free, colours) = (self.0.clone(), spread(background, colours));
        let mut take = |wanted: Lab, apart: f32| {
            let gaps = free.iter().map(|&shade| (shade, distance(shade.1, wanted)));
            let ((rgb, taken), _) = gaps.min_by(|a, b| a.1.total_cmp(&b.1))?;
            free.retain(|&(_, shade)| gap(shade, taken) >= apart);
            Some(rgb)
        };
        let background = take(background, APART_FROM_THE_BACKGROUND)?;
        let colours: Vec<Rgb> = colours.iter().map(|&colour| take(colour, APART)).collect::<Option<_>>()?;
        Palette::new(background, &colours).ok().filter(|palette| !palette.is_plain())
    }
}

/// Colours that are too near give way to each other in lightness. Left to find a free shade, the
/// second of two dark browns would turn navy.
fn spread(background: Lab, colours: &[Lab]) -> Vec<Lab> {
    let push = |own: Lab, other: Lab, apart: f32| (1.15 * apart - gap(own, other)).max(0.0).copysign(own[0] - other[0]);
    let mut colours = colours.to_vec();
    for at in (0..colours.len()).cycle().take(ROUNDS * colours.len()) {
        let own = colours[at];
        let others = (0..colours.len()).filter(|&other| other != at).map(|other| push(own, colours[other], APART));
        let pushed = others.sum::<f32>() + push(own, background, APART_FROM_THE_BACKGROUND);
        colours[at][0] = (own[0] + pushed / 2.0).clamp(lab::BLACK, lab::WHITE);
    }
    colours
}
