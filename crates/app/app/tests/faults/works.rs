//! What a child does until it is killed, and what must be found afterwards.

use std::{fs, thread, time::Duration};

use jogak_api::Calls;
use jogak_file::{Listed, PuzzleFile};
use jogak_puzzle::{Label, Puzzle};
use jogak_question::Question;
use jogak_room::{HostMessage, RoomCommand};
use jogak_session::{Input, Phase};
use tempfile::TempDir;

use crate::{
    is_long,
    rig::{BRIDGE, Device, HOUSE, HOUSE_PICTURE, Wire, database, items},
};

pub struct Work {
    /// Never returns. Calls its argument when it is ready, and after each step.
    pub run: fn(&dyn Fn()),
    /// After this many steps the work repeats itself.
    pub cycle: usize,
    /// Opens what is left after so many steps were shown, and counts those that it holds whole.
    pub kept: fn(TempDir, usize) -> usize,
}

pub const PLAY: Work = Work { run: |tell| play(tell, pause), cycle: PLAY_CYCLE, kept: played };
pub const RUSH: Work = Work { run: |tell| play(tell, || ()), cycle: PLAY_CYCLE, kept: played };
pub const IMPORT: Work = Work { run: import, cycle: 2, kept: imported };
pub const MIGRATION: Work = Work { run: migrate, cycle: 2, kept: migrated };
pub const ROOM: Work = Work { run: host, cycle: 8, kept: hosted };
pub const RESTORE: Work = Work { run: restore, cycle: 2, kept: restored };

/// They win the house, after two moves and a surrender on the bridge.
const STROKES: [(u8, u8, u8); 7] = [(0, 2, 2), (1, 1, 3), (2, 0, 4), (3, 0, 1), (3, 3, 4), (4, 0, 1), (4, 3, 4)];
const BRIDGE_ACTIONS: usize = 3;
const PLAY_CYCLE: usize = BRIDGE_ACTIONS + STROKES.len();

/// Ten actions a second is faster than anyone taps.
fn pause() {
    thread::sleep(Duration::from_millis(if is_long() { 100 } else { 10 }));
}

fn play(tell: &dyn Fn(), pause: fn()) {
    let device = Device::launch(folder("ours"));
    device.play_as("A");
    let step = || (tell(), pause());
    step();
    loop {
        let mut bridge = device.start(BRIDGE);
        for _ in 1..BRIDGE_ACTIONS {
            bridge.move_homeward();
            step();
        }
        assert!(matches!(bridge.send([Input::GiveUp]).view.phase, Phase::Over { .. }));
        step();
        let mut house = device.start(HOUSE);
        for (row, from, to) in STROKES {
            house.stroke((row, from), (row, to));
            step();
        }
        assert!(house.is_cleared());
    }
}

fn played(root: TempDir, shown: usize) -> usize {
    let results_after = |actions| actions / PLAY_CYCLE * 2 + usize::from(actions % PLAY_CYCLE >= BRIDGE_ACTIONS);
    let device = reopen(&root, "ours");
    let (kept, results) = (count(&device, "actions"), device.ranks(BRIDGE).len() + device.ranks(HOUSE).len());
    assert!(results >= results_after(shown), "a result was shown at action {shown}, and only {kept} were kept");
    assert_eq!(results, results_after(kept));
    let strokes = (kept % PLAY_CYCLE).saturating_sub(BRIDGE_ACTIONS);
    assert_eq!(device.start(HOUSE).view.moves as usize, strokes);
    kept
}

/// Each step brings a set of two: made here from photos, or from another device's file.
fn import(tell: &dyn Fn()) {
    let (ours, theirs) = (Device::launch(folder("ours")), Device::new());
    let file = theirs.export(&theirs.create("", ""));
    let listed = jogak_file::read(&file).unwrap().puzzles.remove(0);
    tell();
    for number in 0.. {
        let set = ["a", "b"].map(|round| {
            let question = Some(Question { place: Label::typed(&format!("{round} {number}")), ..Question::default() });
            Listed { puzzle: Puzzle { question, ..listed.puzzle.clone() }, has_id: false, ..listed.clone() }
        });
        ours.receive(&jogak_file::write(&PuzzleFile { puzzles: set.into(), set: None }).unwrap());
        tell();
        ours.create_set(["a", "b"]);
        tell();
    }
}

fn imported(root: TempDir, _: usize) -> usize {
    let device = reopen(&root, "ours");
    let puzzles = whole_puzzles(&device);
    assert_eq!((puzzles % 2, count(&device, "pictures")), (0, puzzles), "half a set was kept");
    puzzles / 2
}

const STORE_1: &[u8] = include_bytes!("../stores/1/jogak.sqlite");

