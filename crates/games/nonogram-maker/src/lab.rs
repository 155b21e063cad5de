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

/// Lightness from about 0 to 1, green to red, and blue to yellow.
pub type Lab = [f32; 3];

pub fn from_srgb(picture: &Plane<[f32; 3]>) -> Plane<Lab> {
    let colours = picture.map(oklab);
    let mean: Lab = array::from_fn(|channel| colours.map(|colour| colour[channel]).mean());
    let spread = colours.map(|colour| distance(colour, mean)).mean();
    let stretch = (SPREAD / spread).min(MAX_STRETCH);
    colours.map(|colour| colour.map(|channel| channel * stretch))
}

pub fn distance(a: Lab, b: Lab) -> f32 {
    (0..3).map(|channel| (a[channel] - b[channel]) * (a[channel] - b[channel])).sum::<f32>().sqrt()
}

fn oklab(srgb: [f32; 3]) -> Lab {
    // The offset is the glare of a screen, without which the noise in black would look like detail.
    let linear = srgb.map(|channel| (channel / 255.0).powf(2.2) + 0.005);
    let mix = |rows: [[f32; 3]; 3], [x, y, z]: [f32; 3]| rows.map(|[a, b, c]| a * x + b * y + c * z);
    let cones = mix([[0.4122, 0.5363, 0.0515], [0.2119, 0.6807, 0.1074], [0.0883, 0.2817, 0.63]], linear);
    let [lightness, red, yellow] =
        mix([[0.2105, 0.7936, -0.0041], [1.978, -2.4286, 0.4506], [0.0259, 0.7828, -0.8087]], cones.map(f32::cbrt));
    [lightness, red * CHROMA_WEIGHT, yellow * CHROMA_WEIGHT]
}
