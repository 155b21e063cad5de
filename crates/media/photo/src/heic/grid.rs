//! A tiled HEIC, one row of tiles at a time: whole, 200 megapixels take over a gigabyte.

use heifer::color::{ColorParams, frame_to_rgba_sized};
use heifer::heifer_hevc_dec::decoder::{DecodeOptions, decode_picture};
use heifer::heifer_isobmff::boxes::{ColorInfo, Property};
use heifer::heifer_isobmff::{HeifFile, ItemId};
use image::RgbImage;
use rayon::prelude::*;

use super::{explain, properties, turn};
use crate::decode::Job;
use crate::filter::stride;
use crate::{PhotoError, error, shrink};

/// A tile may be coded this much wider and higher than it shows. More would cost memory that the
/// picture's size does not account for.
const PADDING: u64 = 128;

/// Cameras write these: coded tiles, with no crop and no transparency.
pub fn is_plain_grid(file: &HeifFile) -> bool {
    let id = file.primary_id;
    let is_crop = |property: &Property| matches!(property, Property::CleanAperture { .. });
    let is_alpha = |property: &Property| matches!(property, Property::AuxiliaryType(kind) if kind.ends_with(":auxid:1") || kind.ends_with(":alpha"));
    let is_plain_tile = |&tile: &ItemId| {
        file.item(tile).is_ok_and(|item| item.item_type.0 == *b"hvc1")
            && !properties(file, tile).any(|property| is_crop(property) || turn(property).is_some())
    };
    file.grid(id).is_ok()
        && !properties(file, id).any(is_crop)
        && !file.referencing_items(id, b"auxl").into_iter().any(|extra| properties(file, extra).any(is_alpha))
        && file.referenced_items(id, b"dimg").iter().all(is_plain_tile)
}

/// The shrunk pixels of a plain grid, and its size before shrinking.
pub fn decode(file: &HeifFile, job: &Job) -> Result<(RgbImage, (u32, u32)), PhotoError> {
    let grid = file.grid(file.primary_id).map_err(explain)?;
    let size = (grid.output_width, grid.output_height);
    let tiles = file.referenced_items(file.primary_id, b"dimg");
    let pixels = shrink::bands(size, job, |sink| {
        let tile_size = stated_size(file, *tiles.first().ok_or_else(misfit)?)?;
        let (mut rows, needed) = (tiles.chunks(grid.columns.into()), size.0.div_ceil(tile_size.0) as usize);
        (0..size.1).step_by(tile_size.1 as usize).try_for_each(|top| {
            let row = rows.next().and_then(|row| row.get(..needed)).ok_or_else(misfit)?;
            sink(band(file, row, tile_size, (size.0, tile_size.1.min(size.1 - top)))?)
        })
    })?;
    Ok((pixels, size))
}

/// Each tile is given its own part of every line, so that all can be painted at once.
fn band(file: &HeifFile, row: &[ItemId], tile_size: (u32, u32), size: (u32, u32)) -> Result<Vec<u8>, PhotoError> {
    let mut band = vec![0; stride(size) * size.1 as usize];
    let mut shares: Vec<_> = row.iter().map(|&tile| (tile, Vec::new())).collect();
    for line in band.chunks_mut(stride(size)) {
        shares.iter_mut().zip(line.chunks_mut(stride(tile_size))).for_each(|((_, lines), part)| lines.push(part));
    }
    shares.into_par_iter().try_for_each(|(tile, lines)| paint(file, tile, tile_size, lines))?;
    Ok(band)
}

fn paint(file: &HeifFile, tile: ItemId, (width, height): (u32, u32), lines: Vec<&mut [u8]>) -> Result<(), PhotoError> {
    if stated_size(file, tile)? != (width, height) {
        return Err(PhotoError::damaged("the tiles differ in size"));
    }
    let max_pixels = (u64::from(width) + PADDING) * (u64::from(height) + PADDING);
    let stream = file.hevc_bitstream(tile).map_err(explain)?;
    let frame = decode_picture(&stream, DecodeOptions { max_pixels, ..Default::default() }).map_err(explain)?;
    if frame.widths[0] < width || frame.heights[0] < height {
        return Err(misfit());
    }
    let coding = properties(file, tile).find_map(|property| match *property {
        Property::Color(ColorInfo::Nclx { matrix, full_range, .. }) => Some(ColorParams { matrix, full_range }),
        _ => None,
    });
    let rgba = frame_to_rgba_sized::<u8>(&frame, coding.unwrap_or(ColorParams::from_frame(&frame)), width, height);
    for (line, pixels) in lines.into_iter().zip(rgba.data.as_chunks::<4>().0.chunks(width as usize)) {
        line.chunks_exact_mut(3).zip(pixels).for_each(|(to, from)| to.copy_from_slice(&from[..3]));
    }
    Ok(())
}

fn stated_size(file: &HeifFile, tile: ItemId) -> Result<(u32, u32), PhotoError> {
    let size = file.image_size(tile).map_err(explain)?.ok_or_else(|| PhotoError::damaged("a tile has no size"))?;
    error::check_size(size).map(|()| size)
}

fn misfit() -> PhotoError {
    PhotoError::damaged("the tiles do not fit the picture")
}
