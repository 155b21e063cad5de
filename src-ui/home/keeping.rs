//! Backups and the bin.

use jogak_api::{Card, Client, PuzzleId};
use leptos::prelude::*;

use crate::{
    app::Nav,
    backend::Backend,
    intake::Intake,
    lasting::lasting,
    text::{self, home},
    widgets::{Button, Fold, toast},
};

#[component]
pub fn Keeping() -> impl IntoView {
    let (nav, intake, bin) = (Nav::get(), Intake::get(), RwSignal::new(Vec::new()));
    Effect::new(move || {
        lasting(&nav.shelf).track();
        toast::attempt(async move { Backend.bin().await.map(|cards| _ = bin.try_set(cards)) });
    });
    let deleted = move |Card { id, title, .. }| {
        view! {
            <div class="opened">
                <strong>{text::label(&title)}</strong>
                <Button label=home::PUT_BACK on_press=move || put_back(nav, vec![id.clone()]) />
            </div>
        }
    };
    view! {
        <div class="row even">
            <Button label=home::BACK_UP icon="archive" on_press=|| toast::saving(Backend.back_up(), home::BACKED_UP) />
            <Button label=home::RESTORE icon="upload" on_press=move || intake.open_file() />
        </div>
        <Fold label=home::BIN>
            <div class="stack">
                <p class="note">{home::BIN_NOTE.live()}</p>
                {move || bin.get().into_iter().map(deleted).collect_view()}
            </div>
        </Fold>
    }
}

pub fn put_back(nav: Nav, puzzles: Vec<PuzzleId>) {
    toast::attempt(async move { Backend.undelete(puzzles).await.map(|()| nav.shelf.notify()) });
}
