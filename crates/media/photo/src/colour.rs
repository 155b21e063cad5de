use std::sync::Arc;

use image::{DynamicImage, RgbImage};
use moxcms::{
    CicpColorPrimaries, CicpProfile, CmsError, ColorProfile, DataColorSpace, Layout, MatrixCoefficients,
    TransferCharacteristics, Transform8BitExecutor, TransformOptions,
};

use crate::PhotoError;

/// Eight bits a channel, with any transparency laid on white.
pub fn on_white(picture: DynamicImage) -> RgbImage {
    if !picture.color().has_alpha() {
        return picture.into_rgb8();
    }
    let translucent = picture.into_rgba8();
    let mut opaque = RgbImage::new(translucent.width(), translucent.height());
    for (from, to) in translucent.pixels().zip(opaque.pixels_mut()) {
        let [red, green, blue, alpha] = from.0.map(u16::from);
        to.0 = [red, green, blue].map(|value| 255 - (((255 - value) * alpha + 127) / 255) as u8);
    }
    opaque
}

/// A profile that we cannot read leaves the pixels as sRGB, as it does in browsers.
pub fn icc(bytes: &[u8]) -> Option<ColorProfile> {
    ColorProfile::new_from_slice(bytes).ok()
}

/// The profile for a HEIC's numbered primaries. Its numbered curve is a camera's, which screens
/// show with sRGB's.
pub fn nclx(primaries: u16) -> Option<ColorProfile> {
    let color_primaries = CicpColorPrimaries::try_from(u8::try_from(primaries).ok()?).ok()?;
    let is_other = !matches!(
        color_primaries,
        CicpColorPrimaries::Bt709 | CicpColorPrimaries::Unspecified | CicpColorPrimaries::Reserved
    );
    is_other.then(|| {
        ColorProfile::new_from_cicp(CicpProfile {
            color_primaries,
            transfer_characteristics: TransferCharacteristics::Srgb,
            matrix_coefficients: MatrixCoefficients::Identity,
            full_range: true,
        })
    })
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
