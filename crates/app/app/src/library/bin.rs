//! Deleting, and clearing out what has waited long enough.

use std::{
    sync::{
        Arc,
        mpsc::{self, RecvTimeoutError, Sender},
    },
    thread::{self, JoinHandle},
    time::Duration,
};

use jogak_api::{Fault, Item};
use jogak_puzzle::ItemId;

use super::shelf::Viewer;
use crate::{App, play, storage::Storage};

/// Long after the first screen, so that a launch never waits for it.
const FIRST_PURGE_AFTER: Duration = Duration::from_secs(20);
const PURGE_INTERVAL: Duration = Duration::from_secs(6 * 60 * 60);

/// Purges the bin now and then, until it is dropped.
pub(crate) struct BinTimer(Option<(Sender<()>, JoinHandle<()>)>);

pub(crate) fn delete(app: &App, item: &ItemId) -> Result<(), Fault> {
    let puzzles = match item {
        ItemId::Puzzle(id) => vec![id.clone()],
        ItemId::Set(id) => app.storage.with(|store| store.set(id))?.map(|set| set.rounds).unwrap_or_default(),
    };
    play::without(app, |game| puzzles.contains(&game.puzzle.id), |store| store.delete(item))
}

/// What cannot be read is left out.
pub(crate) fn list(app: &App) -> Result<Vec<Item>, Fault> {
    let viewer = Viewer::new(app)?;
    Ok(app.storage.with(|store| store.bin())?.iter().filter_map(|item| viewer.item(item).ok()).collect())
}

impl BinTimer {
    pub fn start(storage: Arc<Storage>) -> Self {
        let (stop, stopped) = mpsc::channel();
        let purge = move || {
            let mut wait = FIRST_PURGE_AFTER;
            while stopped.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
                // If this fails, it all waits until the next time.
                let _ = storage.with(|store| store.purge_bin());
                wait = PURGE_INTERVAL;
            }
        };
        Self(Some((stop, thread::spawn(purge))))
    }
}

impl Drop for BinTimer {
    /// The thread holds the data folder's lock, which the next app may want at once.
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.0.take() {
            drop(stop);
            let _ = thread.join();
        }
    }
}
