//! The copies of the database that a backup, a restore or a migration works on. They lie beside the
//! real one, because a phone has no other folder that is sure to be writable.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

/// The path of a file that is removed when this is dropped.
pub(crate) struct Scratch(pub PathBuf);

impl Scratch {
    const PURPOSES: [&str; 3] = ["backup", "new", "scratch"];

    /// Removes whatever a killed app left there.
    pub fn beside(database: &Path, purpose: &str) -> io::Result<Self> {
        let scratch = Self(with_ending(database, &format!(".{purpose}")));
        scratch.remove().map(|()| scratch)
    }

    /// Each is as large as the database.
    pub fn clear_all_beside(database: &Path) {
        Self::PURPOSES.iter().for_each(|purpose| drop(Self::beside(database, purpose)));
    }

    fn remove(&self) -> io::Result<()> {
        remove_journals(&self.0).and_then(|()| remove_if_there(&self.0))
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = self.remove();
    }
}

pub(crate) const JOURNALS: [&str; 3] = ["-journal", "-wal", "-shm"];

/// SQLite would play them into the next file of that name.
pub(crate) fn remove_journals(database: &Path) -> io::Result<()> {
    JOURNALS.iter().try_for_each(|ending| remove_if_there(&with_ending(database, ending)))
}

pub(crate) fn with_ending(path: &Path, ending: &str) -> PathBuf {
    let mut path = path.as_os_str().to_owned();
    path.push(ending);
    path.into()
}

fn remove_if_there(path: &Path) -> io::Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        removed => removed,
    }
}
