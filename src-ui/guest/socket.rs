//! Keeps a guest connected, through sleep, lost Wi-Fi and a restart of the host.

use std::time::Duration;

use jogak_room::{Guest, HostMessage, Memory, Refusal};
use leptos::{ev, prelude::*, task::spawn_local};
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, WebSocket};

use super::{Seat, visit};
use crate::{
    memory,
    widgets::{listen, now, sleep},
};

const SILENCE_CHECK_INTERVAL: Duration = Duration::from_millis(200);
const RETRY_DELAY: Duration = Duration::from_secs(1);
/// The host speaks to a seat every second, unless it is busy with that seat's hint.
const LONGEST_SILENCE_MS: f64 = 8_000.0;

type Current = StoredValue<Option<WebSocket>, LocalStorage>;

pub fn connect(token: String) -> Seat {
    let (current, key): (Current, _) =
        (StoredValue::new_local(None), format!("{}-{token}", if visit::is_tv() { "stage" } else { "seat" }));
    let remembered = StoredValue::new(memory::recall::<Memory>(&key));
    let seat = Seat::new(remembered.get_value(), visit::is_tv(), move |messages, latest| {
        if remembered.read_value().as_ref() != Some(&latest) {
            memory::remember(&key, &latest);
            remembered.set_value(Some(latest));
        }
        let Some(socket) = current.get_value() else { return };
        for message in messages {
            // What fails to go is sent again on the next connection.
            let _ = serde_json::to_string(&message).map(|json| socket.send_with_str(&json));
        }
    });
    listen(ev::offline, move |_| _ = current.read_value().as_ref().map(WebSocket::close));

    spawn_local(async move {
        while seat.quietly(|guest| guest.is_shut_out()) == Some(false) {
            hold(seat, current, &token).await;
            seat.change(Guest::disconnect);
            // A failed socket does not say why. This tells a room that is gone from a host who is away.
            let path = format!("/room/{token}");
            spawn_local(async move {
                if let Some((404, _)) = visit::fetch(&path, None).await {
                    seat.hear(HostMessage::Refused(Refusal::Closed.into()));
                }
            });
            sleep(RETRY_DELAY).await;
        }
    });
    seat
}

/// One connection, from its start to its end.
async fn hold(seat: Seat, current: Current, token: &str) -> Option<()> {
    let socket = WebSocket::new(&format!("ws://{}/room/{token}/socket", window().location().host().ok()?)).ok()?;
    let heard_at = std::rc::Rc::new(std::cell::Cell::new(now()));
    let on_open = Closure::<dyn Fn()>::new(move || _ = seat.change(Guest::connect));
    let on_message = Closure::<dyn Fn(MessageEvent)>::new({
        let heard_at = heard_at.clone();
        move |event: MessageEvent| {
            heard_at.set(now());
            let message = serde_json::from_str(&event.data().as_string().unwrap_or_default());
            seat.hear(message.unwrap_or(HostMessage::Refused(Refusal::NotUnderstood.into())));
        }
    });
    socket.set_onopen(Some(on_open.as_ref().unchecked_ref()));
    socket.set_onmessage(Some(on_message.as_ref().unchecked_ref()));
    current.try_set_value(Some(socket.clone()));

    let is_outside = || {
        socket.ready_state() == WebSocket::OPEN
            && seat.quietly(|guest| guest.needs_name || guest.board.is_none() && guest.fault.is_some()) == Some(true)
    };
    while socket.ready_state() <= WebSocket::OPEN && (now() - heard_at.get() < LONGEST_SILENCE_MS || is_outside()) {
        sleep(SILENCE_CHECK_INTERVAL).await;
    }
    socket.set_onopen(None);
    socket.set_onmessage(None);
    socket.close().ok()
}
