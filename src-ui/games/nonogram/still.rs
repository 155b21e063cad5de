//! A nonogram as a picture, away from its board.

use jogak_nonogram::{
    Mark, Spot,
    play::{Review, Still},
};
use leptos::prelude::*;

use super::cells::CROSS;
use crate::{
    text::{Text, file, nonogram},
    widgets::{Fold, Pixels},
};

pub fn draw(still: Still) -> AnyView {
    match still.cells {
        Some(board) => view! { <Pixels board /> }.into_any(),
        None => view! { <div class="squared-paper" aria-hidden="true"><span>{size(&still)}</span></div> }.into_any(),
    }
}

/// A board that is being solved, with its crosses.
pub fn draw_in_play(still: Still) -> impl IntoView {
    let crosses = still.cells.as_ref().map(|board| {
        let crossed = board.spots().filter(|&spot| board[spot] == Mark::Crossed);
        String::from_iter(crossed.map(|Spot { row, col }| format!("M{col} {row}{CROSS}")))
    });
    let frame = format!("0 0 {} {}", still.width, still.height);
    view! { {draw(still)} <svg class="crosses" viewBox=frame><path d=crosses /></svg> }
}

pub fn size(still: &Still) -> String {
    format!("{}×{}", still.width, still.height)
}

pub fn describe(still: &Still) -> String {
    let difficulty = nonogram::difficulty(still.difficulty).get();
    if still.is_coloured { format!("{} · {difficulty}", nonogram::COLOUR.get()) } else { difficulty.into() }
}

pub fn review(Review { verdict, solutions }: Review) -> (Option<Text>, AnyView) {
    let solutions = solutions.map(|[one, two]| {
        view! {
            <Fold label=file::SHOW_SOLUTIONS>
                <div class="solutions">
                    <Pixels board=one.clone() other=two.clone() />
                    <Pixels board=two other=one />
                </div>
                <p class="note">{file::DIFFERENCE.live()}</p>
            </Fold>
        }
    });
    (nonogram::warning(verdict).or(Some(file::FAIR)), solutions.into_any())
}
