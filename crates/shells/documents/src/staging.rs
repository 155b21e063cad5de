//! A phone takes a file as it is at that moment, so each is first written whole into a folder of ours.

use std::{
    fs::{self, DirEntry},
    io,
    path::{Path, PathBuf},
    time::Duration,
};

use jogak_api::Delivery;
use jogak_app::OutgoingFile;
use tempfile::TempDir;

const SAVING: &str = "saving";
/// Android lets other apps read this one, through `outgoing_files.xml`.
const SHARED: &str = "shared";

/// The app that is sent a file reads it when it likes, even after ours has ended.
const SHARED_FILE_LIFETIME: Duration = Duration::from_secs(24 * 60 * 60);

/// The folder that holds them all.
pub(crate) struct Staging(pub PathBuf);

impl Staging {
    /// The file, and whatever `hand_over` puts beside it, is deleted afterwards.
    pub fn save(
        &self,
        file: OutgoingFile,
        hand_over: impl FnOnce(&Path) -> io::Result<Delivery>,
    ) -> io::Result<Delivery> {
        let (_folder, path) = self.write(SAVING, file)?;
        hand_over(&path)
    }

    pub fn share(&self, file: OutgoingFile, show_sheet: impl FnOnce(&Path) -> io::Result<()>) -> io::Result<Delivery> {
        let (mut folder, path) = self.write(SHARED, file)?;
        show_sheet(&path)?;
        folder.disable_cleanup(true);
        Ok(Delivery::Offered)
    }

    /// For a launch, when no file is being saved.
    pub fn remove_leftovers(&self) {
        let _ = fs::remove_dir_all(self.0.join(SAVING));
        self.remove_old_shares();
    }

    /// Each file has a folder to itself, because the system shows its name.
    fn write(&self, kind: &str, file: OutgoingFile) -> io::Result<(TempDir, PathBuf)> {
        self.remove_old_shares();
        let parent = self.0.join(kind);
        fs::create_dir_all(&parent)?;
        let folder = TempDir::with_prefix_in("file-", parent)?;
        let path = folder.path().join(file.name);
        file.write_to(&path)?;
        Ok((folder, path))
    }

    fn remove_old_shares(&self) {
        let age = |entry: &DirEntry| entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        for entry in fs::read_dir(self.0.join(SHARED)).into_iter().flatten().flatten() {
            if age(&entry).is_some_and(|age| age > SHARED_FILE_LIFETIME) {
                let _ = fs::remove_dir_all(entry.path());
            }
        }
    }
}
