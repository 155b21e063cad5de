//! What we read from EXIF. A block that makes no sense tells nothing, and is no error.

use exif::{Exif, In, Reader, Tag, Value};
use image::metadata::Orientation;

/// Where a photo was taken, in degrees north and east.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Location {
    pub lat: f64,
    pub lon: f64,
}

/// Some writers of WebP and PNG copy the label that belongs to JPEG's segment.
pub fn without_label(exif: Vec<u8>) -> Vec<u8> {
    exif.strip_prefix(b"Exif\0\0").map(<[u8]>::to_vec).unwrap_or(exif)
}

pub fn turns(exif: Option<&[u8]>) -> Vec<Orientation> {
    exif.and_then(Orientation::from_exif_chunk).into_iter().collect()
}

pub fn location(exif: Vec<u8>) -> Option<Location> {
    let exif = Reader::new().continue_on_error(true).read_raw(exif);
    let exif = exif.or_else(|error| error.distill_partial_result(drop)).ok()?;
    let lat = degrees(&exif, Tag::GPSLatitude, Tag::GPSLatitudeRef, b'S')?;
    let lon = degrees(&exif, Tag::GPSLongitude, Tag::GPSLongitudeRef, b'W')?;
    // A camera with no fix writes 0,0, or 0/0, which is not a number and so is within no range.
    (lat.abs() <= 90.0 && lon.abs() <= 180.0 && (lat, lon) != (0.0, 0.0)).then_some(Location { lat, lon })
}

fn degrees(exif: &Exif, angle: Tag, side: Tag, negative: u8) -> Option<f64> {
    let value = |tag| exif.get_field(tag, In::PRIMARY).map(|field| &field.value);
    let parts: Vec<f64> = match value(angle)? {
        Value::Rational(parts) => parts.iter().map(|part| part.to_f64()).collect(),
        Value::SRational(parts) => parts.iter().map(|part| part.to_f64().abs()).collect(),
        _ => return None,
    };
    let degrees = parts.iter().zip([1.0, 60.0, 3600.0]).map(|(part, unit)| part / unit).reduce(|a, b| a + b)?;
    let is_negative = matches!(value(side), Some(Value::Ascii(texts)) if texts.concat().starts_with(&[negative]));
    Some(if is_negative { -degrees } else { degrees })
}
