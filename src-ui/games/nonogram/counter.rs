//! The length of the stroke under way. It is painted, because new text in an element costs a layout at every cell.

use jogak_nonogram::play::{Counter, View};
use leptos::prelude::*;

use super::canvas::{Brush, Canvas};
use crate::play::part;

const SIZE: (f64, f64) = (128.0, 36.0);
/// Far enough above the pointer to clear a fingertip.
const LIFT: f64 = 74.0;

#[component]
pub fn RunCounter(board: ReadSignal<View>) -> impl IntoView {
    let counter = part(board, View::counter);
    let is_unused = part(counter, Option::is_none);
    let lengths = part(counter, |counter| counter.map(|Counter { length, run, .. }| (length, run)));
    let place = move || {
        counter.get().map(|Counter { at, .. }| {
            format!("translate({}px, {}px)", (at.x - SIZE.0 / 2.0) as i32, (at.y - LIFT) as i32)
        })
    };
    let [width, height] = [SIZE.0, SIZE.1].map(|side| format!("{side}px"));
    view! {
        <div class="run-counter" class:unused=is_unused style:transform=place style:width=width style:height=height>
            <Canvas class="" size=|| SIZE subject=lengths paint />
        </div>
    }
}

type Lengths = Option<(usize, Option<usize>)>;

fn paint(brush: &Brush, lengths: &Lengths, before: Option<&Lengths>) {
    let (canvas, (middle, level)) = (&brush.canvas, (SIZE.0 / 2.0, SIZE.1 / 2.0));
    if before.is_none() {
        canvas.set_font(&format!("750 18px {}", brush.theme.font));
        canvas.set_text_align("center");
        canvas.set_fill_style_str(&brush.theme.paper);
        canvas.set_stroke_style_str(&brush.theme.ink);
        canvas.set_line_width(SIZE.1 - 2.0);
        canvas.set_line_cap("round");
    }
    let Some((length, run)) = *lengths else { return };
    let text = run.map_or_else(|| length.to_string(), |run| format!("{length} / {run}"));
    let reach = text.len() as f64 * 4.5;
    brush.clear();
    canvas.begin_path();
    canvas.move_to(middle - reach, level);
    canvas.line_to(middle + reach, level);
    canvas.stroke();
    let _ = canvas.fill_text(&text, middle, level + 6.5);
}
