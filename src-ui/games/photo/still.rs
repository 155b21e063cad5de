use jogak_puzzle::PictureId;
use jogak_swap_puzzle::{Board, Cell, Grid, Piece, Still};
use leptos::prelude::*;

use super::piece::{Placement, placements};
use crate::{backend::Backend, play::parts};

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
    let (first, picture) = (still.get_untracked()?.board, Backend.css_url(picture?));
    let (grid, place) =
        (first.grid(), |board: &Board| placements(board.grid(), board.pieces(), board.groups().leaders()));
    let (placed, set_placed) = signal(place(&first));
    Effect::new(move || {
        if let Some(still) = still.read().as_ref().filter(|still| still.board.grid() == grid) {
            set_placed.set(place(&still.board));
        }
    });
    let placed = parts(placed);
    let tile = |home: Cell| {
        let own = placed[home.index()];
        let transform = move || {
            let (col, row) = grid.position(own.get().cell);
            format!("translate({col}00%, {row}00%)")
        };
        let gaps = |own: Placement| [1, 5, 7, 3].map(|side| if own.joined[side] { "-1px" } else { "3%" }).join(" ");
        view! {
            <span
                class="live-piece"
                style:width=format!("{}%", 100.0 / f64::from(grid.cols()))
                style:height=format!("{}%", 100.0 / f64::from(grid.rows()))
                style:transform=transform
            >
                <span style:background=face(&picture, grid, home) style:clip-path=move || format!("inset({})", gaps(own.get()))></span>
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
