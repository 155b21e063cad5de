//! An evening that is over, on the stage that it was played on. It opens at its finale, which gives no answer away.

use jogak_api::{Client, EveningCard};
use jogak_room::{Beat, Scoreboard};
use leptos::prelude::*;

use crate::{
    app::{Nav, Screen, Way},
    backend::Backend,
    hosting::save_keepsake,
    text::{general, room, theatre},
    theatre::{BeatSteps, KeepsakeButton, Theatre},
    widgets::{Button, ConfirmButton, IconButton, Sheet, toast},
};

#[component]
pub fn PastEvening(card: EveningCard, finale: Scoreboard) -> impl IntoView {
    let EveningCard { id, began_at, rounds, items, .. } = card;
    let (nav, id, items, shown) = (Nav::get(), StoredValue::new(id), StoredValue::new(items), RwSignal::new(finale));
    let (board, round) = (Memo::new(move |_| shown.get()), RwSignal::new(None::<usize>));
    // It comes at its last beat.
    let turn_to = move |wanted: Option<usize>, from_start: bool| {
        toast::attempt(async move {
            let mut board = Backend.look_back(id.get_value(), wanted).await?;
            board.beat = if from_start && wanted.is_some() { Some(Beat::Photo) } else { board.beat };
            round.try_set(wanted);
            shown.try_set(board);
            Ok(())
        })
    };
    let beside = move |forwards: bool| board.read_untracked().beat_beside(forwards);
    let step = move |forwards: bool| match (beside(forwards), round.get_untracked()) {
        (Some(beat), _) => shown.write().beat = Some(beat),
        (_, Some(round)) if forwards => turn_to(Some(round + 1).filter(|&next| next < rounds), true),
        (_, round) => turn_to(round.and_then(|round| round.checked_sub(1)), false),
    };
    let (asks_how, asks_forget) = (RwSignal::new(false), RwSignal::new(false));
    let forget = move || {
        toast::attempt(async move { Backend.forget_evening(id.get_value()).await.map(|()| nav.go(Screen::Home)) })
    };
    let lead =
        move || view! { <IconButton label=general::HOME icon="arrow-left" on_press=move || nav.go(Screen::Home) /> };
    let tools =
        move || view! { <IconButton label=theatre::FORGET icon="trash-2" on_press=move || asks_forget.set(true) /> };
    let at_finale = move || {
        view! {
            <div class="actions">
                <KeepsakeButton board unix_ms=began_at as f64 on_save=save_keepsake />
                <Button label=theatre::PLAY_AGAIN icon="rotate-ccw" disabled=items.read_value().is_empty() on_press=move || asks_how.set(true) />
                <Button label=theatre::LOOK_THROUGH icon="film" kind="primary" on_press=move || turn_to(Some(0), true) />
            </div>
        }
    };
    view! {
        <Theatre board lead tools>
            <Show when=move || round.get().is_some() fallback=at_finale>
                <BeatSteps board can_go=(true, true) on_step=step />
            </Show>
        </Theatre>
        <Show when=move || asks_how.get()>
            <Sheet title=room::HOW on_close=move || asks_how.set(false)>
                <Button label=room::ON_PHONES icon="smartphone" on_press=move || nav.host(items.get_value(), Way::Race) />
                <Button label=room::PASS_ROUND icon="tablet" on_press=move || nav.host(items.get_value(), Way::Turns) />
                <p class="note">{theatre::AGAIN_NOTE.live()}</p>
            </Sheet>
        </Show>
        <Show when=move || asks_forget.get()>
            <Sheet title=theatre::FORGET on_close=move || asks_forget.set(false)>
                <p>{theatre::FORGET_NOTE.live()}</p>
                <ConfirmButton label=theatre::FORGET sure=general::SURE icon="trash-2" on_sure=forget />
            </Sheet>
        </Show>
    }
}
