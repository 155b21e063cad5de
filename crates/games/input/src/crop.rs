use serde::{Deserialize, Serialize};

/// The part of a photo that becomes the puzzle. The photo is turned first, and the rest is in
/// fractions of the turned photo's width and height.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Crop {
    /// Quarter turns clockwise.
    pub turns: u8,
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

impl Crop {
    pub const WHOLE: Self = Self { turns: 0, x: 0.0, y: 0.0, width: 1.0, height: 1.0 };
    /// Past this the pieces of a 2,048 px picture are a blur.
    pub const MAX_ZOOM: f64 = 4.0;

    /// The nearest crop that lies within the photo, whatever numbers this one holds.
    pub fn clamped(self) -> Self {
        let fit = |start: f64, length: f64| {
            let length = if length.is_nan() { 1.0 } else { length.clamp(0.01, 1.0) };
            (start.max(0.0).min(1.0 - length), length)
        };
        let ((x, width), (y, height)) = (fit(self.x, self.width), fit(self.y, self.height));
        Self { turns: self.turns % 4, x, y, width, height }
    }

    /// The width over the height of the whole photo once it is turned.
    pub fn turned_aspect(self, photo_aspect: f64) -> f64 {
        if self.turns.is_multiple_of(2) { photo_aspect } else { photo_aspect.recip() }
    }

    pub fn aspect(self, photo_aspect: f64) -> f64 {
        self.turned_aspect(photo_aspect) * self.width / self.height
    }

    /// 1 when the crop is as large as its shape allows.
    pub fn zoom(self) -> f64 {
        self.width.max(self.height).recip()
    }

    /// About its centre, as far as the edges allow.
    pub fn zoomed_to(self, zoom: f64) -> Self {
        let scale = self.zoom() / zoom.clamp(1.0, Self::MAX_ZOOM);
        self.resized(self.width * scale, self.height * scale)
    }

    /// Keeps the zoom and the centre.
    pub fn shaped(self, aspect: f64, photo_aspect: f64) -> Self {
        let ratio = aspect / self.turned_aspect(photo_aspect);
        self.resized(ratio.min(1.0) / self.zoom(), ratio.recip().min(1.0) / self.zoom())
    }

    /// The same part of the photo, a quarter turn further.
    pub fn turned(self) -> Self {
        let x = 1.0 - self.y - self.height;
        Self { turns: self.turns % 4 + 1, x, y: self.x, width: self.height, height: self.width }.clamped()
    }

    /// A part of it: left, top, width and height, from 0 to 1.
    pub fn part(self, [left, top, width, height]: [f64; 4]) -> Self {
        let (x, y) = (self.x + left * self.width, self.y + top * self.height);
        Self { x, y, width: width * self.width, height: height * self.height, ..self }
    }

    fn resized(self, width: f64, height: f64) -> Self {
        let (x, y) = (self.x + (self.width - width) / 2.0, self.y + (self.height - height) / 2.0);
        Self { x, y, width, height, ..self }.clamped()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CORNER: Crop = Crop { turns: 0, x: 0.0, y: 0.0, width: 0.5, height: 0.25 };

    #[test]
    fn a_turn_carries_the_top_left_to_the_top_right_and_four_come_back() {
        assert_eq!(CORNER.turned(), Crop { turns: 1, x: 0.75, y: 0.0, width: 0.25, height: 0.5 });
        assert_eq!(CORNER.turned().turned().turned().turned(), CORNER);
        assert_eq!((CORNER.aspect(2.0), CORNER.turned().aspect(2.0)), (4.0, 0.25));
    }

    #[test]
    fn a_square_is_cut_from_the_middle_of_a_wide_photo() {
        assert_eq!(Crop::WHOLE.shaped(1.0, 2.0), Crop { x: 0.25, width: 0.5, ..Crop::WHOLE });
    }

    #[test]
    fn a_crop_never_leaves_the_photo() {
        assert_eq!(Crop { x: -0.5, y: 2.25, ..CORNER }.clamped(), Crop { y: 0.75, ..CORNER });
        assert_eq!(CORNER.zoomed_to(0.1), Crop { width: 1.0, height: 0.5, ..CORNER });
        assert_eq!(Crop::WHOLE.zoomed_to(99.0).zoom(), Crop::MAX_ZOOM);
        assert_eq!(Crop { turns: 4, x: f64::NAN, y: -3.0, width: f64::NAN, height: 7.0 }.clamped(), Crop::WHOLE);
    }
}
