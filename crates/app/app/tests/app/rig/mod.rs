//! An app on a temporary data folder, with a user at its dialogs and a page in front of it.

mod dialogs;
mod friend;
mod library;
mod page;
mod photo_box;
mod wire;

use std::{
    fs,
    path::PathBuf,
    sync::atomic::{AtomicU32, Ordering::SeqCst},
};

use jogak_api::{Calls, Event, Fault, Opened};
use jogak_app::App;
use jogak_nonogram::{Board, Clues};
use jogak_nonogram_files::{FilePuzzle, Format};
use jogak_puzzle::PuzzleId;
use jogak_session::OpenGame;
use tempfile::TempDir;

pub use self::{
    dialogs::{Dialogs, picked},
    friend::{Friend, TestRelay},
    library::{item, items, jpeg, located, located_jpeg, noise, png, resealed, seeded_noise},
    page::{HINT, Page, on_grid},
    photo_box::{BUSAN, SEOUL},
    wire::{Wire, request},
};

pub const HOUSE: &str = "nonogram-house";
pub const HOUSE_PICTURE: &[&str] = &["..#..", ".###.", "#####", "##.##", "##.##"];
pub const BRIDGE: &str = "photo-night-bridge";
/// Has one solution, and line logic settles none of it.
pub const STALLS: &str = "4x4:1.1/1.1/1.1/2/2/2/1.1/2";

pub struct Device {
    pub app: App,
    pub dialogs: Dialogs,
    pub folder: TempDir,
    /// The number of the game that a page was given last.
    game: AtomicU32,
}

impl Device {
    pub fn new() -> Self {
        Self::launch(TempDir::new().unwrap())
    }

    /// Its owner has given this name.
    pub fn of(name: &str) -> Self {
        let device = Self::new();
        device.name_player(name);
        device
    }

    pub fn launch(folder: TempDir) -> Self {
        let dialogs = Dialogs::default();
        Self { app: App::open(folder.path(), dialogs.clone()), dialogs, folder, game: AtomicU32::default() }
    }

    pub fn quit(self) -> TempDir {
        self.folder
    }

    pub fn relaunch(self) -> Self {
        Self::launch(self.quit())
    }

    /// Names whoever is playing, who agrees to a merge.
    pub fn name_player(&self, name: &str) {
        self.app.name_player(self.app.players().unwrap().playing.id, name.into(), true).unwrap();
    }

    /// Hands the device to the player of that name, and gives their own spelling of it.
    pub fn play_as(&self, name: &str) -> String {
        let player = self.app.add_player(name.into()).unwrap();
        self.app.choose_player(player.id).unwrap();
        player.name.unwrap()
    }

    /// Of the players who have one, latest first.
    pub fn names(&self) -> Vec<String> {
        self.app.players().unwrap().all.into_iter().filter_map(|player| player.name).collect()
    }

    pub fn start(&self, puzzle: &str) -> Page<'_> {
        self.show(self.app.start(PuzzleId(puzzle.into())).unwrap())
    }

    pub fn rejoin(&self) -> Page<'_> {
        self.show(self.app.rejoin().unwrap().expect("a game on screen"))
    }

    pub fn show(&self, game: OpenGame) -> Page<'_> {
        self.game.store(game.number, SeqCst);
        Page::load(&self.app, game)
    }

    pub fn hints_left(&self) -> Result<u32, Fault> {
        self.app.hints_left(self.game.load(SeqCst))
    }

    /// Of the slow call under way.
    pub fn progress(&self) -> Option<f32> {
        self.app
            .events(None)
            .unwrap()
            .events
            .into_iter()
            .find_map(|event| if let Event::Progress(done) = event { done } else { None })
    }

    /// If it is a backup, the user agrees to restore it.
    pub fn open(&self, name: &str, content: impl AsRef<[u8]>) -> Result<Option<Opened>, Fault> {
        self.dialogs.will_pick(name, content.as_ref());
        match self.app.open_file()? {
            Some(opened) if !opened.backups.is_empty() => self.app.restore_backups(),
            opened => Ok(opened),
        }
    }

    /// Opens a file of one nonogram, and gives its id.
    pub fn import(&self, content: &str) -> String {
        self.open("puzzle.txt", content).unwrap().unwrap().puzzles.remove(0).card.id.0
    }

    /// The data folder as it would be found if the app were killed now.
    pub fn crash_copy(&self) -> TempDir {
        let copy = TempDir::new().unwrap();
        for file in fs::read_dir(&self.folder).unwrap().map(Result::unwrap) {
            if file.path().extension().is_some_and(|end| end == "sqlite" || end == "sqlite-wal") {
                fs::copy(file.path(), copy.path().join(file.file_name())).unwrap();
            }
        }
        copy
    }
}

pub fn database(folder: &TempDir) -> PathBuf {
    folder.path().join(jogak_store::FILE_NAME)
}

pub fn run_sql(folder: &TempDir, sql: &str) {
    rusqlite::Connection::open(database(folder)).unwrap().execute_batch(sql).unwrap();
}

/// A `.non` file of the picture's clues.
pub fn non(picture: &[impl AsRef<str>]) -> String {
    let clues = Clues::of(&Board::from_rows(picture).unwrap()).unwrap();
    jogak_nonogram_files::write(&FilePuzzle::new(clues), Format::Non)
}
