use std::fmt::Write;

use jogak_puzzle::Patches;
use leptos::prelude::*;

/// The style sheet has a cloth for each, and the first is for loose pieces.
const CLOTHS: usize = 6;
/// In hundredths of a piece.
const GAP: usize = 7;

/// A board as plain patches, which join as its pieces do.
#[component]
pub fn Quilt(patches: Memo<Option<Patches>>) -> impl IntoView {
    let drawn = Memo::new(move |_| draw(&patches.get().unwrap_or_else(|| Patches { cols: 3, cells: vec![0; 9] })));
    let cloth = move |index: usize| view! { <path d=move || drawn.read().1[index].clone() /> };
    view! { <svg class="patches" aria-hidden="true" viewBox=move || drawn.read().0.clone()>{(0..CLOTHS).map(cloth).collect_view()}</svg> }
}

/// The view box, and a path for each cloth.
fn draw(Patches { cols, cells }: &Patches) -> (String, [String; CLOTHS]) {
    let (cols, mut paths) = ((*cols).max(1), <[String; CLOTHS]>::default());
    let is_whole = cells.iter().all(|&patch| patch > 0 && patch == cells[0]);
    for (index, &patch) in cells.iter().enumerate() {
        let (col, row) = (index % cols, index / cols);
        let reach = |is_there: bool, next: usize| {
            100 - if is_there && patch > 0 && cells.get(next) == Some(&patch) { 0 } else { 2 * GAP }
        };
        let (width, height, side) = (reach(col + 1 < cols, index + 1), reach(true, index + cols), 100 - 2 * GAP);
        // A finished board is a patchwork of every cloth.
        let dye = if is_whole { col + 2 * row } else { patch.into() };
        let path = &mut paths[if patch == 0 { 0 } else { 1 + dye % (CLOTHS - 1) }];
        let corner = if width + height == 200 && cells.get(index + cols + 1) == Some(&patch) { 100 } else { side };
        let (x, y) = (100 * col + GAP, 100 * row + GAP);
        let _ = write!(path, "M{x} {y}h{width}v{side}h-{width}zh{side}v{height}h-{side}zh{corner}v{corner}h-{corner}z");
    }
    (format!("0 0 {} {}", 100 * cols, 100 * cells.len().div_ceil(cols)), paths)
}
