//! JPEG decoding that refuses a partial picture. Through `image`, the decoder paints whatever
//! is missing grey and reports success.

mod outline;

use std::borrow::Cow;

use image::RgbImage;
use zune_jpeg::errors::DecodeErrors;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;
use zune_jpeg::{JpegDecoder, JpegScale, ScanlineReadStatus, ScanlineStatus};

use self::outline::Outline;
use crate::colour::{self, Colours};
use crate::decode::{Decoded, Job};
use crate::metadata::{EXIF_LABEL, Facts};
use crate::{PhotoError, limits, shrink};

const XMP_LABEL: &[u8] = b"http://ns.adobe.com/xap/1.0/\0";
/// One as we get it, and two in the decoder's planes.
const BYTES_A_SAMPLE: u64 = 3;

type Decoder<'a> = JpegDecoder<ZCursor<&'a [u8]>>;

/// What turns the decoder's rows into ours.
struct Finish {
    press: Option<colour::Press>,
    colours: Colours,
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
    limits::check_size(size)?;

    let profile = decoder.icc_profile().as_deref().and_then(colour::icc);
    let is_inked = matches!(decoder.input_colorspace(), Some(ColorSpace::CMYK | ColorSpace::YCCK));
    let press = profile.as_ref().filter(|_| is_inked).and_then(colour::Press::new);
    let finish = Finish { press, colours: Colours::new(profile) };
    // Cameras write sloppy headers that cost no pixels, so only the scans are read strictly.
    decoder.set_options(options.set_strict_mode(true).jpeg_set_out_colorspace(finish.space()));

    let is_in_scans = decoder.buffers_all_coefficients() == Some(true);
    let copied = if outline.has_end { 0 } else { bytes.len() as u64 };
    let held = copied + if is_in_scans { outline.coefficient_bytes(size) } else { 0 };
    // Samsung's panoramas go straight on to a trailer, in which anything may look like a marker.
    let ends_cleanly = outline.has_end && !bytes.ends_with(b"SEFT");
    let pixels = match reduction(size, job.long_side) {
        scale if is_in_scans => at_once(decoder, scale, size, held, &finish, job),
        // At half its size, it is quicker to shrink rows while the next are decoded.
        scale @ Some(JpegScale::Quarter | JpegScale::Eighth) if ends_cleanly => {
            at_once(decoder, scale, size, held, &finish, job)
        }
        _ => by_rows(decoder, ends_cleanly, size, held, &finish, job),
    };
    let pixels = match pixels {
        Err(PhotoError::Damaged { .. }) if !outline.has_end => Err(PhotoError::CutOff),
        pixels => pixels,
    }?;
    let facts = Facts::read(outline.metadata(EXIF_LABEL), outline.metadata(XMP_LABEL));
    Ok(Decoded::turned_by(facts, pixels, size, finish.colours))
}

/// The most that the decoder can take off by itself and still leave the wanted size.
fn reduction((width, height): (u32, u32), long_side: u32) -> Option<JpegScale> {
    let scales = [JpegScale::Eighth, JpegScale::Quarter, JpegScale::Half];
    scales.into_iter().find(|scale| width.max(height) / scale.denominator() as u32 >= long_side)
}

/// Also for a picture in several scans, of which reading by rows would hold every coefficient twice.
fn at_once(
    mut decoder: Decoder,
    scale: Option<JpegScale>,
    size: (u32, u32),
    held: u64,
    finish: &Finish,
    job: &Job,
) -> Result<RgbImage, PhotoError> {
    let reduced = scale.and_then(|scale| decoder.scaled_dimensions(scale));
    let reduced = reduced.map_or(size, |(width, height)| (width as u32, height as u32));
    let line = reduced.0 as usize * finish.space().num_components();
    job.make_room(size, held + line as u64 * u64::from(reduced.1) * BYTES_A_SAMPLE)?;
    let mut samples = vec![0; line * reduced.1 as usize];
    match scale {
        Some(scale) => decoder.decode_scaled_into(scale, &mut samples),
        None => decoder.decode_into(&mut samples),
    }
    .map_err(explain)?;
    drop(decoder);
    shrink::bands_to(reduced, shrink::fitted(size, job.long_side), job, |sink| {
        let mut bands = samples.chunks(line * shrink::band_height(reduced.0) as usize);
        bands.try_for_each(|band| sink(finish.rows(band.to_vec(), reduced.0)?))
    })
}

fn by_rows(
    mut decoder: Decoder,
    ends_cleanly: bool,
    size: (u32, u32),
    held: u64,
    finish: &Finish,
    job: &Job,
) -> Result<RgbImage, PhotoError> {
    shrink::bands(size, held, job, |sink| {
        let (mut scan, line) = (decoder.scanline_output(), size.0 as usize * finish.space().num_components());
        for (_, rows) in shrink::band_rows(size) {
            let (mut band, mut filled) = (vec![0; rows as usize * line], 0);
            while filled < band.len() {
                match scan.read_scanlines(&mut band[filled..], line).map_err(explain)? {
                    ScanlineReadStatus::RowsProcessed { rows: rows @ 1.. } => filled += rows * line,
                    _ => return Err(PhotoError::CutOff),
                }
            }
            sink(finish.rows(band, size.0)?)?;
        }
        let is_whole = !ends_cleanly || matches!(scan.finish().map_err(explain)?, ScanlineStatus::Complete);
        is_whole.then_some(()).ok_or(PhotoError::CutOff)
    })
}

impl Finish {
    fn space(&self) -> ColorSpace {
        if self.press.is_some() { ColorSpace::CMYK } else { ColorSpace::RGB }
    }

    fn rows(&self, band: Vec<u8>, width: u32) -> Result<Vec<u8>, PhotoError> {
        let band = if let Some(press) = &self.press { press.print(band)? } else { band };
        let band = RgbImage::from_raw(width, (band.len() / 3) as u32 / width, band).ok_or(PhotoError::CutOff)?;
        Ok(self.colours.flatten(band.into()).into_raw())
    }
}

fn explain(error: DecodeErrors) -> PhotoError {
    match error {
        error if error.is_recoverable_eof() => PhotoError::CutOff,
        DecodeErrors::Unsupported(_) => PhotoError::unsupported("lossless or hierarchical JPEG"),
        error => PhotoError::damaged(error),
    }
}
