use jogak_puzzle::PictureId;
use jogak_swap_puzzle::{Piece, Still};
use leptos::prelude::*;

use crate::backend::Backend;

/// A board's pieces as they lie, covering their frame.
pub fn draw(Still { board, aspect }: &Still, picture: Option<&PictureId>) -> impl IntoView + use<> {
    let (grid, picture) = (board.grid(), picture.map(|picture| Backend.css_url(picture)).unwrap_or_default());
    let (cols, rows) = (grid.cols(), grid.rows());
    let tile = |piece: &Piece| {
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
            {board.pieces().iter().map(tile).collect_view()}
        </div>
    }
}
