//! Colours in Oklab (Ottosson, 2020), where distance follows what the eye sees.

use std::array;

use crate::plane::Plane;

/// Light and shade vary more within one thing than its hue does, so hue counts for more.
const CHROMA_WEIGHT: f32 = 2.5;
/// Every picture is stretched to this mean distance from its mean colour, so that one set of
/// thresholds suits a foggy day and a sunny one.
const SPREAD: f32 = 0.2;
/// More would turn noise into edges.
const MAX_STRETCH: f32 = 6.0;
/// A tint this strong is no grey, and another within this share of it is the same.
const VIVID: f32 = 0.13;
const SAME_TINT: f32 = 0.4;

/// The lightness of what passes for each on a screen.
pub const BLACK: f32 = 0.2;
pub const WHITE: f32 = 0.98;

/// Lightness from about 0 to 1, green to red, and blue to yellow.
pub type Lab = [f32; 3];

pub fn from_srgb(picture: &Plane<[f32; 3]>) -> Plane<Lab> {
    let colours = picture.map(weighted);
    let mean: Lab = array::from_fn(|channel| colours.map(|colour| colour[channel]).mean());
    let spread = colours.map(|colour| distance(colour, mean)).mean();
    let stretch = (SPREAD / spread).min(MAX_STRETCH);
    colours.map(|colour| colour.map(|channel| channel * stretch))
}

pub fn distance(a: Lab, b: Lab) -> f32 {
    (0..3).map(|channel| (a[channel] - b[channel]) * (a[channel] - b[channel])).sum::<f32>().sqrt()
}

/// The distance in plain Oklab, without the weight on chroma.
pub fn gap(a: Lab, b: Lab) -> f32 {
    distance(with_chroma(a, 1.0 / CHROMA_WEIGHT), with_chroma(b, 1.0 / CHROMA_WEIGHT))
}

pub fn with_chroma([lightness, red, yellow]: Lab, times: f32) -> Lab {
    [lightness, red * times, yellow * times]
}

/// Hue and saturation alone, which are the same in sun and in shade.
fn tint([lightness, red, yellow]: Lab) -> Lab {
    [0.0, red / lightness.max(f32::EPSILON), yellow / lightness.max(f32::EPSILON)]
}

/// Whether a colour has about the tint of `vivid`, which is no grey.
pub fn has_tint_of(colour: Lab, vivid: Lab) -> bool {
    let strength = distance(tint(vivid), [0.0; 3]);
    strength > VIVID && distance(tint(colour), tint(vivid)) < SAME_TINT * strength
}

/// From `a` at a share of 0 to `b` at 1.
pub fn mixed(a: Lab, b: Lab, share: f32) -> Lab {
    array::from_fn(|channel| a[channel] + (b[channel] - a[channel]) * share)
}

/// Of colours with their weights. With no weight at all it is black.
pub fn mean(colours: impl IntoIterator<Item = (Lab, f32)>) -> Lab {
    let (mut sum, mut total) = ([0.0; 3], f32::MIN_POSITIVE);
    for (colour, weight) in colours {
        (sum, total) = (array::from_fn(|channel| sum[channel] + colour[channel] * weight), total + weight);
    }
    sum.map(|channel| channel / total)
}

pub fn mean_within(colours: &Plane<Lab>, mask: &Plane<bool>) -> Lab {
    mean(colours.iter().zip(mask.iter()).map(|(&colour, &is_within)| (colour, f32::from(is_within))))
}

/// Near 1 for the colours of skin, dark or pale.
pub fn skin([lightness, red, yellow]: Lab) -> f32 {
    let saturation = red.hypot(yellow) / CHROMA_WEIGHT / lightness.max(f32::EPSILON);
    (-((yellow.atan2(red).to_degrees() - 52.0) / 27.0).powi(4) - ((saturation - 0.11) / 0.08).powi(4)).exp()
}

/// With chroma weighted, as in every [`Lab`] here.
pub fn weighted(srgb: [f32; 3]) -> Lab {
    with_chroma(oklab(srgb), CHROMA_WEIGHT)
}

fn oklab(srgb: [f32; 3]) -> Lab {
    // The offset is the glare of a screen, without which the noise in black would look like detail.
    let linear = srgb.map(|channel| (channel / 255.0).powf(2.2) + 0.005);
    let mix = |rows: [[f32; 3]; 3], [x, y, z]: [f32; 3]| rows.map(|[a, b, c]| a * x + b * y + c * z);
    let cones = mix([[0.4122, 0.5363, 0.0515], [0.2119, 0.6807, 0.1074], [0.0883, 0.2817, 0.63]], linear);
    mix([[0.2105, 0.7936, -0.0041], [1.978, -2.4286, 0.4506], [0.0259, 0.7828, -0.8087]], cones.map(f32::cbrt))
}
