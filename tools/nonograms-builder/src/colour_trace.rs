//! Traces a picture in colour. A cell takes the colour that covers most of it.

use anyhow::Result;
use jogak_nonogram::{Board, Colour, Mark, Spot};

use crate::grid::{Grid, around, grids, neighbours};
use crate::painting::Painting;
use crate::tracing::{SPECK, Tracing, faithful, first_solvable};

/// A cell is filled if this much of it is drawn. It is under a half, so that legs and stalks last.
const DRAWN: f64 = 0.45;
/// The share of a cell from which a dark dot is kept.
const LEAST_DETAIL: f64 = 0.12;
/// A cell with no neighbour of its colour is meant only if that colour covers this much of it.
const MEANT: f64 = 0.62;
/// A colour with fewer cells than this is not worth a crayon, unless it is a dark dot's.
const FEWEST_CELLS: usize = 3;

/// A solution with at most `cells` a side and no empty margin.
pub fn trace(painting: &Painting, cells: usize) -> Result<Board> {
    first_solvable(pictures(painting, cells)?, |solution| solution)
}

/// The truest first.
pub fn pictures(painting: &Painting, cells: usize) -> Result<impl Iterator<Item = Board>> {
    faithful(grids(&painting.silhouette, cells).filter_map(|grid| Overlay { painting, grid }.tracing()), cells)
}

struct Overlay<'a> {
    painting: &'a Painting,
    grid: Grid,
}

impl Overlay<'_> {
    fn tracing(&self) -> Option<Tracing> {
        let Self { painting, grid } = self;
        let colours = painting.palette.colours();
        let rough = Board::from_fn(grid.width, grid.height, |spot| {
            if self.share(spot, Mark::Crossed) > 1.0 - DRAWN {
                Mark::Crossed
            } else {
                self.most(spot, colours.iter().copied())
            }
        });
        let (mut board, specks) = self.without_specks(&rough);
        self.add_details(&mut board);
        let wrong: f64 = board.spots().map(|spot| (1.0 - self.share(spot, board[spot])).max(0.0)).sum();
        let solution = board.in_palette(painting.palette).trimmed()?.without_spare_colours();
        let error = (wrong + SPECK * specks as f64) * grid.cell_area();
        (!solution.palette().is_plain()).then_some(Tracing { solution, error })
    }

    /// Also returns how many there were.
    fn without_specks(&self, rough: &Board) -> (Board, usize) {
        let is_rare = Colour::ALL
            .map(|colour| rough.marks().iter().filter(|mark| mark.colour() == Some(colour)).count() < FEWEST_CELLS);
        let mut specks = 0;
        let board = Board::from_fn(rough.width(), rough.height(), |spot| {
            let Some(own) = rough[spot].colour() else { return Mark::Crossed };
            let is_alone = || around(spot).all(|near| !rough.contains(near) || rough[near] != rough[spot]);
            if !(is_rare[own.index()] || is_alone() && self.share(spot, rough[spot]) < MEANT) {
                return rough[spot];
            }
            specks += 1;
            let beside = neighbours(spot).into_iter().filter(|&near| rough.contains(near));
            self.most(spot, beside.filter_map(|near| rough[near].colour()).filter(|colour| !is_rare[colour.index()]))
        });
        (board, specks)
    }

    fn add_details(&self, board: &mut Board) {
        for detail in self.painting.details.iter().filter(|detail| detail.area >= LEAST_DETAIL * self.grid.cell_area())
        {
            let (spot, mark) = (self.grid.spot_at(detail.x, detail.y), Mark::Filled(detail.colour));
            let is_shown = around(spot).any(|near| board.contains(near) && board[near] == mark);
            if board[spot].is_filled() && !is_shown {
                board[spot] = mark;
                if self.painting.symmetric {
                    board[Spot { col: self.grid.width - 1 - spot.col, ..spot }] = mark;
                }
            }
        }
    }

    fn most(&self, spot: Spot, colours: impl Iterator<Item = Colour>) -> Mark {
        let shares = colours.map(|colour| (self.share(spot, Mark::Filled(colour)), colour));
        shares
            .max_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)))
            .map_or(Mark::Crossed, |(_, colour)| Mark::Filled(colour))
    }

    fn share(&self, spot: Spot, mark: Mark) -> f64 {
        let Painting { silhouette, covers, symmetric, .. } = self.painting;
        match mark.colour() {
            Some(colour) => self.grid.share(&covers[colour.index()], spot, *symmetric),
            None => 1.0 - self.grid.share(&silhouette.black, spot, silhouette.symmetric),
        }
    }
}

#[cfg(test)]
mod tests {
    use jogak_nonogram::Rgb;

    use super::*;
    use crate::rendering::Rendering;

    const TULIP: [&str; 5] = ["r.r.r", "rrrrr", ".rrr.", "g.g.g", ".ggg."];

    fn traced(rendering: &Rendering, cells: usize) -> Vec<String> {
        trace(&Painting::new(rendering).unwrap(), cells).unwrap().to_text()
    }

    #[test]
    fn pixel_art_comes_back_as_drawn() {
        let expected = ["colours #fffbf3 #d62828 #3a9a48", "axaxa", "aaaaa", "xaaax", "bxbxb", "xbbbx"];
        assert_eq!(traced(&Rendering::of_rows(&TULIP, 24), 5), expected);
    }

    #[test]
    fn a_blend_along_an_edge_is_no_colour() {
        let mut blended = Rendering::of_rows(&["rrgg"; 4], 24);
        blended.pixels.iter_mut().skip(48).step_by(96).for_each(|pixel| *pixel = Some(Rgb::of(0x886138)));
        assert_eq!(Painting::new(&blended).unwrap().palette.colours().len(), 2);
    }

    #[test]
    fn an_eye_smaller_than_a_cell_is_kept_and_a_glint_is_not() {
        let face = |dot| {
            let mut rows = ["yyyyyyyy"; 8];
            (rows[2], rows[6], rows[7]) = (dot, "rrrrrrrr", "rrrrrrrr");
            traced(&Rendering::of_rows(&rows, 12), 4).split_off(1)
        };
        assert_eq!(face("yykyyyyy"), ["aaaa", "acaa", "aaaa", "bbbb"]);
        assert_eq!(face("yywyyyyy"), ["aaaa", "aaaa", "aaaa", "bbbb"]);
    }
}
