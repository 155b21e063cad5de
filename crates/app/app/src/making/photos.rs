//! From a photo's bytes to a draft.

use jogak_api::{Draft, Fault, Whereabouts};
use jogak_photo::{Location, MAX_BYTES, PhotoError, Unpacked};
use jogak_puzzle::Label;
use jogak_question::Spot;

use super::drafts::Original;
use crate::{App, files::incoming::Incoming, jobs::JobPart};

/// The slow half of a photo's way to a draft. `None` if cancelled.
pub(crate) fn unpack(file: Incoming, part: JobPart) -> Result<Option<Unpacked>, Fault> {
    let go_on = |done| {
        part.reach(done);
        !part.is_cancelled()
    };
    match Unpacked::of(&file.read(MAX_BYTES)?, &go_on) {
        Err(PhotoError::Cancelled) => Ok(None),
        unpacked => unpacked.map(Some).map_err(fault),
    }
}

pub(crate) fn draft(app: &App, photo: Unpacked, location_withheld: bool) -> Result<Draft, Fault> {
    let (thumbnail, import) = (photo.thumbnail().map_err(fault)?, photo.keep().map_err(fault)?);
    let whereabouts = match import.location.map(|Location { lat, lon }| Spot::new(lat, lon)) {
        Some(spot) => Whereabouts::At(spot, places_at(spot)),
        None if location_withheld => Whereabouts::Withheld,
        None => Whereabouts::NoGps,
    };
    let (date, taken) = (import.day(), import.taken);
    let original = Original::from(import.photo).dated(date, taken).with_thumbnail(thumbnail);
    original.sample()?;
    Ok(app.drafts.add(original, whereabouts))
}

pub(crate) fn pixels(app: &App, width: u32, height: u32, rgba: Vec<u8>) -> Result<Draft, Fault> {
    let photo = jogak_photo::import_pixels(width, height, rgba).map_err(fault)?;
    Ok(app.drafts.add(photo.into(), Whereabouts::NoGps))
}

pub(crate) fn places_at(spot: Spot) -> Vec<Label> {
    jogak_places::suggest(spot.lat(), spot.lon())
        .into_iter()
        .map(|found| Label::new(found.place.en, found.place.ko))
        .collect()
}

pub(crate) fn fault(error: PhotoError) -> Fault {
    match error {
        PhotoError::Empty => Fault::Empty,
        PhotoError::NotAPhoto => Fault::NotAPhoto,
        PhotoError::Unsupported { format } => Fault::UnsupportedPhoto { format },
        PhotoError::CutOff => Fault::CutOff,
        PhotoError::Damaged { detail } => Fault::Damaged { detail },
        PhotoError::TooManyPixels { megapixels, limit } => Fault::TooManyPixels { megapixels, limit },
        PhotoError::TooManyBytes { .. } => Fault::TooManyBytes { limit_megabytes: MAX_BYTES / 1_000_000 },
        PhotoError::Cancelled => Fault::internal(error),
    }
}
