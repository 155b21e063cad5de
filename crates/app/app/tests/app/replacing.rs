use std::{
    fs::{self, Permissions},
    io::{self, Write},
    os::unix::fs::{PermissionsExt, symlink},
    path::Path,
};

use jogak_app::replace_file;
use tempfile::TempDir;

fn write(path: &Path, text: &str) {
    replace_file(path, |file| file.write_all(text.as_bytes())).unwrap();
}

fn mode(path: &Path) -> u32 {
    fs::metadata(path).unwrap().permissions().mode() & 0o777
}

#[test]
fn a_write_that_fails_halfway_leaves_the_old_file_and_nothing_else() {
    let folder = TempDir::new().unwrap();
    let [old, new] = ["old", "new"].map(|name| folder.path().join(name));
    write(&old, "the last backup");
    for path in [&old, &new] {
        let failed = replace_file(path, |file| file.write_all(b"half").and(Err(io::ErrorKind::StorageFull.into())));
        assert_eq!(failed.unwrap_err().kind(), io::ErrorKind::StorageFull);
    }
    assert_eq!(fs::read_to_string(old).unwrap(), "the last backup");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_new_file_has_the_usual_permissions_and_a_replaced_one_keeps_its_own() {
    let folder = TempDir::new().unwrap();
    let [usual, ours] = ["usual", "ours"].map(|name| folder.path().join(name));
    fs::write(&usual, "").unwrap();
    write(&ours, "a longer text");
    assert_eq!(mode(&ours), mode(&usual));

    fs::set_permissions(&ours, Permissions::from_mode(0o640)).unwrap();
    write(&ours, "short");
    assert_eq!((mode(&ours), fs::read_to_string(&ours).unwrap()), (0o640, "short".into()));
}

#[test]
fn a_link_stays_a_link_and_its_target_is_written() {
    let folder = TempDir::new().unwrap();
    let [link, target] = ["link", "target"].map(|name| folder.path().join(name));
    symlink(&target, &link).unwrap();
    for text in ["while there is no target", "and when there is"] {
        write(&link, text);
        assert_eq!((link.is_symlink(), fs::read_to_string(&target).unwrap()), (true, text.into()));
    }
}
