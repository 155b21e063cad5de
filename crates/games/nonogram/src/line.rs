use serde::{Deserialize, Serialize};

use crate::{
    Block, Colour, MAX_SIDE, Mark,
    block::is_finished,
    cells::{Cells, with_cells},
    placements::Placements,
    word::Word,
};

/// What a player's marks say about one line.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct LineStatus {
    /// No placement fits.
    pub broken: bool,
    /// The runs of filled cells equal the clue.
    pub finished: bool,
    /// For each block: it lies in the same place in every placement, and all its cells are filled.
    pub tied: Vec<bool>,
}

/// Settles every cell that is the same in all placements that fit, or gives `None` if none fits.
///
/// Panics if the line is longer than [`MAX_SIDE`].
///
/// ```
/// use jogak_nonogram::{Block, Mark, Palette, solve_line};
///
/// let line = solve_line(&[Block::plain(8)], &[Mark::Unknown; 10]).unwrap();
/// assert_eq!(line.into_iter().map(|mark| Palette::PLAIN.symbol(mark)).collect::<String>(), "..######..");
/// ```
pub fn solve_line(clue: &[Block], marks: &[Mark]) -> Option<Vec<Mark>> {
    assert!(marks.len() <= MAX_SIDE, "a line has at most {MAX_SIDE} cells");
    with_cells!(marks.len(), is_plain(clue, marks), C => {
        let solved = C::of(marks).solve(clue, marks.len(), |_| ())?;
        Some((0..marks.len()).map(|index| solved.mark(index)).collect())
    })
}

/// The cells that [`solve_line`] would settle, in order. Most lines have none, and then nothing is allocated.
pub(crate) fn newly_settled(clue: &[Block], marks: &[Mark]) -> Option<Vec<(usize, Mark)>> {
    with_cells!(marks.len(), is_plain(clue, marks), C => {
        let before = C::of(marks);
        let solved = before.solve(clue, marks.len(), |_| ())?;
        Some((before.unknown() & !solved.unknown()).ones().map(|index| (index, solved.mark(index))).collect())
    })
}

/// Panics if the line is longer than [`MAX_SIDE`].
pub fn line_status(clue: &[Block], marks: &[Mark]) -> LineStatus {
    assert!(marks.len() <= MAX_SIDE, "a line has at most {MAX_SIDE} cells");
    let Some(placements) = Placements::new(clue, marks) else {
        return LineStatus { broken: true, finished: false, tied: vec![false; clue.len()] };
    };
    let tied = placements
        .spans()
        .map(|span| span.first == span.last && marks[span.reach()].iter().all(|mark| mark.is_filled()));
    LineStatus { broken: false, finished: is_finished(clue, marks.iter().copied()), tied: tied.collect() }
}

/// Whether the solver for black and white will do. Every mark is looked at, which takes no branch.
pub(crate) fn is_plain(clue: &[Block], marks: &[Mark]) -> bool {
    clue.iter().all(|block| block.colour == Colour::A) && marks.iter().fold(true, |all, mark| all & mark.is_plain())
}
