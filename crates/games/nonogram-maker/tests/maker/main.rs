//! Pictures and drawings in, puzzles or refusals out.

#![cfg(test)]

mod any_picture;
mod any_picture_in_colour;
mod refusals;
mod repairs;
mod subjects;
mod subjects_in_colour;

use jogak_nonogram::{Board, Clues, Verdict, check};
use jogak_nonogram_maker::{MakeError, Options, Pixels, Rendering, Size, render};

type Colour = [u8; 3];

/// As the app asks.
const IN_COLOUR: Options = Options { subject: None, weight: 0.0, colours: 6, closes_in: true };

struct Picture {
    width: u32,
    height: u32,
    rgb: Vec<u8>,
}

impl Picture {
    fn new(width: u32, height: u32, mut colour: impl FnMut(u32, u32) -> Colour) -> Self {
        Self { width, height, rgb: (0..width * height).flat_map(|at| colour(at % width, at / width)).collect() }
    }

    fn render(&self, width: usize, height: usize, options: Options) -> Result<Vec<Rendering>, MakeError> {
        render(Pixels { width: self.width, height: self.height, rgb: &self.rgb }, Size::new(width, height)?, &options)
    }
}

fn is_line_solvable(board: &Board) -> bool {
    check(&Clues::of(board).unwrap(), false, &|| false).verdict == Verdict::Line
}

fn filled(board: &Board) -> usize {
    board.marks().iter().filter(|mark| mark.is_filled()).count()
}

fn differences(one: &Board, other: &Board) -> usize {
    one.spots().filter(|&spot| one[spot].colour() != other[spot].colour()).count()
}
