//! The app when it is killed, when its disk fails, and when its input is too large. These are a
//! program of their own, because they start processes. See `docs/faults.md`.
#![cfg(target_os = "linux")]
#![allow(clippy::unwrap_used, reason = "a rig that cannot do its job should fail the test")]

mod child;
mod damage;
mod disks;
mod kills;
mod limits;
mod oversized;
#[allow(dead_code, unused_imports, reason = "these tests need only a part of it")]
#[path = "../app/rig/mod.rs"]
mod rig;
mod works;

use parking_lot::{Mutex, MutexGuard};

/// `cargo xtask faults` asks for the long versions.
fn is_long() -> bool {
    std::env::var_os("JOGAK_LONG_FAULTS").is_some()
}

/// A process that is being started holds all of our files for a moment, and with them the lock of
/// a data folder that another test has just closed.
fn alone() -> MutexGuard<'static, ()> {
    static TURN: Mutex<()> = Mutex::new(());
    TURN.lock()
}
