mod hdr;

use std::sync::Arc;

use image::{DynamicImage, RgbImage};
use moxcms::{
    CicpColorPrimaries, CicpProfile, CmsError, ColorPrimaries, ColorProfile, DataColorSpace, Layout,
    MatrixCoefficients, TransferCharacteristics, Transform8BitExecutor, TransformOptions,
};

pub use self::hdr::ToneMap;
use crate::PhotoError;

/// What a file says of its colours. HDR is tone-mapped as it is decoded, while it has all its bits. Any other profile
/// waits until the picture has been shrunk.
#[derive(Default)]
pub struct Colours {
    profile: Option<ColorProfile>,
    tones: Option<ToneMap>,
}

impl Colours {
    pub fn new(profile: Option<ColorProfile>) -> Self {
        Self { tones: profile.as_ref().and_then(ToneMap::new), profile }
    }

    pub fn tones(&self) -> Option<&ToneMap> {
        self.tones.as_ref()
    }

    pub fn is_stated(&self) -> bool {
        self.profile.is_some()
    }

    pub fn still_to_apply(self) -> Option<ColorProfile> {
        self.profile.filter(|_| self.tones.is_none())
    }

    /// Eight bits a channel, with any transparency laid on white.
    pub fn flatten(&self, band: DynamicImage) -> RgbImage {
        let band = if let Some(tones) = &self.tones { tones.picture(band) } else { band };
        if !band.color().has_alpha() {
            return band.into_rgb8();
        }
        let translucent = band.into_rgba8();
        let mut opaque = RgbImage::new(translucent.width(), translucent.height());
        for (&[red, green, blue, alpha], to) in translucent.as_chunks().0.iter().zip(opaque.as_chunks_mut().0) {
            *to = [red, green, blue].map(|value| on_white(value, alpha));
        }
        opaque
    }
}

pub fn on_white(value: u8, alpha: u8) -> u8 {
    !((u16::from(!value) * u16::from(alpha) + 127) / 255) as u8
}

pub fn is_hdr(profile: &ColorProfile) -> bool {
    use TransferCharacteristics::{Hlg, Smpte2084};
    profile.cicp.is_some_and(|numbers| matches!(numbers.transfer_characteristics, Smpte2084 | Hlg))
}

/// A profile that we cannot read leaves the pixels as sRGB, as it does in browsers.
pub fn icc(bytes: &[u8]) -> Option<ColorProfile> {
    ColorProfile::new_from_slice(bytes).ok()
}

/// The profile for primaries and a curve as ITU-T H.273 numbers them, or `None` for sRGB. Most curves are a camera's,
/// which screens show with sRGB's.
pub fn numbered(primaries: u16, curve: u16) -> Option<ColorProfile> {
    use CicpColorPrimaries::{Bt709, Bt2020};
    use TransferCharacteristics::{Hlg, Linear, Smpte2084, Srgb};
    let (transfer_characteristics, usual_primaries) = match curve {
        8 => (Linear, Bt709),
        16 => (Smpte2084, Bt2020),
        18 => (Hlg, Bt2020),
        _ => (Srgb, Bt709),
    };
    let stated = u8::try_from(primaries).ok().and_then(|number| CicpColorPrimaries::try_from(number).ok());
    let color_primaries = stated.filter(|&stated| ColorPrimaries::try_from(stated).is_ok()).unwrap_or(usual_primaries);
    let matrix_coefficients = MatrixCoefficients::Identity;
    let numbers = CicpProfile { color_primaries, transfer_characteristics, matrix_coefficients, full_range: true };
    ((color_primaries, transfer_characteristics) != (Bt709, Srgb)).then(|| ColorProfile::new_from_cicp(numbers))
}

/// Turns a picture's colours into sRGB. Phones shoot in Display P3, which looks washed out once its
/// profile is dropped.
pub enum Conversion {
    Rgb(Arc<Transform8BitExecutor>),
    Grey(Arc<Transform8BitExecutor>),
}

impl Conversion {
    /// `None` if the profile does not suit the pixels.
    pub fn new(profile: &ColorProfile, pixels: &RgbImage) -> Option<Self> {
        match profile.color_space {
            DataColorSpace::Rgb => transform(profile, Layout::Rgb).ok().map(Self::Rgb),
            DataColorSpace::Gray if pixels.pixels().all(|pixel| pixel[0] == pixel[2]) => {
                transform(profile, Layout::Gray).ok().map(Self::Grey)
            }
            // Decoding has already turned inks into RGB.
            _ => None,
        }
    }

    pub fn apply(&self, pixels: &RgbImage) -> Option<RgbImage> {
        let mut converted = RgbImage::new(pixels.width(), pixels.height());
        let outcome = match self {
            Self::Rgb(transform) => transform.transform(pixels, &mut converted),
            Self::Grey(transform) => {
                transform.transform(&pixels.pixels().map(|pixel| pixel[0]).collect::<Vec<_>>(), &mut converted)
            }
        };
        outcome.ok().map(|()| converted)
    }
}

/// Turns a CMYK JPEG's inks into sRGB by its profile.
pub struct Press(Arc<Transform8BitExecutor>);

impl Press {
    pub fn new(profile: &ColorProfile) -> Option<Self> {
        // Any four channels go by the name of RGBA.
        (profile.color_space == DataColorSpace::Cmyk).then(|| transform(profile, Layout::Rgba).ok().map(Self))?
    }

    pub fn print(&self, mut inks: Vec<u8>) -> Result<Vec<u8>, PhotoError> {
        // JPEG stores full ink as 0.
        inks.iter_mut().for_each(|ink| *ink = !*ink);
        let mut rgb = vec![0; inks.len() / 4 * 3];
        self.0.transform(&inks, &mut rgb).map_err(PhotoError::damaged)?;
        Ok(rgb)
    }
}

fn transform(profile: &ColorProfile, layout: Layout) -> Result<Arc<Transform8BitExecutor>, CmsError> {
    profile.create_transform_8bit(layout, &ColorProfile::new_srgb(), Layout::Rgb, TransformOptions::default())
}
