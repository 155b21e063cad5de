use std::time::Duration;

use jogak_puzzle::PictureId;
use jogak_room::Shown;
use leptos::{prelude::*, task::spawn_local};

use crate::{backend::Backend, games, text::room, widgets::sleep};

const RETRY_DELAY: Duration = Duration::from_millis(1_500);

/// It fits its frame.
#[component]
pub fn ShownPicture(shown: Shown) -> impl IntoView {
    let picture = match shown.picture {
        Some(picture) => view! { <RetriedImage picture /> }.into_any(),
        None => shown.board.map(|still| games::draw(still, None)).into_any(),
    };
    view! { <div class="shown-picture">{picture}</div> }
}

/// Tries until the picture has come. `on_load` is told whether it took more than one try.
#[component]
pub fn RetriedImage(picture: PictureId, #[prop(optional, into)] on_load: Option<Callback<bool>>) -> impl IntoView {
    let tries = RwSignal::new(1);
    let try_again = move |_| {
        spawn_local(async move {
            sleep(RETRY_DELAY).await;
            tries.try_update(|tries| *tries += 1);
        })
    };
    let loaded = move |_| _ = on_load.and_then(|tell| tell.try_run(tries.try_get_untracked()? > 1));
    let image = move |_| view! { <img src=Backend.url(&picture) alt=room::THE_PICTURE.live() on:error=try_again on:load=loaded /> };
    view! { <For each=move || [tries.get()] key=|tries| *tries children=image /> }
}
