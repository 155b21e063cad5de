//! A disk that is really full, and a folder that really cannot be written.

use std::{
    collections::BTreeMap,
    ffi::OsString,
    fs::{self, Permissions},
    io::{self, ErrorKind, Read},
    os::unix::fs::PermissionsExt,
    path::Path,
    process::Command,
    thread,
};

use jogak_api::{Calls, Fault};
use tempfile::{NamedTempFile, TempDir};

use crate::{
    alone, child, is_long,
    rig::{Device, HOUSE, HOUSE_PICTURE, STALLS, item},
};

/// Mounts 8 MB of memory that only the child can see, as `small` among its temporary files.
const ON_A_SMALL_DISK: [&str; 6] = [
    "unshare",
    "--map-root-user",
    "--mount",
    "sh",
    "-c",
    r#"mkdir "$TMPDIR/small" && mount -t tmpfs -o size=8m tmpfs "$TMPDIR/small" && exec "$0" "$@""#,
];

fn used(folder: TempDir) -> Device {
    let device = Device::launch(folder);
    device.name_player("A");
    device.create("Old", "Seoul");
    device.start(HOUSE).paint(HOUSE_PICTURE);
    device
}

#[track_caller]
fn check_old_data(device: &Device, results: usize) {
    assert_eq!(device.app.shelf().unwrap().trouble, None);
    assert_eq!((device.titles(), device.names()), (vec!["Old".into()], vec!["A".into()]));
    assert_eq!(device.ranks(HOUSE).len(), results);
}

/// The disk has room again when this is dropped.
fn fill(disk: &Path) -> NamedTempFile {
    let mut ballast = NamedTempFile::new_in(disk).unwrap();
    let error = io::copy(&mut io::repeat(1).take(9_000_000), ballast.as_file_mut()).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::StorageFull);
    ballast
}

#[test]
fn a_full_disk_is_named_and_spares_the_old_data() {
    if !child::is_this() {
        let _alone = alone();
        let can_mount = Command::new("unshare").args(&ON_A_SMALL_DISK[1..3]).arg("true").output();
        if can_mount.is_ok_and(|output| output.status.success()) || is_long() {
            return child::run(&ON_A_SMALL_DISK, "disks::a_full_disk_is_named_and_spares_the_old_data");
        }
        return eprintln!("skipped: this system does not let `unshare` make a mount of our own");
    }
    let disk = std::env::temp_dir().join("small");
    let (device, other) = (used(TempDir::new_in(&disk).unwrap()), Device::of("B"));
    let (form, puzzles) = (device.form("New", ""), other.export(&other.create("Theirs", "")));
    let mut page = device.start(HOUSE);
    device.app.flush();
    let (last_backup, its_bytes) = (disk.join("backup.jogak"), other.back_up());
    fs::write(&last_backup, &its_bytes).unwrap();

    let ballast = fill(&disk);
    other.dialogs.will_save_to(&last_backup);
    assert_eq!(other.app.back_up(), Err(Fault::DiskFull));
    assert!(fs::read(&last_backup).unwrap() == its_bytes, "the last backup was changed");
    assert_eq!(device.app.add_player("C".into()), Err(Fault::DiskFull));
    assert_eq!(device.make(vec![form]), Err(Fault::DiskFull));
    for file in [puzzles, other.back_up(), STALLS.into()] {
        assert_eq!(device.refusal(&file), Fault::DiskFull);
    }
    assert_eq!(device.app.back_up(), Err(Fault::DiskFull));
    device.dialogs.will_save_to(&disk.join("house.jogak"));
    assert_eq!(device.app.export(item(HOUSE)), Err(Fault::DiskFull));
    page.despite(Fault::DiskFull).paint(HOUSE_PICTURE);
    assert_eq!(device.app.shelf().unwrap().trouble, Some(Fault::DiskFull));
    check_old_data(&Device::launch(device.crash_copy()), 1);
    drop(ballast);
    check_old_data(&device, 2);

    let (folder, ballast) = (device.quit(), fill(&disk));
    let devices = [folder, TempDir::new_in(&disk).unwrap()].map(Device::launch);
    for device in &devices {
        assert_eq!(device.app.shelf().unwrap().trouble, Some(Fault::DiskFull));
    }
    drop(ballast);
    let [old, new] = devices.map(Device::relaunch);
    check_old_data(&old, 2);
    assert_eq!(new.app.shelf().unwrap().trouble, None);
}

fn contents(folder: &TempDir) -> BTreeMap<OsString, Vec<u8>> {
    let files = fs::read_dir(folder).unwrap().map(Result::unwrap);
    files.map(|file| (file.file_name(), fs::read(file.path()).unwrap())).collect()
}

fn set_modes(folder: &TempDir, of_folder: u32, of_files: u32) {
    fs::set_permissions(folder, Permissions::from_mode(0o700)).unwrap();
    for file in fs::read_dir(folder).unwrap() {
        fs::set_permissions(file.unwrap().path(), Permissions::from_mode(of_files)).unwrap();
    }
    fs::set_permissions(folder, Permissions::from_mode(of_folder)).unwrap();
}

#[test]
fn a_read_only_folder_is_named_and_left_as_it_is() {
    let _alone = alone();
    // Permissions bind even root on a thread that has given up its capabilities, and on those that it starts.
    let unprivileged = thread::spawn(|| {
        caps::clear(None, caps::CapSet::Effective).unwrap();
        let sample = || used(TempDir::new().unwrap());
        for (of_folder, of_files) in [(0o500, 0o400), (0o500, 0o600), (0o700, 0o400), (0o000, 0o600)] {
            check_read_only(sample().quit(), of_folder, of_files);
        }
        let killed = sample();
        killed.app.flush();
        check_read_only(killed.crash_copy(), 0o500, 0o400);
    });
    unprivileged.join().unwrap();
}

fn check_read_only(folder: TempDir, of_folder: u32, of_files: u32) {
    let before = contents(&folder);
    set_modes(&folder, of_folder, of_files);
    let device = Device::launch(folder);
    let trouble = device.app.shelf().unwrap().trouble;
    assert!(matches!(trouble, Some(Fault::Unwritable { .. })), "{of_folder:o}, {of_files:o}: {trouble:?}");
    assert!(device.start(HOUSE).paint(HOUSE_PICTURE).is_cleared());

    let folder = device.quit();
    set_modes(&folder, 0o700, 0o600);
    assert!(contents(&folder) == before, "{of_folder:o}, {of_files:o}: the folder was changed");
    check_old_data(&Device::launch(folder), 1);
}
