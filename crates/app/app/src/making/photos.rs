//! From a photo's bytes to a draft.

use jogak_api::{Draft, Fault, Suggestion, Whereabouts};
use jogak_photo::{Location, MAX_BYTES, PhotoError};
use jogak_puzzle::Label;

use crate::{App, files::incoming::Incoming, jobs::JobPart};

/// `None` if cancelled.
pub(crate) fn photo(app: &App, file: Incoming, location_withheld: bool, part: JobPart) -> Result<Option<Draft>, Fault> {
    let go_on = |done| {
        part.reach(done);
        !part.is_cancelled()
    };
    let import = match jogak_photo::import_watched(&file.read(MAX_BYTES)?, &go_on) {
        Err(PhotoError::Cancelled) => return Ok(None),
        import => import.map_err(fault)?,
    };
    let whereabouts = match import.location {
        Some(location) => near(location),
        None if location_withheld => Whereabouts::Withheld,
        None => Whereabouts::NoGps,
    };
    Ok(Some(app.drafts.add(import.photo.into(), whereabouts)))
}

pub(crate) fn pixels(app: &App, width: u32, height: u32, rgba: Vec<u8>) -> Result<Draft, Fault> {
    let photo = jogak_photo::import_pixels(width, height, rgba).map_err(fault)?;
    Ok(app.drafts.add(photo.into(), Whereabouts::NoGps))
}

fn near(Location { lat, lon }: Location) -> Whereabouts {
    let suggestions: Vec<Suggestion> = jogak_places::suggest(lat, lon)
        .into_iter()
        .map(|place| Suggestion { name: Label::new(place.en, place.ko), aliases: place.aliases })
        .collect();
    if suggestions.is_empty() { Whereabouts::Nowhere } else { Whereabouts::Near(suggestions) }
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
