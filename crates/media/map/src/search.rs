//! Finds labels by name, and names by place.

use jogak_question::{Spot, fold_decomposed};

use crate::{Label, LabelKind, Map, project, viewport::unproject};

const MOST_FOUND: usize = 5;

/// Gives a text in NFKD, as a browser can.
type Decompose = fn(&str) -> String;

pub struct Index {
    /// Each label's names, folded, with a tab before and after each.
    names: Vec<String>,
    decompose: Decompose,
}

impl Index {
    pub fn of(map: &Map, decompose: Decompose) -> Self {
        let all = decompose(&Vec::from_iter(map.labels.iter().map(|label| &*label.names)).join("\n"));
        let folded =
            |names: &str| names.split('\t').fold(String::from("\t"), |all, name| all + &fold_decomposed(name) + "\t");
        Self { names: all.split('\n').map(folded).collect(), decompose }
    }

    /// Whole names first, then those that start so, then those that hold it; and of equals, the better known.
    pub fn find<'a>(&self, map: &'a Map, typed: &str) -> Vec<&'a Label> {
        let (typed, mut found) = (fold_decomposed(&(self.decompose)(typed)), Vec::new());
        for wanted in [format!("\t{typed}\t"), format!("\t{typed}"), typed.clone()] {
            let is_new = |at: &usize| !typed.is_empty() && self.names[*at].contains(&wanted) && !found.contains(at);
            let more = Vec::from_iter((0..self.names.len()).filter(is_new).take(MOST_FOUND - found.len()));
            found.extend(more);
        }
        found.into_iter().map(|at| &map.labels[at]).collect()
    }
}

impl Label {
    pub fn spot(&self) -> Spot {
        unproject(self.point())
    }

    /// How wide a view shows it in its surroundings.
    pub fn view_km(&self) -> f64 {
        match self.kind {
            LabelKind::Country => 1_200.0,
            LabelKind::Province if self.from_zoom < 180 => 400.0,
            LabelKind::City | LabelKind::Town => 80.0,
            LabelKind::Province | LabelKind::Landmark => 30.0,
        }
    }
}

impl Map {
    /// The nearest label of a kind that is wanted.
    pub fn nearest(&self, spot: Spot, is_wanted: impl Fn(LabelKind) -> bool) -> Option<&Label> {
        let here = project(spot.lat(), spot.lon());
        let distance = |label: &&Label| {
            let off = label.point() - here;
            (off.x - off.x.round()).powi(2) + off.y.powi(2)
        };
        self.labels
            .iter()
            .filter(|label| is_wanted(label.kind))
            .min_by(|one, other| distance(one).total_cmp(&distance(other)))
    }
}
