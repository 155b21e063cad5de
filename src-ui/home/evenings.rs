use jogak_api::{Client, EveningCard, EveningCards};
use leptos::prelude::*;

use crate::{
    app::Nav,
    backend::Backend,
    games::Thumbnail,
    players,
    text::{self, home, room, theatre},
    widgets::{Button, Icon, toast},
};

#[component]
pub fn EveningRack(first: EveningCards) -> impl IntoView {
    let (nav, is_empty) = (Nav::get(), first.cards.is_empty());
    let (cards, next) = (RwSignal::new(first.cards), RwSignal::new(first.next));
    let show_more = move || {
        let Some(skip) = next.write().take() else { return };
        toast::attempt(async move {
            let more = Backend.more_evenings(skip).await?;
            cards.try_update(|cards| cards.extend(more.cards));
            next.try_set(more.next);
            Ok(())
        });
    };
    let entry = move |card: EveningCard| {
        let EveningCard { began_at, cover, rounds, players, winner, .. } = card.clone();
        view! {
            <li class="card set">
                <button type="button" class="card-face" on:click=move |_| nav.look_back(card.clone())>
                    <Thumbnail card=cover />
                    <strong>{move || text::date(began_at as f64)}</strong>
                    <span class="note">{move || format!("{} · {}", room::PLAYERS.of(players), theatre::ROUNDS.of(rounds))}</span>
                    {winner.map(|winner| view! { <span class="card-badge winner"><Icon name="crown" /> <span class="name">{move || players::name(&winner)}</span></span> })}
                </button>
            </li>
        }
    };
    (!is_empty).then(|| {
        view! {
            <section class="rack">
                <h2>{theatre::EVENINGS.live()}</h2>
                <ul><For each=move || cards.get() key=|card| card.id.clone() children=entry /></ul>
                <Show when=move || next.read().is_some()>
                    <Button label=home::SHOW_MORE on_press=show_more />
                </Show>
            </section>
        }
    })
}
