use leptos::prelude::*;

use super::{Button, IconButton, Sheet};
use crate::text::general;

/// Asks first if the screen `has_work` that would be lost. Android's back button presses it too.
#[component]
pub fn BackButton(has_work: Signal<bool>, #[prop(into)] on_back: Callback<()>) -> impl IntoView {
    let is_asking = RwSignal::new(false);
    let press = move || if has_work.get_untracked() { is_asking.set(true) } else { on_back.run(()) };
    let stay = move || _ = is_asking.try_set(false);
    view! {
        <IconButton label=general::BACK icon="arrow-left" on_press=press attr:data-back="" />
        <Show when=move || is_asking.get()>
            <Sheet title=general::DISCARD on_close=stay>
                <p>{general::DISCARD_NOTE.live()}</p>
                <Button label=general::KEEP_WORKING kind="primary" on_press=stay />
                <Button label=general::LEAVE kind="danger" on_press=on_back />
            </Sheet>
        </Show>
    }
}
