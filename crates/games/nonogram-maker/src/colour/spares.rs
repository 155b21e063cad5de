//! Paintings for pictures so flat that every plan comes out the same, or in one colour.

use jogak_nonogram::Colour;

use super::painting::Painting;
use crate::{fill, lab::Lab};

/// How much darker or lighter an outline is than what it goes round.
const OUTLINE: f32 = 0.3;

/// A shape of one paint gets an outline, or it would be a black-and-white puzzle.
pub fn in_two_paints(painting: Painting) -> Painting {
    if painting.paints.len() == 1 { outlined(painting, 2) } else { painting }
}

pub fn of(best: &Painting, colours: usize) -> [Painting; 3] {
    let outlined = outlined(best.clone(), colours);
    [outlined.clone(), in_two_paints(negative(best.clone())), negative(outlined)]
}

/// In stripes.
pub fn levels(best: &Painting) -> impl Iterator<Item = Painting> {
    let (paint, width) = (best.paints.first().copied().unwrap_or(best.background), best.cells.width());
    fill::levels(width, best.cells.height()).map(move |level| Painting {
        cells: level.map_indexed(|at, is_filled| is_filled.then_some(Colour::ALL[at % width % 2])),
        paints: vec![paint, outline_for(paint)],
        ..best.clone()
    })
}

/// The outline has a paint of its own if there is room for one, and otherwise the last.
fn outlined(mut painting: Painting, colours: usize) -> Painting {
    let Some(&main) = painting.paints.first() else { return painting };
    if painting.paints.len() < colours {
        painting.paints.push(outline_for(main));
    }
    let (cells, pen) = (&painting.cells, Colour::ALL[painting.paints.len() - 1]);
    let is_at_the_edge = |at| cells.neighbours(at).any(|other| cells[other].is_none());
    Painting {
        cells: cells.map_indexed(|at, cell| cell.map(|own| if is_at_the_edge(at) { pen } else { own })),
        ..painting
    }
}

/// The main paint and the background change places, and the picture looks the same.
fn negative(mut painting: Painting) -> Painting {
    let Some(main) = painting.paints.first_mut() else { return painting };
    std::mem::swap(main, &mut painting.background);
    let cells = painting.cells.map(|cell| match cell {
        None => Some(Colour::A),
        Some(Colour::A) => None,
        other => other,
    });
    Painting { cells, ..painting }
}

fn outline_for([lightness, red, yellow]: Lab) -> Lab {
    [if lightness > 0.5 { lightness - OUTLINE } else { lightness + OUTLINE }, red, yellow]
}
