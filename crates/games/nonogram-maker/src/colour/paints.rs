//! The few colours that stand for all those of a view.

use crate::lab::{self, Lab, distance};

/// The colours are first sorted into this many groups, which are then merged.
const GROUPS: usize = 24;
const ROUNDS: usize = 4;
/// A group counts by its weight to this power. Below 1, a pink tongue can outlast a third brown.
const SIZE_POWER: f32 = 0.4;
/// Paints nearer than this are merged even if there is room for both, while more than `FEWEST` are left.
const ALIKE: f32 = 0.11;
const FEWEST: usize = 4;
/// Paints nearer than this differ only by noise.
const SAME: f32 = 0.03;

/// A colour, and how much of the picture it stands for.
pub type Paint = (Lab, f32);

/// At most so many, for colours with their weights.
pub fn choose(colours: &[Paint], most: usize) -> Vec<Paint> {
    let mut paints = settled(spread_over(colours), colours);
    while let Some((one, other)) = next_to_merge(&paints, most) {
        let pair = [paints[one], paints.remove(other)];
        paints[one] =
            (lab::mean(pair.map(|(colour, weight)| (colour, weight.powf(SIZE_POWER)))), pair[0].1 + pair[1].1);
    }
    paints
}

pub fn nearest(paints: &[Paint], colour: Lab) -> usize {
    let distances = paints.iter().map(|&(paint, _)| distance(paint, colour)).enumerate();
    distances.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(index, _)| index)
}

/// Each is the colour farthest from those before it.
fn spread_over(colours: &[Paint]) -> Vec<Paint> {
    let (mut paints, mut gaps) = (Vec::new(), vec![f32::MAX; colours.len()]);
    for _ in 0..GROUPS {
        let Some(farthest) = (0..gaps.len()).max_by(|&a, &b| gaps[a].total_cmp(&gaps[b])) else { break };
        paints.push(colours[farthest]);
        gaps.iter_mut().zip(colours).for_each(|(gap, other)| *gap = gap.min(distance(other.0, colours[farthest].0)));
    }
    paints
}

/// By k-means.
fn settled(mut paints: Vec<Paint>, colours: &[Paint]) -> Vec<Paint> {
    for _ in 0..ROUNDS {
        let mut groups = vec![Vec::new(); paints.len()];
        colours.iter().for_each(|&colour| groups[nearest(&paints, colour.0)].push(colour));
        groups.retain(|group| !group.is_empty());
        let paint = |group: &Vec<Paint>| (lab::mean(group.iter().copied()), group.iter().map(|own| own.1).sum());
        paints = groups.iter().map(paint).collect();
    }
    paints
}

/// The two whose merging loses least, as in Ward's method, of those that have to be merged.
fn next_to_merge(paints: &[Paint], most: usize) -> Option<(usize, usize)> {
    let gap = |&(a, b): &(usize, usize)| distance(paints[a].0, paints[b].0);
    let loss = |pair: &(usize, usize)| {
        let [a, b] = [pair.0, pair.1].map(|index| paints[index].1.powf(SIZE_POWER));
        gap(pair).powi(2) * a * b / (a + b)
    };
    let limit = match paints.len() {
        count if count > most => f32::MAX,
        count if count > FEWEST => ALIKE,
        _ => SAME,
    };
    let pairs = (0..paints.len()).flat_map(|other| (0..other).map(move |one| (one, other)));
    pairs.filter(|pair| gap(pair) < limit).min_by(|a, b| loss(a).total_cmp(&loss(b)))
}
