use jogak_api::Client;
use leptos::prelude::*;

use super::{Button, toast};
use crate::{
    backend::Backend,
    events::AppEvents,
    lasting::lasting,
    text::{Text, general},
};

/// The app's slow call, with a way to stop it. Shows nothing while the system's picker is open.
#[component]
pub fn JobProgress(label: Text) -> impl IntoView {
    let progress = AppEvents::get().progress;
    let done = Memo::new(move |_| lasting(&progress).get());
    view! {
        <Show when=move || done.read().is_some()>
            <div class="toast job" role="status">
                <label>{label.live()} <progress value=done></progress></label>
                <Button label=general::CANCEL on_press=|| toast::attempt(Backend.cancel()) />
            </div>
        </Show>
    }
}
