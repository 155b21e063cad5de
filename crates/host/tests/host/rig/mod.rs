//! A host on a temporary data folder, with a user at its dialogs and a page in front of it.

mod dialogs;
mod keeper;
mod page;
mod wire;

use std::{fs, path::PathBuf};

use jogak_api::{Calls, Fault, Opened, PuzzleId};
use jogak_formats::{Format, Sheet};
use jogak_host::Host;
use jogak_nonogram::{Board, Puzzle};
use tempfile::TempDir;

pub use self::{
    dialogs::{Dialogs, picked},
    keeper::{ids, noise, png, resealed},
    page::Page,
    wire::{Wire, request},
};

pub const HOUSE: &str = "nonogram-house";
pub const HOUSE_PICTURE: &[&str] = &["..#..", ".###.", "#####", "##.##", "##.##"];
pub const BRIDGE: &str = "photo-night-bridge";
/// Has one solution, and line logic settles none of it.
pub const STALLS: &str = "4x4:1.1/1.1/1.1/2/2/2/1.1/2";

pub struct App {
    pub host: Host,
    pub dialogs: Dialogs,
    pub folder: TempDir,
}

impl App {
    pub fn new() -> Self {
        Self::launch(TempDir::new().unwrap())
    }

    pub fn signed_in(name: &str) -> Self {
        let app = Self::new();
        app.sign_in(name);
        app
    }

    pub fn launch(folder: TempDir) -> Self {
        let dialogs = Dialogs::default();
        Self { host: Host::open(folder.path(), dialogs.clone()), dialogs, folder }
    }

    pub fn quit(self) -> TempDir {
        self.folder
    }

    pub fn relaunch(self) -> Self {
        Self::launch(self.quit())
    }

    pub fn sign_in(&self, name: &str) -> String {
        self.host.sign_in(name.into()).unwrap()
    }

    pub fn start(&self, puzzle: &str) -> Page<'_> {
        Page::load(&self.host, self.host.start(PuzzleId(puzzle.into())).unwrap())
    }

    pub fn rejoin(&self) -> Page<'_> {
        Page::load(&self.host, self.host.rejoin().unwrap().expect("a game on screen"))
    }

    /// If it is a backup, the user agrees to restore it.
    pub fn open(&self, name: &str, content: impl AsRef<[u8]>) -> Result<Option<Opened>, Fault> {
        self.dialogs.will_pick(name, content.as_ref());
        match self.host.open_file()? {
            Some(opened) if !opened.backups.is_empty() => self.host.restore_backups(),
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
    let clues = Puzzle::of(&Board::from_rows(picture).unwrap()).unwrap();
    jogak_formats::write(&Sheet::new(clues), Format::Non)
}
