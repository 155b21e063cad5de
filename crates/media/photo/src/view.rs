//! Crops, turns and converts colours in one pass over the rows that are asked for.

use std::ops::Range;

use image::RgbImage;
use image::metadata::Orientation;

use crate::area::Area;
use crate::colour::Conversion;

/// A turned picture is read down the stored columns, and this many of them stay in the cache.
const COLUMNS_AT_ONCE: usize = 32;

/// A way of looking at stored pixels. Nothing is copied until rows are read.
pub struct View {
    stored: RgbImage,
    conversion: Option<Conversion>,
    size: (u32, u32),
    /// The index of the stored pixel that shows at the top left.
    corner: isize,
    /// What a step to the right adds to the index, and what a step down adds.
    steps: (isize, isize),
}

impl View {
    pub fn new(stored: RgbImage, conversion: Option<Conversion>) -> Self {
        Self { size: stored.dimensions(), corner: 0, steps: (1, stored.width() as isize), stored, conversion }
    }

    pub fn size(&self) -> (u32, u32) {
        self.size
    }

    pub fn cropped(self, area: Area) -> Self {
        Self { corner: self.index(area.left as usize, area.top as usize), size: (area.width, area.height), ..self }
    }

    pub fn turned(self, turn: Orientation) -> Self {
        match turn {
            Orientation::NoTransforms => self,
            Orientation::FlipHorizontal => self.mirrored(),
            Orientation::FlipVertical => self.transposed().mirrored().transposed(),
            Orientation::Rotate90 => self.transposed().mirrored(),
            Orientation::Rotate180 => self.transposed().mirrored().transposed().mirrored(),
            Orientation::Rotate270 => self.mirrored().transposed(),
            Orientation::Rotate90FlipH => self.transposed(),
            Orientation::Rotate270FlipH => self.mirrored().transposed().mirrored(),
        }
    }

    /// In sRGB.
    pub fn rows(&self, rows: Range<u32>) -> RgbImage {
        let (stored, width) = (self.stored.as_chunks::<3>().0, self.size.0 as usize);
        let mut part = RgbImage::new(self.size.0, rows.end - rows.start);
        let is_straight = self.steps.0 == 1;
        let at_once = if is_straight { width } else { COLUMNS_AT_ONCE };
        for left in (0..width).step_by(at_once) {
            for (row, y) in part.as_chunks_mut::<3>().0.chunks_mut(width).zip(rows.start as usize..) {
                let run = &mut row[left..width.min(left + at_once)];
                if is_straight {
                    run.copy_from_slice(&stored[self.index(left, y) as usize..][..run.len()]);
                } else {
                    run.iter_mut().zip(left..).for_each(|(pixel, x)| *pixel = stored[self.index(x, y) as usize]);
                }
            }
        }
        self.conversion.as_ref().and_then(|conversion| conversion.apply(&part)).unwrap_or(part)
    }

    pub fn pixels(&self) -> RgbImage {
        self.rows(0..self.size.1)
    }

    fn index(&self, x: usize, y: usize) -> isize {
        self.corner + x as isize * self.steps.0 + y as isize * self.steps.1
    }

    fn mirrored(self) -> Self {
        Self { corner: self.index(self.size.0 as usize - 1, 0), steps: (-self.steps.0, self.steps.1), ..self }
    }

    fn transposed(self) -> Self {
        Self { size: (self.size.1, self.size.0), steps: (self.steps.1, self.steps.0), ..self }
    }
}

#[cfg(test)]
mod tests {
    use image::{DynamicImage, Rgb};

    use super::*;

    #[test]
    fn any_two_turns_around_a_crop_agree_with_the_image_crate() {
        let stored = RgbImage::from_fn(70, 45, |x, y| Rgb([x as u8, y as u8, 0]));
        let turns = || (1..=8).filter_map(Orientation::from_exif);
        for (first, second) in turns().flat_map(|first| turns().map(move |second| (first, second))) {
            let mut expected = DynamicImage::from(stored.clone());
            expected.apply_orientation(first);
            let mut expected = expected.crop_imm(3, 5, 41, 37);
            expected.apply_orientation(second);

            let area = Area { left: 3, top: 5, width: 41, height: 37 };
            let view = View::new(stored.clone(), None).turned(first).cropped(area).turned(second);
            assert!(view.pixels() == expected.into_rgb8(), "{first:?}, {second:?}");
        }
    }
}
