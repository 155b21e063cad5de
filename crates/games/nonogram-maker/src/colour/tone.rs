//! Lifts contrast and saturation, as a painter with few paints would.

use crate::{
    lab::{self, Lab},
    plane::Plane,
};

const LEVELS: usize = 32;
/// Each level of lightness is widened by how common it is, within these bounds.
const LEAST_STRETCH: f32 = 0.75;
const MOST_STRETCH: f32 = 1.3;
/// Eyes in dark fur need more, but shadows on a pale thing would turn into black markings.
const MORE_IN_THE_DARK: f32 = 1.5;
/// A dark subject is lifted by this share of the way to mid grey, if it has detail to show.
const LIFT: f32 = 0.42;
const MID_GREY: f32 = 0.68;
/// Chroma is multiplied by the first, and up to the second more around `MUTED`.
const SATURATION: [f32; 2] = [1.15, 0.45];
const MUTED: f32 = 0.13;

/// Equalises the lightness of what is kept, with a limit as in CLAHE.
pub fn stretched(lightness: &Plane, kept: &Plane<bool>) -> Plane {
    let (mut shares, each) = ([0.0; LEVELS], 1.0 / kept.count().max(1) as f32);
    let level = |own: f32| ((own * LEVELS as f32) as usize).min(LEVELS - 1);
    (0..kept.len()).filter(|&at| kept[at]).for_each(|at| shares[level(lightness[at])] += each);
    let mut curve = [0.0; LEVELS + 1];
    for (level, share) in shares.into_iter().enumerate() {
        let most = MOST_STRETCH + MORE_IN_THE_DARK * (0.5 - level as f32 / LEVELS as f32);
        curve[level + 1] = curve[level] + (0.8 * share * LEVELS as f32).min(most).max(LEAST_STRETCH) / LEVELS as f32;
    }
    let stretched = lightness.map(|own| {
        let (below, above) = (curve[level(own)], curve[level(own) + 1]);
        below + (above - below) * (own * LEVELS as f32 - level(own) as f32)
    });
    let [before, after] = [lightness, &stretched].map(|plane| plane.mean_within(&kept.weights()));
    let detail = stretched.map(|own| (own - after).abs()).mean_within(&kept.weights());
    let middle = before + (LIFT * (MID_GREY - before)).min(2.0 * detail).max(0.0);
    // Darks are squeezed to fit rather than all turned black.
    let darkest = (0..kept.len()).filter(|&at| kept[at]).map(|at| stretched[at]).fold(after, f32::min);
    let fit = ((middle - lab::BLACK) / (after - darkest).max(f32::EPSILON)).min(1.0);
    stretched.map(|own| middle + (own - after) * if own < after { fit } else { 1.0 })
}

/// Muted colours gain most, so that a tongue parts from fur. Greys would only gain a cast.
pub fn saturated(colour @ [_, red, yellow]: Lab) -> Lab {
    let chroma = red.hypot(yellow) / MUTED;
    lab::with_chroma(colour, SATURATION[0] + SATURATION[1] * 2.0 * chroma.powi(2) / (1.0 + chroma.powi(4)))
}

/// A mean of many colours is duller than they were, so darks are made darker and lights lighter.
pub fn deepened([lightness, red, yellow]: Lab) -> Lab {
    [lightness - 0.6 * (0.42 - lightness).max(0.0) + 0.25 * (lightness - 0.75).max(0.0), red, yellow]
}
