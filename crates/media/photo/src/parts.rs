//! The outline of a JPEG file, read without decoding it. `img-parts` takes all that follows the first scan for its
//! data, so it could neither tell a cut-off file nor drop a motion photo's video.

use std::iter;

/// The last part of a whole picture.
pub const JPEG_END: [u8; 2] = [0xFF, 0xD9];

/// Cuts the main picture of a JPEG file into its markers, each with its segment, and the bytes between them.
/// The parts stop at [`JPEG_END`], or short of it if the file is cut off.
///
/// Neither a search nor the last two bytes would find that end: the EXIF thumbnail has an end marker of
/// its own, and a motion photo has a video after the picture.
pub fn jpeg_parts(mut rest: &[u8]) -> impl Iterator<Item = &[u8]> {
    iter::from_fn(move || {
        let length = match *rest {
            // An escaped 0xFF in a scan, and the markers that have no segment.
            [0xFF, 0x00 | 0x01 | 0xD0..=0xD9, ..] => 2,
            [0xFF, 0xC0..=0xFE, high, low, ..] => 2 + usize::from(u16::from_be_bytes([high, low])),
            _ => 1 + memchr::memchr(0xFF, rest.get(1..)?)?,
        };
        let (part, tail) = rest.split_at_checked(length)?;
        rest = if part == JPEG_END { &[] } else { tail };
        Some(part)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const PICTURE: [&[u8]; 9] = [
        &[0xFF, 0xD8],
        // A thumbnail, with its own end marker.
        &[0xFF, 0xE1, 0, 6, 0xFF, 0xD8, 0xFF, 0xD9],
        &[0xFF, 0xDA, 0, 3, 1],
        &[1, 2, 3],
        &[0xFF, 0x00],
        &[0xFF, 0xD0],
        &[4],
        // Padding before a marker.
        &[0xFF],
        &JPEG_END,
    ];

    #[test]
    fn the_parts_stop_at_the_main_pictures_end() {
        let motion_photo = [&PICTURE.concat()[..], b"a video \xFF\xD9"].concat();
        assert_eq!(jpeg_parts(&motion_photo).collect::<Vec<_>>(), PICTURE);
    }

    #[test]
    fn a_file_that_is_cut_anywhere_has_no_end() {
        let file = PICTURE.concat();
        for length in 0..file.len() {
            assert!(jpeg_parts(&file[..length]).all(|part| part != JPEG_END), "cut at {length}");
        }
    }
}
