//! A room through a real relay on loopback, as a distant guest's page meets it.

use std::{
    net::TcpStream,
    time::{Duration, Instant},
};

use jogak_api::Calls;
use jogak_relay::Limits;
use jogak_relay_protocol::{Channel, Link, MAX_CHANNEL_MESSAGE_BYTES, Packet, Side};
use jogak_room::{GuestMessage, HostMessage, Refusal, Stage};
use tungstenite::{Message, WebSocket};

use crate::{
    rig::{BRIDGE, Device, TestRelay},
    rooms::{open, start_round},
};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

struct Distant {
    socket: WebSocket<TcpStream>,
    channel: Channel,
    pictures: Vec<Vec<u8>>,
}

impl Distant {
    /// Tries until the host answers.
    fn connect(url: &str) -> Self {
        let (began, (relay, link)) = (Instant::now(), url.split_once('#').unwrap());
        let (link, address) =
            (link.parse::<Link>().unwrap(), relay.trim_start_matches("http://").trim_end_matches('/'));
        loop {
            assert!(began.elapsed() < PATIENCE, "the host never answered");
            let stream = TcpStream::connect(address).unwrap();
            stream.set_read_timeout(Some(Duration::from_secs(3))).unwrap();
            let mut socket = tungstenite::client(format!("ws://{address}/rooms/{}/guest", link.id), stream).unwrap().0;
            socket.send(vec![7; 16].into()).unwrap();
            if let Some(hello) = next_frame(&mut socket) {
                socket.get_ref().set_read_timeout(Some(PATIENCE)).unwrap();
                let channel =
                    Channel::new(&link, Side::Guest, [7; 16], hello.try_into().unwrap(), MAX_CHANNEL_MESSAGE_BYTES);
                return Self { socket, channel, pictures: Vec::new() };
            }
        }
    }

    fn join(url: &str) -> (Self, Vec<u8>) {
        let mut guest = Self::connect(url);
        let frame = guest.say(&GuestMessage::Join { key: "k".repeat(16), name: Some("이모".into()) });
        guest.until(|message| matches!(message, HostMessage::News { .. }).then_some(())).unwrap();
        (guest, frame)
    }

    fn seal(&mut self, message: &GuestMessage) -> Vec<u8> {
        self.channel.seal(&Packet::Room(&serde_json::to_vec(message).unwrap()).to_bytes()).remove(0)
    }

    fn say(&mut self, message: &GuestMessage) -> Vec<u8> {
        let frame = self.seal(message);
        self.socket.send(frame.clone().into()).unwrap();
        frame
    }

    /// `None` if the connection ends first.
    fn until<T>(&mut self, wanted: impl Fn(HostMessage) -> Option<T>) -> Option<T> {
        let began = Instant::now();
        loop {
            assert!(began.elapsed() < PATIENCE, "it never came");
            let Some(message) = self.channel.open(&next_frame(&mut self.socket)?).unwrap() else { continue };
            match Packet::parse(&message).unwrap() {
                Packet::Picture { jpeg, .. } => self.pictures.push(jpeg.into()),
                Packet::Room(json) => {
                    if let Some(found) = wanted(serde_json::from_slice(json).unwrap()) {
                        return Some(found);
                    }
                }
                // Or the host would hang up on its silence, which no test means.
                _ => _ = self.socket.send(self.channel.seal(&Packet::Alive.to_bytes()).remove(0).into()),
            }
        }
    }

    fn is_hung_up_on(&mut self) -> bool {
        self.until(|_| None::<()>).is_none()
    }
}

fn next_frame(socket: &mut WebSocket<TcpStream>) -> Option<Vec<u8>> {
    loop {
        if let Message::Binary(frame) = socket.read().ok()? {
            return Some(frame.into());
        }
    }
}

fn hosted(relay: &TestRelay) -> (Device, String) {
    let device = Device::new();
    device.app.set_relay(relay.url()).unwrap();
    open(&device, &[BRIDGE]);
    let url = device.app.invite_from_afar().unwrap();
    (device, url)
}

#[test]
fn a_distant_guest_gets_the_picture_only_with_its_round_and_keeps_their_seat_through_restarts() {
    let relay = TestRelay::start(Limits::default());
    let (device, url) = hosted(&relay);
    assert!(Distant::join(&url).0.pictures.is_empty());

    let (_relay, device) = (relay.restart(), device.relaunch());
    assert_eq!(device.app.invite_from_afar(), Ok(url.clone()));
    let mut guest = Distant::join(&url).0;
    start_round(&device);
    guest.until(|message| matches!(message, HostMessage::Deal(_)).then_some(())).unwrap();
    assert!(matches!(&guest.pictures[..], [jpeg] if image::load_from_memory(jpeg).is_ok()));
    let board = device.app.room().unwrap().unwrap().board;
    assert_eq!((board.players, board.stage), (1, Stage::Playing));

    device.app.close_room().unwrap();
    assert!(guest.until(|message| (message == HostMessage::Refused(Refusal::Closed.into())).then_some(())).is_some());
}

#[test]
fn a_frame_that_is_altered_repeated_or_from_an_earlier_connection_ends_its_connection_and_does_nothing() {
    let relay = TestRelay::start(Limits::default());
    let (device, url) = hosted(&relay);
    let (mut first, joining) = Distant::join(&url);
    first.socket.send(joining.clone().into()).unwrap();
    assert!(first.is_hung_up_on());

    let mut replaying = Distant::connect(&url);
    replaying.socket.send(joining.into()).unwrap();
    assert!(replaying.is_hung_up_on());

    let mut altering = Distant::connect(&url);
    let mut frame = altering.seal(&GuestMessage::Join { key: "x".repeat(16), name: Some("Other".into()) });
    frame[20] ^= 1;
    altering.socket.send(frame.into()).unwrap();
    assert!(altering.is_hung_up_on());
    let rows = device.app.room().unwrap().unwrap().board.rows;
    assert_eq!(Vec::from_iter(rows.iter().map(|row| (&*row.name, row.online))), [("이모", false)]);
}
