use super::paints::Paint;
use crate::{
    lab::{self, Lab, distance, gap},
    plane::Plane,
};

/// The hue to fall back on, which skin, fur and stone all stand out from.
const SKY_BLUE: [f32; 2] = [-0.12, -0.17];
/// Contrast along the outline counts up to this, and clearance from the nearest paint up to that.
const ENOUGH_CONTRAST: f32 = 0.25;
const ENOUGH_CLEARANCE: f32 = 0.15;
/// What it costs to leave the background's own colour. Grass and sky say more than a grey wall does.
const LOYALTY: f32 = 0.05;
const LOYALTY_BY_CHROMA: f32 = 1.0;
const LIKING_FOR_LIGHT: f32 = 0.05;
/// Faces and fur sink into it.
const DISLIKE_OF_BEIGE: f32 = 0.08;

/// The background's own hue if it can be, made as much lighter or darker as the subject needs.
pub fn backdrop(own @ [_, red, yellow]: Lab, labels: &Plane<Option<usize>>, paints: &[Paint]) -> Lab {
    let mut shares = vec![0.0; paints.len()];
    let outline = Vec::from_iter(labels.pairs().filter_map(|(a, b)| labels[a].xor(labels[b])));
    outline.iter().for_each(|&label| shares[label] += 1.0 / outline.len() as f32);
    let loyalty = LOYALTY + LOYALTY_BY_CHROMA * red.hypot(yellow).min(0.2);
    let merit = |shade: Lab| {
        let gaps = || paints.iter().map(|&(paint, _)| gap(shade, paint));
        let contrast: f32 = gaps().zip(&shares).map(|(gap, share)| gap.min(ENOUGH_CONTRAST) * share).sum();
        let liking = LIKING_FOR_LIGHT * shade[0] - DISLIKE_OF_BEIGE * lab::skin(lab::with_chroma(shade, 1.4));
        contrast + gaps().fold(ENOUGH_CLEARANCE, f32::min) - loyalty * distance(shade, own) + liking
    };
    let hues = [[red, yellow], [1.6 * red, 1.6 * yellow], SKY_BLUE];
    let shades = (5..19).flat_map(|step| hues.map(|[red, yellow]| [step as f32 / 20.0, red, yellow]));
    shades.max_by(|&a, &b| merit(a).total_cmp(&merit(b))).unwrap_or(own)
}
