//! Giving a player a name. All that they did follows them.

use jogak_api::{Client, Fault, Players};
use jogak_session::Player;
use leptos::{prelude::*, task::spawn_local};

use crate::{
    app::Nav,
    backend::Backend,
    text::{Text, players},
    widgets::{Button, Field, Problem, Sheet, loaded},
};

/// Asks whoever is playing for their name.
#[component]
pub fn NameSheet(
    note: Text,
    #[prop(into)] on_done: Callback<()>,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let (nav, listed) = (Nav::get(), loaded(Backend.players()));
    let on_done = move || {
        nav.shelf.notify();
        on_done.run(());
    };
    view! {
        <Sheet title=players::WHAT_NAME on_close>
            <p class="note">{note.live()}</p>
            {move || listed.get().map(|Players { playing, .. }| view! { <NameField player=playing focused=true on_done /> })}
        </Sheet>
    }
}

/// Another player's name is taken only once they have agreed to merge.
#[component]
pub fn NameField(
    player: Player,
    #[prop(optional)] focused: bool,
    #[prop(into)] on_done: Callback<()>,
) -> impl IntoView {
    let label = if player.name.is_some() { players::RENAME } else { players::THATS_ME };
    let (id, typed) = (StoredValue::new(player.id), RwSignal::new(player.name.unwrap_or_default()));
    let fault = RwSignal::new(None::<Fault>);
    // The question is about the name that was sent, and no other.
    Effect::watch(move || typed.track(), move |_, _, _| fault.set(None), false);
    let submit = move |may_merge: bool| {
        let call = Backend.name_player(id.get_value(), typed.get_untracked(), may_merge);
        spawn_local(async move {
            match call.await {
                Ok(_) => _ = on_done.try_run(()),
                Err(refusal) => _ = fault.try_set(Some(refusal)),
            }
        });
    };
    let reply = move || match fault.get() {
        Some(Fault::NameTaken { name }) => view! {
            <p class="notice" role="alert">{players::ASK_MERGE.of(name)}</p>
            <div class="row even">
                <Button label=players::KEEP_APART on_press=move || fault.set(None) />
                <Button label=players::MERGE on_press=move || submit(true) />
            </div>
        }
        .into_any(),
        fault => view! { <Problem fault /> }.into_any(),
    };
    view! {
        <Field label=players::YOUR_NAME value=typed focused on_enter=move || submit(false)>
            <Button label kind="primary" on_press=move || submit(false) />
        </Field>
        {reply}
    }
}
