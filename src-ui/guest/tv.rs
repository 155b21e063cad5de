use jogak_api::Invite;
use jogak_room::{Scoreboard, Stage};
use leptos::prelude::*;

use super::{seated::Offline, visit};
use crate::{
    fetch::fetch,
    settings::SettingsButton,
    text::Text,
    theatre::{InviteCard, ScreenTools, Theatre, WayIn, follow_with_sound},
    widgets::latest,
};

/// The stage, with no seat and no controls.
#[component]
pub fn Tv(board: Memo<Scoreboard>, trouble: Memo<Option<Text>>) -> impl IntoView {
    follow_with_sound(board);
    let fetched = latest(move || trouble.track(), |()| fetch_invite());
    let invite =
        Memo::new(move |last: Option<&Option<Invite>>| fetched.get().flatten().or_else(|| last.cloned().flatten()));
    let is_lobby = Memo::new(move |_| board.read().stage == Stage::Lobby);
    view! {
        <Theatre board tools=|| view! { <ScreenTools /> <SettingsButton /> } card=move || move || invite.get().map(|invite| view! { <InviteCard invite /> })>
            {move || invite.get().filter(|_| !is_lobby.get() && trouble.read().is_none()).map(|invite| view! { <WayIn invite /> })}
            <Offline trouble />
        </Theatre>
    }
}

async fn fetch_invite() -> Option<Invite> {
    let (_, json) = fetch(&format!("/room/{}/invite", visit::token()?), None).await?;
    serde_json::from_slice(&json).ok()
}
