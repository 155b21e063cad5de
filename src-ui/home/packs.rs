//! The built-in nonograms, a pack at a time.

use jogak_api::{Client, Items, PackCover};
use jogak_puzzle::Label;
use leptos::{html::Div, prelude::*};

use super::{filter::Filter, quilt::Quilt, rack::Rack};
use crate::{
    app::Nav,
    backend::Backend,
    text::{self, home, nonogram},
    widgets::{Button, loaded},
};

#[component]
pub fn Packs(packs: Vec<PackCover>) -> impl IntoView {
    let nav = Nav::get();
    let cover = move |(index, PackCover { title, is_coloured, solved, count, stills }): (usize, PackCover)| {
        view! {
            <li class="card">
                <button type="button" class="card-face pack" on:click=move |_| nav.pack.set(Some(index))>
                    <Quilt seed=index solved count stills />
                    <strong>{move || text::label(&title)}</strong>
                    <span class="note">{is_coloured.then(|| view! { {nonogram::COLOUR.live()} " · " })} {move || home::SOLVED_OF.with(&[("n", &solved), ("count", &count)])}</span>
                </button>
            </li>
        }
    };
    view! {
        <section class="rack">
            <h2>{home::NONOGRAMS.live()}</h2>
            <Filter><ul>{packs.iter().cloned().enumerate().map(cover).collect_view()}</ul></Filter>
        </section>
    }
}

#[component]
pub fn OpenPack(index: usize, title: Label) -> impl IntoView {
    let (nav, top, items) = (Nav::get(), NodeRef::<Div>::new(), loaded(Backend.pack(index)));
    let title = Signal::derive(move || text::label(&title));
    Effect::new(move || {
        window().scroll_to_with_x_and_y(0.0, 0.0);
        let _ = top.get().map(|top| top.focus());
    });
    view! {
        <div node_ref=top class="pack-top" tabindex="-1">
            <Button label=home::ALL_PUZZLES icon="arrow-left" on_press=move || nav.pack.set(None) />
        </div>
        {move || items.get().map(|items| view! { <Rack title first=Items { items, next: None } /> })}
    }
}
