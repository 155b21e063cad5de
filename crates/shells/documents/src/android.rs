//! On Android a file is a `content:` URI, which another app serves.

use std::{
    fs::File,
    io,
    path::{Path, PathBuf},
    sync::mpsc,
    thread,
};

use jogak_api::{Delivery, Fault};
use jogak_app::{OutgoingFile, PickedFile, Purpose};
use serde::Deserialize;
use url::Url;

use crate::{Address, staging::Staging};

/// Any call may block, on the user or on another app.
pub trait System: Clone + Send + 'static {
    fn cache_folder(&self) -> &Path;

    /// The permission to read where photos were taken.
    fn photo_permission(&self) -> Permission;

    fn ask_photo_permission(&self);

    /// Gives nothing if the user cancels.
    fn choose_photos(&self) -> io::Result<Vec<Url>>;

    /// Those that have reached the app since the last call.
    fn take_intents(&self) -> Vec<Intent>;

    fn describe(&self, uri: &Url) -> Description;

    /// Downloads a file that is in the cloud. What it gives may be a pipe.
    fn read(&self, uri: &Url) -> io::Result<File>;

    /// Shows the save dialog, which makes an empty file unless the user chooses one to overwrite.
    fn choose_target(&self, name: &str) -> io::Result<Option<Url>>;

    /// Empties the target, copies the file into it, and closes it. The other app keeps nothing sooner.
    fn copy(&self, file: &Path, target: &Url) -> io::Result<()>;

    fn delete(&self, uri: &Url) -> io::Result<()>;

    /// Returns as soon as the sheet is shown.
    fn show_share_sheet(&self, file: &Path) -> io::Result<()>;
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Permission {
    #[default]
    Unasked,
    Granted,
    Refused,
}

/// What another app, or the launcher, started us with.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Intent {
    /// In the sender's order. Another app may put any text here.
    pub uris: Vec<String>,
    /// It came with an activity that the system made anew, as for another font size.
    pub recreated: bool,
    /// It came from the list of recent apps.
    pub from_history: bool,
}

/// What the app that serves a URI says of it, if anything.
#[derive(Debug, Default, Deserialize)]
pub struct Description {
    pub name: Option<String>,
    pub size: Option<u64>,
}

/// For a launch.
pub fn remove_leftovers(system: &impl System) {
    staging(system).remove_leftovers();
}

/// Whoever has refused once is not asked again.
pub fn asks_photo_permission(system: &impl System) -> bool {
    system.photo_permission() == Permission::Unasked
}

/// A refused permission costs the photos' locations, not the photos.
pub fn pick_photos(system: &impl System) -> Result<Vec<PickedFile>, Fault> {
    // First, because Android decides what to blank out as it opens a file.
    if asks_photo_permission(system) {
        system.ask_photo_permission();
    }
    let uris = system.choose_photos().map_err(Fault::internal)?;
    Ok(open(system, uris.into_iter().filter_map(Address::from_url)))
}

/// The files that other apps have sent since the last call. Android also repeats the intent that first
/// started the app, whose files were opened then.
pub fn arrivals(system: &impl System) -> Vec<PickedFile> {
    let intents = system.take_intents().into_iter().filter(|intent| !intent.recreated && !intent.from_history);
    open(system, intents.flat_map(|intent| intent.uris).filter_map(|uri| Address::from_url(uri.parse().ok()?)))
}

/// Opens the files in turn on a thread, so that the host can show progress and be cancelled. It
/// keeps one file ahead: the right to open a URI does not last, but descriptors run out.
pub fn open(system: &impl System, addresses: impl IntoIterator<Item = Address>) -> Vec<PickedFile> {
    let location_withheld = system.photo_permission() != Permission::Granted;
    let (mut files, mut to_open) = (Vec::new(), Vec::new());
    for address in addresses {
        files.push(match address {
            Address::Path(path) => PickedFile::at(&path),
            Address::Content(uri) => {
                let name = system.describe(&uri).name.unwrap_or_else(|| name_in(&uri));
                let (sender, file) = mpsc::sync_channel(0);
                to_open.push((uri, sender));
                PickedFile { name, open: Box::new(|| file), location_withheld, path: None }
            }
        });
    }
    let system = system.clone();
    // A send fails once the user has cancelled, and then no more is downloaded.
    thread::spawn(move || {
        to_open.into_iter().try_for_each(|(uri, sender)| sender.send(system.read(&uri).map_err(Fault::unreadable)))
    });
    files
}

pub fn save(system: &impl System, file: OutgoingFile) -> io::Result<Delivery> {
    let name = file.name;
    match file.purpose {
        Purpose::Share => staging(system).share(file, |staged| system.show_share_sheet(staged)),
        Purpose::Keep => staging(system).save(file, |staged| match system.choose_target(name)? {
            Some(target) => replace(system, staged, &target).map(|()| Delivery::Saved),
            None => Ok(Delivery::Cancelled),
        }),
    }
}

/// Another app's file cannot be renamed over, so after a failure what it held is written back.
fn replace(system: &impl System, staged: &Path, target: &Url) -> io::Result<()> {
    let size = system.describe(target).size;
    let old = size.is_some_and(|size| size > 0).then(|| download(system, target, staged)).transpose()?;
    system.copy(staged, target).inspect_err(|_| match old {
        Some(old) => _ = system.copy(&old, target),
        None if size == Some(0) => _ = system.delete(target),
        None => {}
    })
}

fn download(system: &impl System, uri: &Url, beside: &Path) -> io::Result<PathBuf> {
    let path = beside.with_added_extension("old");
    io::copy(&mut system.read(uri)?, &mut File::create(&path)?)?;
    Ok(path)
}

fn staging(system: &impl System) -> Staging {
    Staging(system.cache_folder().join("outgoing"))
}

/// A document's id is often an escaped path, as in `primary%3ADownload%2Fcat.non`, but may be a mere number.
fn name_in(uri: &Url) -> String {
    let path = percent_encoding::percent_decode_str(uri.path()).decode_utf8_lossy();
    path.rsplit(['/', ':']).find(|part| !part.is_empty()).unwrap_or(uri.as_str()).into()
}
