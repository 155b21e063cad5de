use std::{net::SocketAddr, sync::Arc, time::Instant};

use jogak_api::{Fault, Interface};
use jogak_conversation::{MAX_CONVERSATIONS, NewsSignal};
use jogak_puzzle::PictureId;
use jogak_room::{RateLimit, Runner};
use parking_lot::Mutex;
use tokio::sync::Semaphore;

use crate::{Addresses, ListInterfaces, Secrets};

/// At this rate, trying half of all codes takes eleven days.
const WRONG_CODES: RateLimit = RateLimit::new(20, 2_000);

/// Each file's name, media type and gzipped bytes.
pub type GuestPage = &'static [(&'static str, &'static str, &'static [u8])];
/// Gives a picture's JPEG. It is only ever asked for that of a round that has been started.
pub type Pictures = Box<dyn Fn(&PictureId) -> Option<Vec<u8>> + Send + Sync>;

/// What a server carries, and where.
pub struct ServerSetup {
    pub runner: Arc<Runner>,
    /// The server keeps it beating, and closes it, for distant guests too.
    pub news_signal: NewsSignal,
    pub secrets: Secrets,
    pub page: GuestPage,
    pub pictures: Pictures,
    /// The server keeps them up to date, and has the room saved when they change.
    pub addresses: Arc<Mutex<Addresses>>,
    pub interfaces: ListInterfaces,
}

/// What the server's tasks share with the app.
pub(crate) struct ServerState {
    pub setup: ServerSetup,
    /// The address for guests, or why there is none.
    pub shown: Mutex<Result<SocketAddr, Fault>>,
    /// As last seen, likeliest first.
    pub interfaces: Mutex<Vec<Interface>>,
    pub wrong_codes: Mutex<RateLimit>,
    pub sockets: Arc<Semaphore>,
    opened: Instant,
}

impl ServerState {
    pub fn new(setup: ServerSetup) -> Self {
        Self {
            setup,
            shown: Mutex::new(Err(Fault::NoNetwork)),
            interfaces: Mutex::default(),
            wrong_codes: Mutex::new(WRONG_CODES),
            sockets: Arc::new(Semaphore::new(MAX_CONVERSATIONS)),
            opened: Instant::now(),
        }
    }

    pub fn uptime_ms(&self) -> u64 {
        self.opened.elapsed().as_millis() as u64
    }

    pub fn addresses(&self) -> Addresses {
        *self.setup.addresses.lock()
    }

    pub fn change_addresses(&self, change: impl FnOnce(&mut Addresses)) {
        let before = self.addresses();
        change(&mut self.setup.addresses.lock());
        if self.addresses() != before {
            self.touch();
        }
    }

    pub fn show(&self, shown: Result<SocketAddr, Fault>) {
        if std::mem::replace(&mut *self.shown.lock(), shown.clone()) != shown {
            self.touch();
        }
    }

    fn touch(&self) {
        self.setup.runner.with_room(|room| room.touch());
    }
}
