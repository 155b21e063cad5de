//! Decodes AV1, and hands its samples over in the form in which HEVC's come.

use std::ops::Range;

use heifer::heifer_hevc_dec::recon::Frame;
pub use re_rav1d::Picture;
use re_rav1d::{Decoder, PixelLayout, Settings, pixel::YUVRange};

use crate::PhotoError;

pub fn decode(stream: Vec<u8>, max_pixels: u64, on_every_core: bool) -> Result<Picture, PhotoError> {
    if stream.is_empty() {
        return Err(PhotoError::CutOff);
    }
    let mut settings = Settings::new();
    settings.set_n_threads(if on_every_core { 0 } else { 1 });
    settings.set_max_frame_delay(1);
    settings.set_all_layers(false);
    // Grain would take a second copy of the picture, and be lost in shrinking.
    settings.set_apply_grain(false);
    settings.set_frame_size_limit(max_pixels.try_into().unwrap_or(u32::MAX));
    let mut decoder = Decoder::with_settings(&settings).map_err(PhotoError::damaged)?;
    match decoder.send_data(stream, None, None, None) {
        Err(error) if !error.is_again() => Err(error),
        _ => decoder.get_picture(),
    }
    .map_err(|_| PhotoError::damaged("the AV1 picture cannot be decoded"))
}

/// With no samples, and with sides that are rounded up to whole colour samples.
pub fn empty_frame(picture: &Picture) -> Frame {
    let (chroma_format, across, down) = match picture.pixel_layout() {
        PixelLayout::I400 => (0, 1, 1),
        PixelLayout::I420 => (1, 2, 2),
        PixelLayout::I422 => (2, 2, 1),
        PixelLayout::I444 => (3, 1, 1),
    };
    let sides = |side: u32, step: u32| {
        let colour = if chroma_format == 0 { 0 } else { side.div_ceil(step) };
        [side.next_multiple_of(step), colour, colour]
    };
    Frame {
        widths: sides(picture.width(), across),
        heights: sides(picture.height(), down),
        planes: Default::default(),
        bit_depth: [picture.bit_depth() as u8; 2],
        chroma_format,
        full_range: picture.color_range() == YUVRange::Full,
        matrix_coeffs: picture.matrix_coefficients() as u8,
    }
}

/// A row past the last repeats it. Past the last column there is always padding.
pub fn samples(picture: &Picture, plane: usize, rows: Range<usize>, width: usize) -> Vec<u16> {
    let mut samples = Vec::with_capacity(rows.len() * width);
    for row in rows {
        let (bytes, (stride, height)) = (picture.plane(plane.into()), picture.plane_data_geometry(plane.into()));
        let row = &bytes[row.min(height as usize - 1) * stride as usize..];
        match picture.bit_depth() {
            8 => samples.extend(row[..width].iter().copied().map(u16::from)),
            _ => samples.extend(row.as_chunks().0[..width].iter().copied().map(u16::from_ne_bytes)),
        }
    }
    samples
}
