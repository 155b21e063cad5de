use jogak_nonogram::{Board, Colour, Mark, Spot};
use leptos::prelude::*;

/// A nonogram's picture, with the cells in which it differs from `other` picked out.
#[component]
pub fn Pixels(board: Board, #[prop(optional)] other: Option<Board>) -> impl IntoView {
    let path = |is_wanted: &dyn Fn(Spot) -> bool| -> String {
        board.spots().filter(|&spot| is_wanted(spot)).map(|Spot { row, col }| format!("M{col} {row}h1v1h-1z")).collect()
    };
    let palette = Some(board.palette()).filter(|palette| !palette.is_plain());
    let layer = |&colour: &Colour| {
        let fill = palette.map(|palette| palette.rgb(colour).to_string());
        view! { <path d=path(&|spot| board[spot] == Mark::Filled(colour)) fill=fill /> }
    };
    let differing = other.map(|other| path(&|spot| board[spot].is_filled() && other[spot] != board[spot]));
    view! {
        <svg
            class=if palette.is_some() { "pixels coloured" } else { "pixels" }
            aria-hidden="true"
            viewBox=format!("0 0 {} {}", board.width(), board.height())
            color=palette.map(|palette| palette.background().to_string())
        >
            {board.palette().colours().iter().map(layer).collect_view()}
            {differing.map(|d| view! { <path class="differs" d=d /> })}
        </svg>
    }
}
