//! The photo box: photos that nobody has looked at, and the surprises that are dealt from them.

pub mod dealing;
mod filler;
mod sieve;
pub mod surprise;

use std::path::Path;

use jogak_api::{Fault, MAX_IN_BOX, MAX_PICKED, PhotoBox};
use jogak_puzzle::PictureId;
use walkdir::WalkDir;

pub(crate) use self::filler::Filler;
use crate::{App, PickedFile, events::Topic, play};

/// A folder also holds videos and sidecars, which are not worth a count.
const PHOTO_ENDINGS: [&str; 11] = ["jpg", "jpeg", "heic", "heif", "avif", "png", "webp", "gif", "tif", "tiff", "bmp"];

pub(crate) fn news(app: &App) -> PhotoBox {
    let filling = app.filler.filling();
    let (photos, bytes) = app.storage.with(|store| store.box_size()).unwrap_or_default();
    if photos > 0 {
        // The first surprise would otherwise wait for it.
        app.atlas_is_coming.call_once(|| _ = std::thread::spawn(jogak_places::prepare));
    }
    PhotoBox { photos, bytes, can_pick_folder: app.shell.can_pick_folder(), filling }
}

pub(crate) fn fill(app: &App, from_folder: bool) -> Result<(), Fault> {
    match from_folder {
        true => app.filler.take(app.shell.pick_folder().map_or_else(Vec::new, |folder| photos_in(&folder)), MAX_IN_BOX),
        false => app.filler.take(app.shell.pick_photos()?, MAX_PICKED),
    }
}

pub(crate) fn drop_photo(app: &App, picture: &PictureId) -> Result<(), Fault> {
    play::without(app, |_| true, |store| store.drop_from_box(picture))?;
    app.signals.raise(Topic::PhotoBox);
    Ok(())
}

pub(crate) fn empty(app: &App) -> Result<(), Fault> {
    app.filler.stop()?;
    app.flush();
    purge_unplayed(app, true)?;
    app.storage.with(|store| store.empty_box())?;
    app.filler.forget();
    Ok(())
}

/// Not while a room is open or a save is waiting, since their games are not in the store yet.
fn purge_unplayed(app: &App, with_days: bool) -> Result<(), Fault> {
    if crate::rooms::current(app).is_err() && app.writer.trouble().is_none() {
        app.storage.with(|store| store.purge_unplayed(with_days))?;
    }
    Ok(())
}

/// With its subfolders, but for hidden ones, where other programs keep their thumbnails and bins.
fn photos_in(folder: &Path) -> Vec<PickedFile> {
    let is_shown =
        |entry: &walkdir::DirEntry| entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".");
    let is_photo = |path: &Path| {
        path.extension().is_some_and(|end| PHOTO_ENDINGS.iter().any(|known| end.eq_ignore_ascii_case(known)))
    };
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_shown).flatten();
    entries.filter(|entry| is_photo(entry.path())).map(|entry| PickedFile::at(entry.path())).collect()
}
