use jogak_api::{Invite, Qr};
use leptos::prelude::*;

use crate::text::room;

#[component]
pub fn InviteCard(invite: Invite) -> impl IntoView {
    let (address, code) = (invite.address.to_string(), spaced(&invite.code));
    view! {
        <div class="invite">
            <h2>{room::SCAN.live()}</h2>
            <div class="qr" role="img" aria-label=room::QR.live() data-url=invite.url>{draw(invite.qr)}</div>
            <p class="note">{room::SAME_WIFI.live()}</p>
            <dl>
                <div><dt class="note">{room::OR_TYPE.live()}</dt> <dd>{address}</dd></div>
                <div><dt class="note">{room::CODE.live()}</dt> <dd class="code">{code}</dd></div>
            </dl>
        </div>
    }
}

/// The same in a corner, for whoever comes late.
#[component]
pub fn WayIn(invite: Invite) -> impl IntoView {
    let (address, code) = (invite.address.to_string(), spaced(&invite.code));
    view! {
        <span class="way-in">
            <span class="small-qr">{draw(invite.qr)}</span>
            <small>{address} <br /> {room::CODE.live()} " " {code}</small>
        </span>
    }
}

fn draw(Qr { side, dark }: Qr) -> impl IntoView {
    let d = String::from_iter(dark.into_iter().map(|module| format!("M{} {}h1v1h-1z", module % side, module / side)));
    view! { <svg class="pixels" aria-hidden="true" viewBox=format!("0 0 {side} {side}")><path d=d /></svg> }
}

fn spaced(code: &str) -> String {
    code.split_at_checked(code.len() / 2).map_or(code.into(), |(first, second)| format!("{first} {second}"))
}
