//! The cover that is on screen while the device changes hands. It shows nothing of the picture or the place.

use jogak_api::{Client, Fault, Item, Players};
use jogak_puzzle::ItemId;
use jogak_session::{Player, PlayerId};
use leptos::{prelude::*, task::spawn_local};

use crate::{
    app::{Nav, Screen, Way},
    backend::Backend,
    games,
    players::PlayerChips,
    share::ShareButton,
    text::{create, general, home, players, room},
    widgets::{Button, Field, Problem, loaded, toast},
};

/// A puzzle that `is_new` can also be sent on in other ways, or played by its `maker`, who with none is the owner.
#[component]
pub fn Handover(item: ItemId, is_new: bool, maker: Option<PlayerId>) -> impl IntoView {
    let (nav, shown, item) = (Nav::get(), loaded(Backend.item(item.clone())), StoredValue::new(item));
    let label = move || {
        shown.get().map(|Item { due, rounds, .. }| match rounds {
            1 => format!("{} {}", games::words(due.still.kind()).name.get(), games::size(&due.still)),
            rounds => home::ROUND_COUNT.of(rounds),
        })
    };
    let other_ways = is_new.then(|| {
        let play = move || {
            let (item, maker) = (item.get_value(), maker.clone());
            toast::attempt(
                async move { begin(nav, maker.unwrap_or(Backend.players().await?.owner), item, shown).await },
            );
        };
        view! {
            <div class="row even">
                <Button label=create::PLAY_MYSELF icon="user" on_press=play />
                <Button label=room::HOST icon="qr-code" on_press=move || nav.host(vec![item.get_value()], Way::Race) />
                <Button label=room::PASS_ROUND icon="tablet" on_press=move || nav.host(vec![item.get_value()], Way::Turns) />
                {move || shown.get().map(|shown| view! { <ShareButton item holds_spots=shown.holds_spots /> })}
            </div>
            {move || shown.get().filter(|item| item.rounds == 1).map(|item| games::exports(&item.due))}
        }
    });
    view! {
        <main class="screen handover">
            <div class="patch stack">
                <div class="wrapping"><strong>{label}</strong></div>
                <h1>{if is_new { create::HAND_OVER } else { create::PASS_ON }.live()}</h1>
                <p class="note">{create::HAND_OVER_NOTE.live()}</p>
                <Receiver item />
                {other_ways}
                <Button label=general::HOME kind="quiet" on_press=move || nav.go(Screen::Home) />
            </div>
        </main>
    }
}

/// Nobody is chosen at first, so that a game is never counted for the one who handed it over.
#[component]
fn Receiver(item: StoredValue<ItemId>) -> impl IntoView {
    let (nav, listed) = (Nav::get(), loaded(Backend.players()));
    let (picked, typed) = (RwSignal::new(None::<PlayerId>), RwSignal::new(String::new()));
    let (has_typed, fault) = (move || !typed.read().trim().is_empty(), RwSignal::new(None::<Fault>));
    let chosen = Signal::derive(move || picked.get().filter(|_| !has_typed()));
    let on_pick = move |player: Player| {
        picked.set(Some(player.id));
        typed.set(String::new());
    };
    let start = move || {
        let (chosen, name, item) = (chosen.get_untracked(), typed.get_untracked(), item.get_value());
        let starting = async move {
            let player = if let Some(player) = chosen { player } else { Backend.add_player(name).await?.id };
            begin(nav, player, item, picked).await
        };
        spawn_local(async move { _ = fault.try_set(starting.await.err()) });
    };
    let disabled = Signal::derive(move || chosen.read().is_none() && !has_typed());
    view! {
        <div class="field" role="group" aria-label=players::WHO_PLAYS.live()>
            <span class="field-label">{players::WHO_PLAYS.live()}</span>
            {move || listed.get().map(|Players { all, .. }| view! { <PlayerChips players=all chosen on_pick /> })}
        </div>
        <Field label=players::NEW_PLAYER example=players::NEW_PLAYER_EXAMPLE value=typed on_enter=start />
        <Problem fault />
        <Button label=create::START icon="play" kind="primary" disabled on_press=start />
    }
}

/// Whoever has left `screen` meanwhile stays where they went.
async fn begin(nav: Nav, player: PlayerId, item: ItemId, screen: impl IsDisposed) -> Result<(), Fault> {
    Backend.choose_player(player).await?;
    // Each player has come to a round of their own.
    let due = Backend.item(item).await?.due.id;
    if !screen.is_disposed() {
        nav.play(due);
    }
    Ok(())
}
