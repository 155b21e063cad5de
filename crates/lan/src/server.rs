use std::{
    net::{IpAddr, SocketAddr},
    sync::{Arc, mpsc},
    thread::{self, JoinHandle},
    time::Duration,
};

use jogak_api::{
    Fault,
    room::{Door, Hear, Interface, Say},
};
use jogak_room::{Line, Room};
use parking_lot::Mutex;
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use crate::{
    Addresses, GuestPage, ListInterfaces, Pictures, Secrets, connections,
    hall::{Hall, work_out},
    porter::{self, Errand},
};

/// A room on a thread of its own. If it is only dropped, the guests wait for it to come back.
pub struct Server {
    hall: Arc<Hall>,
    own_line: Mutex<Line>,
    running: Mutex<Option<(UnboundedSender<Errand>, JoinHandle<()>)>>,
}

impl Server {
    /// From now on it listens at the best address that the device has, whenever it has one.
    pub fn new(
        room: Room,
        secrets: Secrets,
        page: GuestPage,
        pictures: Pictures,
        addresses: Addresses,
        interfaces: ListInterfaces,
    ) -> Result<Self, Fault> {
        connections::raise_file_limit();
        let hall = Arc::new(Hall::new(room, secrets, page, pictures, addresses));
        let (errands, to_do) = unbounded_channel();
        let (shared, mut runtime) = (hall.clone(), tokio::runtime::Builder::new_current_thread());
        let serve = move || {
            _ = runtime.enable_all().build().map(|runtime| runtime.block_on(porter::run(shared, interfaces, to_do)))
        };
        let thread = thread::Builder::new().name("room".into()).spawn(serve).map_err(cannot_listen)?;
        Ok(Self { hall, own_line: Mutex::new(Line::of_host()), running: Mutex::new(Some((errands, thread))) })
    }

    /// Looks at the interfaces without waiting for the next poll, and says where the room is then.
    pub fn listen(&self) -> Result<SocketAddr, Fault> {
        let (reply, answer) = mpsc::channel();
        if let Some((errands, _)) = &*self.running.lock() {
            let _ = errands.send(Errand { reply });
        } else {
            return Err(Fault::Gone);
        }
        answer.recv().map_err(cannot_listen)?
    }

    /// Moves to an interface that the door offers.
    pub fn choose(&self, ip: IpAddr) -> Result<(), Fault> {
        self.offered().iter().find(|interface| interface.ip == ip).ok_or(Fault::Gone)?;
        self.hall.addresses.lock().chosen = Some(ip);
        if self.listen()?.ip() == ip { Ok(()) } else { Err(cannot_listen(ip)) }
    }

    /// What guests are to open, unless the room has no network.
    pub fn address(&self) -> Option<SocketAddr> {
        self.hall.shown.lock().clone().ok()
    }

    pub fn addresses(&self) -> Addresses {
        *self.hall.addresses.lock()
    }

    pub fn secrets(&self) -> &Secrets {
        &self.hall.secrets
    }

    pub fn door(&self) -> Result<Door, Fault> {
        let address = self.hall.shown.lock().clone()?;
        self.hall.secrets.door(address, self.offered())
    }

    fn offered(&self) -> Vec<Interface> {
        if self.addresses().fixed.is_some() { Vec::new() } else { self.hall.interfaces.lock().clone() }
    }

    pub fn with_room<T>(&self, job: impl FnOnce(&mut Room) -> T) -> T {
        self.hall.with_room(job)
    }

    /// Returns at once unless the room is still at version `seen`.
    pub fn wait_for_change(&self, seen: u32, patience: Duration) {
        self.hall.wait_for_change(seen, patience);
    }

    /// The host's own seat, which needs no socket.
    pub fn play_along(&self, says: Vec<Say>) -> Vec<Hear> {
        let line = &mut *self.own_line.lock();
        for say in says {
            if let Some(job) = self.with_room(|room| room.hear(line, say)) {
                let job = work_out(job);
                self.with_room(|room| room.grant(line, job));
            }
        }
        self.with_room(|room| room.news(line))
    }

    /// Tells the guests that the room has closed, and frees the port.
    pub fn close(&self) {
        self.hall.pulse.send_replace(false);
        self.stop();
    }

    /// Frees the port without a word, so the guests keep trying it.
    pub fn stop(&self) {
        let running = self.running.lock().take();
        if let Some((errands, thread)) = running {
            drop(errands);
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
