//! Paints the numbers of the visible lines.

use std::sync::Arc;

use jogak_nonogram::{
    Clues,
    play::{Marks, View, Viewport},
};

use super::{canvas::Brush, stamps::Stamps, strip::Strip};

const DIMMED: f64 = 0.32;

#[derive(Clone, PartialEq)]
pub struct Numbers {
    viewport: Viewport,
    marks: Arc<Marks>,
    is_steering: bool,
}

struct Number {
    value: u16,
    x: f64,
    y: f64,
    state: u8,
    is_broken: bool,
}

impl Numbers {
    pub fn of(board: &View) -> Self {
        Self { viewport: board.viewport, marks: board.marks.clone(), is_steering: board.is_steering }
    }

    /// `stamps` are kept for one gesture, during which no mark can change.
    pub fn paint(&self, brush: &Brush, clues: &Clues, stamps: &mut Option<Stamps>) {
        let (strips, write) = (Strip::both(&self.viewport), |brush: &Brush, strip| self.write(brush, clues, strip));
        *stamps = self.is_steering.then(|| stamps.take().or_else(|| Stamps::cut(brush, strips, write))).flatten();
        brush.clear();
        match stamps {
            Some(stamps) => stamps.print(brush, strips),
            None => strips.into_iter().for_each(|strip| write(brush, strip)),
        }
    }

    fn write(&self, brush: &Brush, clues: &Clues, strip: Strip) {
        let (mut shown, mut states) = (Vec::new(), self.marks.numbers.bytes());
        for line in clues.lines() {
            let clue = clues.clue(line);
            let mut numbers: Vec<(u16, u8)> = clue.iter().copied().zip(&mut states).collect();
            numbers.extend(clue.is_empty().then_some((0, Marks::TIED)));
            let Some(middle) = strip.middle(line) else { continue };
            let is_broken = self.marks.broken.contains(&line);
            shown.extend(numbers.into_iter().rev().enumerate().map(|(back, (value, state))| {
                let (x, y) = strip.turn(strip.along.start - (back as f64 + 0.58) * strip.along.slot, middle);
                Number { value, x, y, state, is_broken }
            }));
        }
        let ((x, y), (width, height)) = (strip.area(), strip.turn(strip.along.slot, strip.cell));
        brush.within(x, y, || write(brush, &shown, width, height));
    }
}

/// Each number has a box of `width` by `height`, and is squeezed if it would not fit.
fn write(brush: &Brush, numbers: &[Number], width: f64, height: f64) {
    let (canvas, theme) = (&brush.canvas, &brush.theme);
    // Whole and half sizes only, or a zoom would have the font rasterised anew at every frame.
    let size = (width.min(height) * 0.84 * 2.0).clamp(2.0, 52.0).round() / 2.0;
    canvas.set_font(&format!("650 {size}px {}", theme.font));
    canvas.set_text_align("center");
    for (is_broken, colour) in [(false, &theme.ink), (true, &theme.warning)] {
        canvas.set_fill_style_str(colour);
        for is_done in [false, true] {
            canvas.set_global_alpha(if is_done { DIMMED } else { 1.0 });
            let is_wanted = |number: &&Number| (number.is_broken, number.is_done()) == (is_broken, is_done);
            for &Number { value, x, y, state, .. } in numbers.iter().filter(is_wanted) {
                let _ = canvas.fill_text_with_max_width(&value.to_string(), x, y + size * 0.36, width * 0.84);
                if state == Marks::TICKED {
                    canvas.fill_rect(x - size * 0.45, y - size * 0.05, size * 0.9, size * 0.1);
                }
                if is_broken {
                    canvas.fill_rect(x - size * 0.4, y + size * 0.46, size * 0.8, size * 0.12);
                }
            }
        }
    }
}

impl Number {
    fn is_done(&self) -> bool {
        [Marks::TIED, Marks::TICKED].contains(&self.state)
    }
}
