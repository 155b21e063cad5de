//! Tells the format from the bytes: a photo picked on Android comes with no file name.

use image::ImageFormat;

use crate::PhotoError;

pub enum Format {
    Jpeg,
    Png,
    /// HEIC or AVIF.
    Heif,
    /// WebP, GIF, TIFF or BMP.
    Whole(ImageFormat),
}

/// The format of `bytes`, if it is one that we read.
pub fn readable(bytes: &[u8]) -> Result<Format, PhotoError> {
    const BRANDS: [&[u8]; 8] = [b"heic", b"heix", b"hevc", b"hevx", b"mif1", b"msf1", b"avif", b"avis"];
    match bytes {
        [] => Err(PhotoError::Empty),
        [0xFF, 0xD8, 0xFF, ..] => Ok(Format::Jpeg),
        [0x89, b'P', b'N', b'G', ..] => Ok(Format::Png),
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Ok(Format::Whole(ImageFormat::WebP)),
        [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => Ok(Format::Whole(ImageFormat::Gif)),
        [b'I', b'I', 42 | 43, 0, ..] | [b'M', b'M', 0, 42 | 43, ..] => Ok(Format::Whole(ImageFormat::Tiff)),
        // "BM" alone could start a text; the four reserved zeros could not.
        [b'B', b'M', _, _, _, _, 0, 0, 0, 0, ..] => Ok(Format::Whole(ImageFormat::Bmp)),
        [0xFF, 0x0A, ..] | [0, 0, 0, 12, b'J', b'X', b'L', b' ', ..] => Err(PhotoError::unsupported("JPEG XL")),
        _ if has_brand(bytes, &BRANDS) => Ok(Format::Heif),
        _ => Err(PhotoError::NotAPhoto),
    }
}

/// HEIC and AVIF share their container with video. Only the brands differ.
fn has_brand(bytes: &[u8], wanted: &[&[u8]]) -> bool {
    let [a, b, c, d, b'f', b't', b'y', b'p', ..] = *bytes else { return false };
    let length = u32::from_be_bytes([a, b, c, d]) as usize;
    let brands = bytes.get(8..length.min(bytes.len())).unwrap_or_default();
    brands.chunks_exact(4).any(|brand| wanted.contains(&brand))
}
