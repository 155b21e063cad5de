use crate::{Block, Mark, Palette, word::Word};

/// What each cell of a line may still be, as bit masks. Line logic and the searches know a line only by this.
pub(crate) trait Cells: Copy + Eq {
    type Word: Word;

    fn blank(length: usize, palette: &Palette) -> Self;

    fn of(marks: &[Mark]) -> Self;

    /// The cells that may be more than one thing.
    fn unknown(&self) -> Self::Word;

    fn mark(&self, index: usize) -> Mark;

    /// Writes the settled cells into `marks`, which are all unknown.
    fn settle(&self, marks: &mut [Mark]) {
        marks.iter_mut().enumerate().for_each(|(index, mark)| *mark = self.mark(index));
    }

    /// The cells that may be `mark`, which is not `Unknown`.
    fn may_be(&self, mark: Mark) -> Self::Word;

    /// With the cell at `index` only `mark`, or if not `holds`, anything else that it may be.
    fn assuming(self, index: usize, mark: Mark, holds: bool) -> Self;

    fn both(self, other: &Self) -> Self;

    fn either(self, other: &Self) -> Self;

    /// The cells that may be anything at all.
    fn possible(&self) -> Self::Word;

    /// Makes the `crossing` lines follow when the line at `index` turns from `self` to `other`, one of which is
    /// the other narrowed. Gives the cells that differ.
    fn pass_on(&self, other: &Self, index: usize, crossing: &mut [Self]) -> Self::Word;

    /// Keeps what each cell is in some placement that fits, or gives `None` if none does.
    ///
    /// `on_block` hears, from the last block to the first, every start that the block has in one.
    fn solve(&self, clue: &[Block], length: usize, on_block: impl FnMut(Self::Word)) -> Option<Self>;

    /// Whether a line with no unknown cell fits its clue.
    fn spells(&self, clue: &[Block], length: usize) -> bool;
}

/// Evaluates `$body` with `$cells` naming the quickest type for lines of `$length` cells.
macro_rules! with_cells {
    ($length:expr, $is_plain:expr, $cells:ident => $body:expr) => {
        $crate::word::with_word!($length, W => if $is_plain {
            type $cells = $crate::plain_cells::PlainCells<W>;
            $body
        } else {
            type $cells = $crate::colour_cells::ColourCells<W>;
            $body
        })
    };
    ($puzzle:expr, $cells:ident => $body:expr) => {
        $crate::cells::with_cells!($puzzle.longest_line(), $puzzle.palette().is_plain(), $cells => $body)
    };
}
pub(crate) use with_cells;
