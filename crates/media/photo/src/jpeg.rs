//! JPEG decoding that refuses a partial picture. Through `image`, the decoder paints whatever
//! is missing grey and reports success.

use zune_jpeg::errors::DecodeErrors;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;
use zune_jpeg::{JpegDecoder, ScanlineReadStatus, ScanlineStatus};

use crate::decode::{Decoded, Job};
use crate::{JPEG_END, PhotoError, colour, jpeg_parts, metadata, shrink};

pub fn decode(bytes: &[u8], job: &Job) -> Result<Decoded, PhotoError> {
    if !jpeg_parts(bytes).any(|part| part == JPEG_END) {
        return Err(PhotoError::CutOff);
    }
    let options = DecoderOptions::default()
        .set_strict_mode(false)
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX)
        .jpeg_set_out_colorspace(ColorSpace::RGB);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    decoder.decode_headers().map_err(explain)?;
    let (width, height) = decoder.dimensions().unwrap_or_default();
    let size = (width as u32, height as u32);
    let exif = decoder.exif().cloned();
    let profile = decoder.icc_profile().as_deref().and_then(colour::icc);

    let is_inked = matches!(decoder.input_colorspace(), Some(ColorSpace::CMYK | ColorSpace::YCCK));
    let press = profile.as_ref().filter(|_| is_inked).and_then(colour::Press::new);
    let space = if press.is_some() { ColorSpace::CMYK } else { ColorSpace::RGB };
    // Cameras write sloppy headers that cost no pixels, so only the scans are read strictly.
    decoder.set_options(options.set_strict_mode(true).jpeg_set_out_colorspace(space));

    let pixels = shrink::bands(size, job, |sink| {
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
            sink(match &press {
                Some(press) => press.print(band)?,
                None => band,
            })?;
        }
        match scan.finish().map_err(explain)? {
            ScanlineStatus::Complete => Ok(()),
            _ => Err(PhotoError::CutOff),
        }
    })?;
    Ok(Decoded { pixels, size, turns: metadata::turns(exif.as_deref()), profile, exif })
}

fn explain(error: DecodeErrors) -> PhotoError {
    if error.is_recoverable_eof() { PhotoError::CutOff } else { PhotoError::damaged(error) }
}
