//! Scales a picture down as its rows come, and holds only the rows that the filter still reaches.

use fast_image_resize::images::{TypedImage, TypedImageRef};
use fast_image_resize::pixels::U8x3;
use fast_image_resize::{FilterType, ResizeAlg, ResizeOptions, Resizer};
use image::RgbImage;

use crate::PhotoError;

/// How many shrunk rows Lanczos3 reaches up and down, and one more for rounding.
const REACH: u32 = 4;
/// The filter's weights take memory in proportion to the side: gigabytes for a strip one pixel
/// high that is still within the pixel limit. No JPEG or WebP is longer than this.
const LONGEST_FILTERED_SIDE: u32 = 65_535;
/// Edges are rounded to this part of a row, so that their sums are exact and never pass the last row.
const PARTS_OF_A_ROW: u64 = 1 << 16;

pub struct Filter {
    from: (u32, u32),
    to: (u32, u32),
    resizer: Resizer,
    /// The rows of the original from `dropped` on.
    window: Vec<u8>,
    dropped: u32,
    shrunk: Vec<u8>,
}

impl Filter {
    pub fn new(from: (u32, u32), to: (u32, u32)) -> Self {
        let shrunk = Vec::with_capacity(stride(to) * to.1 as usize);
        Self { from, to, resizer: Resizer::new(), window: Vec::new(), dropped: 0, shrunk }
    }

    /// The window, with the room that it has to grow.
    pub fn held_bytes(from: (u32, u32), to: (u32, u32)) -> u64 {
        let rows = u64::from(from.1.div_ceil(to.1)) * u64::from(2 * REACH + 1);
        2 * rows.min(from.1.into()) * stride(from) as u64
    }

    /// Takes the next whole rows, as RGB.
    pub fn push(&mut self, rows: &[u8]) -> Result<(), PhotoError> {
        if self.from == self.to {
            self.shrunk.extend(rows);
            return Ok(());
        }
        self.window.extend(rows);
        let seen = self.dropped + self.rows_held();
        let covered = (u64::from(seen) * u64::from(self.to.1) / u64::from(self.from.1)) as u32;
        let ready = if seen == self.from.1 { covered } else { covered.saturating_sub(REACH) };
        self.shrink_until(ready)?;

        let needed = self.edge(ready.saturating_sub(REACH)) as u32;
        self.window.drain(..(needed - self.dropped) as usize * stride(self.from));
        self.dropped = needed;
        Ok(())
    }

    pub fn finish(self) -> Result<RgbImage, PhotoError> {
        RgbImage::from_raw(self.to.0, self.to.1, self.shrunk).ok_or(PhotoError::CutOff)
    }

    fn shrink_until(&mut self, end: u32) -> Result<(), PhotoError> {
        let filled = self.shrunk.len();
        let start = (filled / stride(self.to)) as u32;
        if start == end {
            return Ok(());
        }
        let algorithm = match self.from.0.max(self.from.1) {
            ..=LONGEST_FILTERED_SIDE => ResizeAlg::Convolution(FilterType::Lanczos3),
            _ => ResizeAlg::Nearest,
        };
        // The filter reads past a crop, so no seam shows.
        let (top, height) = (self.edge(start) - f64::from(self.dropped), self.edge(end) - self.edge(start));
        let options = ResizeOptions::new().resize_alg(algorithm).crop(0.0, top, self.from.0.into(), height);

        self.shrunk.resize(end as usize * stride(self.to), 0);
        let source = TypedImageRef::<U8x3>::from_buffer(self.from.0, self.rows_held(), &self.window)
            .map_err(PhotoError::damaged)?;
        let mut target =
            TypedImage::from_buffer(self.to.0, end - start, &mut self.shrunk[filled..]).map_err(PhotoError::damaged)?;
        self.resizer.resize_typed(&source, &mut target, &options).map_err(PhotoError::damaged)
    }

    fn rows_held(&self) -> u32 {
        (self.window.len() / stride(self.from)) as u32
    }

    /// Where the top of a shrunk row lies in the original.
    fn edge(&self, row: u32) -> f64 {
        let parts = u64::from(row) * u64::from(self.from.1) * PARTS_OF_A_ROW / u64::from(self.to.1);
        parts as f64 / PARTS_OF_A_ROW as f64
    }
}

/// The bytes in a row.
pub fn stride((width, _): (u32, u32)) -> usize {
    width as usize * 3
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bands_of_any_height_leave_no_seam() -> Result<(), PhotoError> {
        for (from, to) in [((40, 301), (21, 153)), ((9, 500), (1, 37)), ((30, 100), (30, 99)), ((64, 3), (8, 1))] {
            let noise = (0..from.0 * from.1 * 3).map(|at: u32| (at.wrapping_pow(3) % 251) as u8);
            let noise: Vec<u8> = noise.collect();
            let shrunk = |rows: usize| {
                let mut filter = Filter::new(from, to);
                noise.chunks(rows * stride(from)).try_for_each(|band| filter.push(band))?;
                filter.finish()
            };
            let at_once = shrunk(from.1 as usize)?;
            for rows in [1, 7, 32] {
                let error = shrunk(rows)?.iter().zip(at_once.iter()).map(|(a, b)| a.abs_diff(*b)).max();
                assert!(error <= Some(1), "{from:?} to {to:?} by {rows} rows is off by {error:?}");
            }
        }
        Ok(())
    }
}
