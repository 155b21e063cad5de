//! Writes an open room to the store: its results at once, and the rest every second.

use std::{
    net::{IpAddr, SocketAddr},
    sync::Arc,
    thread,
    time::{Duration, Instant, SystemTime},
};

use jogak_api::{Fault, folded_name, room::RoomNews};
use jogak_lan::{Addresses, Secrets, Server};
use jogak_room::{Finished, Room, SavedRoom};
use jogak_store::{Finish, GameId, GameSave, GuestResult, SavedGame};
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};

use crate::storage::Storage;

const GLANCE: Duration = Duration::from_millis(100);
const SNAPSHOT_INTERVAL: Duration = Duration::from_secs(1);
const LONGEST_WATCH: Duration = Duration::from_secs(1);

#[derive(Serialize, Deserialize)]
pub(crate) struct Snapshot {
    pub room: SavedRoom,
    pub secrets: Secrets,
    /// Where the guests' pages look for the room.
    pub address: Option<SocketAddr>,
    pub chosen: Option<IpAddr>,
    pub first_game: i64,
    /// In seconds of Unix time.
    pub saved_at: u64,
}

pub(crate) struct OpenRoom {
    pub server: Server,
    /// The ids of the room's games count from here, so saving one again does no harm.
    first_game: i64,
    books: Mutex<Books>,
    trouble: Mutex<Option<Fault>>,
}

struct Books {
    /// `None` once the room is closed or the app is ending.
    storage: Option<Arc<Storage>>,
    unsaved: Vec<GuestResult>,
    /// The room's version and addresses at the last try to write it, and when that was.
    saved: Option<((u32, Addresses), Instant)>,
}

impl OpenRoom {
    pub fn keep(server: Server, first_game: i64, storage: Arc<Storage>) -> Arc<Self> {
        let books = Books { storage: Some(storage), unsaved: Vec::new(), saved: None };
        let room = Arc::new(Self { server, first_game, books: Mutex::new(books), trouble: Mutex::default() });
        let kept = Arc::downgrade(&room);
        thread::spawn(move || {
            while kept.upgrade().map(|room| room.write(false)).is_some() {
                thread::sleep(GLANCE);
            }
        });
        room
    }

    pub fn watch(&self, seen: Option<u32>) -> RoomNews {
        if let Some(seen) = seen {
            self.server.wait_for_change(seen, LONGEST_WATCH);
        }
        let (version, board) = self.server.with_room(|room| (room.version(), room.scoreboard()));
        RoomNews { version, board, address: self.server.address(), trouble: self.trouble.lock().clone() }
    }

    pub fn save(&self) {
        self.write(true);
    }

    /// Lets go of the port and the store, and leaves the room to be resumed.
    pub fn put_away(&self) {
        self.server.stop();
        self.write(true);
        self.books.lock().storage = None;
    }

    pub fn close(&self) -> Result<(), Fault> {
        self.server.close();
        let books = &mut *self.books.lock();
        self.server.with_room(|room| self.collect_results(room, &mut books.unsaved));
        let storage = books.storage.take().ok_or(Fault::Gone)?;
        storage.with(|store| store.save_room(None::<&Snapshot>, &books.unsaved))
    }

    /// What fails to be written is tried again.
    fn write(&self, at_once: bool) {
        let books = &mut *self.books.lock();
        let Some(storage) = &books.storage else { return };
        let (saved, has_failed) = (books.saved, self.trouble.lock().is_some());
        let is_due = saved.is_none_or(|(_, at)| at.elapsed() >= SNAPSHOT_INTERVAL);
        let addresses = self.server.addresses();
        let to_write = self.server.with_room(|room| {
            let has_results = self.collect_results(room, &mut books.unsaved);
            let has_changed = saved.is_none_or(|(state, _)| state != (room.version(), addresses));
            (at_once || has_results || (is_due && (has_changed || has_failed))).then(|| (room.version(), room.save()))
        });
        let Some((version, room)) = to_write else { return };
        let (secrets, address) = (self.server.secrets().clone(), addresses.joined.or(addresses.latest));
        let chosen = addresses.chosen;
        let snapshot = Snapshot { room, secrets, address, chosen, first_game: self.first_game, saved_at: unix_time() };
        let written = storage.with(|store| store.save_room(Some(&snapshot), &books.unsaved));
        if written.is_ok() {
            books.unsaved.clear();
        }
        books.saved = Some(((version, addresses), Instant::now()));
        *self.trouble.lock() = written.err();
    }

    /// True if any game has ended since the last call.
    fn collect_results(&self, room: &mut Room, unsaved: &mut Vec<GuestResult>) -> bool {
        let earlier = unsaved.len();
        unsaved.extend(room.take_finished().into_iter().map(|finished| self.result(finished)));
        unsaved.len() > earlier
    }

    fn result(&self, Finished { round, seat, puzzle, name, by_maker, outcome, log, marks }: Finished) -> GuestResult {
        let id = GameId(self.first_game.wrapping_add(((round as i64) << 32) + seat.0 as i64));
        let game = SavedGame { id, puzzle, player: None, elapsed_ms: outcome.time_ms };
        let game = GameSave { game, logged: 0, entries: log, finish: Some(Finish { outcome, marks }) };
        GuestResult { folded: folded_name(&name), name, by_maker, game }
    }
}

pub(crate) fn unix_time() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs()
}
