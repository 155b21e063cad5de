use std::fs;

use jogak_api::{Calls, Fault};
use jogak_app::App;
use tempfile::TempDir;

use crate::rig::{Device, Dialogs, HOUSE, STALLS, database, run_sql};

fn used_folder() -> TempDir {
    let device = Device::of("A");
    device.start(HOUSE).stroke((2, 0), (2, 3)).hint(false).unwrap();
    device.quit()
}

fn altered(change: impl FnOnce(&mut Vec<u8>)) -> TempDir {
    let folder = used_folder();
    let mut bytes = fs::read(database(&folder)).unwrap();
    change(&mut bytes);
    fs::write(database(&folder), bytes).unwrap();
    folder
}

fn after_sql(folder: TempDir, sql: &str) -> TempDir {
    run_sql(&folder, sql);
    folder
}

/// What the shelf says is wrong. The app must be playable all the same, and change no byte.
#[track_caller]
fn trouble_with(folder: TempDir) -> Fault {
    let before = fs::read(database(&folder)).unwrap();
    let device = Device::launch(folder);
    let trouble = device.app.shelf().unwrap().trouble.expect("some trouble");
    device.play_as("B");
    device.import(STALLS);
    assert_eq!(device.start(HOUSE).stroke((2, 0), (2, 4)).row(2), "#####");
    let folder = device.quit();
    assert!(fs::read(database(&folder)).unwrap() == before, "the database was changed");
    trouble
}

#[track_caller]
fn check_damaged(folder: TempDir) {
    let path = database(&folder).display().to_string();
    assert_eq!(trouble_with(folder), Fault::StoreDamaged { path });
}

#[test]
fn a_damaged_store_is_left_alone() {
    const PAGE: usize = 4096;
    check_damaged(altered(|bytes| bytes.truncate(bytes.len() / 2)));
    check_damaged(altered(|bytes| bytes[..16].fill(0)));
    check_damaged(altered(|bytes| bytes[PAGE..2 * PAGE].fill(0xff)));
    check_damaged(after_sql(used_folder(), "UPDATE device SET settings = '{'"));
}

#[test]
fn a_store_that_lacks_a_table_is_left_alone() {
    check_damaged(after_sql(used_folder(), "DROP TABLE results"));
}

#[test]
fn a_foreign_file_is_left_alone() {
    check_damaged(altered(|bytes| *bytes = b"Milk, eggs".repeat(100)));
    check_damaged(after_sql(TempDir::new().unwrap(), "CREATE TABLE notes (text)"));
}

#[test]
fn a_store_of_a_few_bytes_is_left_alone() {
    for length in [1, 2, 99, 511] {
        check_damaged(altered(|bytes| bytes.truncate(length)));
    }
}

#[test]
fn a_newer_store_is_left_alone() {
    assert_eq!(trouble_with(after_sql(used_folder(), "PRAGMA user_version = 1000")), Fault::Newer);
}

/// File permissions would not bind a test run as root, but the header's write version does.
#[test]
fn a_read_only_store_is_left_alone() {
    const WRITE_VERSION: usize = 18;
    assert!(matches!(trouble_with(altered(|bytes| bytes[WRITE_VERSION] = 3)), Fault::Unwritable { .. }));
}

#[test]
fn a_folder_that_is_in_use_or_cannot_be_made_is_reported() {
    let first = Device::of("A");
    for folder in [first.folder.path(), &database(&first.folder).join("below")] {
        let second = App::open(folder, Dialogs::default());
        assert!(matches!(second.shelf().unwrap().trouble, Some(Fault::Unwritable { .. })));
        second.add_player("B".into()).unwrap();
    }
    assert_eq!(first.relaunch().names(), ["A"]);
}
