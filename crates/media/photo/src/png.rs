//! PNG, row by row. An animation gives its default picture.

use std::io::{Cursor, ErrorKind};

use image::DynamicImage;
use moxcms::{Chromaticity, ColorPrimaries, ColorProfile, curve_from_gamma};
use png::{BitDepth, ColorType, DecodingError, Info, ScaledFloat, Transformations};

use crate::colour::{self, Colours};
use crate::decode::{Decoded, Job};
use crate::metadata::Facts;
use crate::{PhotoError, limits, samples, shrink};

/// What writers put in `gAMA` to mean sRGB.
const SRGB_GAMMA: f32 = 1.0 / 2.2;

pub fn decode(bytes: &[u8], job: &Job) -> Result<Decoded, PhotoError> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    let size = decoder.read_header_info().map_err(explain)?.size();
    limits::check_size(size)?;
    decoder.set_transformations(Transformations::EXPAND);
    let mut reader = decoder.read_info().map_err(explain)?;
    let (colours, kind) = (Colours::new(profile(reader.info())), reader.output_color_type());
    let line = reader.output_line_size(size.0).ok_or(PhotoError::CutOff)?;
    // An interlaced picture has no finished row until its last pass.
    let held = if reader.info().interlaced { line * size.1 as usize } else { 0 };

    let pixels = shrink::bands(size, held as u64, job, |sink| {
        let mut whole = vec![0; held];
        if held > 0 {
            reader.next_frame(&mut whole).map_err(explain)?;
        }
        for (top, rows) in shrink::band_rows(size) {
            let mut band = vec![0; line * rows as usize];
            if held > 0 {
                band.copy_from_slice(&whole[line * top as usize..][..line * rows as usize]);
            } else {
                for row in band.chunks_mut(line) {
                    reader.read_row(row).map_err(explain)?.ok_or(PhotoError::CutOff)?;
                }
            }
            sink(colours.flatten(picture(kind, (size.0, rows), band).ok_or(PhotoError::CutOff)?).into_raw())?;
        }
        Ok(())
    })?;
    // The last checksum of the pixels comes now, and then perhaps metadata, which we can do without.
    // The library tells which chunk failed only in its message.
    if let Err(error @ DecodingError::Format(_)) = reader.finish()
        && error.to_string().contains("IDAT")
    {
        return Err(explain(error));
    }
    Ok(Decoded::turned_by(facts(reader.info()), pixels, size, colours))
}

fn picture((colours, depth): (ColorType, BitDepth), size: (u32, u32), mut bytes: Vec<u8>) -> Option<DynamicImage> {
    let is_16_bit = depth == BitDepth::Sixteen;
    if is_16_bit {
        bytes.as_chunks_mut().0.iter_mut().for_each(|pair| *pair = u16::from_be_bytes(*pair).to_ne_bytes());
    }
    samples::picture(samples::kind(colours.samples(), is_16_bit), size, bytes)
}

/// In the standard's order: numbered colours, an ICC profile, the sRGB chunk, and last gamma and chromaticities.
fn profile(info: &Info) -> Option<ColorProfile> {
    if let Some(numbers) = info.coding_independent_code_points {
        return colour::numbered(numbers.color_primaries.into(), numbers.transfer_function.into());
    }
    let stated = info.icc_profile.as_deref().and_then(colour::icc);
    stated.or_else(|| info.srgb.is_none().then(|| from_gamma_and_chromaticities(info))?)
}

fn from_gamma_and_chromaticities(info: &Info) -> Option<ColorProfile> {
    let gamma = info.gama_chunk.map(ScaledFloat::into_value).filter(|&gamma| gamma > 0.0)?;
    let mut profile = ColorProfile::new_srgb();
    profile.cicp = None;
    if (gamma - SRGB_GAMMA).abs() > 0.005 {
        let curve = Some(curve_from_gamma(gamma.recip()));
        (profile.red_trc, profile.green_trc, profile.blue_trc) = (curve.clone(), curve.clone(), curve);
    }
    if let Some(stated) = info.chrm_chunk {
        let point = |(x, y): (ScaledFloat, ScaledFloat)| Chromaticity { x: x.into_value(), y: y.into_value() };
        let [white, red, green, blue] = [stated.white, stated.red, stated.green, stated.blue].map(point);
        if [white, red, green, blue].iter().all(|point| point.y > 0.0) {
            profile.update_rgb_colorimetry(white.to_xyyb(), ColorPrimaries { red, green, blue });
        }
    }
    Some(profile)
}

/// GIMP and ImageMagick put metadata in text chunks, as a name, a length, and then the bytes in hexadecimal.
fn facts(info: &Info) -> Facts {
    let texts = |keyword: &str| -> Vec<String> {
        let plain = info.uncompressed_latin1_text.iter().filter(|chunk| chunk.keyword == keyword);
        let packed = info.compressed_latin1_text.iter().find(|chunk| chunk.keyword == keyword);
        let unicode = info.utf8_text.iter().find(|chunk| chunk.keyword == keyword);
        // Unpacking with `get_text` alone would have no bound.
        let packed = packed.cloned().and_then(|mut chunk| chunk.decompress_text().and_then(|()| chunk.get_text()).ok());
        let unicode =
            unicode.cloned().and_then(|mut chunk| chunk.decompress_text().and_then(|()| chunk.get_text()).ok());
        plain.map(|chunk| chunk.text.clone()).chain(packed).chain(unicode).collect()
    };
    let raw = |kind: &str| {
        let unpack = |text: String| hex::decode(text.split_whitespace().skip(2).collect::<String>()).ok();
        texts(&format!("Raw profile type {kind}")).into_iter().filter_map(unpack)
    };
    Facts::read(
        info.exif_metadata.iter().map(|exif| exif.to_vec()).chain(raw("exif")).chain(raw("APP1")),
        texts("XML:com.adobe.xmp").into_iter().map(String::into_bytes).chain(raw("xmp")),
    )
}

fn explain(error: DecodingError) -> PhotoError {
    match error {
        DecodingError::IoError(error) if error.kind() == ErrorKind::UnexpectedEof => PhotoError::CutOff,
        other => PhotoError::damaged(other),
    }
}
