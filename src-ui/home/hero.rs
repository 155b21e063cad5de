use jogak_api::Client;
use jogak_puzzle::PictureId;
use leptos::prelude::*;

use crate::{
    app::{Nav, Screen},
    backend::Backend,
    events::AppEvents,
    lasting::lasting,
    photo_box::{self, BoxSheet},
    text::surprise,
    widgets::{Button, Icon},
};

const PRINTS: usize = 5;

/// The top of Home: the pictures that the player has solved, and the way to the next.
#[component]
pub fn Hero(pictures: Vec<PictureId>) -> impl IntoView {
    let (nav, events, is_open) = (Nav::get(), AppEvents::get(), RwSignal::new(false));
    let photos = events.photos_in_box();
    let is_empty = Memo::new(move |_| photos.get() == 0);
    Effect::new(move |_| (!is_empty.get()).then(photo_box::prepare_surprise));
    let note = move || match photo_box::progress(&lasting(&events.photo_box).read().filling) {
        Some(progress) => progress,
        None if is_empty.get() => surprise::HERO_EMPTY.get().into(),
        None => surprise::PHOTOS.of(photos.get()),
    };
    let mut pictures = pictures.into_iter().map(|picture| Backend.css_url(&picture.thumbnail()));
    let print = |_| match pictures.next() {
        Some(picture) => view! { <span style:background-image=picture></span> }.into_any(),
        None => view! { <span class="unseen">"?"</span> }.into_any(),
    };
    let prints = (0..PRINTS).map(print).collect_view();
    let box_button = move || {
        let label = if is_empty.get() { surprise::FILL } else { surprise::BOX };
        view! { <Button label icon="archive" on_press=move || is_open.set(true) /> }
    };
    view! {
        <section class="hero patch">
            <div class="stack">
                <h2>{surprise::HERO.live()}</h2>
                <p>{note}</p>
                <div class="row">
                    <Button label=surprise::SURPRISE icon="gift" kind="primary" on_press=move || nav.begin(Backend.surprise()) />
                    {box_button}
                </div>
            </div>
            <button type="button" class="prints" on:click=move |_| nav.go(Screen::Album)>
                <span aria-hidden="true">{prints}</span>
                <strong><Icon name="images" /> {surprise::ALBUM.live()}</strong>
            </button>
        </section>
        <Show when=move || is_open.get()>
            <BoxSheet on_close=move || is_open.set(false) />
        </Show>
    }
}
