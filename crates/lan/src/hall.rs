use std::{
    net::SocketAddr,
    sync::Arc,
    time::{Duration, Instant},
};

use jogak_api::{
    Fault, HINT_TIME_LIMIT, Picture,
    room::{Interface, MAX_GUESTS},
};
use jogak_room::{Allowance, HintJob, Room};
use parking_lot::{Condvar, Mutex};
use tokio::sync::{Semaphore, watch};

use crate::{Addresses, Secrets};

/// The room's clock is wound several times a second. A longer gap means that the host was away.
pub(crate) const LONGEST_GAP: Duration = Duration::from_secs(2);
/// At this rate, trying half of all codes takes eleven days.
const WRONG_CODES: Allowance = Allowance::new(20, 2_000);
/// A guest who comes back may hold a dead socket beside the new one.
const MAX_SOCKETS: usize = 2 * MAX_GUESTS;

/// Each file's name, media type and gzipped bytes.
pub type GuestPage = &'static [(&'static str, &'static str, &'static [u8])];
/// Gives a picture's JPEG. It is only ever asked for that of the current round.
pub type Pictures = Box<dyn Fn(&Picture) -> Option<Vec<u8>> + Send + Sync>;

/// What the server's tasks share with the host.
pub(crate) struct Hall {
    pub secrets: Secrets,
    pub page: GuestPage,
    pub pictures: Pictures,
    pub addresses: Mutex<Addresses>,
    /// The address for guests, or why there is none.
    pub shown: Mutex<Result<SocketAddr, Fault>>,
    /// As last seen, likeliest first.
    pub interfaces: Mutex<Vec<Interface>>,
    pub wrong_codes: Mutex<Allowance>,
    pub sockets: Arc<Semaphore>,
    /// Has every socket look for news. False once the room has closed.
    pub pulse: watch::Sender<bool>,
    /// With the moment up to which its clock has run.
    room: Mutex<(Room, Instant)>,
    changed: Condvar,
    opened: Instant,
}

impl Hall {
    pub fn new(room: Room, secrets: Secrets, page: GuestPage, pictures: Pictures, addresses: Addresses) -> Self {
        Self {
            secrets,
            page,
            pictures,
            addresses: Mutex::new(addresses),
            shown: Mutex::new(Err(Fault::NoNetwork)),
            interfaces: Mutex::default(),
            wrong_codes: Mutex::new(WRONG_CODES),
            sockets: Arc::new(Semaphore::new(MAX_SOCKETS)),
            pulse: watch::Sender::new(true),
            room: Mutex::new((room, Instant::now())),
            changed: Condvar::new(),
            opened: Instant::now(),
        }
    }

    pub fn uptime_ms(&self) -> u64 {
        self.opened.elapsed().as_millis() as u64
    }

    /// Winds the room's clock first, so that a finish counts at the moment when it arrives.
    pub fn with_room<T>(&self, job: impl FnOnce(&mut Room) -> T) -> T {
        let (room, wound_to) = &mut *self.room.lock();
        let (version, passed_ms) = (room.version(), wound_to.elapsed().as_millis() as u64);
        *wound_to += Duration::from_millis(passed_ms);
        room.advance(if Duration::from_millis(passed_ms) > LONGEST_GAP { 0 } else { passed_ms });
        let answer = job(room);
        if room.version() != version {
            self.changed.notify_all();
        }
        answer
    }

    pub fn wait_for_change(&self, seen: u32, patience: Duration) {
        self.changed.wait_while_for(&mut self.room.lock(), |(room, _)| room.version() == seen, patience);
    }
}

pub(crate) fn work_out(mut job: HintJob) -> HintJob {
    let deadline = Instant::now() + HINT_TIME_LIMIT;
    job.work(&|| Instant::now() >= deadline);
    job
}
