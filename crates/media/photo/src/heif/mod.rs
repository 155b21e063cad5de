//! HEIC and AVIF, which share a container. It says how to turn the picture; EXIF repeats that, and must be ignored.

mod av1;
mod layer;
mod tile;

use heifer::heifer_isobmff::boxes::{ColorInfo, Property};
use heifer::heifer_isobmff::{self as container, BoxIter, HeifFile, ItemId};
use image::metadata::Orientation;
use image::{RgbImage, RgbaImage};
use moxcms::ColorProfile;

use self::layer::Layer;
use crate::area::Area;
use crate::colour::{self, Colours};
use crate::decode::{Decoded, Job};
use crate::metadata::Facts;
use crate::{PhotoError, limits, shrink};

/// What `heifer` takes to put a picture together by itself.
const COMPOSED_BYTES_A_PIXEL: u64 = 16;

pub fn decode(bytes: &[u8], job: &Job) -> Result<Decoded, PhotoError> {
    let (file, bytes) = parse(bytes)?;
    let (id, colours) = (file.primary_id, Colours::new(profile(&file)));
    let (pixels, size, turns) = match Layer::of(&file, id)? {
        Some(layer) => {
            let area = properties(&file, id).find_map(|property| crop(property, layer.size));
            let area = area.unwrap_or(Area::whole(layer.size));
            let pixels = layered(&file, &layer, &area, &colours, job)?;
            (pixels, (area.width, area.height), properties(&file, id).filter_map(turn).collect())
        }
        None => {
            let pixels = composed(bytes, stated_size(&file, id)?, job)?;
            let size = pixels.dimensions();
            (shrink::whole(&pixels.into(), &colours, job)?, size, Vec::new())
        }
    };
    let facts = Facts::read(file.exif(id).ok().flatten(), file.xmp(id).ok().flatten());
    Ok(Decoded { pixels, size, turns, profile: colours.still_to_apply(), facts })
}

/// Also gives the bytes that are whole boxes. What follows them is stray, unless the picture turns out to need it.
fn parse(bytes: &[u8]) -> Result<(HeifFile<'_>, &[u8]), PhotoError> {
    let boxes = || BoxIter::new(bytes).map_while(Result::ok);
    let end = boxes().last().map_or(0, |last| last.offset + last.header.header_size as usize + last.content.len());
    match HeifFile::parse(&bytes[..end]) {
        Ok(file) => Ok((file, &bytes[..end])),
        Err(_) if boxes().any(|part| part.header.box_type.0 == *b"moov") => {
            Err(PhotoError::unsupported("HEIF sequence"))
        }
        Err(_) if end < bytes.len() => Err(PhotoError::CutOff),
        Err(error) => Err(explain(error)),
    }
}

/// The `area` of the picture, on white where it is transparent, and shrunk.
fn layered(file: &HeifFile, layer: &Layer, area: &Area, colours: &Colours, job: &Job) -> Result<RgbImage, PhotoError> {
    let alpha = alpha_layer(file)?.filter(|alpha| alpha.size == layer.size);
    let is_premultiplied = !file.referenced_items(file.primary_id, b"prem").is_empty();
    let held = alpha
        .as_ref()
        .map_or(layer.held_bytes(), |alpha| limits::area(alpha.size) + alpha.held_bytes().max(layer.held_bytes()));
    shrink::bands((area.width, area.height), held, job, |sink| {
        let opacities = alpha.as_ref().map_or(Ok(Vec::new()), Layer::greys)?;
        let (width, mut top) = (layer.size.0 as usize, 0);
        layer.read(colours.tones(), &mut |mut band| {
            let pixels = band.as_chunks_mut::<3>().0;
            for (pixel, &alpha) in pixels.iter_mut().zip(opacities.get(top * width..).unwrap_or_default()) {
                *pixel = pixel.map(|value| match is_premultiplied {
                    true => value.saturating_add(!alpha),
                    false => colour::on_white(value, alpha),
                });
            }
            let rows = top..top + pixels.len() / width;
            top = rows.end;
            if (area.width, area.height) == layer.size {
                return sink(band);
            }
            let shown = pixels.chunks(width).zip(rows).filter(|(_, y)| area.rows().contains(y));
            sink(shown.flat_map(|(row, _)| row[area.columns()].as_flattened()).copied().collect())
        })
    })
}

fn alpha_layer<'a>(file: &'a HeifFile<'a>) -> Result<Option<Layer<'a>>, PhotoError> {
    let is_alpha = |property: &Property| matches!(property, Property::AuxiliaryType(kind) if kind.ends_with(":auxid:1") || kind.ends_with(":alpha"));
    let extras = file.referencing_items(file.primary_id, b"auxl");
    extras.into_iter().find(|&extra| properties(file, extra).any(is_alpha)).map_or(Ok(None), |id| Layer::of(file, id))
}

/// An overlay or the like, which no camera writes. It comes already turned.
fn composed(bytes: &[u8], size: (u32, u32), job: &Job) -> Result<RgbaImage, PhotoError> {
    job.make_room(size, limits::area(size) * COMPOSED_BYTES_A_PIXEL)?;
    let max_pixels = (limits::MAX_MEMORY - bytes.len() as u64) / COMPOSED_BYTES_A_PIXEL;
    let picture = heifer::decode_rgba8(bytes, &heifer::Options { max_pixels, max_threads: 0 }).map_err(explain)?;
    let (width, height, mut rgba) = (picture.width, picture.height, picture.data);
    if !picture.has_alpha {
        rgba.chunks_exact_mut(4).for_each(|pixel| pixel[3] = u8::MAX);
    }
    RgbaImage::from_raw(width, height, rgba).ok_or(PhotoError::CutOff)
}

/// The container gives a crop's size, and how far its middle is from the picture's.
fn crop(property: &Property, (full_width, full_height): (u32, u32)) -> Option<Area> {
    let Property::CleanAperture { width, height, horiz_offset, vert_offset } = *property else { return None };
    let span = |length: (u32, u32), offset: (i32, u32), full: u32| {
        let length = length.0.checked_div(length.1)?.clamp(1, full);
        let start = f64::from(full - length) / 2.0 + f64::from(offset.0) / f64::from(offset.1);
        Some(((start as u32).min(full - length), length))
    };
    let ((left, width), (top, height)) =
        span(width, horiz_offset, full_width).zip(span(height, vert_offset, full_height))?;
    Some(Area { left, top, width, height })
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
    let numbered = stated().find_map(|property| match *property {
        Property::Color(ColorInfo::Nclx { primaries, transfer, .. }) => colour::numbered(primaries, transfer),
        _ => None,
    });
    // An ICC profile beside an HDR curve is a stand-in for programs that know no better.
    numbered.clone().filter(colour::is_hdr).or(icc).or(numbered)
}

fn stated_size(file: &HeifFile, id: ItemId) -> Result<(u32, u32), PhotoError> {
    let size = file.image_size(id).map_err(explain)?.ok_or_else(|| PhotoError::damaged("a picture has no size"))?;
    limits::check_size(size).map(|()| size)
}

fn properties<'a>(file: &'a HeifFile, id: ItemId) -> impl Iterator<Item = &'a Property> {
    file.item_properties(id).into_iter().flatten()
}

fn explain(error: impl Into<heifer::Error>) -> PhotoError {
    match error.into() {
        heifer::Error::Container(container::Error::UnexpectedEof) => PhotoError::CutOff,
        heifer::Error::Unsupported(what) => PhotoError::unsupported(format!("HEIF ({what})")),
        other => PhotoError::damaged(other),
    }
}
