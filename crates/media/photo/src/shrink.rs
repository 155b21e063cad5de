//! Shrinks a picture while it is being decoded, so that it is never held at its full size.

use std::sync::mpsc;
use std::{panic, thread};

use image::{DynamicImage, GenericImageView, RgbImage};

use crate::colour::Colours;
use crate::decode::Job;
use crate::filter::{Filter, stride};
use crate::{PhotoError, limits, samples};

/// Takes the next whole rows, as RGB.
pub type Sink<'a> = dyn FnMut(Vec<u8>) -> Result<(), PhotoError> + 'a;

const BAND_PIXELS: u32 = 1 << 20;
/// A band as it is stored, as it is converted, and as RGB on either side of the channel and in the filter.
const BYTES_A_BAND_PIXEL: u64 = 32;
/// How much of an import is over when its last band has come.
const DECODED: f32 = 0.9;

/// Scales down what `decode` sends until it fits the job, and never scales up. A picture is refused
/// before `decode` runs if it is too large, with the `held` bytes that its decoder needs. The filter has a thread of its own.
pub fn bands(
    size: (u32, u32),
    held: u64,
    job: &Job,
    decode: impl FnOnce(&mut Sink) -> Result<(), PhotoError>,
) -> Result<RgbImage, PhotoError> {
    job.make_room(size, held)?;
    bands_to(size, fitted(size, job.long_side), job, decode)
}

/// For a picture that has been made room for.
pub fn bands_to(
    size: (u32, u32),
    to: (u32, u32),
    job: &Job,
    decode: impl FnOnce(&mut Sink) -> Result<(), PhotoError>,
) -> Result<RgbImage, PhotoError> {
    let (mut filter, mut rows) = (Filter::new(size, to), 0);
    let mut count = move |bytes: usize| {
        rows += bytes / stride(size);
        job.reach(DECODED * rows as f32 / size.1 as f32)
    };
    // A thread of rayon's pool must not wait for another that needs the pool, or all of them could be waiting.
    if rayon::current_thread_index().is_some() {
        decode(&mut |band| feed(&mut filter, &band, size).and_then(|()| count(band.len())))?;
        return filter.finish();
    }
    let (sender, receiver) = mpsc::sync_channel(1);
    let mut sink = move |band: Vec<u8>| {
        let bytes = band.len();
        sender.send(band).map_err(PhotoError::damaged)?;
        count(bytes)
    };
    // Not in rayon's pool, where it would wait for bands that need the pool to be decoded.
    let (filter, decoded) = thread::scope(move |scope| {
        let filtering = scope
            .spawn(move || receiver.into_iter().try_for_each(|band| feed(&mut filter, &band, size)).map(|()| filter));
        let decoded = decode(&mut sink);
        // This hangs up on the filter, and so does a panic, since the sink was moved in here.
        drop(sink);
        (filtering.join().unwrap_or_else(|payload| panic::resume_unwind(payload)), decoded)
    });
    let filter = filter?;
    decoded?;
    filter.finish()
}

/// For a picture that is already in memory.
pub fn whole(picture: &DynamicImage, colours: &Colours, job: &Job) -> Result<RgbImage, PhotoError> {
    let line = picture.as_bytes().len() / picture.height().max(1) as usize;
    bands(picture.dimensions(), 0, job, |sink| {
        band_rows(picture.dimensions()).try_for_each(|(top, rows)| {
            let bytes = picture.as_bytes()[line * top as usize..][..line * rows as usize].to_vec();
            let band = samples::picture(picture.color(), (picture.width(), rows), bytes).ok_or(PhotoError::CutOff)?;
            sink(colours.flatten(band).into_raw())
        })
    })
}

/// The first row and the height of each band.
pub fn band_rows((width, height): (u32, u32)) -> impl Iterator<Item = (u32, u32)> {
    let rows = band_height(width);
    (0..height).step_by(rows as usize).map(move |top| (top, rows.min(height - top)))
}

pub fn band_height(width: u32) -> u32 {
    // JPEG comes in stripes of up to 32 rows, and one that straddles two bands costs a copy.
    BAND_PIXELS.div_ceil(width).next_multiple_of(if width <= u16::MAX.into() { 32 } else { 2 })
}

/// What the bands and the filter take, which is much only for a very wide picture.
pub fn held_bytes(size: (u32, u32), long_side: u32) -> u64 {
    let band_pixels = limits::area((size.0, band_height(size.0).min(size.1)));
    band_pixels * BYTES_A_BAND_PIXEL + Filter::held_bytes(size, fitted(size, long_side))
}

pub fn fitted((width, height): (u32, u32), long_side: u32) -> (u32, u32) {
    let scale = (f64::from(long_side) / f64::from(width.max(height))).min(1.0);
    let scaled = |side: u32| ((f64::from(side) * scale).round() as u32).max(1);
    (scaled(width), scaled(height))
}

fn feed(filter: &mut Filter, band: &[u8], size: (u32, u32)) -> Result<(), PhotoError> {
    // A row of tiles can be the whole picture, and the filter copies what it is given.
    band.chunks(band_height(size.0) as usize * stride(size)).try_for_each(|rows| filter.push(rows))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_thread_of_the_pool_can_shrink_at_once() {
        let shrink = |_: rayon::BroadcastContext| bands((64, 64), 0, &Job::new(4), |sink| sink(vec![9; 64 * 64 * 3]));
        assert!(rayon::broadcast(shrink).into_iter().all(|small| small.unwrap().into_raw() == [9; 4 * 4 * 3]));
    }

    #[test]
    fn a_decoder_that_panics_between_bands_leaves_no_thread_waiting() {
        let decode = |sink: &mut Sink| {
            sink(vec![0; 8 * 3])?;
            panic!("bad second row")
        };
        let outcome = crate::catch_panic(|| bands((8, 8), 0, &Job::new(4), decode));
        assert_eq!(outcome, Err(PhotoError::damaged("bad second row")));
    }
}
