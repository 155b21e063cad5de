use exif::{Exif, In, Reader, Tag, Value};
use image::metadata::Orientation;

use super::{Facts, Location, angle, date};

/// What stands before EXIF in a JPEG. Some writers of other formats copy it.
pub const EXIF_LABEL: &[u8] = b"Exif\0\0";

pub fn read(mut block: Vec<u8>) -> Option<Facts> {
    if block.starts_with(EXIF_LABEL) {
        block.drain(..EXIF_LABEL.len());
    }
    let exif = Reader::new().continue_on_error(true).read_raw(block);
    let exif = exif.or_else(|error| error.distill_partial_result(drop)).ok()?;
    let number = |tag| value(&exif, tag)?.get_uint(0);
    let position = degrees(&exif, Tag::GPSLatitude, Tag::GPSLatitudeRef).zip(degrees(
        &exif,
        Tag::GPSLongitude,
        Tag::GPSLongitudeRef,
    ));
    Some(Facts {
        turn: number(Tag::Orientation).and_then(|turn| Orientation::from_exif(turn.try_into().ok()?)),
        location: position.and_then(|(lat, lon)| Location::new(lat, lon)),
        taken: [Tag::DateTimeOriginal, Tag::DateTimeDigitized].into_iter().find_map(|tag| date(&text(&exif, tag))),
        // The camera standard says "uncalibrated" and R03. Some cameras write 2 instead.
        is_adobe_rgb: match number(Tag::ColorSpace) {
            Some(0xFFFF) => text(&exif, Tag::InteroperabilityIndex) == "R03",
            space => space == Some(2),
        },
    })
}

fn degrees(exif: &Exif, tag: Tag, side: Tag) -> Option<f64> {
    let mut parts: Vec<f64> = match value(exif, tag)? {
        Value::Rational(parts) => parts.iter().map(|part| part.to_f64()).collect(),
        Value::SRational(parts) => parts.iter().map(|part| part.to_f64()).collect(),
        _ => return None,
    };
    // 0/0 stands for "not given": no fix in the degrees, and nothing more to add after them.
    parts.truncate(parts.iter().position(|part| part.is_nan()).unwrap_or(parts.len()));
    angle(&parts, &text(exif, side))
}

fn text(exif: &Exif, tag: Tag) -> String {
    match value(exif, tag) {
        Some(Value::Ascii(texts)) => String::from_utf8_lossy(&texts.concat()).into(),
        _ => String::new(),
    }
}

fn value(exif: &Exif, tag: Tag) -> Option<&Value> {
    exif.get_field(tag, In::PRIMARY).map(|field| &field.value)
}
