use jogak_puzzle::PictureId;
use jogak_relay_protocol::{Broken, Channel, Hello, Link, MAX_CHANNEL_MESSAGE_BYTES, Packet, Side};
use js_sys::Uint8Array;
use leptos::prelude::*;
use wasm_bindgen::JsValue;
use web_sys::{Url, WebSocket};

use super::pictures;
use crate::{
    guest::{Carrier, Heard, Seat},
    widgets::{now, random_bytes},
};

/// The page shows that it is there by answering what it hears, since a hidden tab's timers sleep.
const ALIVE_INTERVAL_MS: f64 = 2_000.0;

/// A room's messages through a relay.
pub struct RelayCarrier {
    link: Link,
    hello: Hello,
    /// Once the host has answered the hello.
    channel: Option<Channel>,
    spoke_at: f64,
}

impl RelayCarrier {
    pub fn new(link: Link) -> Self {
        Self { link, hello: Hello::default(), channel: None, spoke_at: 0.0 }
    }

    fn send(&mut self, socket: &WebSocket, packet: Packet) {
        self.spoke_at = now();
        for frame in self.channel.iter_mut().flat_map(|channel| channel.seal(&packet.to_bytes())) {
            let _ = socket.send_with_u8_array(&frame);
        }
    }

    fn open(&mut self, socket: &WebSocket, frame: &[u8]) -> Result<Heard, Broken> {
        let Some(channel) = &mut self.channel else {
            let hosts = frame.try_into().map_err(|_| Broken)?;
            self.channel = Some(Channel::new(&self.link, Side::Guest, self.hello, hosts, MAX_CHANNEL_MESSAGE_BYTES));
            self.send(socket, Packet::Has(&pictures::names()));
            return Ok(Heard::Connected);
        };
        let message = channel.open(frame)?;
        if now() - self.spoke_at > ALIVE_INTERVAL_MS {
            self.send(socket, Packet::Alive);
        }
        match message.as_deref().map(Packet::parse).transpose()? {
            Some(Packet::Room(json)) => return Ok(Heard::Json(String::from_utf8_lossy(json).into())),
            Some(Packet::Picture { alias, jpeg }) => pictures::keep(PictureId(alias.into()), jpeg),
            _ => {}
        }
        Ok(Heard::Nothing)
    }
}

impl Carrier for RelayCarrier {
    fn room(&self) -> String {
        self.link.id.to_string()
    }

    fn address(&self) -> Option<String> {
        let url =
            Url::new_with_base(&format!("rooms/{}/guest", self.link.id), &window().location().href().ok()?).ok()?;
        Some(url.href().replacen("http", "ws", 1))
    }

    fn opened(&mut self, socket: &WebSocket) -> Heard {
        self.hello = random_bytes();
        let _ = socket.send_with_u8_array(&self.hello);
        Heard::Nothing
    }

    /// What does not open ends the connection, and the next one starts afresh.
    fn read(&mut self, socket: &WebSocket, data: JsValue) -> Heard {
        self.open(socket, &Uint8Array::new(&data).to_vec()).unwrap_or_else(|Broken| {
            let _ = socket.close();
            Heard::Nothing
        })
    }

    fn write(&mut self, socket: &WebSocket, json: &str) {
        self.send(socket, Packet::Room(json.as_bytes()));
    }

    fn lost(&mut self, _: Seat) {
        self.channel = None;
    }
}
