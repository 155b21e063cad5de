//! Writing thousands of numbers takes several frames' time. So while a finger zooms or pans, each clue is
//! written once, and stamped from there.

use web_sys::HtmlCanvasElement;

use super::{
    canvas::Brush,
    strip::{STRETCH, Strip},
};

/// Leaves the numbers sharp through some zooming in.
const OVERSAMPLING: f64 = 1.5;
/// In device pixels: the longest side of a canvas that every webview allows.
const LONGEST_SIDE: f64 = 4096.0;

/// For each strip, its clues in a canvas that is not on the page.
pub struct Stamps([Brush; 2]);

impl Stamps {
    pub fn cut(brush: &Brush, strips: [Strip; 2], write: impl Fn(&Brush, Strip)) -> Option<Self> {
        let [rows, columns] = strips.map(Strip::whole).map(|whole| {
            let (length, breadth) = (whole.along.start, whole.across.end);
            let pixel_ratio = (brush.pixel_ratio * OVERSAMPLING).min(LONGEST_SIDE / length.max(breadth));
            let spare = brush.spare(whole.turn(length, breadth), pixel_ratio)?;
            write(&spare, whole);
            Some(spare)
        });
        Some(Self([rows?, columns?]))
    }

    pub fn print(&self, brush: &Brush, strips: [Strip; 2]) {
        for (stamps, strip) in self.0.iter().zip(strips) {
            let (x, y) = strip.area();
            brush.within(x, y, || print(brush, &stamps.element, strip));
        }
    }
}

fn print(brush: &Brush, stamps: &HtmlCanvasElement, strip: Strip) {
    let Strip { along, across, cell, .. } = strip;
    let (length, breadth) = strip.turn(f64::from(stamps.width()), f64::from(stamps.height()));
    let (pitch, visible) = (breadth / across.cells as f64, across.visible(cell));
    // How broad a line is if its numbers keep their shape.
    let true_side = pitch * (along.start - along.clue_start()) / length;
    // Until they would be stretched too far, all lines make one stamp.
    let (at_once, side) = if cell > true_side * STRETCH { (1, true_side) } else { (visible.len().max(1), cell) };
    for line in visible.step_by(at_once) {
        let (from, from_size) = (strip.turn(0.0, line as f64 * pitch), strip.turn(length, at_once as f64 * pitch));
        let to = strip.turn(along.clue_start(), across.edge(line, cell) + (cell - side) / 2.0);
        let size = strip.turn(along.start - along.clue_start(), at_once as f64 * side);
        let _ = brush.canvas.draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
            stamps,
            from.0,
            from.1,
            from_size.0,
            from_size.1,
            to.0,
            to.1,
            size.0,
            size.1,
        );
    }
}
