//! Cutting a photo into pieces: the live grid, its size, and the warning about look-alikes.

use jogak_api::{Client, Draft};
use jogak_swap_puzzle::{Cell, Grid, Piece};
use leptos::prelude::*;

use crate::{
    backend::Backend,
    create::{Cropper, Form},
    text::create,
    widgets::{Button, Segments, Stepper, latest},
};

/// Too far from the presets to reach a step at a time.
const LARGE_SIDES: [usize; 4] = [8, 10, 14, 20];

#[component]
pub fn PiecesPreview(draft: Draft, form: Form) -> impl IntoView {
    let (Form { crop, grid, .. }, picture) = (form, draft.picture.clone());
    let judged = latest(
        move || (picture.clone(), crop.get(), grid.get()),
        |(picture, crop, grid)| async move { Backend.judge_crop(picture, crop, grid).await.unwrap_or_default() },
    );
    let fairness = Memo::new(move |_| judged.get().unwrap_or_default());
    let cell = move |cell: Cell| {
        let tell = move || fairness.read().alike.contains(&Piece(cell.0)).then_some(cell.0 + 1);
        view! { <div><span class="tell">{tell}</span></div> }
    };
    let better = move || {
        let better = fairness.read().better?;
        Some(view! { <Button label=create::BETTER_CROP icon="wand-sparkles" on_press=move || crop.set(better) /> })
    };
    let columns = move || format!("repeat({}, 1fr)", grid.get().cols());
    view! {
        <Cropper draft crop max_height="var(--photo-height)">
            <div class="cuts" aria-hidden="true" style:grid-template-columns=columns>
                {move || grid.get().cells().map(cell).collect_view()}
            </div>
        </Cropper>
        <Show when=move || !fairness.read().alike.is_empty()>
            <div class="notice unfair">
                <p role="status">{move || create::LOOK_ALIKES.of(fairness.read().alike.len())}</p>
                {better}
            </div>
        </Show>
    }
}

#[component]
pub fn GridChoice(grid: RwSignal<Grid>) -> impl IntoView {
    let is_custom = RwSignal::new(!Grid::PRESETS.contains(&grid.get_untracked()));
    let presets = Grid::PRESETS.map(|grid| (Some(grid), grid.to_string().into()));
    let options = presets.into_iter().chain([(None, create::CUSTOM.into())]).collect();
    let choose = move |preset: Option<Grid>| {
        is_custom.set(preset.is_none());
        grid.update(|grid| *grid = preset.unwrap_or(*grid));
    };
    let (cols, rows) = (Memo::new(move |_| grid.get().cols().into()), Memo::new(move |_| grid.get().rows().into()));
    let resize = move |cols, rows| grid.update(|grid| *grid = Grid::new(cols, rows).unwrap_or(*grid));
    let large = || {
        LARGE_SIDES
            .into_iter()
            .flat_map(|side| Grid::new(side, side))
            .map(|grid| (grid, grid.to_string().into()))
            .collect()
    };
    let chosen = Signal::derive(move || (!is_custom.get()).then(|| grid.get()));
    view! {
        <Segments label=create::GRID options value=chosen on_change=choose />
        <Show when=move || is_custom.get()>
            <Segments label=create::LARGE options=large() value=grid on_change=move |large| grid.set(large) />
            <div class="row even">
                <Stepper label=create::ACROSS range=Grid::SIDES value=cols on_change=move |cols| resize(cols, rows.get()) />
                <Stepper label=create::DOWN range=Grid::SIDES value=rows on_change=move |rows| resize(cols.get(), rows) />
            </div>
        </Show>
    }
}
