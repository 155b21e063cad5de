use jogak_api::Client;
use jogak_puzzle::PuzzleId;
use jogak_swap_puzzle::Grid;
use leptos::prelude::*;

use crate::{
    app::Nav,
    backend::Backend,
    text::{general, surprise},
    widgets::{Button, Sheet},
};

const SIDES: [usize; 8] = [3, 4, 5, 6, 8, 10, 14, 20];

#[component]
pub fn OtherSize(puzzle: PuzzleId) -> impl IntoView {
    let (nav, puzzle, is_open) = (Nav::get(), StoredValue::new(puzzle), RwSignal::new(false));
    let choice = move |side: usize| {
        let grid = Grid::new(side, side).ok()?;
        Some(view! {
            <button type="button" class="button" on:click=move |_| nav.begin(Backend.start_at_size(puzzle.get_value(), grid))>
                {move || general::PIECES.of(grid.cell_count())}
            </button>
        })
    };
    view! {
        <Button label=surprise::OTHER_SIZE icon="grid-3x3" on_press=move || is_open.set(true) />
        <Show when=move || is_open.get()>
            <Sheet title=surprise::OTHER_SIZE on_close=move || is_open.set(false)>
                <div class="row even">{SIDES.map(choice)}</div>
            </Sheet>
        </Show>
    }
}
