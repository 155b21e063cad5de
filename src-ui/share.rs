use jogak_api::Client;
use jogak_puzzle::ItemId;
use leptos::prelude::*;

use crate::{
    backend::Backend,
    text::home,
    widgets::{Button, Sheet, toast},
};

/// A file that `holds_spots` goes only after its sender has been told so.
#[component]
pub fn ShareButton(item: StoredValue<ItemId>, holds_spots: bool) -> impl IntoView {
    let is_telling = RwSignal::new(false);
    let share = move || {
        is_telling.set(false);
        toast::saving(Backend.export(item.get_value()), home::SHARED);
    };
    view! {
        <Button label=home::SHARE icon="share-2" on_press=move || if holds_spots { is_telling.set(true) } else { share() } />
        <Show when=move || is_telling.get()>
            <Sheet title=home::SHARE on_close=move || is_telling.set(false)>
                <p>{home::HOLDS_SPOTS.live()}</p>
                <Button label=home::SHARE_ANYWAY icon="share-2" kind="primary" on_press=share />
            </Sheet>
        </Show>
    }
}
