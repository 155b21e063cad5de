use jogak_puzzle::PictureId;
use jogak_swap_puzzle::{Cell, Grid, Piece, Still};
use leptos::prelude::*;

use super::piece::placements;
use crate::backend::Backend;

/// A board's pieces as they lie, covering their frame.
pub fn draw(Still { board, aspect }: &Still, picture: Option<&PictureId>) -> impl IntoView + use<> {
    let (grid, picture) = (board.grid(), picture.map(|picture| Backend.css_url(picture)).unwrap_or_default());
    let (cols, rows) = (grid.cols(), grid.rows());
    let tile = |piece: &Piece| view! { <span style:background=face(&picture, grid, piece.home())></span> };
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

/// The same for a board that changes: its pieces slide, and joined ones have no gap.
pub fn live(still: Memo<Option<Still>>, picture: Option<&PictureId>) -> Option<impl IntoView + use<>> {
    let (grid, picture) = (still.get_untracked()?.board.grid(), Backend.css_url(picture?));
    let placed = Memo::new(move |_| {
        let board = still.get().map(|still| still.board).filter(|board| board.grid() == grid)?;
        Some(placements(grid, board.pieces(), board.groups().leaders()))
    });
    let tile = |home: Cell| {
        let own = Memo::new(move |_| placed.read().as_ref().map(|placed| placed[home.index()]));
        let transform = move || {
            own.get().map(|own| grid.position(own.cell)).map(|(col, row)| format!("translate({col}00%, {row}00%)"))
        };
        let gaps = move |own: super::piece::Placement| {
            [1, 5, 7, 3].map(|side| if own.joined[side] { "-1px" } else { "3%" }).join(" ")
        };
        view! {
            <span
                class="live-piece"
                style:width=format!("{}%", 100.0 / f64::from(grid.cols()))
                style:height=format!("{}%", 100.0 / f64::from(grid.rows()))
                style:transform=transform
            >
                <span style:background=face(&picture, grid, home) style:clip-path=move || own.get().map(|own| format!("inset({})", gaps(own)))></span>
            </span>
        }
    };
    Some(grid.cells().map(tile).collect_view())
}

/// The background of the piece that belongs on `home`.
fn face(picture: &str, grid: Grid, home: Cell) -> String {
    let ((col, row), (cols, rows)) = (grid.position(home), (grid.cols(), grid.rows()));
    let percent = |index: i16, count: u8| f64::from(index) * 100.0 / f64::from(count - 1);
    format!("{picture} {}% {}% / {cols}00% {rows}00%", percent(col, cols), percent(row, rows))
}
