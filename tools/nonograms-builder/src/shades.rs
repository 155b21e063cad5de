//! Reduces an icon's flat colours to a few that nobody would mix up.

use std::iter::successors;

use anyhow::{Context, Result, ensure};
use jogak_nonogram::{Colour, Palette, Rgb};

const MOST_COLOURS: usize = 6;
/// The least distance between any two colours of a puzzle, its background included.
const APART: f32 = 27.0;
/// Nearer than this, two colours are meant as one.
const ALIKE: f32 = 7.0;
/// A shade that has this share of the icon draws something, such as a wing, so it is moved apart and not merged.
const TELLING: f32 = 0.025;
const MOST_STEPS_APART: usize = 9;
/// Cream, sky, night, green, sand and pink. The first that is apart from every colour is taken.
const BACKGROUNDS: [u32; 6] = [0xfffbf3, 0x7cc4f2, 0x27365c, 0x9bd696, 0xf9d98a, 0xf7b9cf];

/// Takes each colour with its share of the icon, and returns the palette and each one's place in it.
pub fn reduce(flats: &[(Rgb, f32)]) -> Result<(Palette, Vec<Colour>)> {
    let mut kept: Vec<(Rgb, Rgb)> = Vec::new();
    let mut left = flats.to_vec();
    while kept.len() < MOST_COLOURS && !left.is_empty() {
        let gap = |rgb| kept.iter().map(|&(own, _)| distance(own, rgb)).fold(100.0, f32::min);
        // Unlike the share itself, its root lets a small eye come before a large shadow.
        let worth = |&(rgb, share): &(Rgb, f32)| gap(rgb) * share.sqrt();
        left.sort_by(|a, b| worth(a).total_cmp(&worth(b)));
        let Some((rgb, share)) = left.pop().filter(|&(rgb, _)| gap(rgb) >= ALIKE) else { continue };
        let steps = if share >= TELLING { MOST_STEPS_APART } else { 0 };
        let is_darker = nearest(&kept, rgb).is_some_and(|place| rgb.luminance() < kept[place].0.luminance());
        let step = |&rgb: &Rgb| Some(if is_darker { deepened(rgb) } else { rgb.mixed(Rgb::WHITE, 0.1) });
        let shown = successors(Some(rgb), step).take(steps + 1).find(|&moved| is_apart(&kept, moved));
        kept.extend(shown.map(|shown| (rgb, shown)));
    }
    ensure!(kept.len() >= 2, "the icon has only one colour");
    let shown = Vec::from_iter(kept.iter().map(|&(_, shown)| shown));
    let background = BACKGROUNDS.map(Rgb::of).into_iter().find(|&rgb| is_apart(&kept, rgb));
    let palette = Palette::new(background.context("no background is apart from its colours")?, &shown)?;
    Ok((palette, flats.iter().filter_map(|&(rgb, _)| nearest(&kept, rgb)).map(|place| Colour::ALL[place]).collect()))
}

/// `kept` has each colour as the icon has it, and as it is shown.
fn nearest(kept: &[(Rgb, Rgb)], rgb: Rgb) -> Option<usize> {
    (0..kept.len()).min_by(|&a, &b| distance(kept[a].0, rgb).total_cmp(&distance(kept[b].0, rgb)))
}

fn is_apart(kept: &[(Rgb, Rgb)], rgb: Rgb) -> bool {
    kept.iter().all(|&(_, shown)| distance(shown, rgb) >= APART)
}

/// Darker and richer. Mixing in black would turn yellow to olive.
fn deepened(rgb: Rgb) -> Rgb {
    Rgb(rgb.0.map(|channel| ((f32::from(channel) / 255.0).powf(1.08) * 249.0).round() as u8))
}

/// In CIELAB, where 2 is just seen and black is 100 from white.
fn distance(a: Rgb, b: Rgb) -> f32 {
    lab(a).into_iter().zip(lab(b)).map(|(a, b)| (a - b).powi(2)).sum::<f32>().sqrt()
}

fn lab(rgb: Rgb) -> [f32; 3] {
    let [red, green, blue] = rgb.0.map(|channel| Rgb([channel; 3]).luminance());
    let curve = |value: f32| if value > 0.008856 { value.cbrt() } else { 7.787 * value + 16.0 / 116.0 };
    let x = curve(0.4339 * red + 0.3762 * green + 0.1899 * blue);
    let y = curve(rgb.luminance());
    let z = curve(0.0177 * red + 0.1095 * green + 0.8728 * blue);
    [116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z)]
}

#[cfg(test)]
mod tests {
    use jogak_nonogram::CRAYONS;

    use super::*;

    #[test]
    fn a_large_shade_is_moved_apart_and_a_small_one_merged() {
        let [body, wing, eye] = [0xffcc4d, 0xffac33, 0x292f33].map(Rgb::of);
        let (palette, places) = reduce(&[(body, 0.8), (wing, 0.19), (eye, 0.01)]).unwrap();
        assert_eq!((palette.rgb(places[0]), palette.rgb(places[2])), (body, eye));
        assert!(distance(body, wing) < APART && distance(body, palette.rgb(places[1])) >= APART);

        let (_, places) = reduce(&[(body, 0.98), (wing, 0.01), (eye, 0.01)]).unwrap();
        assert_eq!(places, [Colour::A, Colour::A, Colour::B]);
    }

    #[test]
    fn white_gets_a_tinted_background() {
        let background = |other| reduce(&[(Rgb::BLACK, 0.5), (other, 0.5)]).unwrap().0.background();
        assert_eq!([Rgb::of(0xd62828), Rgb::WHITE].map(background), [0xfffbf3, 0x7cc4f2].map(Rgb::of));
    }

    #[test]
    fn there_are_two_to_six_colours() {
        let (palette, places) = reduce(&CRAYONS.map(|rgb| (rgb, 1.0 / 12.0))).unwrap();
        assert_eq!((palette.colours().len(), places.len()), (6, 12));
        assert_eq!(reduce(&[(Rgb::BLACK, 1.0)]).unwrap_err().to_string(), "the icon has only one colour");
    }
}
