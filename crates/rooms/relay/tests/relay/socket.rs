//! A host's or a guest's end of a room.

use std::net::TcpStream;

use jogak_relay_protocol::{
    Token,
    wire::{GuestId, HostFrame},
};
use tungstenite::{Error, HandshakeError, Message, WebSocket, client::IntoClientRequest};

use crate::http::{Answer, Http};

pub struct Socket(pub WebSocket<TcpStream>);

impl Http {
    pub fn open_socket(self, path: &str, headers: &[(&'static str, &str)]) -> Result<Socket, Box<Answer>> {
        let mut request = format!("ws://{}{path}", self.0).into_client_request().unwrap();
        for &(name, value) in headers {
            request.headers_mut().insert(name, value.parse().unwrap());
        }
        match tungstenite::client(request, self.connect()) {
            Ok((socket, _)) => Ok(Socket(socket)),
            Err(HandshakeError::Failure(Error::Http(response))) => {
                Err(Answer(response.map(Option::unwrap_or_default)).into())
            }
            Err(error) => panic!("{error}"),
        }
    }

    pub fn host(self, owner: Token) -> Socket {
        let path = format!("/rooms/{}/host", owner.id());
        self.open_socket(&path, &[("authorization", &format!("Bearer {owner}"))]).ok().unwrap()
    }

    pub fn try_guest(self, owner: Token) -> Result<Socket, Box<Answer>> {
        self.open_socket(&format!("/rooms/{}/guest", owner.id()), &[])
    }

    pub fn guest(self, owner: Token) -> Socket {
        self.try_guest(owner).ok().unwrap()
    }

    /// A guest whom the host has heard from.
    pub fn known_guest(self, owner: Token, host: &mut Socket) -> (Socket, GuestId) {
        let mut guest = self.guest(owner);
        guest.send(b"hello");
        let (id, hello) = host.data();
        assert_eq!(hello, b"hello");
        (guest, id)
    }
}

impl Socket {
    pub fn send(&mut self, bytes: &[u8]) {
        self.0.send(bytes.to_vec().into()).unwrap();
    }

    pub fn send_to(&mut self, guest: GuestId, bytes: &[u8]) {
        self.send(&HostFrame::Data(guest, bytes).to_bytes());
    }

    /// The error is the reason for the close, which is empty if the connection just broke.
    pub fn next(&mut self) -> Result<Vec<u8>, String> {
        loop {
            match self.0.read() {
                Ok(Message::Binary(bytes)) => return Ok(bytes.into()),
                Ok(Message::Close(frame)) => {
                    let _ = self.0.flush();
                    return Err(frame.map(|frame| frame.reason.to_string()).unwrap_or_default());
                }
                Ok(_) => {}
                Err(Error::Io(error)) if error.kind() == std::io::ErrorKind::WouldBlock => panic!("nothing came"),
                Err(_) => return Err(String::new()),
            }
        }
    }

    #[track_caller]
    pub fn data(&mut self) -> (GuestId, Vec<u8>) {
        match HostFrame::parse(&self.next().unwrap()) {
            Some(HostFrame::Data(guest, data)) => (guest, data.into()),
            other => panic!("{other:?}"),
        }
    }

    #[track_caller]
    pub fn assert_end_of(&mut self, guest: GuestId) {
        assert_eq!(HostFrame::parse(&self.next().unwrap()), Some(HostFrame::End(guest)));
    }

    #[track_caller]
    pub fn assert_closed(mut self, words: &str) {
        let reason = self.next().unwrap_err();
        assert!(reason.contains(words), "{reason:?}");
    }
}
