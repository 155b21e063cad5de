//! Photos of any size, made by repeating one tile.

use anyhow::Context;
use heifer::heifer_isobmff::HeifFile;
use heifer::heifer_isobmff::writer::{HeifWriter, ImageSpec};
use image::{DynamicImage, Rgb, RgbImage, imageops};

/// As in the HEIC of iPhones and Galaxies.
const TILE: u32 = 512;

pub fn picture(width: u32, height: u32) -> RgbImage {
    let mut picture = RgbImage::new(width, height);
    imageops::tile(&mut picture, &tile());
    picture
}

/// Plain stripes, so that the file stays under the limit.
pub fn png(width: u32, height: u32) -> anyhow::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::Fast);
    let rows = (0..height).flat_map(|y| std::iter::repeat_n(y as u8, width as usize * 3));
    encoder.write_header()?.write_image_data(&Vec::from_iter(rows))?;
    Ok(bytes)
}

pub fn jpeg(width: u16, height: u16, is_progressive: bool) -> anyhow::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = jpeg_encoder::Encoder::new(&mut bytes, 89);
    encoder.set_progressive(is_progressive);
    encoder.encode(&picture(width.into(), height.into()), width, height, jpeg_encoder::ColorType::Rgb)?;
    Ok(bytes)
}

/// Each tile is an item of its own, so no decoder can tell that they are alike.
pub fn heic(width: u32, height: u32) -> anyhow::Result<Vec<u8>> {
    let data = DynamicImage::from(tile()).into_rgba8().into_raw().into_iter().map(u16::from).collect();
    let pixels = heifer::Image { width: TILE, height: TILE, bit_depth: 8, has_alpha: false, data };
    let single = heifer::encode(&pixels, &heifer::EncodeOptions { quality: 60, ..Default::default() })?;
    let single = HeifFile::parse(&single)?;
    let config = single.hevc_config(single.primary_id)?.context("the tile is not HEVC")?;
    // The one slice comes after its length.
    let slices = [single.item_data(single.primary_id)?[4..].to_vec()];

    let mut writer = HeifWriter::new();
    let (columns, rows) = (width.div_ceil(TILE), height.div_ceil(TILE));
    let spec = ImageSpec { hidden: true, ..ImageSpec::new(TILE, TILE, config.clone(), &slices) };
    let tiles: Vec<_> = (0..columns * rows).map(|_| writer.add_image(&spec)).collect();
    let grid = writer.add_grid(rows.try_into()?, columns.try_into()?, width, height, &tiles, None, None);
    writer.set_primary(grid);
    Ok(writer.finish())
}

/// Coloured waves under a sensor's grain.
fn tile() -> RgbImage {
    RgbImage::from_fn(TILE, TILE, |x, y| {
        let grain = ((y * TILE + x).wrapping_pow(3).wrapping_mul(0x9e37_79b9) >> 28) as f32;
        let (x, y) = (x as f32, y as f32);
        let ripple = (x * y / 900.0).sin() * 20.0;
        Rgb([31.0, 47.0, 71.0]
            .map(|length| (120.0 + 70.0 * (x / length).sin() * (y / length).cos() + ripple + grain) as u8))
    })
}
