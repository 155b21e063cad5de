use jogak_session::Player;
use leptos::prelude::*;

use super::{about::AboutButton, backup_and_bin::BackupAndBin};
use crate::{
    intake::Intake,
    players::{Avatar, PlayersSheet},
    settings::SettingsButton,
    share::RelaySettings,
    text::{file, general, home, players},
    widgets::{Icon, IconButton},
};

#[component]
pub fn Masthead(player: Memo<Option<Player>>) -> impl IntoView {
    let (intake, shows_players) = (Intake::get(), RwSignal::new(false));
    let who = move || match player.get() {
        Some(Player { name: Some(name), look, .. }) => view! { <Avatar look /> {name} }.into_any(),
        _ => view! { <Icon name="user" /> {players::WHO_PLAYS.live()} }.into_any(),
    };
    view! {
        <header class="masthead">
            <img src="icon.svg" alt="" draggable="false" />
            <div class="masthead-name">
                <h1>{general::APP_NAME.live()}</h1>
                <p class="note">{home::TAGLINE.live()}</p>
            </div>
            <button type="button" class="chip player" on:click=move |_| shows_players.set(true)>{who}</button>
            <IconButton label=file::OPEN icon="folder-open" on_press=move || intake.open_file() />
            <SettingsButton more=|| view! { <BackupAndBin /> <RelaySettings /> <AboutButton /> } />
        </header>
        <Show when=move || shows_players.get()>
            <PlayersSheet on_close=move || shows_players.set(false) />
        </Show>
    }
}
