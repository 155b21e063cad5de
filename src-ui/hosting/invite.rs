use std::{net::SocketAddr, time::Duration};

use jogak_api::{Client, Interface, Invite};
use jogak_room::Scoreboard;
use leptos::{prelude::*, task::spawn_local};

use crate::{
    backend::Backend,
    text::room,
    widgets::{Fold, Icon, Pixels, Problem, Segments, latest, sleep, toast},
};

/// If no guest is in by then, the likely causes unfold.
const PATIENCE: Duration = Duration::from_secs(40);

/// The ways in, and what to check if nobody comes.
#[component]
pub fn InvitePanel(address: Memo<Option<SocketAddr>>, board: Memo<Scoreboard>) -> impl IntoView {
    let (invite, is_overdue) = (latest(move || address.get(), |_| Backend.invite()), RwSignal::new(false));
    spawn_local(async move {
        sleep(PATIENCE).await;
        is_overdue.try_set(true);
    });
    let is_worrying = Memo::new(move |_| is_overdue.get() && board.read().rows.iter().all(|row| row.is_host));
    let first_address = Memo::new(move |first: Option<&Option<_>>| first.copied().flatten().or(address.get()));
    let has_moved = move || first_address.get().zip(address.get()).is_some_and(|(first, now)| first != now);
    let shown = move || {
        Some(match invite.get()? {
            Ok(invite) => view! { <Ways invite is_worrying /> }.into_any(),
            Err(fault) => view! { <Problem fault=Some(fault) /> }.into_any(),
        })
    };
    view! {
        <div class="patch stack invite">
            <Show when=has_moved>
                <p class="notice" role="status"><Icon name="info" /> {room::MOVED.live()}</p>
            </Show>
            {shown}
        </div>
    }
}

#[component]
fn Ways(invite: Invite, is_worrying: Memo<bool>) -> impl IntoView {
    let Invite { url, qr, address, code, interfaces } = invite;
    let (first_half, second_half) = code.split_at(code.len() / 2);
    let options: Vec<_> =
        interfaces.into_iter().map(|Interface { name, ip }| (ip, format!("{name} {ip}").into())).collect();
    let networks = (options.len() > 1).then(|| {
        view! { <Segments label=room::NETWORK options value=address.ip() on_change=|ip| toast::attempt(Backend.move_room(ip)) /> }
    });
    view! {
        <h2>{room::SCAN.live()}</h2>
        <div class="qr" role="img" aria-label=room::QR.live() data-url=url>
            <Pixels board=qr />
        </div>
        <p class="note">{room::SAME_WIFI.live()}</p>
        <dl class="figures">
            <div><dt class="note">{room::OR_TYPE.live()}</dt> <dd>{address.to_string()}</dd></div>
            <div><dt class="note">{room::CODE.live()}</dt> <dd class="code">{format!("{first_half} {second_half}")}</dd></div>
        </dl>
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
    }
}
