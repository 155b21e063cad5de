//! WebP, GIF, TIFF and BMP, which are decoded whole, but for a TIFF in strips. Of several frames or pages, the first counts.

use std::io::{self, BufReader, Cursor, Read, Seek, SeekFrom};

use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader};
use tiff::tags::Tag;

use crate::colour::{self, Colours};
use crate::decode::{Decoded, Job};
use crate::metadata::Facts;
use crate::strips::Strips;
use crate::{PhotoError, limits, samples, shrink};

/// How much of an import is over when the file has been read.
const READ: f32 = 0.7;

pub fn decode(bytes: &[u8], format: ImageFormat, job: &Job) -> Result<Decoded, PhotoError> {
    if is_cut_webp(bytes) {
        return Err(PhotoError::CutOff);
    }
    if format == ImageFormat::Tiff && is_raw(bytes) {
        return Err(PhotoError::unsupported("RAW"));
    }
    let mut file = Watched { file: Cursor::new(bytes), job, read: 0, trouble: None };
    let outcome = read(&mut file, format, job);
    match (outcome, file.trouble) {
        (_, Some(PhotoError::Cancelled)) => Err(PhotoError::Cancelled),
        (Err(PhotoError::Damaged { .. }), Some(trouble)) => Err(trouble),
        (outcome, _) => outcome,
    }
}

fn read(file: &mut Watched, format: ImageFormat, job: &Job) -> Result<Decoded, PhotoError> {
    let explain = |error| match error {
        ImageError::Unsupported(_) => {
            PhotoError::unsupported(format!("{} (unusual coding)", format!("{format:?}").to_uppercase()))
        }
        other => PhotoError::damaged(other),
    };
    let bytes = *file.file.get_ref();
    let reader = ImageReader::with_format(BufReader::with_capacity(1 << 16, file), format);
    let mut decoder = reader.into_decoder().map_err(explain)?;
    let size = decoder.dimensions();
    limits::check_size(size)?;

    // Broken metadata is no reason to refuse a good picture. A TIFF is its own EXIF block.
    let exif = if format == ImageFormat::Tiff { Some(bytes.to_vec()) } else { decoder.exif_metadata().ok().flatten() };
    let facts = Facts::read(exif, decoder.xmp_metadata().ok().flatten());
    let colours = Colours::new(decoder.icc_profile().ok().flatten().as_deref().and_then(colour::icc));
    if let Some(strips) = (format == ImageFormat::Tiff).then(|| Strips::of(bytes)).flatten() {
        return Ok(Decoded::turned_by(facts, strips.shrunk(&colours, job)?, size, colours));
    }

    // Beside the picture: the samples as they are stored, or a frame and its canvas.
    let working = match format {
        ImageFormat::Bmp => 0,
        ImageFormat::WebP => 8,
        _ => u64::from(decoder.original_color_type().bits_per_pixel().div_ceil(8)),
    };
    job.make_room(size, decoder.total_bytes() + limits::area(size) * working)?;
    let picture = match (format == ImageFormat::WebP).then(|| webpx::Decoder::new(bytes)) {
        Some(Ok(webp)) if !webp.info().has_animation => still_webp(webp, size)?,
        _ => DynamicImage::from_decoder(decoder).map_err(explain)?,
    };
    Ok(Decoded::turned_by(facts, shrink::whole(&picture, &colours, job)?, size, colours))
}

fn still_webp(webp: webpx::Decoder, size: (u32, u32)) -> Result<DynamicImage, PhotoError> {
    // Our own limits have been checked.
    let config = webpx::DecoderConfig::new().use_threads(true).limits(webpx::Limits::none());
    let (has_alpha, webp) = (webp.info().has_alpha, webp.config(config));
    let decoded = if has_alpha { webp.decode_rgba_raw() } else { webp.decode_rgb_raw() };
    let kind = samples::kind(3 + usize::from(has_alpha), false);
    samples::picture(kind, size, decoded.map_err(PhotoError::damaged)?.0).ok_or(PhotoError::CutOff)
}

/// A camera's RAW file is a TIFF whose first picture is a mere preview.
fn is_raw(bytes: &[u8]) -> bool {
    const DNG_VERSION: Tag = Tag::Unknown(50706);
    let says_so = |mut tags: tiff::decoder::Decoder<_>| {
        matches!(tags.find_tag(DNG_VERSION), Ok(Some(_))) || matches!(tags.get_tag_u32(Tag::NewSubfileType), Ok(1))
    };
    bytes.get(8..11) == Some(b"CR\x02") || tiff::decoder::Decoder::new(Cursor::new(bytes)).is_ok_and(says_so)
}

/// The WebP decoder may make up the missing part of a picture.
fn is_cut_webp(bytes: &[u8]) -> bool {
    let [b'R', b'I', b'F', b'F', a, b, c, d, body @ ..] = bytes else { return false };
    body.len() < u32::from_le_bytes([*a, *b, *c, *d]) as usize
}

/// These decoders tell no progress, and each words a short file in its own way. Their reading shows both.
struct Watched<'a> {
    file: Cursor<&'a [u8]>,
    job: &'a Job<'a>,
    read: usize,
    trouble: Option<PhotoError>,
}

impl Read for Watched<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.file.read(buffer)?;
        self.read += count;
        if let Err(error) = self.job.reach(READ * (self.read as f32 / self.file.get_ref().len() as f32).min(1.0)) {
            self.trouble = Some(error.clone());
            return Err(io::Error::other(error));
        }
        if count == 0 && !buffer.is_empty() {
            self.trouble.get_or_insert(PhotoError::CutOff);
        }
        Ok(count)
    }
}

impl Seek for Watched<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.file.seek(to)
    }
}
