//! Shares a room between threads, keeps its time and has it saved. It knows no transport.

use std::time::{Duration, Instant};

use parking_lot::Mutex;

use crate::{Room, RoomChange};

/// The room's clock is wound several times a second. A longer gap means that the host was away.
pub const LONGEST_GAP: Duration = Duration::from_secs(2);

/// Both are called with the room locked, so nobody hears of a change before they return.
pub trait Keeper: Send + Sync {
    /// Returns once the [urgent](RoomChange::is_urgent) changes are on disk.
    fn save(&self, room: &Room, changes: Vec<RoomChange>);

    /// The scoreboard may have changed.
    fn notify(&self);
}

pub struct Runner {
    /// With the moment up to which its clock has run.
    room: Mutex<(Room, Instant)>,
    keeper: Box<dyn Keeper>,
}

impl Runner {
    pub fn new(room: Room, keeper: impl Keeper + 'static) -> Self {
        Self { room: Mutex::new((room, Instant::now())), keeper: Box::new(keeper) }
    }

    /// Winds the room's clock first, so that a finish counts at the moment when it arrives.
    pub fn with_room<T>(&self, job: impl FnOnce(&mut Room) -> T) -> T {
        let (room, wound_to) = &mut *self.room.lock();
        let (version, passed_ms) = (room.version(), wound_to.elapsed().as_millis() as u64);
        *wound_to += Duration::from_millis(passed_ms);
        room.advance(if Duration::from_millis(passed_ms) > LONGEST_GAP { 0 } else { passed_ms });
        let answer = job(room);
        let changes = room.take_changes();
        if !changes.is_empty() {
            self.keeper.save(room, changes);
        }
        if room.version() != version {
            self.keeper.notify();
        }
        answer
    }
}
