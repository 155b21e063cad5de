use jogak_api::{AfarInvite, Client, Fault, RelayFault};
use leptos::prelude::*;

use crate::{
    backend::Backend,
    share::{LinkToSend, RelayField},
    text::sharing,
    widgets::{Button, Icon, Problem, Sheet, latest},
};

#[component]
pub fn AfarButton(afar: Memo<Option<AfarInvite>>) -> impl IntoView {
    let is_open = RwSignal::new(false);
    view! {
        <Button label=sharing::INVITE icon="globe" on_press=move || is_open.set(true) />
        <Show when=move || is_open.get()>
            <Sheet title=sharing::INVITE on_close=move || is_open.set(false)><Invitation afar /></Sheet>
        </Show>
    }
}

/// For the stage, once the relay has been reached and while it is not.
#[component]
pub fn RelayLost(afar: Memo<Option<AfarInvite>>) -> impl IntoView {
    let is_connected = move || afar.read().as_ref().is_some_and(|afar| afar.is_connected);
    let was_connected = Memo::new(move |was: Option<&bool>| is_connected() || was == Some(&true));
    view! {
        <Show when=move || was_connected.get() && !is_connected()>
            <p class="notice" role="status"><Icon name="wifi-off" /> {sharing::RELAY_LOST.live()}</p>
        </Show>
    }
}

#[component]
fn Invitation(afar: Memo<Option<AfarInvite>>) -> impl IntoView {
    let has_relay = Trigger::new();
    let invited = latest(move || has_relay.track(), |()| Backend.invite_from_afar());
    let is_reaching = move || invited.read().is_none() || afar.read().as_ref().is_some_and(|afar| !afar.is_connected);
    let body = move || {
        Some(match invited.get()? {
            Ok(url) => view! { <p>{sharing::INVITE_NOTE.live()}</p> <LinkToSend url /> }.into_any(),
            Err(fault) => {
                let says = match fault {
                    Fault::Relay(RelayFault::NotSet) => {
                        view! { <p>{sharing::INVITE_NEEDS_RELAY.live()}</p> }.into_any()
                    }
                    fault => view! { <Problem fault=Some(fault) /> }.into_any(),
                };
                view! { {says} <RelayField on_saved=move || has_relay.notify() /> }.into_any()
            }
        })
    };
    view! {
        {body}
        <Show when=is_reaching><p class="note" role="status">{sharing::REACHING.live()}</p></Show>
    }
}
