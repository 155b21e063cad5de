//! The one rounded outline of a group of cells, as an SVG path.

use std::{collections::BTreeSet, fmt::Write};

use jogak_input::{Point, Size};
use jogak_swap_puzzle::{Cell, Grid};

/// A corner of the grid, or a step between two.
type Vector = (i16, i16);

/// Clockwise on screen, so each is a right turn from the one before.
const HEADINGS: [Vector; 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

/// The path around `cells`, drawn in from their edges by half a gap, with `origin` as its zero.
pub fn outline(cells: &[Cell], grid: Grid, cell: Size, origin: Point) -> String {
    let side = cell.width.min(cell.height);
    let (inset, radius) = ((side / 40.0).clamp(1.0, 3.0).round(), (side / 12.0).clamp(2.0, 12.0));
    let mut path = String::new();
    for ring in rings(cells, grid) {
        for (index, Turn { at, from, to }) in ring.into_iter().enumerate() {
            let [from, to] = [from, to].map(|heading| (f64::from(HEADINGS[heading].0), f64::from(HEADINGS[heading].1)));
            // The inside is to the right of both headings.
            let x = f64::from(at.0) * cell.width - inset * (from.1 + to.1) - origin.x;
            let y = f64::from(at.1) * cell.height + inset * (from.0 + to.0) - origin.y;
            let is_outer_corner = from.0 * to.1 > from.1 * to.0;
            let radius = if is_outer_corner { radius } else { radius.min(3.0 * inset) };
            let (start, end) = ((x - radius * from.0, y - radius * from.1), (x + radius * to.0, y + radius * to.1));
            let pen = if index == 0 { 'M' } else { 'L' };
            let _ = write!(path, "{pen}{:.1} {:.1}Q{x} {y} {:.1} {:.1}", start.0, start.1, end.0, end.1);
        }
        path.push('Z');
    }
    path
}

struct Turn {
    at: Vector,
    from: usize,
    to: usize,
}

/// Walks the border with the group on the right hand. A hole gives a ring of its own.
fn rings(cells: &[Cell], grid: Grid) -> Vec<Vec<Turn>> {
    let (mut inside, mut edges) = (BTreeSet::new(), BTreeSet::new());
    inside.extend(cells.iter().map(|&cell| grid.position(cell)));
    for &(col, row) in &inside {
        let starts = [(col, row), (col + 1, row), (col + 1, row + 1), (col, row + 1)];
        for (heading, start) in starts.into_iter().enumerate() {
            let left = HEADINGS[(heading + 3) % 4];
            if !inside.contains(&(col + left.0, row + left.1)) {
                edges.insert((start, heading));
            }
        }
    }

    let mut unwalked = edges.clone();
    let mut rings = Vec::new();
    while let Some(&(mut at, mut heading)) = unwalked.first() {
        let mut ring = Vec::new();
        while unwalked.remove(&(at, heading)) {
            at = (at.0 + HEADINGS[heading].0, at.1 + HEADINGS[heading].1);
            // Right first, so that cells which only share a corner stay apart there.
            let mut ways = [1, 0, 3].into_iter().map(|turn| (heading + turn) % 4);
            let next = ways.find(|&next| edges.contains(&(at, next))).unwrap_or(heading);
            if next != heading {
                ring.push(Turn { at, from: heading, to: next });
            }
            heading = next;
        }
        rings.push(ring);
    }
    rings
}

#[cfg(test)]
mod tests {
    use super::*;

    fn corners_of_each_ring(cells: &[u16]) -> Vec<usize> {
        let cells: Vec<Cell> = cells.iter().copied().map(Cell).collect();
        rings(&cells, Grid::PRESETS[0]).iter().map(Vec::len).collect()
    }

    #[test]
    fn a_group_has_one_outline_and_one_more_for_each_hole() {
        assert_eq!(corners_of_each_ring(&[0, 1, 2]), [4]);
        assert_eq!(corners_of_each_ring(&[0, 1, 3]), [6]);
        assert_eq!(corners_of_each_ring(&[0, 1, 2, 3, 5, 6, 7, 8]), [4, 4]);
    }

    #[test]
    fn a_group_that_touches_itself_at_a_corner_stays_open_there() {
        assert_eq!(corners_of_each_ring(&[0, 1, 2, 3, 5, 6, 7]), [10]);
    }
}
