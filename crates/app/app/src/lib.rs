//! All that the app does, without a window. The Tauri shell passes its two commands to [`App`],
//! and lends it the system's dialogs through [`Shell`].

mod calls;
mod events;
mod files;
mod jobs;
mod library;
mod making;
mod photo_box;
mod play;
mod rooms;
mod sharing;
mod shell;
mod storage;
mod writer;

use std::{
    path::Path,
    sync::{Arc, Once, atomic::AtomicU32},
    time::SystemTime,
};

use jogak_api::Fault;
use jogak_session::{Batch, Update};
use parking_lot::Mutex;

use crate::{
    events::{Signals, Topic},
    files::backups::Unconfirmed,
    jobs::Jobs,
    library::bin::BinTimer,
    making::Drafts,
    photo_box::{Filler, surprise::NextSurprise},
    play::Screen,
    rooms::OpenRoom,
    storage::Storage,
    writer::Writer,
};

pub use files::{
    replace::replace_file,
    saving::{OutgoingFile, Purpose},
};
pub use shell::{Pasted, PickedFile, ServerConfig, Shell};

/// Dropping it waits until all is saved.
pub struct App {
    shell: Box<dyn Shell>,
    storage: Arc<Storage>,
    writer: Arc<Writer>,
    signals: Arc<Signals>,
    /// Input waits for this lock, so it is never held while the disk or a solver works.
    screen: Mutex<Screen>,
    /// How many times a game has been handed to a page.
    games_opened: AtomicU32,
    /// Held throughout a call that changes who plays or what.
    switching: Mutex<()>,
    /// Held throughout a hint, so that the next one starts from the board that this one leaves.
    hinting: Mutex<()>,
    drafts: Drafts,
    jobs: Jobs,
    /// Dropped on the window or sent by another app, and not yet opened.
    waiting: Mutex<Vec<PickedFile>>,
    unconfirmed_backups: Mutex<Vec<Unconfirmed>>,
    room: Mutex<Option<Arc<OpenRoom>>>,
    filler: Filler,
    next_surprise: Mutex<Option<NextSurprise>>,
    atlas_is_coming: Once,
    _bin_timer: BinTimer,
}

impl App {
    /// If the store in `data_folder` cannot be opened, the app saves nothing and its shelf says why.
    pub fn open(data_folder: &Path, shell: impl Shell + 'static) -> Self {
        Self::with(Storage::open(data_folder), shell)
    }

    /// Keeps nothing once it is dropped.
    pub fn in_memory(shell: impl Shell + 'static) -> Self {
        Self::with(Storage::in_memory(), shell)
    }

    fn with(storage: Storage, shell: impl Shell + 'static) -> Self {
        let (storage, signals) = (Arc::new(storage), Arc::<Signals>::default());
        let app = Self {
            shell: Box::new(shell),
            writer: Arc::new(Writer::spawn(storage.clone())),
            _bin_timer: BinTimer::start(storage.clone()),
            filler: Filler::start(storage.clone(), signals.clone()),
            next_surprise: Mutex::default(),
            atlas_is_coming: Once::new(),
            jobs: Jobs::new(signals.clone()),
            storage,
            signals,
            screen: Mutex::default(),
            games_opened: AtomicU32::default(),
            switching: Mutex::default(),
            hinting: Mutex::default(),
            drafts: Drafts::default(),
            waiting: Mutex::default(),
            unconfirmed_backups: Mutex::default(),
            room: Mutex::default(),
        };
        play::restore(&app);
        rooms::restore(&app);
        app
    }

    /// Holds files until the page asks for them to be opened. It reads nothing, so any thread may call it.
    pub fn receive(&self, files: Vec<PickedFile>) {
        self.waiting.lock().extend(files);
        self.signals.raise(Topic::Files);
    }

    /// The input path: nothing slow runs here, except that a result is saved before it is shown.
    /// When saving starts to fail, one call says so. Its batch has been handled all the same.
    pub fn play(&self, batch: &Batch) -> Result<Update, Fault> {
        let update = play::handle(self, batch).or_else(|| rooms::current(self).ok()?.play(batch)).ok_or(Fault::Gone)?;
        self.writer.take_news().map_or(Ok(update), Err)
    }

    /// Waits until all play so far is saved, or has failed to be. The shelf tells of a failure.
    pub fn flush(&self) {
        if let Ok(game) = self.screen.lock().game() {
            game.save_if_changed(&self.writer);
        }
        self.writer.flush();
    }

    /// Saves all that the app needs to go on, for when it may be ended without a word.
    pub fn suspend(&self) {
        if let Ok(room) = rooms::current(self) {
            room.save_clock();
        }
        self.flush();
    }

    /// Ends every wait for events, now and from now on, so that whoever waits lets go of the app.
    pub fn end_events(&self) {
        self.signals.end();
    }
}

impl Drop for App {
    fn drop(&mut self) {
        if let Some(room) = self.room.get_mut() {
            room.stop();
        }
        self.suspend();
    }
}

/// For a picture, a puzzle, a set, a game or a room. No other device will choose the same.
fn new_id() -> String {
    format!("{:032x}", rand::random::<u128>())
}

fn unix_time() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs()
}
