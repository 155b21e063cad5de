//! Runs a test again, in a process of its own.

use std::{
    env,
    path::{Path, PathBuf},
    process::Command,
};

const MARK: &str = "JOGAK_CHILD";

pub fn is_this() -> bool {
    env::var_os(MARK).is_some()
}

/// `wrapper` is a command that ends by running its further arguments, or nothing. The child's
/// temporary files go in `folder`.
pub fn command(wrapper: &[&str], test: &str, folder: &Path) -> Command {
    let mut words = wrapper.iter().map(PathBuf::from).chain([env::current_exe().unwrap()]);
    let mut command = Command::new(words.next().unwrap());
    command.args(words).args(["--exact", test, "--nocapture", "--quiet"]).env(MARK, "1").env("TMPDIR", folder);
    command
}

/// Passes on what the child prints, and fails unless it ran its test and passed.
#[track_caller]
pub fn run(wrapper: &[&str], test: &str) {
    let folder = tempfile::tempdir().unwrap();
    let output = command(wrapper, test, folder.path()).output().unwrap();
    let [out, err] = [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    print!("{err}");
    assert!(output.status.success() && out.contains(" 1 passed"), "{}\n{out}", output.status);
}
