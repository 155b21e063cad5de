//! PNG, WebP and GIF, which are decoded whole. An animation gives its first frame.

use std::io::{self, BufReader, Cursor, Read, Seek, SeekFrom};

use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader};

use crate::decode::{Decoded, Job};
use crate::{PhotoError, colour, error, metadata, shrink};

/// How much of an import is over when the file has been read.
const READ: f32 = 0.7;

pub fn decode(bytes: &[u8], format: ImageFormat, job: &Job) -> Result<Decoded, PhotoError> {
    if is_cut_webp(bytes) {
        return Err(PhotoError::CutOff);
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
    let reader = ImageReader::with_format(BufReader::with_capacity(1 << 16, file), format);
    let mut decoder = reader.into_decoder().map_err(PhotoError::damaged)?;
    let size = decoder.dimensions();
    error::check_size(size)?;
    // Broken metadata is no reason to refuse a good picture.
    let exif = decoder.exif_metadata().ok().flatten().map(metadata::without_label);
    let profile = decoder.icc_profile().ok().flatten().as_deref().and_then(colour::icc);
    let pixels = shrink::whole(&DynamicImage::from_decoder(decoder).map_err(PhotoError::damaged)?, job)?;
    Ok(Decoded { pixels, size, turns: metadata::turns(exif.as_deref()), profile, exif })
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
