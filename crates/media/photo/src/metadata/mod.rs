//! What a file says about its picture. A block that makes no sense tells nothing, and is no error.

mod exif;
mod xmp;

use image::metadata::Orientation;
use time::{Date, PrimitiveDateTime, Time};

pub use self::exif::EXIF_LABEL;

/// Where a photo was taken, in degrees north and east.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Location {
    pub lat: f64,
    pub lon: f64,
}

/// Of several blocks, the first to state a fact gives it.
#[derive(Clone, Copy, Default)]
pub struct Facts {
    pub turn: Option<Orientation>,
    pub location: Option<Location>,
    pub taken: Option<PrimitiveDateTime>,
    pub is_adobe_rgb: bool,
}

impl Facts {
    /// EXIF goes first: XMP is what editors add.
    pub fn read(exif: impl IntoIterator<Item = Vec<u8>>, xmp: impl IntoIterator<Item = Vec<u8>>) -> Self {
        let blocks = exif.into_iter().filter_map(exif::read).chain(xmp.into_iter().map(|xmp| xmp::read(&xmp)));
        blocks.fold(Self::default(), |first, later| Self {
            turn: first.turn.or(later.turn),
            location: first.location.or(later.location),
            taken: first.taken.or(later.taken),
            is_adobe_rgb: first.is_adobe_rgb || later.is_adobe_rgb,
        })
    }
}

impl Location {
    /// A camera with no fix writes 0,0.
    fn new(lat: f64, lon: f64) -> Option<Self> {
        (lat.abs() <= 90.0 && lon.abs() <= 180.0 && (lat, lon) != (0.0, 0.0)).then_some(Self { lat, lon })
    }
}

/// From degrees and, if there are any, minutes and seconds. `side` is N, S, E or W.
fn angle(parts: &[f64], side: &str) -> Option<f64> {
    let degrees = parts.iter().zip([1.0, 60.0, 3600.0]).map(|(part, unit)| part.abs() / unit).reduce(|a, b| a + b)?;
    let is_negative = side.starts_with(['S', 's', 'W', 'w']) || (side.is_empty() && parts[0].is_sign_negative());
    Some(if is_negative { -degrees } else { degrees })
}

/// The time on the camera's clock. EXIF writes `2026:07:01 09:30:00`, and XMP `2026-07-01T09:30:00+09:00`.
fn date(text: &str) -> Option<PrimitiveDateTime> {
    let mut parts = text.trim().get(..10)?.split([':', '-', '/']);
    let (year, month, day) = (parts.next()?.parse().ok()?, parts.next()?.parse::<u8>().ok()?, parts.next()?);
    let number = |at: usize| text.trim().get(at..at + 2).and_then(|digits| digits.parse().ok()).unwrap_or(0);
    let time = Time::from_hms(number(11), number(14), number(17)).unwrap_or(Time::MIDNIGHT);
    Some(Date::from_calendar_date(year, month.try_into().ok()?, day.parse().ok()?).ok()?.with_time(time))
}
