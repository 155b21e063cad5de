use std::ops::Range;

use jogak_input::Crop;

/// A rectangle of pixels, never empty.
pub struct Area {
    pub left: u32,
    pub top: u32,
    pub width: u32,
    pub height: u32,
}

impl Area {
    pub fn whole((width, height): (u32, u32)) -> Self {
        Self { left: 0, top: 0, width, height }
    }

    pub fn columns(&self) -> Range<usize> {
        self.left as usize..(self.left + self.width) as usize
    }

    pub fn rows(&self) -> Range<usize> {
        self.top as usize..(self.top + self.height) as usize
    }

    /// Where a crop lies in the picture before it is turned.
    pub fn of(crop: Crop, (width, height): (u32, u32)) -> Self {
        let Crop { mut x, mut y, width: mut across, height: mut down, turns } = crop;
        for _ in 0..turns {
            (x, y, across, down) = (y, 1.0 - x - across, down, across);
        }
        let ((left, width), (top, height)) = (span(x, across, width), span(y, down, height));
        Self { left, top, width, height }
    }
}

fn span(start: f64, length: f64, side: u32) -> (u32, u32) {
    let pixel = |fraction: f64| (fraction * f64::from(side) + 0.5) as u32;
    let first = pixel(start).min(side - 1);
    (first, pixel(start + length).clamp(first + 1, side) - first)
}
