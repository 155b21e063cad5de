//! JPEG decoding that refuses a partial picture. Through `image`, the decoder paints whatever
//! is missing grey and reports success.

use std::borrow::Cow;

use zune_jpeg::errors::DecodeErrors;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;
use zune_jpeg::{JpegDecoder, ScanlineReadStatus, ScanlineStatus};

use crate::colour::{self, Colours};
use crate::decode::{Decoded, Job};
use crate::metadata::{EXIF_LABEL, Facts};
use crate::{JPEG_END, PhotoError, jpeg_parts, limits, shrink};

const XMP_LABEL: &[u8] = b"http://ns.adobe.com/xap/1.0/\0";
const METADATA: u8 = 0xE1;
const SCAN: u8 = 0xDA;
/// At its peak the decoder holds each twice.
const BYTES_A_COEFFICIENT: u64 = 4;
/// More zeros than this at the end are room that a copy never filled. They would decode as pixels.
const MOST_LAST_ZEROS: usize = 4;

/// The segments of a file, by their markers, and whether its end marker was found.
struct Outline<'a> {
    segments: Vec<(u8, &'a [u8])>,
    has_end: bool,
}

pub fn decode(bytes: &[u8], job: &Job) -> Result<Decoded, PhotoError> {
    let outline = Outline::of(bytes);
    outline.refuse_rare_kinds()?;
    let bytes = if outline.has_end { Cow::Borrowed(bytes) } else { Cow::Owned(outline.ended(bytes)?) };
    let options = DecoderOptions::default()
        .set_strict_mode(false)
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX)
        .jpeg_set_out_colorspace(ColorSpace::RGB);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(&bytes[..]), options);
    decoder.decode_headers().map_err(explain)?;
    let (width, height) = decoder.dimensions().unwrap_or_default();
    let size = (width as u32, height as u32);
    let profile = decoder.icc_profile().as_deref().and_then(colour::icc);
    let is_inked = matches!(decoder.input_colorspace(), Some(ColorSpace::CMYK | ColorSpace::YCCK));
    let press = profile.as_ref().filter(|_| is_inked).and_then(colour::Press::new);
    let space = if press.is_some() { ColorSpace::CMYK } else { ColorSpace::RGB };
    let colours = Colours::new(profile);

    let is_held = decoder.buffers_all_coefficients() == Some(true);
    let copied = if outline.has_end { 0 } else { bytes.len() as u64 };
    let held = copied + if is_held { outline.coefficient_bytes(size) } else { 0 };
    // Cameras write sloppy headers that cost no pixels, so only the scans are read strictly.
    decoder.set_options(options.set_strict_mode(true).jpeg_set_out_colorspace(space));
    let pixels = shrink::bands(size, held, job, |sink| {
        let (mut scan, stride) = (decoder.scanline_output(), width * space.num_components());
        for (_, rows) in shrink::band_rows(size) {
            let mut band = vec![0; rows as usize * stride];
            let mut filled = 0;
            while filled < band.len() {
                match scan.read_scanlines(&mut band[filled..], stride).map_err(explain)? {
                    ScanlineReadStatus::RowsProcessed { rows: rows @ 1.. } => filled += rows * stride,
                    _ => return Err(PhotoError::CutOff),
                }
            }
            let band = if let Some(press) = &press { press.print(band)? } else { band };
            let band = image::RgbImage::from_raw(size.0, rows, band).ok_or(PhotoError::CutOff)?;
            sink(colours.flatten(band.into()).into_raw())?;
        }
        // Samsung's panoramas go straight on to a trailer, in which anything may look like a marker.
        if !outline.has_end || bytes.ends_with(b"SEFT") {
            return Ok(());
        }
        match scan.finish().map_err(explain)? {
            ScanlineStatus::Complete => Ok(()),
            _ => Err(PhotoError::CutOff),
        }
    });
    let pixels = match pixels {
        Err(PhotoError::Damaged { .. }) if !outline.has_end => Err(PhotoError::CutOff),
        pixels => pixels,
    }?;
    let facts = Facts::read(outline.metadata(EXIF_LABEL), outline.metadata(XMP_LABEL));
    Ok(Decoded::turned_by(facts, pixels, size, colours))
}

