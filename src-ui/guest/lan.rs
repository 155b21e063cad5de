use jogak_room::{HostMessage, Refusal};
use leptos::{prelude::*, task::spawn_local};
use wasm_bindgen::JsValue;
use web_sys::WebSocket;

use super::{Carrier, Heard, Seat};
use crate::fetch::fetch;

/// The host's own socket, on the local network.
pub struct Lan {
    pub token: String,
}

impl Carrier for Lan {
    fn room(&self) -> String {
        self.token.clone()
    }

    fn address(&self) -> Option<String> {
        Some(format!("ws://{}/room/{}/socket", window().location().host().ok()?, self.token))
    }

    fn opened(&mut self, _: &WebSocket) -> Heard {
        Heard::Connected
    }

    fn read(&mut self, _: &WebSocket, data: JsValue) -> Heard {
        Heard::Json(data.as_string().unwrap_or_default())
    }

    fn write(&mut self, socket: &WebSocket, json: &str) {
        let _ = socket.send_with_str(json);
    }

    /// A failed socket does not say why. This tells a room that is gone from a host who is away.
    fn lost(&mut self, seat: Seat) {
        let path = format!("/room/{}", self.token);
        spawn_local(async move {
            if let Some((404, _)) = fetch(&path, None).await {
                seat.hear(HostMessage::Refused(Refusal::Closed.into()));
            }
        });
    }
}
