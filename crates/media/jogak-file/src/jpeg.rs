use std::fmt;

use jogak_photo::{JPEG_END, jpeg_parts};

use crate::FileError;

const MAX_SIDE: u16 = 2048;
/// Noise of the largest size, at the best quality, is smaller.
const MAX_MEGABYTES: usize = 30;

/// A photo that decodes, is at most 2,048 px a side, and has no metadata.
#[derive(Clone, PartialEq, Eq)]
pub struct Jpeg {
    bytes: Vec<u8>,
    thumbnail: Vec<u8>,
    width: u16,
    height: u16,
}

impl Jpeg {
    /// Drops all that is not the picture, and leaves the pixels as they are.
    pub fn new(file: &[u8]) -> Result<Self, FileError> {
        let mut photo = Self::undecoded(file)?;
        photo.decode().map(|()| photo)
    }

    /// Checks the limits alone, which is quick. [`Self::decode`] must follow.
    pub(crate) fn undecoded(file: &[u8]) -> Result<Self, FileError> {
        check_length(file.len())?;
        let (bytes, sizes) = bare(file).ok_or_else(|| FileError::invalid("the photo is not a whole JPEG"))?;
        let [(width, height)] = sizes[..] else { return Err(FileError::invalid("the photo is not one picture")) };
        if ![width, height].iter().all(|side| (1..=MAX_SIDE).contains(side)) {
            let detail = format!("the photo is {width}×{height}, and the limit is {MAX_SIDE} px a side");
            return Err(FileError::Invalid { detail });
        }
        Ok(Self { bytes, thumbnail: Vec::new(), width, height })
    }

    pub(crate) fn decode(&mut self) -> Result<(), FileError> {
        self.thumbnail = jogak_photo::thumbnail(&self.bytes).map_err(FileError::invalid)?;
        Ok(())
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn thumbnail(&self) -> &[u8] {
        &self.thumbnail
    }

    /// The width over the height.
    pub fn aspect(&self) -> f64 {
        f64::from(self.width) / f64::from(self.height)
    }
}

impl fmt::Debug for Jpeg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Jpeg({}×{}, {} bytes)", self.width, self.height, self.bytes.len())
    }
}

pub(crate) fn check_length(bytes: usize) -> Result<(), FileError> {
    if bytes > MAX_MEGABYTES * 1_000_000 {
        return Err(FileError::invalid(format_args!("the photo is over {MAX_MEGABYTES} MB")));
    }
    Ok(())
}

type Size = (u16, u16);

/// The segments that make the picture, up to its end marker, and the size that each frame states.
fn bare(file: &[u8]) -> Option<(Vec<u8>, Vec<Size>)> {
    if !file.starts_with(&[0xFF, 0xD8]) {
        return None;
    }
    let (mut kept, mut sizes) = (Vec::with_capacity(file.len()), Vec::new());
    for part in jpeg_parts(file) {
        if let [0xFF, 0xC0..=0xC3 | 0xC5..=0xC7 | 0xC9..=0xCB | 0xCD..=0xCF, _, _, _, a, b, c, d, ..] = *part {
            sizes.push((u16::from_be_bytes([c, d]), u16::from_be_bytes([a, b])));
        }
        // APP0 and APP14 stay, because they say how the colours are coded.
        if !matches!(part, [0xFF, 0xE1..=0xED | 0xEF | 0xFE, ..]) {
            kept.extend(part);
        }
        if part == JPEG_END {
            return Some((kept, sizes));
        }
    }
    None
}
