//! Keeps a guest connected, through sleep, lost Wi-Fi and a restart of the host.

use std::{cell::Cell, rc::Rc, time::Duration};

use jogak_room::{Guest, HostMessage, Memory, Refusal};
use leptos::{ev, prelude::*, task::spawn_local};
use wasm_bindgen::prelude::*;
use web_sys::{BinaryType, MessageEvent, WebSocket};

use super::{Seat, visit};
use crate::{
    memory,
    widgets::{listen, now, sleep},
};

const SILENCE_CHECK_INTERVAL: Duration = Duration::from_millis(200);
const RETRY_DELAY: Duration = Duration::from_secs(1);
/// The host speaks to a seat every second, unless it is busy with that seat's hint.
const LONGEST_SILENCE_MS: f64 = 8_000.0;

/// How a room's messages travel on a socket: bare on the local network, and sealed through a relay.
pub trait Carrier: 'static {
    /// Names the room in this browser's storage.
    fn room(&self) -> String;
    fn address(&self) -> Option<String>;
    fn opened(&mut self, socket: &WebSocket) -> Heard;
    fn read(&mut self, socket: &WebSocket, data: JsValue) -> Heard;
    fn write(&mut self, socket: &WebSocket, json: &str);
    /// After each connection that has ended.
    fn lost(&mut self, seat: Seat);
}

pub enum Heard {
    Nothing,
    /// The host is on the line.
    Connected,
    Json(String),
}

pub fn connect(carrier: impl Carrier) -> Seat {
    let key = format!("{}-{}", if visit::is_tv() { "stage" } else { "seat" }, carrier.room());
    let (current, carrier) = (StoredValue::new_local(None::<WebSocket>), StoredValue::new_local(carrier));
    let remembered = StoredValue::new(memory::recall::<Memory>(&key));
    let seat = Seat::new(remembered.get_value(), visit::is_tv(), move |messages, latest| {
        if remembered.read_value().as_ref() != Some(&latest) {
            memory::remember(&key, &latest);
            remembered.set_value(Some(latest));
        }
        let Some(socket) = current.get_value() else { return };
        // What fails to go is sent again on the next connection.
        for json in messages.iter().flat_map(serde_json::to_string) {
            carrier.write_value().write(&socket, &json);
        }
    });
    listen(ev::offline, move |_| _ = current.read_value().as_ref().map(WebSocket::close));

    spawn_local(async move {
        while seat.quietly(|guest| guest.is_shut_out()) == Some(false) {
            if let Some(socket) = carrier.with_value(Carrier::address).and_then(|address| WebSocket::new(&address).ok())
            {
                current.try_set_value(Some(socket.clone()));
                hold(seat, carrier, socket).await;
            }
            seat.change(Guest::disconnect);
            carrier.try_update_value(|carrier| carrier.lost(seat));
            sleep(RETRY_DELAY).await;
        }
    });
    seat
}

/// One connection, from its start to its end.
async fn hold(seat: Seat, carrier: StoredValue<impl Carrier, LocalStorage>, socket: WebSocket) {
    let (heard_at, own) = (Rc::new(Cell::new(now())), socket.clone());
    let on_event = Closure::<dyn Fn(MessageEvent)>::new({
        let heard_at = heard_at.clone();
        move |event: MessageEvent| {
            heard_at.set(now());
            let is_open = event.type_() == "open";
            match carrier.try_update_value(|carrier| {
                if is_open { carrier.opened(&own) } else { carrier.read(&own, event.data()) }
            }) {
                Some(Heard::Connected) => _ = seat.change(Guest::connect),
                Some(Heard::Json(json)) => seat
                    .hear(serde_json::from_str(&json).unwrap_or(HostMessage::Refused(Refusal::NotUnderstood.into()))),
                _ => {}
            }
        }
    });
    socket.set_binary_type(BinaryType::Arraybuffer);
    socket.set_onopen(Some(on_event.as_ref().unchecked_ref()));
    socket.set_onmessage(Some(on_event.as_ref().unchecked_ref()));

    // Someone with no seat gets no news.
    let is_outside =
        |guest: &mut Guest| guest.is_online() && (guest.needs_name || guest.board.is_none() && guest.fault.is_some());
    while socket.ready_state() <= WebSocket::OPEN
        && (now() - heard_at.get() < LONGEST_SILENCE_MS || seat.quietly(is_outside) == Some(true))
    {
        sleep(SILENCE_CHECK_INTERVAL).await;
    }
    socket.set_onopen(None);
    socket.set_onmessage(None);
    let _ = socket.close();
}
