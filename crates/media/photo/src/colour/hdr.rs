//! Brings the light of a PQ or HLG picture into sRGB. Shadows and midtones stay as they are, and highlights roll off.
//! `heifer::decode_hdr` would hold the whole picture at 20 bytes a pixel, and knows only HEIC.

use image::{DynamicImage, RgbaImage};
use moxcms::{ColorProfile, TransferCharacteristics};

/// In nits: a sheet of paper in an HDR picture, by ITU-R BT.2408, and the brightest that each curve can state.
const WHITE: f64 = 203.0;
const PQ_PEAK: f64 = 10_000.0;
const HLG_PEAK: f64 = 1_000.0;
/// HLG holds the light of the scene, whose luminance a screen of that peak raises to this power.
const HLG_GAMMA: f32 = 1.2;
/// The share of white up to which light is left alone.
const KNEE: f32 = 0.5;
const STEPS: usize = 4096;

pub struct ToneMap {
    is_hlg: bool,
    /// For each step of a stored sample, from 0 to 1.
    light: Vec<f32>,
    to_srgb: [[f32; 3]; 3],
    /// For each step of light.
    encoded: Vec<u8>,
}

impl ToneMap {
    /// `None` unless the profile has an HDR curve.
    pub fn new(profile: &ColorProfile) -> Option<Self> {
        let curve = profile.cicp.filter(|_| super::is_hdr(profile))?.transfer_characteristics;
        let is_hlg = curve == TransferCharacteristics::Hlg;
        // moxcms applies HLG's power to each channel, which would deepen colours.
        let (peak, power) = if is_hlg { (HLG_PEAK, f64::from(HLG_GAMMA).recip()) } else { (PQ_PEAK, 1.0) };
        let steps = || (0..STEPS).map(|step| step as f64 / (STEPS - 1) as f64);
        let matrix = profile.transform_matrix(&ColorProfile::new_srgb()).v;
        Some(Self {
            is_hlg,
            light: steps().map(|sample| curve.linearize(sample).powf(power) as f32).collect(),
            to_srgb: matrix.map(|row| row.map(|weight| (weight * peak / WHITE) as f32)),
            encoded: steps().map(|light| (TransferCharacteristics::Srgb.gamma(light) * 255.0).round() as u8).collect(),
        })
    }

    /// Each of the samples has `bits` bits, from 8 to 16.
    pub fn pixel(&self, samples: [u16; 3], bits: u8) -> [u8; 3] {
        let step = |sample: u16| ((u32::from(sample) * ((1 << bits) + 1)) >> (2 * bits - 12)) as usize;
        let stored = samples.map(|sample| self.light[step(sample).min(STEPS - 1)]);
        let weigh = |weights: [f32; 3]| weights[0] * stored[0] + weights[1] * stored[1] + weights[2] * stored[2];
        let gain = if self.is_hlg { weigh([0.2627, 0.6780, 0.0593]).powf(HLG_GAMMA - 1.0) } else { 1.0 };
        let light = self.to_srgb.map(|weights| weigh(weights) * gain);
        // All three channels are scaled alike, which keeps the hue.
        let brightest = light[0].max(light[1]).max(light[2]).max(KNEE);
        let over = brightest - KNEE;
        let scale = (KNEE + over * (1.0 - KNEE) / (over + 1.0 - KNEE)) / brightest;
        light.map(|light| self.encoded[((light * scale * (STEPS - 1) as f32 + 0.5) as usize).min(STEPS - 1)])
    }

    pub fn picture(&self, picture: DynamicImage) -> DynamicImage {
        let deep = picture.into_rgba16();
        let pixel = |x, y| {
            let [red, green, blue, alpha] = deep.get_pixel(x, y).0;
            let [red, green, blue] = self.pixel([red, green, blue], 16);
            [red, green, blue, (alpha >> 8) as u8].into()
        };
        RgbaImage::from_fn(deep.width(), deep.height(), pixel).into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn greys(profile: &ColorProfile, samples: &[u16]) -> Vec<u8> {
        let tones = ToneMap::new(profile).expect("an HDR curve");
        samples.iter().map(|&sample| tones.pixel([sample; 3], 10)[1]).collect()
    }

    /// BT.2408 puts an 18% grey card, which is 26 nits, at 38% of either signal, and white at 58% and 75%.
    #[test]
    fn a_grey_card_keeps_its_light_and_white_leaves_room_for_highlights() {
        assert_eq!(greys(&ColorProfile::new_bt2020_pq(), &[0, 389, 594, 1023]), [0, 100, 225, 254]);
        assert_eq!(greys(&ColorProfile::new_bt2020_hlg(), &[0, 389, 767, 1023]), [0, 101, 225, 249]);
    }

    #[test]
    fn more_light_is_never_darker() {
        for profile in [ColorProfile::new_bt2020_pq(), ColorProfile::new_bt2020_hlg()] {
            assert!(greys(&profile, &Vec::from_iter(0..1024)).is_sorted());
        }
    }
}
