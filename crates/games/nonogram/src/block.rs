use crate::{Colour, Mark};

/// A run of cells of one colour.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Block {
    pub length: u16,
    pub colour: Colour,
}

/// A line's blocks, in order. None is 0 long: an empty line has an empty clue.
pub type Clue = Vec<Block>;

impl Block {
    /// Of a black-and-white puzzle.
    pub const fn plain(length: u16) -> Self {
        Self { length, colour: Colour::A }
    }

    pub fn cells(self) -> usize {
        self.length.into()
    }

    /// Blocks of different colours may touch.
    pub(crate) fn needs_gap_before(self, next: Self) -> bool {
        self.colour == next.colour
    }
}

/// The fewest cells that hold a clue.
pub(crate) fn room_for(clue: &[Block]) -> usize {
    let gaps = clue.windows(2).filter(|pair| pair[0].needs_gap_before(pair[1])).count();
    gaps + clue.iter().map(|block| block.cells()).sum::<usize>()
}

/// The clue that the filled cells make.
pub(crate) fn blocks(marks: impl IntoIterator<Item = Mark>) -> impl Iterator<Item = Block> {
    let mut marks = marks.into_iter();
    let mut ahead = None;
    std::iter::from_fn(move || {
        let colour = ahead.take().or_else(|| marks.find_map(Mark::colour))?;
        let mut length = 1;
        for mark in marks.by_ref() {
            if mark != Mark::Filled(colour) {
                ahead = mark.colour();
                break;
            }
            length += 1;
        }
        Some(Block { length, colour })
    })
}

/// Whether the marks spell the clue.
pub(crate) fn is_finished(clue: &[Block], marks: impl IntoIterator<Item = Mark>) -> bool {
    blocks(marks).eq(clue.iter().copied())
}
