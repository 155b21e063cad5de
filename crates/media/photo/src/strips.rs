//! The usual TIFF, whose strips are decoded on every core and shrunk as they come.

use std::io::Cursor;

use image::RgbImage;
use rayon::prelude::*;
use tiff::decoder::{ChunkType, Decoder};
use tiff::tags::Tag;
use tiff::{ColorType, TiffError};

use crate::colour::Colours;
use crate::decode::Job;
use crate::{PhotoError, limits, samples, shrink};

/// A strip as it is decoded, beside its copy in RGB.
const BYTES_A_PIXEL: u64 = 24;

pub struct Strips<'a> {
    file: &'a [u8],
    kind: image::ColorType,
    size: (u32, u32),
    rows_each: u32,
}

impl<'a> Strips<'a> {
    /// `None` for tiles, planes, inks, unusual samples, and strips so tall that nothing would be gained.
    pub fn of(file: &'a [u8]) -> Option<Self> {
        let mut decoder = Decoder::new(Cursor::new(file)).ok()?;
        let (samples, bits) = match decoder.colortype().ok()? {
            ColorType::Gray(bits) => (1, bits),
            ColorType::RGB(bits) => (3, bits),
            ColorType::RGBA(bits) => (4, bits),
            _ => return None,
        };
        let mut is_one =
            |tag| decoder.find_tag_unsigned_vec::<u16>(tag).is_ok_and(|all| all.iter().flatten().all(|&n| n == 1));
        let is_plain = matches!(bits, 8 | 16) && is_one(Tag::PlanarConfiguration) && is_one(Tag::SampleFormat);
        let (size, rows_each) = (decoder.dimensions().ok()?, decoder.chunk_dimensions().1);
        let is_short = size.0 > 0 && (1..=4 * shrink::band_height(size.0)).contains(&rows_each.min(size.1));
        let kind = samples::kind(samples, bits == 16);
        (is_plain && is_short && decoder.get_chunk_type() == ChunkType::Strip).then_some(Self {
            file,
            kind,
            size,
            rows_each: rows_each.min(size.1),
        })
    }

    pub fn shrunk(&self, colours: &Colours, job: &Job) -> Result<RgbImage, PhotoError> {
        let in_a_band = shrink::band_height(self.size.0).div_ceil(self.rows_each);
        let bands = Vec::from_iter((0..self.size.1.div_ceil(self.rows_each)).step_by(in_a_band as usize));
        let at_once = rayon::current_num_threads().min(4);
        let rows_held = (in_a_band * self.rows_each).saturating_mul(at_once as u32).min(self.size.1);
        shrink::bands(self.size, limits::area((self.size.0, rows_held)) * BYTES_A_PIXEL, job, |sink| {
            for firsts in bands.chunks(at_once) {
                let decoded = firsts.par_iter().map(|&first| self.band(first, in_a_band));
                for band in decoded.collect::<Result<Vec<_>, _>>()? {
                    sink(colours.flatten(band).into_raw())?;
                }
            }
            Ok(())
        })
    }

    fn band(&self, first: u32, count: u32) -> Result<image::DynamicImage, PhotoError> {
        let rows = (count * self.rows_each).min(self.size.1 - first * self.rows_each);
        let line = self.size.0 as usize * usize::from(self.kind.bytes_per_pixel());
        let (mut decoder, mut bytes) =
            (Decoder::new(Cursor::new(self.file)).map_err(explain)?, vec![0; line * rows as usize]);
        for (strip, index) in bytes.chunks_mut(line * self.rows_each as usize).zip(first..) {
            decoder.read_chunk_bytes(index, strip).map_err(explain)?;
        }
        samples::picture(self.kind, (self.size.0, rows), bytes).ok_or(PhotoError::CutOff)
    }
}

fn explain(error: TiffError) -> PhotoError {
    match error {
        TiffError::IoError(error) if error.kind() == std::io::ErrorKind::UnexpectedEof => PhotoError::CutOff,
        TiffError::UnsupportedError(_) => PhotoError::unsupported("TIFF (unusual coding)"),
        other => PhotoError::damaged(other),
    }
}
