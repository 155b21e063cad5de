use jogak_api::{Client, Item};
use jogak_puzzle::ItemId;
use leptos::prelude::*;

use crate::{
    app::Nav,
    backend::Backend,
    intake::Intake,
    lasting::lasting,
    text::{self, general, home},
    widgets::{Button, ConfirmButton, Fold, toast},
};

#[component]
pub fn BackupAndBin() -> impl IntoView {
    let (nav, intake, bin) = (Nav::get(), Intake::get(), RwSignal::new(Vec::new()));
    Effect::new(move || {
        lasting(&nav.shelf).track();
        toast::attempt(async move { Backend.bin().await.map(|items| _ = bin.try_set(items)) });
    });
    let deleted = move |Item { id, title, rounds, .. }| {
        view! {
            <div class="opened">
                <div>
                    <strong>{text::label(&title)}</strong>
                    {matches!(id, ItemId::Set(_)).then(|| view! { <p class="note">{home::ROUND_COUNT.of(rounds)}</p> })}
                </div>
                <Button label=home::PUT_BACK on_press=move || put_back(nav, id.clone()) />
            </div>
        }
    };
    let empty = move || toast::attempt(async move { Backend.empty_bin().await.map(|()| nav.shelf.notify()) });
    view! {
        <div class="row even">
            <Button label=home::BACK_UP icon="archive" on_press=|| toast::saving(Backend.back_up(), home::BACKED_UP) />
            <Button label=home::RESTORE icon="upload" on_press=move || intake.open_file() />
        </div>
        <Fold label=home::BIN>
            <div class="stack">
                <p class="note">{home::BIN_NOTE.live()}</p>
                {move || bin.get().into_iter().map(deleted).collect_view()}
                <Show when=move || !bin.read().is_empty()>
                    <ConfirmButton label=home::EMPTY_BIN sure=general::SURE icon="trash-2" on_sure=empty />
                </Show>
            </div>
        </Fold>
    }
}

pub fn put_back(nav: Nav, item: ItemId) {
    toast::attempt(async move { Backend.undelete(item).await.map(|()| nav.shelf.notify()) });
}
