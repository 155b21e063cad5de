//! A guest on the real socket.

use std::{
    io::{Read, Write},
    net::TcpStream,
    time::Duration,
};

use jogak_api::Invite;
use jogak_puzzle::games::{self, Content};
use jogak_room::{Deal, GuestMessage, HostMessage, Refusal, RoomError};
use jogak_session::Action;
use tungstenite::{Message, WebSocket, client::IntoClientRequest};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Wire(pub WebSocket<TcpStream>);

impl Wire {
    /// Fails with the status of the refusal.
    pub fn open(invite: &Invite, token: &str, origin: &str) -> Result<Self, u16> {
        let mut request = format!("ws://{}/room/{token}/socket", invite.address).into_client_request().unwrap();
        request.headers_mut().insert("Origin", origin.parse().unwrap());
        match tungstenite::client(request, connect(invite)) {
            Ok((socket, _)) => Ok(Self(socket)),
            Err(tungstenite::HandshakeError::Failure(tungstenite::Error::Http(reply))) => Err(reply.status().as_u16()),
            Err(other) => panic!("{other}"),
        }
    }

    pub fn join(invite: &Invite, name: &str) -> Self {
        let mut wire = Self::knock(invite, name);
        wire.until(|message| matches!(message, HostMessage::News { .. }).then_some(()));
        wire
    }

    /// Does not wait to be seated.
    pub fn knock(invite: &Invite, name: &str) -> Self {
        let (origin, token) = invite.url.split_once("/#").unwrap();
        let mut wire = Self::open(invite, token, origin).unwrap();
        wire.say(&GuestMessage::Join { key: format!("{name:-<16}"), name: Some(name.into()) });
        wire
    }

    pub fn say(&mut self, say: &GuestMessage) {
        self.0.send(serde_json::to_string(say).unwrap().into()).unwrap();
    }

    pub fn until<T>(&mut self, wanted: impl Fn(HostMessage) -> Option<T>) -> T {
        let deadline = std::time::Instant::now() + PATIENCE;
        loop {
            assert!(std::time::Instant::now() < deadline, "it never came");
            if let Message::Text(text) = self.0.read().unwrap()
                && let Some(found) = wanted(serde_json::from_str(&text).unwrap())
            {
                return found;
            }
        }
    }

    pub fn dealt(&mut self) -> Deal {
        self.until(|message| if let HostMessage::Deal(deal) = message { Some(*deal) } else { None })
    }

    /// Waits for a photo puzzle, and sends the moves that solve it.
    pub fn assemble(&mut self) -> Vec<Action> {
        let Deal { round, rules: Content::Photo(content), .. } = self.dealt() else { panic!("no photo puzzle") };
        let mut board = content.start;
        let moves = std::iter::from_fn(|| board.homeward_move().inspect(|&next| board.play(next).unwrap()));
        let actions = Vec::from_iter(
            moves.map(|next| Action::Board(games::Action::Photo(jogak_swap_puzzle::Action::Move(next)))),
        );
        self.say(&GuestMessage::Log { round, from: 0, actions: actions.clone() });
        actions
    }

    /// Waits for the verdict.
    pub fn guess(&mut self, round: usize, text: &str) {
        self.say(&GuestMessage::Guess { round, text: text.into() });
        self.until(|message| matches!(message, HostMessage::Judged(Ok(_))).then_some(()));
    }

    pub fn refusal(&mut self) -> Refusal {
        self.until(|hear| if let HostMessage::Refused(RoomError::Room(refusal)) = hear { Some(refusal) } else { None })
    }
}

/// `line` is a method and a path. Gives the status and the body.
pub fn request(invite: &Invite, line: &str, host: Option<&str>, body: &str) -> (u16, String) {
    let (mut stream, mut reply) = (connect(invite), Vec::new());
    let (host, length) = (host.map_or(invite.address.to_string(), String::from), body.len());
    let head = format!("{line} HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\nContent-Length: {length}");
    stream.write_all(format!("{head}\r\n\r\n{body}").as_bytes()).unwrap();
    stream.read_to_end(&mut reply).unwrap();
    let reply = String::from_utf8_lossy(&reply);
    (reply[9..12].parse().unwrap(), reply.split_once("\r\n\r\n").unwrap().1.into())
}

fn connect(invite: &Invite) -> TcpStream {
    let stream = TcpStream::connect(invite.address).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream
}
