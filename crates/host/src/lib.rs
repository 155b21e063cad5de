//! All that the app does, without a window. The Tauri shell passes its two commands to [`Host`],
//! and lends it the system's dialogs through [`Shell`].

mod backups;
mod calls;
mod chore;
mod collection;
mod design;
mod drafts;
mod drawings;
mod form;
mod game;
mod hints;
mod import;
mod incoming;
mod making;
mod nonogram_file;
mod opening;
mod parcels;
mod pictures;
mod players;
mod replace;
mod report;
mod room_keeper;
mod rooms;
mod saving;
mod sending;
mod shelf;
mod shell;
mod sittings;
mod standings;
mod storage;
mod table;
mod writer;

use std::{path::Path, sync::Arc, time::Duration};

use jogak_api::Fault;
use jogak_play::{Batch, View};
use parking_lot::Mutex;

use crate::{chore::Chores, drafts::Drafts, room_keeper::OpenRoom, storage::Storage, table::Table, writer::Writer};

pub use replace::replace_file;
pub use saving::{OutgoingFile, Purpose};
pub use shell::{Pasted, PickedFile, Shell, Venue};

/// Android takes an app whose input waits for five seconds to be hung.
const LONGEST_WAIT_FOR_A_RESULT: Duration = Duration::from_secs(2);

/// Dropping it waits until all is saved.
pub struct Host {
    shell: Box<dyn Shell>,
    storage: Arc<Storage>,
    writer: Writer,
    /// Input waits for this lock, so it is never held while the disk or a solver works.
    table: Mutex<Table>,
    /// Held throughout a call that changes who plays or what.
    seating: Mutex<()>,
    /// Held throughout a hint, so that the next one starts from the board that this one leaves.
    hinting: Mutex<()>,
    drafts: Drafts,
    chores: Chores,
    /// Dropped on the window or sent by another app, and not yet opened.
    waiting: Mutex<Vec<PickedFile>>,
    unconfirmed_backups: Mutex<Vec<backups::Unconfirmed>>,
    room: Mutex<Option<Arc<OpenRoom>>>,
}

impl Host {
    /// If the store in `data_folder` cannot be opened, the host saves nothing and its shelf says why.
    pub fn open(data_folder: &Path, shell: impl Shell + 'static) -> Self {
        Self::with(Storage::open(data_folder), shell)
    }

    /// Keeps nothing once it is dropped.
    pub fn in_memory(shell: impl Shell + 'static) -> Self {
        Self::with(Storage::in_memory(), shell)
    }

    fn with(storage: Storage, shell: impl Shell + 'static) -> Self {
        let storage = Arc::new(storage);
        let host = Self {
            shell: Box::new(shell),
            writer: Writer::spawn(storage.clone()),
            storage,
            table: Mutex::default(),
            seating: Mutex::default(),
            hinting: Mutex::default(),
            drafts: Drafts::default(),
            chores: Chores::default(),
            waiting: Mutex::default(),
            unconfirmed_backups: Mutex::default(),
            room: Mutex::default(),
        };
        collection::purge_bin(&host);
        sittings::restore(&host);
        rooms::restore(&host);
        host
    }

    /// Holds files until the page asks for them to be opened. It reads nothing, so any thread may call it.
    pub fn receive(&self, files: Vec<PickedFile>) {
        self.waiting.lock().extend(files);
    }

    /// The input path: nothing slow runs here, except that a result is saved before it is shown.
    /// When saving starts to fail, one call says so. Its batch has been handled all the same.
    pub fn play(&self, batch: &Batch) -> Result<View, Fault> {
        let (view, has_just_ended) =
            self.table.lock().game().map(|game| (game.handle(batch, &self.writer), game.has_just_ended()))?;
        if has_just_ended {
            self.writer.flush_within(LONGEST_WAIT_FOR_A_RESULT);
        }
        self.writer.take_news().map_or(Ok(view), Err)
    }

    /// Waits until all play so far is saved, or has failed to be. The shelf tells of a failure.
    pub fn flush(&self) {
        if let Ok(game) = self.table.lock().game() {
            game.save_if_changed(&self.writer);
        }
        self.writer.flush();
    }

    /// Saves all that the app needs to go on, for when it may be ended without a word.
    pub fn suspend(&self) {
        self.flush();
        if let Ok(room) = rooms::current(self) {
            room.save();
        }
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        self.flush();
        if let Some(room) = self.room.get_mut() {
            room.put_away();
        }
    }
}
