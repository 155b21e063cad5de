//! How much each point stands out, after Zhu, Liang, Wei and Sun (2014): the background is what
//! lies along the picture's edges, and the subject is what is unlike it.

use super::patches::{Patch, Patches};
use crate::{lab, plane::Plane, scene::Scene};

/// Patches whose differences add up to about this along the way are one stretch of the picture.
const STRETCH: f32 = 0.11;
/// A difference this small costs nothing along the way.
const FREE_STEP: f32 = 0.035;
const OUT_OF_REACH: f32 = 1e3;
/// A patch that differs by about this looks like another, and is smoothed with one that it touches.
const ALIKE: f32 = 0.075;
const LINKED: f32 = 0.09;
/// Where a subject and a face are looked for, unless there is a tap.
const MIDDLE: [f32; 2] = [0.5, 0.52];
const FACE: [f32; 2] = [0.5, 0.3];
/// What the colour of skin counts there, and the very middle, where the greatest contrast counts 1.
const SKIN_WEIGHT: f32 = 0.8;
const MIDDLE_WEIGHT: f32 = 0.15;
const ROUNDS: usize = 60;

/// From 0 to 1.
pub fn of(scene: &Scene, tap: Option<[f32; 2]>) -> Plane {
    let cut = Patches::of(&scene.colours);
    let (patches, pairs, middle) = (cut.described(scene), cut.pairs(), tap.unwrap_or(MIDDLE));
    let faces = faces(&patches, tap.unwrap_or(FACE));
    let background =
        Vec::from_iter(background(&patches, &pairs).iter().zip(&faces).map(|(own, face)| own * (1.0 - face)));
    let contrasts = patches.iter().zip(&background).map(|(patch, own)| {
        let others = patches.iter().zip(&background).map(|(other, share)| {
            share * share * bell(patch.way_to(other.place), 0.35) * bell(patch.difference(other), ALIKE)
        });
        (1.0 - own) / (1.0 + others.sum::<f32>() / 2.0) * bell(patch.way_to(middle), 0.27)
    });
    let contrasts = Vec::from_iter(contrasts);
    let most = contrasts.iter().copied().fold(f32::EPSILON, f32::max);
    let pulls = Vec::from_iter(patches.iter().enumerate().map(|(at, patch)| {
        let way = patch.way_to(middle);
        let up = (contrasts[at] / most).powf(0.7) + SKIN_WEIGHT * faces[at] + MIDDLE_WEIGHT * bell(way, 0.12);
        (up, up + 0.5 * background[at] + way * way + 0.02)
    }));
    let values = smoothed(&patches, &pairs, &pulls);
    cut.labels.map(|patch| values[patch])
}

/// How much each patch is like a face: near its place, and in a colour of skin that the rim lacks.
/// Beside a dark coat, a face on a pale wall has too little contrast to be found by that.
fn faces(patches: &[Patch], place: [f32; 2]) -> Vec<f32> {
    let skin = |patch: &Patch| lab::skin(patch.colour);
    let rim = Vec::from_iter(patches.iter().filter(|patch| patch.rim == 1.0).map(|patch| (patch, skin(patch))));
    let face = |patch: &Patch| {
        let alike: f32 = rim.iter().map(|(other, skin)| skin * bell(patch.difference(other), LINKED)).sum();
        skin(patch) * bell(patch.way_to(place), 0.18) * bell(alike, 2.5)
    };
    patches.iter().map(face).collect()
}

/// How surely each patch is background, by how much of the picture's edge its stretch has for its size.
fn background(patches: &[Patch], pairs: &[(usize, usize)]) -> Vec<f32> {
    let share = |(patch, paths): (&Patch, Vec<f32>)| {
        let stretch = patches.iter().zip(paths).map(|(other, path)| (bell(path, STRETCH), other.rim));
        let (area, edge) = stretch.fold((0.0, 0.0), |(area, edge), (same, rim)| (area + same, edge + same * rim));
        (1.0 - bell(edge, f32::sqrt(area))).max(0.6 * patch.rim * patch.rim)
    };
    patches.iter().zip(paths(patches, pairs)).map(share).collect()
}

/// The cheapest between every two patches, by Floyd and Warshall. All those at the rim count as
/// touching, since a subject may cut the background in two.
fn paths(patches: &[Patch], pairs: &[(usize, usize)]) -> Vec<Vec<f32>> {
    let step = |a: &Patch, b: &Patch| if a.rim * b.rim > 0.0 { a.difference(b) } else { OUT_OF_REACH };
    let mut paths = Vec::from_iter(patches.iter().map(|a| Vec::from_iter(patches.iter().map(|b| step(a, b)))));
    for (a, b) in pairs.iter().copied().chain((0..patches.len()).map(|own| (own, own))) {
        let cost = (patches[a].difference(&patches[b]) - FREE_STEP).max(0.0);
        (paths[a][b], paths[b][a]) = (cost, cost);
    }
    for via in 0..patches.len() {
        let onward = paths[via].clone();
        for row in &mut paths {
            let first = row[via];
            row.iter_mut().zip(&onward).for_each(|(path, rest)| *path = path.min(first + rest));
        }
    }
    paths
}

/// Each patch has a pull towards 1 and a pull in all, and is drawn besides to the like patches beside it.
fn smoothed(patches: &[Patch], pairs: &[(usize, usize)], pulls: &[(f32, f32)]) -> Vec<f32> {
    let links = Vec::from_iter(pairs.iter().map(|&(a, b)| 0.02 + bell(patches[a].difference(&patches[b]), LINKED)));
    (0..ROUNDS).fold(vec![0.3; patches.len()], |values, _| {
        let mut sums = pulls.to_vec();
        for (&(a, b), link) in pairs.iter().zip(&links) {
            for (own, other) in [(a, b), (b, a)] {
                sums[own] = (sums[own].0 + link * values[other], sums[own].1 + link);
            }
        }
        sums.iter().map(|(sum, total)| sum / total).collect()
    })
}

fn bell(value: f32, deviation: f32) -> f32 {
    (-0.5 * (value / deviation).powi(2)).exp()
}
