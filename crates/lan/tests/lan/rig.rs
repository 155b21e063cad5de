use std::{
    io,
    net::{IpAddr, SocketAddr, TcpStream},
    sync::Arc,
    thread,
    time::{Duration, Instant},
};

use jogak_api::{
    Picture,
    room::{Door, Hear, Interface, Say},
};
use jogak_lan::{Addresses, Secrets, Server};
use jogak_room::{Room, Round};
use parking_lot::Mutex;
use tungstenite::{Message, WebSocket};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// An interface's name, and the `x` of its address 127.0.0.x.
pub type Network = (&'static str, u8);

pub struct Device {
    pub server: Server,
    /// `None` while the system fails to list them.
    interfaces: Arc<Mutex<Option<Vec<Interface>>>>,
}

impl Device {
    pub fn new(addresses: Addresses, networks: &[Network]) -> Self {
        let puzzle = jogak_builtin::all().next().unwrap();
        let (card, scene, setup) = (puzzle.card.clone(), puzzle.scene.clone(), puzzle.setup.clone());
        let room = Room::new(vec![Round { card, scene, setup, by_host: false, alias: Picture("a".into()) }]).unwrap();
        let interfaces = Arc::new(Mutex::new(Some(list(networks))));
        let listed = interfaces.clone();
        let listed = Arc::new(move || listed.lock().clone().ok_or(io::Error::other("busy")));
        let page = &[("index.html", "text/html", b"page" as &[u8])];
        let server = Server::new(room, Secrets::random(), page, Box::new(|_| None), addresses, listed).unwrap();
        Self { server, interfaces }
    }

    pub fn switch_to(&self, networks: &[Network]) {
        *self.interfaces.lock() = Some(list(networks));
    }

    pub fn fail_to_list(&self) {
        *self.interfaces.lock() = None;
    }

    /// Waits without asking the server to look, so only its own polling can end the wait.
    pub fn until_on(&self, network: Option<Network>) {
        let deadline = Instant::now() + PATIENCE;
        while self.server.address().map(|address| address.ip()) != network.map(ip) {
            assert!(Instant::now() < deadline, "the room is at {:?}", self.server.address());
            thread::sleep(Duration::from_millis(20));
        }
    }

    pub fn door_on(&self, network: Network) -> Door {
        self.until_on(Some(network));
        self.server.door().unwrap()
    }
}

pub fn ip((_, last): Network) -> IpAddr {
    [127, 0, 0, last].into()
}

pub fn connect(address: SocketAddr) -> TcpStream {
    let stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream
}

/// Goes by the URL that the QR code holds, and returns once the guest is seated.
pub fn join(door: &Door, name: &str) -> WebSocket<TcpStream> {
    let (address, token) = door.url.strip_prefix("http://").unwrap().split_once("/#").unwrap();
    let url = format!("ws://{address}/room/{token}/socket");
    let (mut socket, _) = tungstenite::client(url, connect(address.parse().unwrap())).unwrap();
    let say = Say::Join { key: format!("{name:-<16}"), name: Some(name.into()) };
    socket.send(serde_json::to_string(&say).unwrap().into()).unwrap();
    loop {
        if let Message::Text(text) = socket.read().unwrap() {
            match serde_json::from_str(&text).unwrap() {
                Hear::News { .. } => return socket,
                Hear::Refused(fault) => panic!("{name}: {fault:?}"),
                _ => {}
            }
        }
    }
}

fn list(networks: &[Network]) -> Vec<Interface> {
    networks.iter().map(|&network| Interface { name: network.0.into(), ip: ip(network) }).collect()
}
