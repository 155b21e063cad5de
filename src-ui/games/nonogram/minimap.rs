//! The whole board, small, with the part that is in view framed. The controller follows a finger on it.

use std::sync::Arc;

use jogak_nonogram::play::{Marks, Minimap, View, Viewport};
use leptos::prelude::*;

use super::{
    canvas::{Brush, Canvas},
    look::Look,
};
use crate::play::part;

/// It is painted once at this many pixels a cell and then scaled, so that a zoom repaints nothing.
const CELL: f64 = 2.0;

#[component]
pub fn MinimapView(board: ReadSignal<View>, viewport: ReadSignal<Viewport>, look: Memo<Look>) -> impl IntoView {
    let (map, marks) = (part(viewport, Viewport::minimap), part(board, |board| board.marks.clone()));
    let Viewport { x, y, .. } = viewport.get_untracked();
    let size = (x.cells as f64 * CELL, y.cells as f64 * CELL);
    let place = move || {
        let Minimap { corner, cell, .. } = map.get()?;
        Some(format!("translate({:.1}px, {:.1}px) scale({:.3})", corner.x, corner.y, cell / CELL))
    };
    let frame = move || {
        let Viewport { x, y, cell, .. } = viewport.get();
        let [(left, width), (top, height)] =
            [x, y].map(|axis| ((axis.start - axis.origin) / cell * CELL, (axis.end - axis.start) / cell * CELL));
        format!("matrix({width:.1}, 0, 0, {height:.1}, {left:.1}, {top:.1})")
    };
    let paint =
        move |brush: &Brush, marks: &Arc<Marks>, _: Option<&_>| paint(brush, marks, x.cells, &look.get_untracked());
    let is_shown = part(map, Option::is_some);
    view! {
        <Show when=move || is_shown.get()>
            <div
                class="minimap"
                style:transform=place
                style:width=format!("{}px", size.0)
                style:height=format!("{}px", size.1)
                style:background-color=look.get_untracked().paper().map(|paper| paper.to_string())
            >
                <Canvas class="" size=move || size subject=marks paint />
                <div style:transform=frame></div>
            </div>
        </Show>
    }
}

fn paint(brush: &Brush, marks: &Marks, width: usize, look: &Look) {
    brush.clear();
    for &colour in look.palette.colours() {
        brush.canvas.set_fill_style_str(&look.fill(colour, &brush.theme));
        for (row, inks) in marks.inks.0.chunks(width).enumerate() {
            let mut col = 0;
            for run in inks.chunk_by(|one, next| one == next) {
                if run[0].mark().colour() == Some(colour) {
                    brush.canvas.fill_rect(col as f64 * CELL, row as f64 * CELL, run.len() as f64 * CELL, CELL);
                }
                col += run.len();
            }
        }
    }
}
