//! Draws a picture in colour again in black and white: its edges, and its darker colours filled in.

use anyhow::Result;
use jogak_nonogram::{Board, Mark, Spot};

use crate::colour_trace;
use crate::grid::{around, neighbours};
use crate::painting::Painting;
use crate::tracing::first_solvable;

/// The tenths of the figure that may be black, best first. More is a blot, and less is too thin for line logic.
const BLACK_TENTHS: [usize; 5] = [5, 6, 4, 7, 8];
const MOST_PICTURES: usize = 40;

/// The solution, and the picture in colour that it was drawn from.
pub fn trace(painting: &Painting, cells: usize) -> Result<(Board, Board)> {
    let filled = |board: &Board| board.marks().iter().filter(|mark| mark.is_filled()).count();
    let mut pairs = Vec::new();
    for bloom in colour_trace::pictures(painting, cells)?.take(MOST_PICTURES) {
        for &colour in bloom.palette().colours() {
            let drawing = filled_up_to(&bloom, bloom.palette().rgb(colour).luminance());
            let rank = BLACK_TENTHS.iter().position(|&tenths| tenths == filled(&drawing) * 10 / filled(&bloom));
            pairs.extend(rank.map(|rank| (rank, (drawing, bloom.clone()))));
        }
    }
    pairs.sort_by_key(|&(rank, _)| rank);
    first_solvable(pairs.into_iter().map(|(_, pair)| pair), |(solution, _)| solution)
}

fn filled_up_to(bloom: &Board, darkness: f32) -> Board {
    let luminances = Vec::from_iter(bloom.palette().colours().iter().map(|&one| bloom.palette().rgb(one).luminance()));
    let luminance = |spot: Spot| Some(luminances[bloom.contains(spot).then(|| bloom[spot])?.colour()?.index()]);
    Board::from_fn(bloom.width(), bloom.height(), |spot| {
        let Some(own) = luminance(spot) else { return Mark::Crossed };
        // Where two filled or two open colours meet, a line of the opposite keeps them apart.
        let is_black = match neighbours(spot).map(luminance) {
            _ if around(spot).any(|near| luminance(near).is_none()) => true,
            near if own <= darkness => near.into_iter().flatten().all(|other| other >= own),
            near => near.into_iter().flatten().any(|other| other > own),
        };
        if is_black { Mark::BLACK } else { Mark::Crossed }
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rendering::Rendering;

    #[test]
    fn edges_and_dark_parts_are_black_and_the_colours_bloom_on_the_same_grid() {
        let rows = ["yyyyyy.", "yyyyyy.", "yykyyyy", "yyyyyyy", "yyyyyyy", "kkkkkkk", "kkkkkkk"];
        let (solution, bloom) = trace(&Painting::new(&Rendering::of_rows(&rows, 24)).unwrap(), 7).unwrap();
        assert_eq!(solution.to_text(), ["######x", "#xxxx#x", "#x#xx##", "#xxxxx#", "#xxxxx#", "#######", "#######"]);
        assert_eq!(bloom.to_rows(), rows.map(|row| row.replace('y', "a").replace('k', "b").replace('.', "x")));
    }
}
