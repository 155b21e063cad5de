use jogak_api::{Art, Card};
use jogak_tiles::{Board, Piece};
use leptos::prelude::*;

use super::Pixels;
use crate::backend::Backend;

/// A puzzle's picture if the player has cleared it, and otherwise nothing that would help.
#[component]
pub fn Thumbnail(card: Card) -> impl IntoView {
    match card.art {
        Art::Photo { picture, aspect, start } => {
            let picture = Backend.css_url(&picture.thumbnail());
            if card.cleared {
                return view! { <div class="thumbnail" style:background-image=picture></div> }.into_any();
            }
            view! { <div class="thumbnail"><Scraps board=start picture aspect /></div> }.into_any()
        }
        Art::Nonogram { solution: Some(board), .. } => {
            view! { <div class="thumbnail drawn"><Pixels board /></div> }.into_any()
        }
        Art::Nonogram { width, height, .. } => {
            view! { <div class="thumbnail unsolved" aria-hidden="true"><span>{format!("{width}×{height}")}</span></div> }.into_any()
        }
    }
}

/// A board's pieces, cut from a CSS image, which cover their frame.
#[component]
pub fn Scraps(board: Board, picture: String, aspect: f64) -> impl IntoView {
    let grid = board.grid();
    let (cols, rows) = (grid.cols(), grid.rows());
    let scrap = |piece: &Piece| {
        let (col, row) = grid.position(piece.home());
        let percent = |index: i16, count: u8| f64::from(index) * 100.0 / f64::from(count - 1);
        let background = format!("{picture} {}% {}% / {cols}00% {rows}00%", percent(col, cols), percent(row, rows));
        view! { <span style:background=background></span> }
    };
    view! {
        <div
            class="scrambled"
            style:grid-template=format!("repeat({rows}, 1fr) / repeat({cols}, 1fr)")
            style:aspect-ratio=aspect.to_string()
        >
            {board.pieces().iter().map(scrap).collect_view()}
        </div>
    }
}
