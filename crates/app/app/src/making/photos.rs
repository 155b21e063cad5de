//! From a photo's bytes to a draft.

use jogak_api::{Draft, Fault, Whereabouts};
use jogak_photo::{Location, MAX_BYTES, PhotoError};
use jogak_puzzle::{Day, Label};
use jogak_question::Spot;

use super::drafts::Original;
use crate::{App, files::incoming::Incoming, jobs::JobPart};

/// `None` if cancelled.
pub(crate) fn photo(app: &App, file: Incoming, location_withheld: bool, part: JobPart) -> Result<Option<Draft>, Fault> {
    let go_on = |done| {
        part.reach(done);
        !part.is_cancelled()
    };
    let (import, thumbnail) = match jogak_photo::import_with_thumbnail(&file.read(MAX_BYTES)?, &go_on) {
        Err(PhotoError::Cancelled) => return Ok(None),
        import => import.map_err(fault)?,
    };
    let whereabouts = match import.location {
        Some(Location { lat, lon }) => Whereabouts::At(Spot::new(lat, lon), places_at(Spot::new(lat, lon))),
        None if location_withheld => Whereabouts::Withheld,
        None => Whereabouts::NoGps,
    };
    let date = import.taken.and_then(|taken| Day::of(taken.year(), taken.month().into(), taken.day()));
    Ok(Some(
        app.drafts.add(Original::from(import.photo).dated(date, import.taken).with_thumbnail(thumbnail), whereabouts),
    ))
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
