//! Tells the format from the bytes: a photo picked on Android comes with no file name.

use image::ImageFormat;

use crate::PhotoError;

pub enum Format {
    Jpeg,
    Heic,
    /// PNG, WebP or GIF.
    Web(ImageFormat),
}

/// The format of `bytes`, if it is one that we read.
pub fn readable(bytes: &[u8]) -> Result<Format, PhotoError> {
    let unsupported = match bytes {
        [] => return Err(PhotoError::Empty),
        [0xFF, 0xD8, 0xFF, ..] => return Ok(Format::Jpeg),
        [0x89, b'P', b'N', b'G', ..] => return Ok(Format::Web(ImageFormat::Png)),
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => return Ok(Format::Web(ImageFormat::WebP)),
        [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => return Ok(Format::Web(ImageFormat::Gif)),
        [b'I', b'I', 42, 0, ..] | [b'M', b'M', 0, 42, ..] => "TIFF",
        // "BM" alone could start a text; the four reserved zeros could not.
        [b'B', b'M', _, _, _, _, 0, 0, 0, 0, ..] => "BMP",
        [0xFF, 0x0A, ..] | [0, 0, 0, 12, b'J', b'X', b'L', b' ', ..] => "JPEG XL",
        _ if has_brand(bytes, &[b"avif", b"avis"]) => "AVIF",
        _ if has_brand(bytes, &[b"heic", b"heix", b"hevc", b"hevx", b"mif1", b"msf1"]) => return Ok(Format::Heic),
        _ => return Err(PhotoError::NotAPhoto),
    };
    Err(PhotoError::Unsupported { format: unsupported.to_owned() })
}

/// HEIC and AVIF share their container with each other and with video. Only the brands differ.
fn has_brand(bytes: &[u8], wanted: &[&[u8]]) -> bool {
    let [a, b, c, d, b'f', b't', b'y', b'p', ..] = *bytes else { return false };
    let length = u32::from_be_bytes([a, b, c, d]) as usize;
    let brands = bytes.get(8..length.min(bytes.len())).unwrap_or_default();
    brands.chunks_exact(4).any(|brand| wanted.contains(&brand))
}
