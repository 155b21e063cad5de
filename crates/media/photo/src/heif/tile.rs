//! One picture coded in HEVC or AV1.

use std::ops::Range;

use heifer::color::{ColorParams, frame_to_rgba_sized};
use heifer::heifer_hevc_dec::decoder::{DecodeOptions, decode_picture};
use heifer::heifer_hevc_dec::recon::Frame;
use heifer::heifer_isobmff::boxes::{ColorInfo, Property};
use heifer::heifer_isobmff::{HeifFile, ItemId};

use super::{av1, explain, properties};
use crate::colour::ToneMap;
use crate::{PhotoError, limits};

/// A tile may be coded this much wider and higher than it shows. More would cost memory that the
/// picture's size does not account for.
const PADDING: u32 = 128;

#[derive(Clone, Copy)]
pub struct Codec {
    is_av1: bool,
    /// For two pixels, while they are decoded.
    bytes: u64,
}

pub struct Tile {
    /// For AV1 the samples are not in here.
    frame: Frame,
    av1: Option<av1::Picture>,
    coding: ColorParams,
    size: (u32, u32),
}

impl Codec {
    /// `None` if the item is not coded in either way.
    pub fn of(file: &HeifFile, id: ItemId) -> Option<Self> {
        properties(file, id).find_map(|property| match property {
            // The decoder has two copies of two bytes a sample, for its filters.
            Property::HevcConfig(config) => {
                Some(Self { is_av1: false, bytes: 2 + 4 * [2, 3, 4, 6][usize::from(config.chroma_format & 3)] })
            }
            Property::Unknown(name, config) if name.0 == *b"av1C" => {
                let flags = config.get(2)?;
                let (depth, halvings) = (1 + u64::from(flags >> 6 & 1), (flags & 0b1100).count_ones());
                Some(Self { is_av1: true, bytes: 2 + depth * (2 + (4 >> halvings)) })
            }
            _ => None,
        })
    }

    pub fn bytes_for(self, size: (u32, u32)) -> u64 {
        padded_area(size) * self.bytes / 2
    }
}

impl Tile {
    /// One that `is_alone` in its row has every core to itself.
    pub fn decode(
        file: &HeifFile,
        id: ItemId,
        codec: Codec,
        size: (u32, u32),
        is_alone: bool,
    ) -> Result<Self, PhotoError> {
        let max_pixels = padded_area(size);
        let (frame, av1) = if codec.is_av1 {
            let picture = av1::decode(file.item_data(id).map_err(explain)?.into_owned(), max_pixels, is_alone)?;
            (av1::empty_frame(&picture), Some(picture))
        } else {
            let stream = file.hevc_bitstream(id).map_err(explain)?;
            (decode_picture(&stream, DecodeOptions { max_pixels, ..Default::default() }).map_err(explain)?, None)
        };
        if frame.widths[0] < size.0 || frame.heights[0] < size.1 {
            return Err(PhotoError::damaged("a picture is smaller than it says"));
        }
        let coding = properties(file, id).find_map(|property| match *property {
            Property::Color(ColorInfo::Nclx { matrix, full_range, .. }) => Some(ColorParams { matrix, full_range }),
            _ => None,
        });
        Ok(Self { coding: coding.unwrap_or(ColorParams::from_frame(&frame)), frame, av1, size })
    }

    /// The rows start at an even one. Each line gets as many pixels as it and the tile have.
    pub fn paint<'a>(&self, rows: Range<u32>, tones: Option<&ToneMap>, lines: impl Iterator<Item = &'a mut [[u8; 3]]>) {
        // The colour of an odd row is blended with that of the next.
        let (width, height) = (self.size.0, self.size.1.min(rows.end + 1) - rows.start);
        let strip = self.strip(rows.start, height);
        match tones {
            None => {
                let rgba = frame_to_rgba_sized::<u8>(&strip, self.coding, width, height);
                copy(&rgba.data, width, lines, |pixel| pixel);
            }
            Some(tones) => {
                let rgba = frame_to_rgba_sized::<u16>(&strip, self.coding, width, height);
                copy(&rgba.data, width, lines, |pixel| tones.pixel(pixel, rgba.bit_depth));
            }
        }
    }

    /// Some rows, as a frame of their own.
    fn strip(&self, top: u32, height: u32) -> Frame {
        let Frame { widths, heights, .. } = self.frame;
        let height = height.next_multiple_of(2).min(heights[0] - top);
        let in_plane =
            |plane: usize, row: u32| (u64::from(row) * u64::from(heights[plane]) / u64::from(heights[0])) as u32;
        let samples = |plane: usize| {
            let (rows, width) =
                (in_plane(plane, top) as usize..in_plane(plane, top + height) as usize, widths[plane] as usize);
            match &self.av1 {
                Some(picture) => av1::samples(picture, plane, rows, width),
                None => self.frame.planes[plane][rows.start * width..rows.end * width].to_vec(),
            }
        };
        Frame { heights: [0, 1, 2].map(|plane| in_plane(plane, height)), planes: [0, 1, 2].map(samples), ..self.frame }
    }
}

fn copy<'a, S: Copy>(
    rgba: &[S],
    width: u32,
    lines: impl Iterator<Item = &'a mut [[u8; 3]]>,
    rgb: impl Fn([S; 3]) -> [u8; 3],
) {
    for (line, pixels) in lines.zip(rgba.as_chunks::<4>().0.chunks(width as usize)) {
        line.iter_mut().zip(pixels).for_each(|(to, &[red, green, blue, _])| *to = rgb([red, green, blue]));
    }
}

fn padded_area((width, height): (u32, u32)) -> u64 {
    limits::area((width + PADDING, height + PADDING))
}
