//! A hint's line, drawn under its reason: the placements that show it, or what the crossing lines rule out. The new
//! cells are lit from top to bottom. The unit is a cell.

use jogak_nonogram::{Block, Clues, Hint, Mark};
use leptos::prelude::*;

use super::look::{Look, Pattern};

const STRIP: f64 = 0.75;
const MARGIN: f64 = 0.15;

pub fn picture(hint: &Hint, clues: &Clues, look: Look) -> Option<impl IntoView + use<>> {
    let (before, settled, (strips, reason)) = match hint {
        Hint::Line { line, before, settled, placements, .. } => {
            (before, settled, (placements.len() as f64 * STRIP, placed(clues.clue(*line), placements, look)))
        }
        Hint::Crossing { before, settled, ruled_out, .. } => (before, settled, struck(ruled_out, look)),
        Hint::Mistake { .. } | Hint::Deeper { .. } => return None,
    };
    let (length, top, mut after) = (before.len(), strips + MARGIN, before.clone());
    settled.iter().for_each(|&(index, mark)| after[index] = mark);
    let lit: String = settled.iter().map(|(index, _)| format!("M{index} 0h1V{}h-1z", top + 1.0)).collect();
    let grid: String = (0..length).map(|index| format!("M{index} {top}h1v1h-1z")).collect();
    Some(view! {
        <svg
            aria-hidden="true"
            viewBox=format!("-.1 0 {length}.2 {}", top + 1.1)
            style:width=format!("min(100%, {length} * 1.15rem)")
        >
            <path class="lit" d=lit />
            {reason}
            {after.into_iter().enumerate().map(|(index, mark)| cell(mark, (index as f64, top), look)).collect_view()}
            <path class="grid" d=grid />
        </svg>
    })
}

/// A strip for each placement.
fn placed(clue: &[Block], placements: &[Vec<u16>], look: Look) -> Vec<AnyView> {
    let strip = |(starts, strip): (&Vec<u16>, u8)| {
        let bar = |(start, block): (&u16, &Block)| {
            let outline =
                format!("M{start}.08 {}h{}.84v.5H{start}.08z", f64::from(strip) * STRIP + MARGIN, block.length - 1);
            view! { <path class="blocks" d=outline fill=look.shade(block.colour).map(|shade| shade.to_string()) /> }
                .into_any()
        };
        Vec::from_iter(starts.iter().zip(clue).map(bar))
    };
    placements.iter().zip(0..).flat_map(strip).collect()
}

/// Above each cell a pile of what it cannot be, struck through. The height of the tallest comes first.
fn struck(ruled_out: &[(usize, Mark)], look: Look) -> (f64, Vec<AnyView>) {
    let piles = || ruled_out.chunk_by(|one, next| one.0 == next.0);
    let height = piles().map(<[_]>::len).max().unwrap_or(0);
    let fact = |(level, &(index, mark)): (usize, &(usize, Mark))| {
        let (x, y) = (index as f64, (height - 1 - level) as f64);
        // An empty cell is an empty square, since a cross would be lost under the stroke.
        let square = format!("M{x} {y}m.1 .1h.8v.8h-.8z");
        let what = if mark.is_filled() {
            cell(mark, (x, y), look)
        } else {
            view! { <path class="grid" d=square /> }.into_any()
        };
        view! { {what} <path class="struck" d=format!("M{x} {y}m0 1l1 -1") /> }.into_any()
    };
    (height as f64, piles().flat_map(|pile| pile.iter().enumerate().map(fact)).collect())
}

fn cell(mark: Mark, at @ (x, y): (f64, f64), look: Look) -> AnyView {
    match mark {
        Mark::Unknown => ().into_any(),
        Mark::Crossed => view! { <path class="crossed" d=format!("M{x} {y}m.3 .3l.4 .4m0 -.4l-.4 .4") /> }.into_any(),
        Mark::Filled(colour) => view! {
            <path class="filled" d=format!("M{x} {y}m.1 .1h.8v.8h-.8z") fill=look.shade(colour).map(|shade| shade.to_string()) />
            <Pattern look colour at />
        }
        .into_any(),
    }
}
