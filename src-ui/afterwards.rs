use jogak_api::{Client, PersonalBest, Standings};
use jogak_puzzle::{PuzzleId, games::Still};
use leptos::prelude::*;

use crate::{
    app::{Nav, Screen},
    backend::Backend,
    daily::DailyResult,
    games, photo_box,
    players::NameSheet,
    results::{Evenings, ResultsTable},
    text::{general, play, players, results, room, surprise},
    widgets::{Button, ConfirmButton, Icon, latest, toast},
};

/// What follows a game on this device: the table, and the ways on.
#[component]
pub fn Afterwards(puzzle: PuzzleId, cover: Still) -> impl IntoView {
    let (nav, id, kind) = (Nav::get(), StoredValue::new(puzzle), cover.kind());
    let (asks_name, renamed) = (RwSignal::new(false), Trigger::new());
    let standings = latest(move || (id.get_value(), renamed.track()), |(id, ())| Backend.standings(id));
    let home =
        move || view! { <Button label=general::HOME icon="house" kind="primary" on_press=move || nav.leave_game() /> };
    let body = move |Standings { rows, item, round, next, from_box, is_surprise, best, .. }| {
        let own = rows.iter().find(|row| row.is_current).map(|row| (row.player.name.is_some(), row.outcome, row.rank));
        let totals = (next.is_none() && round.is_some()).then(|| view! { <Evenings item=item.clone() /> });
        let onwards = match next {
            _ if is_surprise => {
                photo_box::prepare_surprise();
                view! { <Button label=surprise::NEXT icon="gift" kind="primary" on_press=move || nav.begin(Backend.surprise()) /> }
            }
            Some(next) => {
                let label = if round.is_some() { room::NEXT_ROUND } else { results::NEXT };
                view! { <Button label icon="arrow-right" kind="primary" on_press=move || nav.play(next.clone()) /> }
            }
            None => home(),
        };
        let pass_on = move || nav.leave_for(Screen::Handover { item: item.clone(), is_new: false, maker: None });
        let is_nameless = own.is_some_and(|(is_named, ..)| !is_named);
        let best = best.map(|best| if best == PersonalBest::Ever { surprise::BEST_EVER } else { surprise::BEST_HERE });
        let drop_photo = from_box.map(|picture| {
            let on_sure = move || {
                let call = Backend.drop_from_box(picture.clone());
                toast::attempt(async move {
                    call.await?;
                    nav.go(Screen::Home);
                    toast::done(surprise::DROPPED);
                    Ok(())
                });
            };
            view! { <ConfirmButton label=surprise::DROP sure=surprise::DROP_SURE icon="trash-2" on_sure /> }
        });
        view! {
            {best.map(|text| view! { <p class="best" role="status"><Icon name="crown" /> {text.live()}</p> })}
            {onwards}
            <div class="row even">
                <Button label=play::PLAY_AGAIN icon="rotate-ccw" on_press=move || nav.play(id.get_value()) />
                {games::other_sizes(kind, id.get_value())}
                <Button label=results::PASS_ON icon="user-plus" on_press=pass_on />
                {is_nameless.then(|| view! { <Button label=results::ADD_NAME icon="pencil" on_press=move || asks_name.set(true) /> })}
            </div>
            {own.map(|(_, outcome, rank)| view! { <DailyResult puzzle=id.get_value() cover=cover.clone() outcome rank /> })}
            <ResultsTable rows kind can_replay=true />
            {totals}
            {drop_photo}
        }
    };
    let named = move || {
        asks_name.set(false);
        renamed.notify();
    };
    // Until the table has come it is not known where the first button leads, and it must not change under a finger.
    let shown = move || match standings.get()? {
        Ok(standings) => Some(body(standings).into_any()),
        Err(fault) => {
            toast::fault(fault);
            Some(home().into_any())
        }
    };
    view! {
        {shown}
        <Show when=move || asks_name.get()>
            <NameSheet note=players::NAME_NOTE on_done=named on_close=move || asks_name.set(false) />
        </Show>
    }
}
