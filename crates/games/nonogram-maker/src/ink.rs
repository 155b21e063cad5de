//! From how much each cell wants to be filled to a clean picture.

use jogak_nonogram::Colour;

use crate::{fill::balanced, plane::Plane, regions::remove_specks, repair::Cell};

/// How strongly each neighbour draws a cell to its own side.
const PULL: f32 = 0.1;
/// A region whose ink adds up to less than this is a speck.
const SPECK: f32 = 2.2;

/// For each cell, above 0 to fill it. From about 1 either way the cell matters to the picture.
pub struct Ink(pub Plane);

impl Ink {
    pub fn bolder(&self, by: f32) -> Self {
        Self(self.0.map(|ink| ink + by))
    }

    pub fn negative(&self) -> Self {
        Self(self.0.map(|ink| -ink))
    }

    /// Only the edge of what is filled.
    pub fn hollow(&self) -> Self {
        let ink = &self.0;
        Self(ink.map_indexed(|at, own| if ink.neighbours(at).all(|other| ink[other] > 0.0) { -own.abs() } else { own }))
    }

    /// How much it harms the picture to change each cell.
    pub fn worth(&self) -> Plane {
        self.0.map(|ink| 0.2 + ink.abs().min(2.0))
    }

    pub fn cells(&self) -> Plane<Cell> {
        let ink = &self.0;
        let mut cells = ink.map(|ink| ink > 0.0);
        for at in (0..ink.len()).chain((0..ink.len()).rev()) {
            let pull: f32 = cells.neighbours(at).map(|other| if cells[other] { PULL } else { -PULL }).sum();
            cells[at] = ink[at] + pull > 0.0;
        }
        for value in [true, false] {
            remove_specks(&mut cells, value, |region| region.iter().map(|&at| ink[at].abs()).sum::<f32>() < SPECK);
        }
        balanced(cells.map(|is_filled| is_filled.then_some(Colour::A)), Colour::A)
    }
}