/// Each step opens another copy of a store of version 1.
fn migrate(tell: &dyn Fn()) {
    let old_folder = |number: usize| {
        let (folder, whole) = (folder(&number.to_string()), tempfile::NamedTempFile::new().unwrap());
        fs::write(&whole, STORE_1).unwrap();
        whole.persist(database(&folder)).unwrap();
        folder
    };
    // Made beforehand, so that the kill falls on the migration.
    let ready = Vec::from_iter((0..8).map(old_folder));
    tell();
    for folder in ready.into_iter().chain((8..).map(old_folder)) {
        let _device = Device::launch(folder);
        tell();
    }
}

/// The one that was cut short must be whole too.
fn migrated(root: TempDir, shown: usize) -> usize {
    for number in 0..=shown.min(7) {
        let device = reopen(&root, &number.to_string());
        assert_eq!(["puzzles", "attempts", "results"].map(|table| count(&device, table)), [6, 8, 5], "store {number}");
    }
    shown
}

/// Each step is a guest who has been told of their finish.
fn host(tell: &dyn Fn()) {
    let device = Device::launch(folder("ours"));
    device.app.open_room(items(&[&device.create("Trip", "")])).unwrap();
    let invite = device.app.invite().unwrap();
    // The round goes on for as long as this guest does not finish.
    let mut idler = Wire::join(&invite, "idle");
    [RoomCommand::Start, RoomCommand::StopWaiting]
        .into_iter()
        .for_each(|command| device.app.command_room(command).unwrap());
    idler.dealt();
    tell();
    for number in 0.. {
        let mut guest = Wire::knock(&invite, &format!("guest {number}"));
        guest.assemble();
        guest.until(|message| matches!(message, HostMessage::News { turn: Some(turn), .. } if matches!(turn.phase, Phase::Over { .. })).then_some(()));
        tell();
        thread::sleep(Duration::from_millis(10));
    }
}

fn hosted(root: TempDir, _: usize) -> usize {
    let device = reopen(&root, "ours");
    let finished = device.app.room().unwrap().unwrap().board.rows.iter().filter(|row| row.outcome.is_some()).count();
    assert_eq!(device.ranks(&device.shelved()[0].due.id.0).len(), finished);
    finished
}

/// Each step brings a player with a puzzle and a result.
fn restore(tell: &dyn Fn()) {
    let ours = Device::launch(folder("ours"));
    let backup = |number: usize| {
        let theirs = Device::of(&number.to_string());
        theirs.create("Theirs", "");
        theirs.start(HOUSE).paint(HOUSE_PICTURE);
        theirs.back_up()
    };
    // Made beforehand, so that the kill falls on our own store.
    let ready: Vec<_> = (0..4).map(backup).collect();
    tell();
    for backup in ready.into_iter().chain((4..).map(backup)) {
        ours.back_up();
        ours.open("backup", backup).unwrap();
        tell();
    }
}

fn restored(root: TempDir, _: usize) -> usize {
    let device = reopen(&root, "ours");
    let players = device.names().len();
    assert_eq!((whole_puzzles(&device), device.ranks(HOUSE).len()), (players, players), "half a backup was kept");
    assert_eq!(device.open("backup", device.back_up()).unwrap().unwrap().restored, Some(Default::default()));
    players
}

/// Under a name that the parent knows. The child's temporary files are in its own folder.
fn folder(name: &str) -> TempDir {
    tempfile::Builder::new().prefix(name).rand_bytes(0).disable_cleanup(true).tempdir().unwrap()
}

/// The store must open, be sound on every page, and have left nothing lying about.
fn reopen(root: &TempDir, name: &str) -> Device {
    let folder = TempDir::new().unwrap();
    if root.path().join(name).exists() {
        fs::rename(root.path().join(name), &folder).unwrap();
    }
    let device = Device::launch(folder);
    assert_eq!(device.app.shelf().unwrap().trouble, None);
    assert_eq!(query::<String>(&device, "PRAGMA integrity_check"), "ok");
    let mut files: Vec<_> = fs::read_dir(&device.folder).unwrap().map(|file| file.unwrap().file_name()).collect();
    files.sort();
    assert_eq!(files, ["jogak.lock", "jogak.sqlite", "jogak.sqlite-shm", "jogak.sqlite-wal"]);
    device
}

fn whole_puzzles(device: &Device) -> usize {
    let cards = Vec::from_iter(device.shelved().into_iter().flat_map(|item| device.app.rounds(item.id).unwrap()));
    assert!(cards.iter().all(|card| device.app.picture(card.picture.as_ref().unwrap()).is_some()));
    cards.len()
}

fn count(device: &Device, table: &str) -> usize {
    query::<u32>(device, &format!("SELECT count(*) FROM {table}")) as usize
}

fn query<T: rusqlite::types::FromSql>(device: &Device, sql: &str) -> T {
    rusqlite::Connection::open(database(&device.folder)).unwrap().query_row(sql, [], |row| row.get(0)).unwrap()
}
