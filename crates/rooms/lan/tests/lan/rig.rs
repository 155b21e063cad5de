use std::{
    io,
    net::{IpAddr, SocketAddr, TcpStream},
    sync::Arc,
    thread,
    time::{Duration, Instant},
};

use jogak_api::{Interface, Invite};
use jogak_lan::{Addresses, Secrets, Server, ServerSetup};
use jogak_puzzle::{PictureId, builtin};
use jogak_room::{GuestMessage, HostMessage, Keeper, Room, RoomChange, Round, Runner};
use parking_lot::Mutex;
use tungstenite::{Message, WebSocket};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// An interface's name, and the `x` of its address 127.0.0.x.
pub type Network = (&'static str, u8);

pub struct Device {
    pub server: Server,
    pub runner: Arc<Runner>,
    /// `None` while the system fails to list them.
    interfaces: Arc<Mutex<Option<Vec<Interface>>>>,
}

struct KeepsNothing;

impl Keeper for KeepsNothing {
    fn save(&self, _: &Room, _: Vec<RoomChange>) {}

    fn notify(&self) {}
}

impl Device {
    pub fn new(addresses: Addresses, networks: &[Network]) -> Self {
        let round = Round::new(builtin::photos()[0].clone(), PictureId("a".into()));
        let runner = Runner::start(Room::new(vec![round]).unwrap(), KeepsNothing);
        let interfaces = Arc::new(Mutex::new(Some(list(networks))));
        let listed = interfaces.clone();
        let listed = Arc::new(move || listed.lock().clone().ok_or(io::Error::other("busy")));
        let page = &[("index.html", "text/html", b"page" as &[u8])];
        let (secrets, addresses) = (Secrets::random(), Arc::new(Mutex::new(addresses)));
        let setup = ServerSetup {
            runner: runner.clone(),
            news_signal: Default::default(),
            secrets,
            page,
            pictures: Box::new(|_| None),
            addresses,
            interfaces: listed,
        };
        Self { server: Server::new(setup).unwrap(), runner, interfaces }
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

    pub fn invite_on(&self, network: Network) -> Invite {
        self.until_on(Some(network));
        self.server.invite().unwrap()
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
pub fn join(invite: &Invite, name: &str) -> WebSocket<TcpStream> {
    let (address, token) = invite.url.strip_prefix("http://").unwrap().split_once("/#").unwrap();
    let url = format!("ws://{address}/room/{token}/socket");
    let (mut socket, _) = tungstenite::client(url, connect(address.parse().unwrap())).unwrap();
    let say = GuestMessage::Join { key: format!("{name:-<16}"), name: Some(name.into()) };
    socket.send(serde_json::to_string(&say).unwrap().into()).unwrap();
    loop {
        if let Message::Text(text) = socket.read().unwrap() {
            match serde_json::from_str(&text).unwrap() {
                HostMessage::News { .. } => return socket,
                HostMessage::Refused(fault) => panic!("{name}: {fault:?}"),
                _ => {}
            }
        }
    }
}

fn list(networks: &[Network]) -> Vec<Interface> {
    networks.iter().map(|&network| Interface { name: network.0.into(), ip: ip(network) }).collect()
}
