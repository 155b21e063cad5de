//! Pictures and drawings in, puzzles or refusals out.

#![cfg(test)]

mod any_picture;
mod refusals;
mod repairs;
mod subjects;

use jogak_nonogram::{Board, Clues, Mark, Verdict, check};
use jogak_nonogram_maker::{MakeError, Options, Pixels, Rendering, Size, render};

type Colour = [u8; 3];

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
    board.marks().iter().filter(|&&mark| mark == Mark::Filled).count()
}

fn differences(one: &Board, other: &Board) -> usize {
    one.spots().filter(|&spot| (one[spot] == Mark::Filled) != (other[spot] == Mark::Filled)).count()
}
