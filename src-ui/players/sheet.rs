//! Home's list of the players.

use jogak_api::{Client, Players};
use jogak_session::{Look, Player};
use leptos::prelude::*;

use super::{
    LookPicker,
    choice::{NewPlayer, PlayerChips},
    naming::NameField,
};
use crate::{
    app::Nav,
    backend::Backend,
    text::{general, players},
    widgets::{ConfirmButton, Fold, Sheet, loaded, toast},
};

#[component]
pub fn PlayersSheet(#[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let (nav, listed) = (Nav::get(), loaded(Backend.players()));
    let on_done = move || {
        nav.shelf.notify();
        on_close.try_run(());
    };
    let on_pick =
        move |player: Player| toast::attempt(async move { Backend.choose_player(player.id).await.map(|()| on_done()) });
    let body = move |Players { all, owner, playing }| {
        let (player, is_named, can_remove) = (playing.clone(), playing.name.is_some(), playing.id != owner);
        let chosen = Some(playing.id.clone());
        view! {
            {(is_named || all.len() != 1).then(|| view! { <PlayerChips players=all chosen on_pick /> })}
            {(!is_named).then(|| view! {
                <NameField player=playing on_done />
                <p class="note">{players::NAME_NOTE.live()}</p>
                <hr />
            })}
            <NewPlayer on_added=on_pick />
            <p class="note">{players::NOTE.live()}</p>
            {is_named.then(|| view! { <Changes player can_remove on_done /> })}
        }
    };
    view! { <Sheet title=players::WHO_PLAYS on_close>{move || listed.get().map(body)}</Sheet> }
}

#[component]
fn Changes(player: Player, can_remove: bool, #[prop(into)] on_done: Callback<()>) -> impl IntoView {
    let (nav, id, look) = (Nav::get(), StoredValue::new(player.id.clone()), RwSignal::new(player.look));
    let on_change = move |new: Look| {
        look.set(new);
        let call = Backend.set_look(id.get_value(), new);
        toast::attempt(async move { call.await.map(|()| nav.shelf.notify()) });
    };
    let remove = move || {
        let call = Backend.remove_player(id.get_value());
        toast::attempt(async move { call.await.map(|()| _ = on_done.try_run(())) });
    };
    view! {
        <Fold label=players::CHANGE>
            <div class="stack">
                <NameField player on_done />
                <LookPicker look on_change />
                {can_remove.then(|| view! { <ConfirmButton label=players::REMOVE sure=general::SURE icon="trash-2" on_sure=remove /> })}
            </div>
        </Fold>
    }
}
