//! Shares a room between threads, keeps its time and has it saved. It knows no transport.

use std::{
    sync::{
        Arc,
        mpsc::{self, RecvTimeoutError, Sender},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use parking_lot::Mutex;

use crate::{Room, RoomChange};

const TICK: Duration = Duration::from_millis(100);
/// A gap this long between two ticks means that the host was away.
pub const LONGEST_GAP: Duration = Duration::from_secs(2);

/// Each is called with the room locked, so nobody hears of a change before it returns.
pub trait Keeper: Send + Sync {
    /// Returns once the [urgent](RoomChange::is_urgent) changes are on disk.
    fn save(&self, room: &Room, changes: Vec<RoomChange>);

    /// The scoreboard may have changed.
    fn notify(&self);

    /// There is news for the guests that should not wait for the next check.
    fn notify_guests(&self) {}
}

pub struct Runner {
    /// With the moment up to which its clock has run.
    room: Mutex<(Room, Instant)>,
    keeper: Box<dyn Keeper>,
    /// It ends when the sender is dropped.
    ticker: Mutex<Option<(Sender<()>, JoinHandle<()>)>>,
}

impl Runner {
    pub fn start(room: Room, keeper: impl Keeper + 'static) -> Arc<Self> {
        let (room, keeper) = (Mutex::new((room, Instant::now())), Box::new(keeper));
        let runner = Arc::new(Self { room, keeper, ticker: Mutex::default() });
        let (shared, (stop, stopped)) = (Arc::downgrade(&runner), mpsc::channel());
        let tick = move || {
            while let (Err(RecvTimeoutError::Timeout), Some(runner)) = (stopped.recv_timeout(TICK), shared.upgrade()) {
                runner.with_room(|_| ());
            }
        };
        *runner.ticker.lock() = Some((stop, thread::spawn(tick)));
        runner
    }

    /// Once this returns, nothing is saved unless someone calls.
    pub fn stop_ticking(&self) {
        let Some((stop, ticker)) = self.ticker.lock().take() else { return };
        drop(stop);
        let _ = ticker.join();
    }

    /// Winds the room's clock first, so that a finish counts at the moment when it arrives.
    pub fn with_room<T>(&self, job: impl FnOnce(&mut Room) -> T) -> T {
        let (room, wound_to) = &mut *self.room.lock();
        let (version, passed_ms) = (room.version(), wound_to.elapsed().as_millis() as u64);
        let joint_version = room.joint_version();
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
        if room.joint_version() != joint_version {
            self.keeper.notify_guests();
        }
        answer
    }
}
