//! A real app on simulated phones, which keep to Android's and iOS's rules for files.
#![cfg(unix)]
#![allow(clippy::unwrap_used, reason = "a rig that cannot do its job should fail the test")]

mod android;
mod android_phone;
mod ios;
mod ios_phone;

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

use jogak_api::{Calls, Opened};
use jogak_app::{App, PickedFile};
use jogak_puzzle::PuzzleId;

const WITH_GPS: &[u8] = include_bytes!("../../../../media/photo/tests/files/gyeongbokgung.heic");
const PUZZLE_FILE: &[u8] = include_bytes!("../../../../media/jogak-file/tests/files/1.jogak");
const NONOGRAM: &[u8] = b"width 2\nheight 2\nrows\n2\n1\ncolumns\n2\n1\n";

fn house() -> PuzzleId {
    PuzzleId("nonogram-house".into())
}

fn titles(opened: &Opened) -> Vec<&str> {
    opened.puzzles.iter().map(|puzzle| puzzle.card.title.en.as_str()).collect()
}

/// A nonogram that no other `width` gives.
fn full_row(width: usize) -> Vec<u8> {
    format!("width {width}\nheight 1\nrows\n{width}\ncolumns\n{}", "1\n".repeat(width)).into()
}

/// What another device makes of a file, and the players that it has afterwards.
fn open_elsewhere(bytes: &[u8]) -> (Opened, Vec<String>) {
    let other = ios_phone::Iphone::new();
    let (app, path) = (other.launch(), other.path("file"));
    fs::write(&path, bytes).unwrap();
    app.receive(vec![PickedFile::at(&path)]);
    let opened = app.open_waiting().unwrap().unwrap();
    app.restore_backups().unwrap();
    (opened, app.players().unwrap().all.into_iter().filter_map(|player| player.name).collect())
}

fn named(app: App, name: &str) -> App {
    app.name_player(app.players().unwrap().owner, name.into(), false).unwrap();
    app
}

fn files_below(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_below(&path) } else { vec![path] }).collect()
}

fn let_two_days_pass(file: &Path) {
    let then = SystemTime::now() - Duration::from_secs(2 * 24 * 60 * 60);
    for path in file.ancestors().take(2) {
        File::open(path).unwrap().set_modified(then).unwrap();
    }
}
