//! Paints the visible cells. Runs are one rectangle each, which keeps a large board quick.

use std::sync::Arc;

use jogak_nonogram::play::{Axis, Ink, Inks, Viewport};
use jogak_nonogram::{Colour, Mark, Spot};

use super::{
    canvas::Brush,
    look::{Look, PATTERN_OPACITY, PATTERN_WIDTH},
    signs::Signs,
};

/// In a smaller cell a cross cannot be made out, so it becomes a tint.
const SMALLEST_CROSS: f64 = 9.0;
pub const CROSS: &str = "m.3 .3l.4 .4m0 -.4l-.4 .4";
const PENCIL_CROSS: &str = "m.39 .39l.22 .22m0 -.22l-.22 .22";
const CELLS_BETWEEN_BOLD_LINES: usize = 5;

#[derive(Clone, PartialEq)]
pub struct Cells {
    pub viewport: Viewport,
    pub look: Look,
    pub inks: Arc<Inks>,
    /// What the last hint set.
    pub new: Vec<Spot>,
    /// In the editor, what line logic cannot settle.
    pub unsettled: Vec<Spot>,
    /// Only the picture shows.
    pub finished: bool,
}

/// The cells that lie within a viewport, which may be narrower than their own.
struct Region<'a> {
    cells: &'a Cells,
    viewport: Viewport,
}

/// A stroke changes a few cells, so only those are painted over what was there `before`.
pub fn paint(brush: &Brush, cells: &Cells, before: Option<&Cells>, signs: &mut Signs) {
    let viewport @ Viewport { x, y, cell, .. } = cells.viewport;
    let Some(before) = before.filter(|before| cells.differs_only_in_inks(before)) else {
        brush.clear();
        return brush.within((x.start, x.end), (y.start, y.end), || Region { cells, viewport }.paint(brush, signs));
    };
    let Some([first, last]) = changed_corners(&cells.inks, &before.inks, x.cells) else { return };
    let around = |margin: f64| {
        let narrow = |axis: Axis, first: usize, last: usize| Axis {
            start: (axis.edge(first, cell) - margin).clamp(axis.start, axis.end),
            end: (axis.edge(last + 1, cell) + margin).clamp(axis.start, axis.end),
            ..axis
        };
        (narrow(x, first.col, last.col), narrow(y, first.row, last.row))
    };
    // Edges are snapped to pixels, so a cell can reach a little into its neighbours.
    let ((across, down), mut near) = (around(1.0), Region { cells, viewport });
    (near.viewport.x, near.viewport.y) = around(3.0);
    brush.within((across.start, across.end), (down.start, down.end), || {
        brush.clear();
        near.paint(brush, signs);
    });
}

/// Of the smallest rectangle that holds every change.
fn changed_corners(now: &Inks, before: &Inks, width: usize) -> Option<[Spot; 2]> {
    let changed = now.0.iter().zip(&before.0).enumerate().filter(|(_, (now, before))| now != before);
    changed.map(|(index, _)| [Spot { row: index / width, col: index % width }; 2]).reduce(|[first, last], [spot, _]| {
        [Spot { col: first.col.min(spot.col), ..first }, Spot { col: last.col.max(spot.col), ..spot }]
    })
}

impl Cells {
    fn differs_only_in_inks(&self, other: &Self) -> bool {
        let Self { viewport, look, inks: _, new, unsettled, finished } = self;
        (viewport, look, new, unsettled, finished)
            == (&other.viewport, &other.look, &other.new, &other.unsettled, &other.finished)
    }
}

