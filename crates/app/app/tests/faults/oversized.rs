//! Files that break a limit, as late in the file as they can.

use std::{
    fs::File,
    io::{self, Cursor, Read, Seek, Write},
    os::fd::OwnedFd,
    thread,
};

use image::{ImageFormat, RgbImage};
use jogak_file::envelope::{self, Kind};
use serde_json::{Value, json};

use crate::{is_long, rig::png};

/// Of a file that is just within its limit. The quick version spares itself the bulk.
pub fn bulk(amount: usize) -> usize {
    if is_long() { amount } else { amount / 200 }
}

pub fn file(content: impl AsRef<[u8]>) -> File {
    padded(content.as_ref(), content.as_ref().len() as u64)
}

pub fn padded(head: &[u8], length: u64) -> File {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(head).and_then(|()| file.set_len(length)).and_then(|()| file.rewind()).unwrap();
    file
}

/// A pipe states no length. This one is fed until it is closed.
pub fn endless(head: &[u8]) -> File {
    let ((reader, mut writer), head) = (io::pipe().unwrap(), head.to_vec());
    thread::spawn(move || io::copy(&mut Cursor::new(head).chain(File::open("/dev/zero")?), &mut writer));
    OwnedFd::from(reader).into()
}

pub fn jpeg(width: u32) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    RgbImage::new(width, 8).write_to(&mut bytes, ImageFormat::Jpeg).unwrap();
    bytes.into_inner()
}

pub fn jpeg_that_claims(side: u16) -> Vec<u8> {
    let mut bytes = jpeg(8);
    let frame = bytes.windows(2).position(|marker| marker == [0xFF, 0xC0]).unwrap();
    bytes[frame + 5..frame + 9].copy_from_slice([side.to_be_bytes(); 2].as_flattened());
    bytes
}

pub fn png_that_claims(side: u32) -> Vec<u8> {
    let mut bytes = png(&RgbImage::new(8, 8));
    bytes[16..24].copy_from_slice([side.to_be_bytes(); 2].as_flattened());
    let checksum = crc32fast::hash(&bytes[12..29]);
    bytes[29..33].copy_from_slice(&checksum.to_be_bytes());
    bytes
}

/// A sound puzzle of a puzzle file, whose photo is `photo_bytes` long.
pub fn listing(photo_bytes: usize) -> Value {
    json!({
        "title": text("a"),
        "credit": { "author": "a", "license": "a" },
        "question": { "place": text("a"), "aliases": [], "prompt": null, "decoys": [] },
        "photo_bytes": photo_bytes,
        "game": { "photo": { "columns": 2, "rows": 2, "start": [1, 0, 2, 3], "alike": [] } },
    })
}

pub fn text(text: &str) -> Value {
    json!({ "en": text, "ko": text })
}

pub fn puzzle_file(listings: &[Value], photos: &[&[u8]]) -> File {
    let manifest = format!("{}\0", json!({ "puzzles": listings }));
    sealed(&[&[manifest.as_bytes()], photos].concat())
}

/// The parts are never joined in memory, which is capped.
pub fn sealed(parts: &[&[u8]]) -> File {
    let (mut body, mut file) = (tempfile::tempfile().unwrap(), tempfile::tempfile().unwrap());
    parts.iter().for_each(|part| body.write_all(part).unwrap());
    let length = body.stream_position().unwrap();
    body.rewind().unwrap();
    envelope::seal(Kind::Puzzles, body, length, &file).unwrap();
    file.rewind().unwrap();
    file
}

/// The same picture in a longer file.
pub fn lengthened(jpeg: &[u8], by: usize) -> Vec<u8> {
    let (scan, end) = jpeg.split_at(jpeg.len() - 2);
    [scan, &vec![1; by], end].concat()
}
