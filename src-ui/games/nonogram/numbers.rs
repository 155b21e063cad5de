//! Paints the numbers of the visible lines.

use std::sync::Arc;

use jogak_nonogram::{
    Block, Clues,
    play::{Marks, View, Viewport},
};

use web_sys::Path2d;

use super::{
    canvas::Brush,
    look::{Look, PATTERN_OPACITY, PATTERN_WIDTH},
    stamps::Stamps,
    strip::Strip,
};

const DIMMED: f64 = 0.32;
const EDGE: &str = "#80808080";
const BROKEN_FRAME: &str = "#f01e1e";

#[derive(Clone, PartialEq)]
pub struct Numbers {
    viewport: Viewport,
    marks: Arc<Marks>,
    is_steering: bool,
}

struct Number {
    block: Block,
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
    pub fn paint(&self, brush: &Brush, look: &Look, clues: &Clues, stamps: &mut Option<Stamps>) {
        let (strips, write) =
            (Strip::both(&self.viewport), |brush: &Brush, strip| self.write(brush, look, clues, strip));
        *stamps = self.is_steering.then(|| stamps.take().or_else(|| Stamps::cut(brush, strips, write))).flatten();
        brush.clear();
        match stamps {
            Some(stamps) => stamps.print(brush, strips),
            None => strips.into_iter().for_each(|strip| write(brush, strip)),
        }
    }

    fn write(&self, brush: &Brush, look: &Look, clues: &Clues, strip: Strip) {
        let (mut shown, mut states) = (Vec::new(), self.marks.numbers.bytes());
        for line in clues.lines() {
            let clue = clues.clue(line);
            let mut numbers: Vec<(Block, u8)> = clue.iter().copied().zip(&mut states).collect();
            numbers.extend(clue.is_empty().then_some((Block::plain(0), Marks::TIED)));
            let Some(middle) = strip.middle(line) else { continue };
            let is_broken = self.marks.broken.contains(&line);
            shown.extend(numbers.into_iter().rev().enumerate().map(|(back, (block, state))| {
                let (x, y) = strip.turn(strip.along.start - (back as f64 + 0.58) * strip.along.slot, middle);
                Number { block, x, y, state, is_broken }
            }));
        }
        let ((x, y), (width, height)) = (strip.area(), strip.turn(strip.along.slot, strip.cell));
        brush.within(x, y, || {
            write(brush, look, &shown, width, height);
            // In colour a number cannot turn red.
            if !look.palette.is_plain() {
                self.frame_broken_clues(brush, clues, strip);
            }
        });
    }

    /// With a halo of paper, so that it shows against red numbers too.
    fn frame_broken_clues(&self, Brush { canvas, theme, .. }: &Brush, clues: &Clues, strip: Strip) {
        let thickness = (strip.cell / 8.0).clamp(1.5, 3.0);
        for (colour, line_width) in [(&*theme.paper, 1.8 * thickness), (BROKEN_FRAME, thickness)] {
            canvas.set_stroke_style_str(colour);
            canvas.set_line_width(line_width);
            for (line, middle) in self.marks.broken.iter().filter_map(|&line| Some((line, strip.middle(line)?))) {
                let length = strip.along.slot * clues.clue(line).len().max(1) as f64;
                let (x, y) = strip.turn(strip.along.start - length - thickness / 2.0, middle - strip.cell / 2.0);
                let (width, height) = strip.turn(length, strip.cell);
                canvas.stroke_rect(x, y, width, height);
            }
        }
    }
}

