//! Writes a JPEG on every core. A restart marker clears all that the coder remembers, so strips
//! that were coded as files of their own can be joined with such markers between them.

use std::ops::Range;

use image::RgbImage;
use jpeg_encoder::{ChromaSubsamplingMethod, ColorType, Encoder, SamplingFactor};
use rayon::prelude::*;

use crate::view::View;
use crate::{JPEG_END, Photo, PhotoError, jpeg_parts};

const QUALITY: u8 = 88;
/// The side of the squares that are coded, when colour has half the resolution.
const UNIT: u16 = 16;
const STRIP_ROWS: u16 = 4 * UNIT;

const FRAME: u8 = 0xC0;
const FIRST_RESTART: u8 = 0xD0;
const SCAN: u8 = 0xDA;

/// The view is no larger than a kept copy.
pub fn encode(view: &View) -> Result<Photo, PhotoError> {
    let (width, height) = view.size();
    let tops = (0..height).into_par_iter().step_by(STRIP_ROWS.into());
    let strips = tops
        .map(|top| strip(&view.rows(top..height.min(top + u32::from(STRIP_ROWS)))))
        .collect::<Result<Vec<_>, _>>()?;
    let jpeg = joined(&strips, height as u16).ok_or_else(|| PhotoError::damaged("the encoder wrote no picture"))?;
    Ok(Photo { jpeg, width, height })
}

fn strip(pixels: &RgbImage) -> Result<Vec<u8>, PhotoError> {
    let (width, height) = (pixels.width() as u16, pixels.height() as u16);
    let mut jpeg = Vec::new();
    let mut encoder = Encoder::new(&mut jpeg, QUALITY);
    encoder.set_sampling_factor(SamplingFactor::F_2_2);
    encoder.set_chroma_subsampling_method(ChromaSubsamplingMethod::Average);
    encoder.set_restart_interval(width.div_ceil(UNIT) * (STRIP_ROWS / UNIT));
    encoder.encode(pixels, width, height, ColorType::Rgb).map_err(PhotoError::damaged)?;
    Ok(jpeg)
}

/// The strips' headers differ only in the height.
fn joined(strips: &[Vec<u8>], height: u16) -> Option<Vec<u8>> {
    let first = strips.first()?;
    let header = segment(first, SCAN)?.end;
    let mut jpeg = first[..header].to_vec();
    // After the marker, the length and the bit depth.
    jpeg[segment(first, FRAME)?.start + 5..][..2].copy_from_slice(&height.to_be_bytes());
    for (index, strip) in strips.iter().enumerate() {
        jpeg.extend(strip.get(header..)?.strip_suffix(&JPEG_END)?);
        jpeg.extend(if index + 1 == strips.len() { JPEG_END } else { [0xFF, FIRST_RESTART + (index % 8) as u8] });
    }
    Some(jpeg)
}

fn segment(jpeg: &[u8], wanted: u8) -> Option<Range<usize>> {
    let mut end = 0;
    jpeg_parts(jpeg).find_map(|part| {
        end += part.len();
        part.starts_with(&[0xFF, wanted]).then_some(end - part.len()..end)
    })
}

#[cfg(test)]
mod tests {
    use image::Rgb;

    use super::*;

    #[test]
    fn joined_strips_are_the_file_that_one_encoder_writes() {
        for (width, height) in [(1, 1), (16, 64), (17, 65), (100, 700)] {
            let pixels = RgbImage::from_fn(width, height, |x, y| Rgb([x * y, x * 37, y * 11].map(|v| v as u8)));
            let at_once = strip(&pixels);
            let in_strips = encode(&View::new(pixels, None)).map(|photo| photo.jpeg);
            assert!(in_strips.is_ok() && in_strips == at_once, "{width}×{height}");
        }
    }
}
