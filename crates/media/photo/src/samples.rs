use image::{ColorType, DynamicImage, ImageBuffer};

/// Rows of samples as a picture. Wider samples are in this machine's byte order. `None` if there are too few.
pub fn picture(kind: ColorType, (width, height): (u32, u32), bytes: Vec<u8>) -> Option<DynamicImage> {
    use DynamicImage::*;
    let wide = || bytes.as_chunks().0.iter().map(|&pair| u16::from_ne_bytes(pair)).collect();
    let real = || bytes.as_chunks().0.iter().map(|&four| f32::from_ne_bytes(four)).collect();
    match kind {
        ColorType::L8 => ImageBuffer::from_raw(width, height, bytes).map(ImageLuma8),
        ColorType::La8 => ImageBuffer::from_raw(width, height, bytes).map(ImageLumaA8),
        ColorType::Rgb8 => ImageBuffer::from_raw(width, height, bytes).map(ImageRgb8),
        ColorType::Rgba8 => ImageBuffer::from_raw(width, height, bytes).map(ImageRgba8),
        ColorType::L16 => ImageBuffer::from_raw(width, height, wide()).map(ImageLuma16),
        ColorType::La16 => ImageBuffer::from_raw(width, height, wide()).map(ImageLumaA16),
        ColorType::Rgb16 => ImageBuffer::from_raw(width, height, wide()).map(ImageRgb16),
        ColorType::Rgba16 => ImageBuffer::from_raw(width, height, wide()).map(ImageRgba16),
        ColorType::Rgb32F => ImageBuffer::from_raw(width, height, real()).map(ImageRgb32F),
        ColorType::Rgba32F => ImageBuffer::from_raw(width, height, real()).map(ImageRgba32F),
        _ => None,
    }
}

/// Grey or RGB by the count of samples in a pixel, with alpha if that is even.
pub fn kind(samples: usize, is_16_bit: bool) -> ColorType {
    use ColorType::*;
    [[L8, La8, Rgb8, Rgba8], [L16, La16, Rgb16, Rgba16]][usize::from(is_16_bit)][samples.clamp(1, 4) - 1]
}
