//! Gives each cell of a view one of a few paints, or leaves it to the background.

use jogak_nonogram::Colour;

use super::{
    backdrop::backdrop,
    paints::{self, Paint},
    shades::Shades,
    tone::deepened,
    view::View,
};
use crate::{
    choice::Draft,
    lab::{Lab, distance},
    plane::Plane,
    regions::remove_specks,
    repair::Cell,
};

/// How strongly each neighbour draws a cell to its own paint, as a distance between colours.
const PULL: f32 = 0.024;
/// How much the calm of a paint counts if it has all the top row.
const TOP_PAINT: f32 = 0.15;
const SWEEPS: usize = 3;
/// A part of the picture with fewer cells is dropped if it stands alone on the background.
const SMALLEST_PART: usize = 4;

#[derive(Clone)]
pub struct Painting {
    pub cells: Plane<Cell>,
    pub worth: Plane,
    pub background: Lab,
    /// The most used first.
    pub paints: Vec<Lab>,
    pub frame: [f32; 4],
}

impl Painting {
    pub fn of(view: &View, colours: usize) -> Self {
        view.outside.map_or_else(|| Self::scene(view, colours), |outside| Self::cut_out(view, outside, colours))
    }

    /// What is inside the view, on a plain background that sets it off.
    fn cut_out(view: &View, outside: Lab, colours: usize) -> Self {
        let paints = paints_for(view, colours);
        let labels = labelled(view, &paints);
        let background = backdrop(outside, &labels, &paints);
        Self::tidied(view, labels, background, &paints)
    }

    /// All of the view. The paint with the most calm cells, those near the top above all, is the background.
    fn scene(view: &View, colours: usize) -> Self {
        let paints = paints_for(view, colours + 1);
        let labels = labelled(view, &paints);
        let mut calm = vec![0.0; paints.len()];
        let places = labels.by_place(|x, y| (1.1 - y) * (0.2 + (x - 0.5).abs()));
        for at in (0..labels.len()).filter(|&at| labels.neighbours(at).all(|other| labels[other] == labels[at])) {
            labels[at].into_iter().for_each(|label| calm[label] += places[at]);
        }
        // The sky would go with the empty lines if all the top were background.
        if let Some(top) = labels[0].filter(|_| labels[..labels.width()].iter().all(|&label| label == labels[0])) {
            calm[top] *= TOP_PAINT;
        }
        let calmest = (0..calm.len()).max_by(|&a, &b| calm[a].total_cmp(&calm[b]));
        let labels = labels.map(|label| label.filter(|_| label != calmest));
        Self::tidied(view, labels, calmest.map(|label| paints[label].0).unwrap_or_default(), &paints)
    }

    fn tidied(view: &View, labels: Plane<Option<usize>>, background: Lab, paints: &[Paint]) -> Self {
        let mut filled = labels.map(|label| label.is_some());
        remove_specks(&mut filled, true, |part| part.len() < SMALLEST_PART);
        let labels = labels.zip(&filled, |label, is_filled| label.filter(|_| is_filled));
        let mut used = Vec::from_iter((0..paints.len()).filter(|&label| labels.contains(&Some(label))));
        used.sort_by(|&a, &b| paints[b].1.total_cmp(&paints[a].1));
        Self {
            cells: labels.map(|label| used.iter().position(|&own| Some(own) == label).map(|index| Colour::ALL[index])),
            worth: view.importance.map(|importance| 0.5 + importance),
            background,
            paints: used.iter().map(|&label| deepened(paints[label].0)).collect(),
            frame: view.frame,
        }
    }

    /// The colour of the lowest filled cell.
    pub fn ground(&self) -> Colour {
        self.cells.iter().rev().find_map(|&cell| cell).unwrap_or(Colour::A)
    }

    /// `None` if it has too few paints to be in colour.
    pub fn draft(self, shades: &Shades) -> Option<Draft> {
        let palette = shades.palette(self.background, &self.paints)?;
        Some(Draft { cells: self.cells, worth: self.worth, palette, frame: self.frame })
    }
}

fn paints_for(view: &View, most: usize) -> Vec<Paint> {
    let weighted = view.colours.zip(&view.importance, |colour, importance| (colour, importance));
    paints::choose(&Vec::from_iter(weighted.iter().copied().filter(|&(_, weight)| weight > 0.0)), most)
}

/// The nearest paint, unless the neighbours agree on one that is nearly as near.
fn labelled(view: &View, paints: &[Paint]) -> Plane<Option<usize>> {
    let mut labels =
        view.colours.zip(&view.inside, |colour, is_inside| is_inside.then(|| paints::nearest(paints, colour)));
    for at in (0..SWEEPS).flat_map(|_| 0..view.inside.len()).filter(|&at| view.inside[at]) {
        let cost = |label: usize| {
            let alike = labels.neighbours(at).filter(|&other| labels[other] == Some(label)).count();
            distance(view.colours[at], paints[label].0) - PULL * alike as f32
        };
        labels[at] = (0..paints.len()).min_by(|&a, &b| cost(a).total_cmp(&cost(b)));
    }
    labels
}
