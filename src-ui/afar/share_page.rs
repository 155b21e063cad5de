//! A share, from its first load to its last round.

use std::sync::Arc;

use jogak_relay_protocol::{Link, Sealed};
use jogak_sharing::{Friend, Progress, Share, ShareError, SharePlay};
use leptos::{prelude::*, task::spawn_local};

use super::{
    cover::{Cover, Introduction, Rounds},
    friend::FriendGames,
    pictures,
    send_back::{SendBack, Sender},
};
use crate::{
    fetch::fetch,
    guest::Entrance,
    map::fetch_map,
    memory,
    play::Play,
    players::Avatar,
    text::{Text, afar, create, general, room},
    widgets::{Button, ConfirmButton},
};

/// A share that came by `link` is sealed, and its results go back by themselves.
#[component]
pub fn SharePage(address: String, link: Option<Link>) -> impl IntoView {
    let loaded = RwSignal::new(None);
    spawn_local(async move { loaded.set(Some(load(&address, link).await)) });
    move || {
        match loaded.get() {
        None => view! { <Entrance title=afar::FOR_YOU><p role="status">{afar::LOADING.live()}</p></Entrance> }.into_any(),
        Some(Err(why)) => view! {
            <Entrance title=general::APP_NAME>
                <p class="notice bad" role="alert">{why.live()}</p>
                {(why == afar::NOT_LOADED).then(|| view! { <Button label=afar::TRY_AGAIN kind="primary" on_press=|| _ = window().location().reload() /> })}
            </Entrance>
        }
        .into_any(),
        Some(Ok(share)) => view! { <Shared share link /> }.into_any(),
    }
    }
}

async fn load(address: &str, link: Option<Link>) -> Result<Share, Text> {
    let bytes = match (fetch(address, None).await, link) {
        (Some((200, sealed)), Some(link)) => link.open(Sealed::Share, &sealed).map_err(|_| afar::BROKEN)?,
        (Some((200, bytes)), None) => bytes,
        (Some((404, _)), _) => return Err(afar::GONE),
        _ => return Err(if link.is_some() { afar::NOT_LOADED } else { afar::BROKEN }),
    };
    let mut share = Share::from_bytes(&bytes)
        .map_err(|error| if error == ShareError::Newer { afar::NEWER } else { afar::BROKEN })?;
    for round in &mut share.rounds {
        let jpeg = std::mem::take(&mut round.jpeg);
        round.puzzle.picture.iter().for_each(|picture| pictures::keep(picture.clone(), &jpeg));
    }
    share.needs_map().then(fetch_map);
    Ok(share)
}

#[component]
fn Shared(share: Share, link: Option<Link>) -> impl IntoView {
    let (key, share) = (StoredValue::new(format!("share-{}", share.id)), StoredValue::new(share));
    // With whether it has only just begun.
    let progress = RwSignal::new(memory::recall::<Progress>(&key.read_value()).map(|progress| (progress, false)));
    let begin = move |friend: Friend| progress.set(Some((Progress::new(friend), true)));
    let hand_over = move || {
        memory::remember(&key.read_value(), &None::<Progress>);
        memory::remember("name", &"");
        progress.set(None);
    };
    move || match progress.get() {
        None => view! { <Cover share><Introduction on_done=begin /></Cover> }.into_any(),
        Some((progress, is_new)) => {
            let games = FriendGames::new(SharePlay::new(share.get_value(), progress), key.get_value());
            view! { <Playing share games link is_new on_hand_over=hand_over /> }.into_any()
        }
    }
}

#[component]
fn Playing(
    share: StoredValue<Share>,
    games: FriendGames,
    link: Option<Link>,
    is_new: bool,
    #[prop(into)] on_hand_over: Callback<()>,
) -> impl IntoView {
    let (round, sender) = (RwSignal::new(is_new.then_some(0)), link.map(|link| Sender::start(games, link)));
    let due = move || games.with(|play| play.due_round()).flatten();
    let Friend { name, look, .. } = games.with(|play| play.friend().clone())?;
    let name = StoredValue::new(name);
    let go_on = move |label: Text| {
        due().map(
            |due| view! { <Button label icon="arrow-right" kind="primary" on_press=move || round.set(Some(due)) /> },
        )
    };
    let afterwards = move || {
        sender.inspect(|sender| sender.send());
        let is_set = share.read_value().rounds.len() > 1;
        view! {
            {go_on(room::NEXT_ROUND)}
            {due().is_none().then(|| view! { <SendBack share games sender /> })}
            {(is_set && due().is_none()).then(|| view! { <Button label=afar::ALL_ROUNDS on_press=move || round.set(None) /> })}
        }
    };
    Some(move || {
        match round.get().and_then(|round| games.with(|play| play.open(round))?) {
        Some(opened) => {
            let of_set = opened.round;
            let caption = move || {
                let number = of_set.map(|(round, count)| view! { <span class="note">{move || create::ROUND.of(format!("{}/{count}", round + 1))}</span> });
                view! { <div class="whose"><Avatar look /> <span class="whose-name">{name.get_value()}</span> {number}</div> }
            };
            let on_leave = Some(Callback::new(move |()| round.set(None)));
            view! { <Play driver=Arc::new(games) opened on_leave caption afterwards /> }.into_any()
        }
        None => view! {
            <Cover share>
                <Rounds share games on_look=move |index| round.set(Some(index)) />
                {go_on(afar::GO_ON)}
                <SendBack share games sender />
                <ConfirmButton label=afar::SOMEONE_ELSE sure=afar::SOMEONE_ELSE_SURE icon="user-plus" on_sure=on_hand_over />
            </Cover>
        }
        .into_any(),
    }
    })
}
