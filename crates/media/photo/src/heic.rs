//! HEIC. The container says how to turn the picture; EXIF repeats it, and must be ignored.

mod grid;

use heifer::heifer_isobmff::boxes::{ColorInfo, Property};
use heifer::heifer_isobmff::{self as container, HeifFile, ItemId};
use image::RgbaImage;
use image::metadata::Orientation;
use moxcms::ColorProfile;

use crate::decode::{Decoded, Job};
use crate::{MAX_MEGAPIXELS, PhotoError, colour, error, shrink};

pub fn decode(bytes: &[u8], job: &Job) -> Result<Decoded, PhotoError> {
    let file = HeifFile::parse(bytes).map_err(explain)?;
    let id = file.primary_id;
    file.image_size(id).map_err(explain)?.map_or(Ok(()), error::check_size)?;
    let (pixels, size, turns) = if grid::is_plain_grid(&file) {
        let (pixels, size) = grid::decode(&file, job)?;
        (pixels, size, properties(&file, id).filter_map(turn).collect())
    } else {
        let pixels = whole(bytes)?;
        let size = pixels.dimensions();
        (shrink::whole(&pixels.into(), job)?, size, Vec::new())
    };
    Ok(Decoded { pixels, size, turns, profile: profile(&file), exif: file.exif(id).ok().flatten() })
}

/// Already turned.
fn whole(bytes: &[u8]) -> Result<RgbaImage, PhotoError> {
    let options = heifer::Options { max_pixels: u64::from(MAX_MEGAPIXELS) * 1_000_000, max_threads: 0 };
    let picture = heifer::decode_rgba8(bytes, &options).map_err(explain)?;
    let (width, height, mut rgba) = (picture.width, picture.height, picture.data);
    if !picture.has_alpha {
        rgba.chunks_exact_mut(4).for_each(|pixel| pixel[3] = u8::MAX);
    }
    RgbaImage::from_raw(width, height, rgba).ok_or(PhotoError::CutOff)
}

fn turn(property: &Property) -> Option<Orientation> {
    match property {
        // Counted anticlockwise.
        Property::Rotation(1) => Some(Orientation::Rotate270),
        Property::Rotation(2) => Some(Orientation::Rotate180),
        Property::Rotation(3) => Some(Orientation::Rotate90),
        Property::Mirror(true) => Some(Orientation::FlipVertical),
        Property::Mirror(false) => Some(Orientation::FlipHorizontal),
        _ => None,
    }
}

/// From the picture, or else from its first tile. `HeifFile::icc_profile` would follow a loop of
/// references until the stack overflows.
fn profile(file: &HeifFile) -> Option<ColorProfile> {
    let first_tile = file.referenced_items(file.primary_id, b"dimg").first().copied();
    let stated = || [file.primary_id].into_iter().chain(first_tile).flat_map(|id| properties(file, id));
    let icc = stated().find_map(|property| match property {
        Property::Color(ColorInfo::Icc(bytes)) => colour::icc(bytes),
        _ => None,
    });
    icc.or_else(|| {
        stated().find_map(|property| match property {
            Property::Color(ColorInfo::Nclx { primaries, .. }) => colour::nclx(*primaries),
            _ => None,
        })
    })
}

fn properties<'a>(file: &'a HeifFile, id: ItemId) -> impl Iterator<Item = &'a Property> {
    file.item_properties(id).into_iter().flatten()
}

fn explain(error: impl Into<heifer::Error>) -> PhotoError {
    match error.into() {
        heifer::Error::Container(container::Error::UnexpectedEof) => PhotoError::CutOff,
        heifer::Error::Unsupported(what) => PhotoError::Unsupported { format: format!("HEIF ({what})") },
        other => PhotoError::damaged(other),
    }
}