impl Region<'_> {
    fn paint(&self, brush: &Brush, signs: &mut Signs) {
        let (theme, look) = (&brush.theme, &self.cells.look);
        for &colour in look.palette.colours() {
            if self.cells.finished {
                self.fill(brush, &look.fill(colour, theme), 1.0, |ink| ink.mark() == Mark::Filled(colour));
            } else {
                self.fill_with_pattern(brush, signs, colour);
                self.pencil_fill(brush, signs, colour);
            }
        }
        if self.cells.finished {
            return;
        }
        let soft = look.on_paper(&theme.ink_soft, 0.6);
        self.cross(brush, signs, Ink::Crossed, &soft, 1.0);
        self.cross(brush, signs, Ink::AutoCrossed, &soft, 0.4);
        self.cross(brush, signs, Ink::PencilCrossed, &look.on_paper(&theme.pencil, 0.8), 1.0);
        self.rule(brush, &look.on_paper(&theme.seam, 0.2), 1);
        self.rule(brush, &soft, CELLS_BETWEEN_BOLD_LINES);
        self.shade_unsettled(brush);
        self.ring_new(brush);
    }

    fn fill(&self, brush: &Brush, colour: &str, alpha: f64, is_wanted: impl Fn(Ink) -> bool) {
        let Viewport { x, y, cell, .. } = self.viewport;
        brush.canvas.set_fill_style_str(colour);
        brush.canvas.set_global_alpha(alpha);
        for row in y.visible(cell) {
            let (top, bottom) = (brush.snap(y.edge(row, cell)), brush.snap(y.edge(row + 1, cell)));
            let mut col = x.visible(cell).start;
            for run in self.visible_row(row).chunk_by(|one, other| one == other) {
                if is_wanted(run[0]) {
                    let (left, right) = (brush.snap(x.edge(col, cell)), brush.snap(x.edge(col + run.len(), cell)));
                    brush.canvas.fill_rect(left, top, right - left, bottom - top);
                }
                col += run.len();
            }
        }
        brush.canvas.set_global_alpha(1.0);
    }

    fn fill_with_pattern(&self, brush: &Brush, signs: &mut Signs, colour: Colour) {
        let (look, ink) = (&self.cells.look, Ink::Filled(colour));
        if !self.has(ink) {
            return;
        }
        self.fill(brush, &look.fill(colour, &brush.theme), 1.0, |other| other == ink);
        self.pattern(brush, signs, ink, colour);
    }

    fn pattern(&self, brush: &Brush, signs: &mut Signs, ink: Ink, colour: Colour) {
        if let Some((pattern, shade)) = self.cells.look.pattern(colour) {
            self.stroke(brush, signs, (ink, pattern), &shade.to_string(), PATTERN_OPACITY, PATTERN_WIDTH);
        }
    }

    /// A guess is a smaller square, so that colour is not all that tells it from a real mark.
    fn pencil_fill(&self, brush: &Brush, signs: &mut Signs, colour: Colour) {
        let ink = Ink::PencilFilled(colour);
        if !self.has(ink) {
            return;
        }
        let (side, shade) = (self.viewport.cell * 0.56, self.cells.look.shade(colour).map(|shade| shade.to_string()));
        brush.canvas.set_fill_style_str(shade.as_ref().unwrap_or(&brush.theme.pencil));
        for (x, y) in self.centres(ink) {
            brush.canvas.fill_rect(x - side / 2.0, y - side / 2.0, side, side);
        }
        self.pattern(brush, signs, ink, colour);
    }

    fn cross(&self, brush: &Brush, signs: &mut Signs, ink: Ink, colour: &str, alpha: f64) {
        let (cell, cross) = (self.viewport.cell, if ink.is_pencil() { PENCIL_CROSS } else { CROSS });
        if !self.has(ink) {
            return;
        }
        if cell < SMALLEST_CROSS {
            return self.fill(brush, colour, alpha * 0.28, |other| other == ink);
        }
        self.stroke(brush, signs, (ink, cross), colour, alpha, (cell / 16.0).clamp(1.0, 3.0) / cell);
    }

    /// Draws a sign in every cell of its ink. `width` is in units of a cell.
    fn stroke(&self, brush: &Brush, signs: &mut Signs, (ink, sign): (Ink, &str), colour: &str, alpha: f64, width: f64) {
        let (canvas, Viewport { x, y, cell, .. }) = (&brush.canvas, self.viewport);
        canvas.save();
        let _ = canvas.transform(cell, 0.0, 0.0, cell, x.origin, y.origin);
        canvas.set_stroke_style_str(colour);
        canvas.set_line_width(width);
        canvas.set_line_cap("round");
        canvas.set_global_alpha(alpha);
        for (row, inks) in
            self.cells.inks.0.chunks(x.cells).enumerate().take(y.visible(cell).end).skip(y.visible(cell).start)
        {
            signs.path(row, inks, ink, sign).into_iter().for_each(|path| canvas.stroke_with_path(path));
        }
        canvas.restore();
    }

    fn rule(&self, brush: &Brush, colour: &str, every: usize) {
        let Viewport { x, y, cell, .. } = self.viewport;
        let edges = |axis: Axis| {
            let inner = axis.visible(cell).filter(move |&index| index > 0 && index % every == 0);
            inner.map(move |index| brush.snap(axis.edge(index, cell)))
        };
        brush.canvas.set_fill_style_str(colour);
        brush.canvas.set_global_alpha((cell / 12.0).min(1.0));
        edges(x).for_each(|at| brush.canvas.fill_rect(at, y.start, brush.hairline(), y.end - y.start));
        edges(y).for_each(|at| brush.canvas.fill_rect(x.start, at, x.end - x.start, brush.hairline()));
        brush.canvas.set_global_alpha(1.0);
    }

    /// A tint and a stroke across, so that it shows on both kinds of cell, and not by colour alone.
    fn shade_unsettled(&self, brush: &Brush) {
        if self.cells.unsettled.is_empty() {
            return;
        }
        let (canvas, Viewport { x, y, cell, .. }) = (&brush.canvas, self.viewport);
        canvas.set_fill_style_str(&brush.theme.highlight);
        canvas.set_stroke_style_str(&brush.theme.warning);
        canvas.set_line_width((cell / 14.0).clamp(1.0, 3.0));
        canvas.set_global_alpha(0.5);
        canvas.begin_path();
        for spot in &self.cells.unsettled {
            let (left, top) = (x.edge(spot.col, cell), y.edge(spot.row, cell));
            canvas.fill_rect(left, top, cell, cell);
            canvas.move_to(left, top + cell);
            canvas.line_to(left + cell, top);
        }
        canvas.set_global_alpha(1.0);
        canvas.stroke();
    }

    fn ring_new(&self, brush: &Brush) {
        let Viewport { x, y, cell, .. } = self.viewport;
        // In colour it is thin and has no hue, or a small cell would be taken for another colour.
        let look = &self.cells.look;
        let width = if look.palette.is_plain() { (cell / 10.0).clamp(1.5, 4.0) } else { (cell / 14.0).clamp(1.0, 3.0) };
        brush.canvas.set_stroke_style_str(&look.on_paper(&brush.theme.highlight, 1.0));
        brush.canvas.set_line_width(width);
        for spot in &self.cells.new {
            let (left, top) = (x.edge(spot.col, cell) + width / 2.0, y.edge(spot.row, cell) + width / 2.0);
            brush.canvas.stroke_rect(left, top, cell - width, cell - width);
        }
    }

    /// Quicker to ask than it is to hand the canvas a colour.
    fn has(&self, ink: Ink) -> bool {
        let Viewport { y, cell, .. } = self.viewport;
        y.visible(cell).any(|row| self.visible_row(row).contains(&ink))
    }

    fn centres(&self, ink: Ink) -> impl Iterator<Item = (f64, f64)> {
        let Viewport { x, y, cell, .. } = self.viewport;
        y.visible(cell).flat_map(move |row| {
            let cols = x.visible(cell).zip(self.visible_row(row)).filter(move |&(_, &other)| other == ink);
            cols.map(move |(col, _)| (x.edge(col, cell) + cell / 2.0, y.edge(row, cell) + cell / 2.0))
        })
    }

    fn visible_row(&self, row: usize) -> &[Ink] {
        let Viewport { x, cell, .. } = self.viewport;
        self.cells.inks.0.get(row * x.cells..).and_then(|rest| rest.get(x.visible(cell))).unwrap_or_default()
    }
}
