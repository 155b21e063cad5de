use std::{
    net::{IpAddr, SocketAddr},
    sync::{Arc, mpsc},
    thread::{self, JoinHandle},
};

use jogak_api::{Fault, Interface, Invite};
use parking_lot::Mutex;
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use crate::{
    ServerSetup, connections,
    listener::{self, BindRequest},
    state::ServerState,
};

/// A room on a thread of its own. If it is only dropped, the guests wait for it to come back.
pub struct Server {
    state: Arc<ServerState>,
    running: Mutex<Option<(UnboundedSender<BindRequest>, JoinHandle<()>)>>,
}

impl Server {
    /// From now on it listens at the best address that the device has, whenever it has one.
    pub fn new(setup: ServerSetup) -> Result<Self, Fault> {
        connections::raise_file_limit();
        let state = Arc::new(ServerState::new(setup));
        let (requests, to_do) = unbounded_channel();
        let (shared, mut runtime) = (state.clone(), tokio::runtime::Builder::new_current_thread());
        let serve =
            move || _ = runtime.enable_all().build().map(|runtime| runtime.block_on(listener::run(shared, to_do)));
        let thread = thread::Builder::new().name("room".into()).spawn(serve).map_err(cannot_listen)?;
        Ok(Self { state, running: Mutex::new(Some((requests, thread))) })
    }

    /// Looks at the interfaces without waiting for the next poll, and says where the room is then.
    pub fn listen(&self) -> Result<SocketAddr, Fault> {
        let (reply, answer) = mpsc::channel();
        if let Some((requests, _)) = &*self.running.lock() {
            let _ = requests.send(BindRequest { reply });
        } else {
            return Err(Fault::Gone);
        }
        answer.recv().map_err(cannot_listen)?
    }

    /// Moves to an interface that the invite offers.
    pub fn choose(&self, ip: IpAddr) -> Result<(), Fault> {
        self.offered().iter().find(|interface| interface.ip == ip).ok_or(Fault::Gone)?;
        self.state.change_addresses(|addresses| addresses.chosen = Some(ip));
        if self.listen()?.ip() == ip { Ok(()) } else { Err(cannot_listen(ip)) }
    }

    /// What guests are to open, unless the room has no network.
    pub fn address(&self) -> Option<SocketAddr> {
        self.state.shown.lock().clone().ok()
    }

    pub fn invite(&self) -> Result<Invite, Fault> {
        let address = self.state.shown.lock().clone()?;
        self.state.setup.secrets.invite(address, self.offered())
    }

    fn offered(&self) -> Vec<Interface> {
        if self.state.addresses().fixed.is_some() { Vec::new() } else { self.state.interfaces.lock().clone() }
    }

    /// Tells the guests that the room has closed, and frees the port.
    pub fn close(&self) {
        self.state.setup.news_signal.close();
        self.stop();
    }

    /// Frees the port without a word, so the guests keep trying it.
    pub fn stop(&self) {
        let running = self.running.lock().take();
        if let Some((requests, thread)) = running {
            drop(requests);
            let _ = thread.join();
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.stop();
    }
}

pub(crate) fn cannot_listen(cause: impl std::fmt::Display) -> Fault {
    Fault::CannotListen { detail: cause.to_string() }
}
