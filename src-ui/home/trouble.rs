//! What is wrong with the store, and the way out of it.

use jogak_api::{Client, Fault, Shelf};
use leptos::prelude::*;

use crate::{
    app::Nav,
    backend::Backend,
    intake::Intake,
    text::{general, home},
    widgets::{Button, ConfirmButton, Problem, toast},
};

#[component]
pub fn Trouble(shelf: RwSignal<Option<Shelf>>) -> impl IntoView {
    let (nav, intake, is_set_aside) = (Nav::get(), Intake::get(), RwSignal::new(false));
    let faults = Memo::new(move |_| {
        let Shelf { trouble, damaged, .. } = shelf.get()?;
        Some(Vec::from_iter(
            trouble.into_iter().chain(damaged.into_iter().map(|title| Fault::PictureDamaged { title })),
        ))
    });
    let set_aside = move || {
        toast::attempt(async move {
            Backend.set_store_aside().await?;
            is_set_aside.try_set(true);
            nav.shelf.notify();
            Ok(())
        });
    };
    let explain = move |fault: Fault| {
        let way_out = if let Fault::StoreDamaged { path } = &fault {
            Some(view! {
                <ConfirmButton label=home::SET_ASIDE sure=general::SURE icon="archive" on_sure=set_aside />
                <p class="note">{home::SET_ASIDE_NOTE.of(path)}</p>
            })
        } else {
            None
        };
        view! { <div class="stack"><Problem fault=Some(fault) /> {way_out}</div> }
    };
    let restore = move || {
        is_set_aside.set(false);
        intake.open_file();
    };
    view! {
        {move || faults.get().into_iter().flatten().map(explain).collect_view()}
        <Show when=move || is_set_aside.get()>
            <div class="stack">
                <p class="notice" role="status">{home::IS_SET_ASIDE.live()}</p>
                <Button label=home::RESTORE icon="upload" kind="primary" on_press=restore />
            </div>
        </Show>
    }
}