/// Each number has a box of `width` by `height`, and is squeezed if it would not fit.
fn write(brush: &Brush, look: &Look, numbers: &[Number], width: f64, height: f64) {
    let (canvas, theme) = (&brush.canvas, &brush.theme);
    // Whole and half sizes only, or a zoom would have the font rasterised anew at every frame.
    let size = (width.min(height) * 0.84 * 2.0).clamp(2.0, 52.0).round() / 2.0;
    canvas.set_font(&format!("650 {size}px {}", theme.font));
    canvas.set_text_align("center");
    let write_in = |colour: &str, dimmed: f64, is_wanted: &dyn Fn(&Number) -> bool| {
        canvas.set_fill_style_str(colour);
        for is_done in [false, true] {
            canvas.set_global_alpha(if is_done { dimmed } else { 1.0 });
            for number in numbers.iter().filter(|number| number.is_done() == is_done && is_wanted(number)) {
                number.write(brush, size, width);
            }
        }
    };
    // One that is done loses its square, so that those still to do stand out.
    let is_on_square = |number: &Number| !look.palette.is_plain() && !number.is_done();
    if look.palette.is_plain() {
        canvas.set_fill_style_str(&theme.ink_soft);
        canvas.set_global_alpha(0.24);
        numbers.iter().filter(|number| number.is_long()).for_each(|number| number.fill_chip(brush, size, width));
    }
    for (colour, shade) in look.palette.colours().iter().filter_map(|&colour| Some((colour, look.shade(colour)?))) {
        let has_colour = |number: &Number| number.block.colour == colour && number.block.length > 0;
        let pattern =
            look.pattern(colour).and_then(|(strokes, _)| Path2d::new_with_path_string(&format!("M0 0{strokes}")).ok());
        canvas.set_fill_style_str(&shade.to_string());
        for number in numbers.iter().filter(|number| has_colour(number)) {
            canvas.set_global_alpha(if number.is_done() { DIMMED / 2.0 } else { 1.0 });
            number.fill_square(brush, width, height);
            if let Some(pattern) = pattern.as_ref().filter(|_| is_on_square(number)) {
                number.stroke_pattern(brush, pattern, &shade.contrasting().to_string(), (width, height), size);
            }
        }
        write_in(&shade.contrasting().to_string(), 1.0, &|number| has_colour(number) && is_on_square(number));
    }
    for (is_broken, colour) in [(false, &theme.ink), (true, &theme.warning)] {
        write_in(colour, DIMMED, &|number| number.is_broken == is_broken && !is_on_square(number));
    }
    canvas.set_global_alpha(1.0);
}

impl Number {
    fn write(&self, Brush { canvas, .. }: &Brush, size: f64, width: f64) {
        let Self { block, x, y, state, is_broken } = *self;
        let _ = canvas.fill_text_with_max_width(&block.length.to_string(), x, y + size * 0.36, width * 0.76);
        if state == Marks::TICKED {
            canvas.fill_rect(x - size * 0.45, y - size * 0.05, size * 0.9, size * 0.1);
        }
        if is_broken {
            canvas.fill_rect(x - size * 0.4, y + size * 0.46, size * 0.8, size * 0.12);
        }
    }

    /// Holds its digits together, or a tight `1 12` and `11 2` would look alike.
    fn fill_chip(&self, brush: &Brush, size: f64, width: f64) {
        let across = (size * 1.4).min(width * 0.86);
        brush.canvas.fill_rect(self.x - across / 2.0, self.y - size * 0.5, across, size);
    }

    /// With an edge, or a dark square would be lost in the dark theme and a pale one in the light.
    fn fill_square(&self, brush: &Brush, width: f64, height: f64) {
        let (canvas, edge) = (&brush.canvas, brush.hairline());
        let (left, top) = (self.x - width / 2.0 + 0.5, self.y - height / 2.0 + 0.5);
        canvas.fill_rect(left, top, width - 1.0, height - 1.0);
        canvas.set_stroke_style_str(EDGE);
        canvas.set_line_width(edge);
        canvas.stroke_rect(left + edge / 2.0, top + edge / 2.0, width - 1.0 - edge, height - 1.0 - edge);
    }

    /// It leaves room for a number of `size`, so on a very small square it hardly shows.
    fn stroke_pattern(&self, brush: &Brush, pattern: &Path2d, colour: &str, (width, height): (f64, f64), size: f64) {
        let canvas = &brush.canvas;
        canvas.save();
        let _ = canvas.transform(width, 0.0, 0.0, height, self.x - width / 2.0, self.y - height / 2.0);
        canvas.set_stroke_style_str(colour);
        canvas.set_line_width(PATTERN_WIDTH);
        canvas.set_line_cap("round");
        canvas.set_global_alpha(PATTERN_OPACITY);
        canvas.stroke_with_path(pattern);
        canvas.restore();
        let across = (size * if self.is_long() { 1.3 } else { 0.8 }).min(width - 2.0);
        canvas.fill_rect(self.x - across / 2.0, self.y - size * 0.45, across, size * 0.9);
    }

    fn is_long(&self) -> bool {
        self.block.length > 9
    }

    fn is_done(&self) -> bool {
        [Marks::TIED, Marks::TICKED].contains(&self.state)
    }
}
