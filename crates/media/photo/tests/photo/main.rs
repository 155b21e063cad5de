#![cfg(test)]

mod corpus;
mod crops;
mod heic;
mod import;
mod panics;
mod traits;

use std::io::Cursor;

use image::{DynamicImage, ImageFormat, Rgb, RgbImage};
use jogak_photo::Photo;

const FORMATS: [ImageFormat; 6] =
    [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::WebP, ImageFormat::Gif, ImageFormat::Tiff, ImageFormat::Bmp];

const RED: [u8; 3] = [220, 30, 30];
const GREEN: [u8; 3] = [30, 200, 30];
const BLUE: [u8; 3] = [30, 30, 220];
const BLACK: [u8; 3] = [0, 0, 0];

/// Red and green above blue and black.
fn quarters(width: u32, height: u32) -> RgbImage {
    RgbImage::from_fn(width, height, |x, y| {
        Rgb([[RED, GREEN], [BLUE, BLACK]][(2 * y / height) as usize][(2 * x / width) as usize])
    })
}

/// Busy enough that most of its file is pixels.
fn weave() -> RgbImage {
    RgbImage::from_fn(64, 48, |x, y| Rgb([x * y, (x * 37) ^ (y * 11), x * x + y].map(|v| v as u8)))
}

fn file(picture: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn orientation(value: u8) -> Vec<u8> {
    [&b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0"[..], &[value], &[0; 6]].concat()
}

fn with_exif(jpeg: &[u8], exif: &[u8]) -> Vec<u8> {
    let length = u16::try_from(exif.len() + 8).unwrap().to_be_bytes();
    [&jpeg[..2], b"\xFF\xE1", &length, b"Exif\0\0", exif, &jpeg[2..]].concat()
}

fn find(bytes: &[u8], wanted: &[u8]) -> Option<usize> {
    bytes.windows(wanted.len()).position(|window| window == wanted)
}

#[track_caller]
fn check_quarters(photo: &Photo, expected: [[u8; 3]; 4]) {
    let pixels = image::load_from_memory(&photo.jpeg).unwrap().into_rgb8();
    assert_eq!(pixels.dimensions(), (photo.width, photo.height));
    let found =
        [(1, 1), (3, 1), (1, 3), (3, 3)].map(|(x, y)| pixels.get_pixel(photo.width * x / 4, photo.height * y / 4).0);
    let mut channels = found.as_flattened().iter().zip(expected.as_flattened());
    assert!(channels.all(|(a, b)| a.abs_diff(*b) <= 5), "{found:?} is not {expected:?}");
}
