//! iOS gives us a copy of each file, which is ours to delete, and takes a copy of each of ours.

use std::{
    collections::HashSet,
    fs, io,
    path::{Path, PathBuf},
};

use jogak_api::{Delivery, Fault};
use jogak_app::{OutgoingFile, PickedFile, Purpose};
use tempfile::NamedTempFile;

use crate::staging::Staging;

const DOCUMENTS: &str = "Documents";
const OUTGOING: &str = "Documents/Outgoing";
/// Where the copies are of files from other apps, from the photo picker and from the document picker.
const INBOX: &str = "Documents/Inbox";
const CACHES: &str = "Library/Caches";
const TEMPORARY: &str = "tmp";

/// Any call may block on the user.
pub trait System {
    /// The folder that holds all of the app's.
    fn container(&self) -> &Path;

    /// Copies each photo into the caches under its own name, and fails if any one of them does not load.
    /// Gives nothing if the user cancels.
    fn choose_photos(&self) -> io::Result<Vec<PathBuf>>;

    /// Asks where to save, and copies the file there as it is now. False if the user cancels.
    fn export(&self, within_documents: &Path) -> io::Result<bool>;

    /// Returns as soon as the sheet is shown.
    fn show_share_sheet(&self, file: &Path) -> io::Result<()>;

    fn exclude_from_backups(&self, folder: &Path) -> io::Result<()>;
}

/// For a launch: deletes what an ended app left, and keeps photos and names out of iCloud.
pub fn prepare(system: &impl System, data_folder: &Path) {
    staging(system).remove_leftovers();
    for copy in files_in(system, CACHES) {
        let _ = fs::remove_file(copy);
    }
    for folder in [data_folder, &system.container().join(OUTGOING)] {
        // The next launch tries again.
        let _ = fs::create_dir_all(folder).and_then(|()| system.exclude_from_backups(folder));
    }
}

/// A photo that fails spares the others.
pub fn pick_photos(system: &impl System) -> Vec<PickedFile> {
    let (paths, failure) = match system.choose_photos() {
        Ok(paths) => (paths, None),
        Err(error) => (files_in(system, CACHES), Some(Fault::PhotoNotLoaded { detail: error.to_string() })),
    };
    let mut seen = HashSet::new();
    let photos = paths.iter().map(|path| {
        if seen.insert(path) {
            open(system, path)
        } else {
            PickedFile::new(&path.file_name().unwrap_or_default().to_string_lossy(), Err(Fault::SameName))
        }
    });
    photos.chain(failure.map(|fault| PickedFile::new("", Err(fault)))).collect()
}

/// The files that other apps have sent, by name. We are not told of one that starts the app, so all
/// that lie in the inbox count too, and one that we are told of may have been taken already.
pub fn arrivals(system: &impl System, announced: Vec<PathBuf>) -> Vec<PickedFile> {
    let mut paths = [announced, files_in(system, INBOX)].concat();
    paths.sort_by(|one, other| one.file_name().cmp(&other.file_name()));
    paths.iter().filter(|path| path.try_exists().unwrap_or(true)).map(|path| open(system, path)).collect()
}

/// A copy is moved aside at once, so that it is found only once, and deleted when it has been opened or passed over.
pub fn open(system: &impl System, path: &Path) -> PickedFile {
    let file = PickedFile::at(path);
    if ![INBOX, CACHES, TEMPORARY].iter().any(|folder| is_within(path, &system.container().join(folder))) {
        return file;
    }
    let move_aside = |folder: PathBuf| {
        fs::create_dir_all(&folder)?;
        let aside = NamedTempFile::new_in(folder)?.into_temp_path();
        fs::rename(path, &aside).map(|()| aside)
    };
    let aside = move_aside(system.container().join(TEMPORARY));
    PickedFile::opened_by(&file.name, || aside.and_then(fs::File::open).map_err(Fault::unreadable))
}

pub fn save(system: &impl System, file: OutgoingFile) -> io::Result<Delivery> {
    match file.purpose {
        Purpose::Share => staging(system).share(file, |staged| system.show_share_sheet(staged)),
        Purpose::Keep => staging(system).save(file, |staged| {
            let path = staged.strip_prefix(system.container().join(DOCUMENTS)).map_err(io::Error::other)?;
            Ok(if system.export(path)? { Delivery::Saved } else { Delivery::Cancelled })
        }),
    }
}

fn staging(system: &impl System) -> Staging {
    Staging(system.container().join(OUTGOING))
}

/// By name, and without the folders, which are the web view's and the system's.
fn files_in(system: &impl System, folder: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(system.container().join(folder)).into_iter().flatten().flatten();
    let mut files: Vec<_> = entries.map(|entry| entry.path()).filter(|path| path.is_file()).collect();
    files.sort();
    files
}

/// By real paths, since iOS spells one folder both `/var` and `/private/var`.
fn is_within(path: &Path, folder: &Path) -> bool {
    matches!((path.canonicalize(), folder.canonicalize()), (Ok(path), Ok(folder)) if path.starts_with(&folder))
}
