use jogak_nonogram::{Board, Mark, Spot};
use jogak_nonogram_maker::Size;
use leptos::prelude::*;

use crate::{
    text::{create, editor, general},
    widgets::{Button, ConfirmButton, Sheet, Stepper},
};

/// A new size takes effect at once, unless it would cut off some of the drawing.
#[component]
pub fn ResizeSheet(
    cells: RwSignal<Board>,
    #[prop(into)] on_change: Callback<(Board,)>,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let [width, height] = cells.with_untracked(|cells| [cells.width(), cells.height()]).map(RwSignal::new);
    let lost = move || {
        let is_outside = |spot: &Spot| spot.col >= width.get() || spot.row >= height.get();
        cells.with(|cells| cells.spots().filter(is_outside).filter(|&spot| cells[spot].is_filled()).count())
    };
    let apply = move |keeps_drawing: bool| {
        let old = cells.get_untracked();
        let mark = |spot| if keeps_drawing && old.contains(spot) { old[spot] } else { Mark::Crossed };
        on_change
            .run((Board::from_fn(width.get_untracked(), height.get_untracked(), mark).in_palette(*old.palette()),));
    };
    let stepper = move |label, side: RwSignal<usize>| {
        let step = move |to| {
            side.set(to);
            if untrack(lost) == 0 {
                apply(true);
            }
        };
        view! { <Stepper label range={Size::MIN_SIDE..=Size::MAX_SIDE} value=side on_change=step /> }
    };
    view! {
        <Sheet title=editor::SIZE on_close>
            <div class="row even">{stepper(create::ACROSS, width)} {stepper(create::DOWN, height)}</div>
            <Show when=move || lost() != 0>
                <p class="notice" role="status">{move || editor::CUTS_OFF.of(lost())}</p>
                <Button label=editor::CUT_OFF icon="crop" kind="danger" on_press=move || apply(true) />
            </Show>
            <ConfirmButton label=editor::START_AFRESH sure=general::SURE icon="trash-2" on_sure=move || apply(false) />
        </Sheet>
    }
}
