//! The ways in, and what to check if nobody comes.

use std::time::Duration;

use jogak_api::{AfarInvite, Client, Fault, Interface, Invite, RoomNews};
use jogak_room::{Scoreboard, Stage};
use leptos::{prelude::*, task::spawn_local};

use super::afar::AfarButton;
use crate::{
    backend::Backend,
    text::room,
    theatre::{InviteCard, WayIn},
    widgets::{Fold, Icon, Problem, Segments, Sheet, latest, sleep, toast},
};

/// If no guest is in by then, the likely causes unfold.
const PATIENCE: Duration = Duration::from_secs(40);

#[derive(Clone, Copy)]
pub struct Invitation {
    latest: ReadSignal<Option<Result<Invite, Fault>>>,
    has_moved: Signal<bool>,
    pub afar: Memo<Option<AfarInvite>>,
}

pub fn watch_invite(news: Memo<RoomNews>) -> Invitation {
    let address = Memo::new(move |_| news.read().address);
    let first = Memo::new(move |first: Option<&Option<_>>| first.copied().flatten().or(address.get()));
    let has_moved = Signal::derive(move || first.get().zip(address.get()).is_some_and(|(first, now)| first != now));
    Invitation {
        latest: latest(move || address.get(), |_| Backend.invite()),
        has_moved,
        afar: Memo::new(move |_| news.read().afar.clone()),
    }
}

#[component]
pub fn InvitePanel(invite: Invitation, board: Memo<Scoreboard>) -> impl IntoView {
    let is_overdue = RwSignal::new(false);
    spawn_local(async move {
        sleep(PATIENCE).await;
        is_overdue.try_set(true);
    });
    let is_worrying = Memo::new(move |_| {
        is_overdue.get() && invite.afar.read().is_none() && board.read().rows.iter().all(|row| row.is_host)
    });
    let shown = move || {
        Some(match invite.latest.get()? {
            Ok(invite) => view! { <InviteCard invite=invite.clone() /> <Help invite is_worrying /> }.into_any(),
            Err(fault) => view! { <Problem fault=Some(fault) /> }.into_any(),
        })
    };
    view! {
        <Show when=move || invite.has_moved.get()>
            <p class="notice" role="status"><Icon name="info" /> {room::MOVED.live()}</p>
        </Show>
        {shown}
        <div class="invite-afar"><AfarButton afar=invite.afar /></div>
    }
}

/// For after the lobby. It opens by itself if the room moves or loses its network.
#[component]
pub fn InviteButton(invite: Invitation, board: Memo<Scoreboard>) -> impl IntoView {
    let (is_open, is_lobby) = (RwSignal::new(false), Memo::new(move |_| board.read().stage == Stage::Lobby));
    Effect::new(move || {
        let is_cut_off = matches!(*invite.latest.read(), Some(Err(_))) && invite.afar.read_untracked().is_none();
        let needs_telling = is_cut_off || invite.has_moved.get();
        is_open.set(needs_telling && !is_lobby.get_untracked());
    });
    view! {
        <Show when=move || !is_lobby.get()>
            <button type="button" class="invite-button" on:click=move |_| is_open.set(true)>
                <span class="spoken">{room::INVITE.live()}</span>
                {move || Some(match invite.latest.get()? {
                    Ok(invite) => view! { <WayIn invite /> }.into_any(),
                    Err(_) => view! { <Icon name="globe" /> }.into_any(),
                })}
            </button>
        </Show>
        <Show when=move || is_open.get()>
            <Sheet title=room::INVITE on_close=move || is_open.set(false)><InvitePanel invite board /></Sheet>
        </Show>
    }
}

#[component]
fn Help(invite: Invite, is_worrying: Memo<bool>) -> impl IntoView {
    let Invite { address, interfaces, .. } = invite;
    let options: Vec<_> =
        interfaces.into_iter().map(|Interface { name, ip }| (ip, format!("{name} {ip}").into())).collect();
    let networks = (options.len() > 1).then(|| {
        view! { <Segments label=room::NETWORK options value=address.ip() on_change=|ip| toast::attempt(Backend.move_room(ip)) /> }
    });
    view! {
        <div class="invite-help">
            <p class="note"><Icon name="tv" /> {move || room::TV.of(address)}</p>
            <Fold label=room::NOBODY is_open=is_worrying>
                <div class="stack">
                    <ul class="note causes">
                        <li>{room::CAUSE_WIFI.live()}</li>
                        <li>{room::CAUSE_VPN.live()}</li>
                        <li>{move || room::CAUSE_FIREWALL.of(address.port())}</li>
                        <li>{room::CAUSE_ISOLATION.live()}</li>
                    </ul>
                    {networks}
                </div>
            </Fold>
        </div>
    }
}
