//! The clues beside a board that is only watched.

use jogak_nonogram::{Block, Clue, Clues};
use leptos::prelude::*;

use crate::games::Margins;

/// The room for one number, in cells.
const SLOT: f64 = 0.8;
/// For the board's edge.
const GAP: f64 = 0.15;

pub fn margins(clues: &Clues) -> Margins {
    let depth = |lines: &[Clue]| GAP + SLOT * lines.iter().map(Vec::len).max().unwrap_or(0).max(1) as f64;
    let palette = Some(clues.palette()).filter(|palette| !palette.is_plain());
    let number = |block: Block, x: f64, y: f64| {
        let shade = palette.filter(|_| block.length > 0).map(|palette| palette.rgb(block.colour));
        let square = shade.map(|shade| view! { <path d="M-.37 -.37h.74v.74h-.74z" fill=shade.to_string() /> });
        view! {
            <g transform=format!("translate({x:.2} {y:.2})")>
                {square}
                <text class:long=block.length.gt(&9) fill=shade.map(|shade| shade.contrasting().to_string())>{block.length}</text>
            </g>
        }
    };
    let mut numbers = Vec::new();
    for (lines, are_rows) in [(clues.rows(), true), (clues.columns(), false)] {
        for (line, clue) in lines.iter().enumerate() {
            let blocks = clue.iter().copied().chain(clue.is_empty().then_some(Block::plain(0)));
            for (back, block) in blocks.rev().enumerate() {
                let (along, across) = (-GAP - SLOT * (back as f64 + 0.5), line as f64 + 0.5);
                numbers.push(if are_rows { number(block, along, across) } else { number(block, across, along) });
            }
        }
    }
    let drawing = Some(view! { <g class="watched-clues">{numbers}</g> }.into_any());
    Margins { left: depth(clues.rows()), top: depth(clues.columns()), drawing }
}
