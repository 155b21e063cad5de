//! Picking one of the players.

use jogak_api::{Client, Fault};
use jogak_session::{Player, PlayerId};
use leptos::{prelude::*, task::spawn_local};

use super::{Avatar, name};
use crate::{
    backend::Backend,
    text::{Text, general, players},
    widgets::{Button, Field, Problem, Sheet, latest},
};

#[component]
pub fn PlayerChips(
    players: Vec<Player>,
    #[prop(into)] chosen: Signal<Option<PlayerId>>,
    on_pick: impl Fn(Player) + Copy + Send + 'static,
) -> impl IntoView {
    let chip = move |player: Player| {
        let (id, named, look) = (player.id.clone(), player.clone(), player.look);
        let is_chosen = move || (chosen.read().as_ref() == Some(&id)).to_string();
        view! {
            <button type="button" class="chip" aria-pressed=is_chosen on:click=move |_| on_pick(player.clone())>
                <Avatar look />
                {move || name(&named)}
            </button>
        }
    };
    view! { <div class="chips">{players.into_iter().map(chip).collect_view()}</div> }
}

/// A name that is known already gives that player.
#[component]
pub fn NewPlayer(on_added: impl Fn(Player) + Copy + Send + Sync + 'static) -> impl IntoView {
    let (typed, fault) = (RwSignal::new(String::new()), RwSignal::new(None::<Fault>));
    let add = move || {
        let call = Backend.add_player(typed.get_untracked());
        spawn_local(async move {
            match call.await {
                _ if fault.is_disposed() => {}
                Ok(player) => {
                    typed.set(String::new());
                    on_added(player);
                }
                Err(refusal) => fault.set(Some(refusal)),
            }
        });
    };
    view! {
        <Field label=players::NEW_PLAYER example=players::NEW_PLAYER_EXAMPLE value=typed on_enter=add>
            <Button label=general::ADD on_press=add />
        </Field>
        <Problem fault />
    }
}

/// Says who is making a puzzle, and lets them change it. `None` is the device's owner.
#[component]
pub fn MakerChoice(
    maker: RwSignal<Option<PlayerId>>,
    #[prop(default = players::MADE_BY)] label: Text,
) -> impl IntoView {
    let (is_open, listed) = (RwSignal::new(false), latest(move || maker.get(), |_| Backend.players()));
    let all = move || listed.get().and_then(Result::ok).map(|listed| listed.all).unwrap_or_default();
    let chosen = Signal::derive(move || maker.get().or_else(|| Some(listed.get()?.ok()?.owner)));
    let on_pick = move |player: Player| {
        maker.set(Some(player.id));
        is_open.set(false);
    };
    let chip = move || {
        let player = all().into_iter().find(|player| chosen.read().as_ref() == Some(&player.id))?;
        Some(view! { <Avatar look=player.look /> {name(&player)} })
    };
    view! {
        <div class="maker" role="group" aria-label=label.live()>
            <span class="field-label">{label.live()}</span>
            <button type="button" class="chip" hidden=move || listed.read().is_none() on:click=move |_| is_open.set(true)>{chip}</button>
        </div>
        <Show when=move || is_open.get()>
            <Sheet title=players::WHO_MAKES on_close=move || is_open.set(false)>
                <p class="note">{players::MAKER_NOTE.live()}</p>
                <PlayerChips players=untrack(all) chosen on_pick />
                <NewPlayer on_added=on_pick />
            </Sheet>
        </Show>
    }
}