impl<'a> Outline<'a> {
    fn of(bytes: &'a [u8]) -> Self {
        let mut outline = Self { segments: Vec::new(), has_end: false };
        for part in jpeg_parts(bytes) {
            outline.has_end = part == JPEG_END;
            // The bound is far above the few dozen of a real file.
            if let ([0xFF, marker @ 0xC0..=0xFE, _, _, body @ ..], ..10_000) = (part, outline.segments.len()) {
                outline.segments.push((*marker, body));
            }
        }
        outline
    }

    fn metadata(&self, label: &[u8]) -> impl Iterator<Item = Vec<u8>> {
        let blocks = self.segments.iter().filter(|(marker, _)| *marker == METADATA);
        blocks.filter_map(move |(_, body)| body.strip_prefix(label).map(<[u8]>::to_vec))
    }

    /// The bits of a sample, and how densely each component is sampled across and down.
    fn frame(&self) -> Option<(u8, Vec<(u8, u8)>)> {
        let is_frame = |marker: u8| matches!(marker, 0xC0..=0xCF) && !matches!(marker, 0xC4 | 0xC8 | 0xCC);
        let (_, body) = self.segments.iter().find(|(marker, _)| is_frame(*marker))?;
        let components = body.get(6..)?.as_chunks().0.iter().map(|[_, sampling, _]| (sampling >> 4, sampling & 15));
        Some((body[0], components.collect()))
    }

    /// The decoder would call these damaged.
    fn refuse_rare_kinds(&self) -> Result<(), PhotoError> {
        match self.frame() {
            Some((bits @ (12 | 16), _)) => Err(PhotoError::unsupported(format!("{bits}-bit JPEG"))),
            Some((_, sampling)) => match sampling.iter().find(|(across, _)| *across == 3) {
                Some((across, down)) => Err(PhotoError::unsupported(format!("{across}×{down} JPEG"))),
                None => Ok(()),
            },
            None => Ok(()),
        }
    }

    /// What the decoder holds of a picture that comes in several scans.
    fn coefficient_bytes(&self, size: (u32, u32)) -> u64 {
        let shares = self.frame().into_iter().flat_map(|(_, sampling)| sampling);
        let shares: Vec<u64> = shares.map(|(across, down)| u64::from(across * down)).collect();
        let densest = shares.iter().copied().max().unwrap_or(0).max(1);
        limits::area(size) * BYTES_A_COEFFICIENT * shares.iter().sum::<u64>() / densest
    }

    /// A file with no end marker, given one. The decoder then finds out whether its last scan is whole, but not
    /// whether that scan was meant to be the last.
    fn ended(&self, bytes: &[u8]) -> Result<Vec<u8>, PhotoError> {
        let finished_by = |(marker, body): &(u8, &[u8])| match **body {
            [components, .., first, last, bits] if *marker == SCAN && bits & 15 == 0 => {
                usize::from(components) * (first..=last).len()
            }
            _ => 0,
        };
        let (_, components) = self.frame().ok_or(PhotoError::CutOff)?;
        if self.segments.iter().map(finished_by).sum::<usize>() < 64 * components.len() {
            return Err(PhotoError::CutOff);
        }
        let is_in_one_scan = self.segments.iter().filter(|(marker, _)| *marker == SCAN).count() == 1;
        let zeros = bytes.iter().rev().take_while(|&&byte| byte == 0).count();
        let written = &bytes[..bytes.len() - zeros.saturating_sub(MOST_LAST_ZEROS)];
        // A progressive scan may stop short at a marker. Ones are no code, so they stop one that wants more.
        let ones = [0xFF, 0].repeat(if is_in_one_scan { 0 } else { 8 });
        Ok([written, &ones, &JPEG_END].concat())
    }
}

fn explain(error: DecodeErrors) -> PhotoError {
    match error {
        error if error.is_recoverable_eof() => PhotoError::CutOff,
        DecodeErrors::Unsupported(_) => PhotoError::unsupported("lossless or hierarchical JPEG"),
        error => PhotoError::damaged(error),
    }
}
