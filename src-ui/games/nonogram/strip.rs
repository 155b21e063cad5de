use jogak_nonogram::Line;
use jogak_nonogram::play::{Axis, Viewport};

/// Numbers may be stretched this far out of shape while a finger zooms.
pub const STRETCH: f64 = 1.4;

/// The clues of the rows or those of the columns, which are laid out alike but for a quarter turn.
#[derive(Clone, Copy)]
pub struct Strip {
    of_rows: bool,
    /// The way in which a clue reads.
    pub along: Axis,
    /// The way from line to line.
    pub across: Axis,
    pub cell: f64,
}

impl Strip {
    pub fn both(&Viewport { x, y, cell, .. }: &Viewport) -> [Self; 2] {
        [Self { of_rows: true, along: x, across: y, cell }, Self { of_rows: false, along: y, across: x, cell }]
    }

    /// Every line at once, about a slot apart, with nothing around them.
    pub fn whole(self) -> Self {
        let Axis { slot, slots, .. } = self.along;
        let cell = self.cell.clamp(slot, slot * STRETCH);
        let along = Axis { start: slot * slots as f64, ..self.along };
        let across = Axis { start: 0.0, origin: 0.0, end: cell * self.across.cells as f64, ..self.across };
        Self { along, across, cell, ..self }
    }

    /// As x and y.
    pub fn turn<T>(self, along: T, across: T) -> (T, T) {
        if self.of_rows { (along, across) } else { (across, along) }
    }

    /// From and to, for x and for y.
    pub fn area(self) -> ((f64, f64), (f64, f64)) {
        self.turn((0.0, self.along.start), (self.across.start, self.across.end))
    }

    /// The middle of a line's clue, if the line is of this strip and in sight.
    pub fn middle(self, line: Line) -> Option<f64> {
        let (Line::Row(index) | Line::Column(index)) = line;
        let shows = matches!(line, Line::Row(_)) == self.of_rows && self.across.visible(self.cell).contains(&index);
        shows.then(|| self.across.edge(index, self.cell) + self.cell / 2.0)
    }
}
