use std::{array, ops::Range};

use crate::{MakeError, Size, plane::Plane};

/// The picture is studied at about this many points, whatever its size and the puzzle's.
const POINTS: f32 = 120.0 * 120.0;
/// A picture is blank unless one pixel in `MARKED_ONE_IN` is this far from the mean colour, of 255.
/// That is more than the noise of a sensor or a JPEG, and more than a speck of dust.
const MARK: f32 = 10.0;
const MARKED_ONE_IN: usize = 1000;

/// Rows of sRGB pixels from the top, three bytes each.
#[derive(Clone, Copy)]
pub struct Pixels<'a> {
    pub width: u32,
    pub height: u32,
    pub rgb: &'a [u8],
}

impl Pixels<'_> {
    /// Mean colours, of 255, at a whole number of points to a cell's side.
    pub(crate) fn sample(self, size: Size) -> Result<Plane<[f32; 3]>, MakeError> {
        let (width, height) = (self.width as usize, self.height as usize);
        let (pixels, rest) = self.rgb.as_chunks::<3>();
        if width.checked_mul(height) != Some(pixels.len()) || !rest.is_empty() {
            return Err(MakeError::Malformed);
        }
        if width < size.width() || height < size.height() {
            return Err(MakeError::Tiny { width: self.width, height: self.height });
        }
        let per_cell = (POINTS / (size.width() * size.height()) as f32).sqrt().round() as usize;
        let (across, down) = (size.width() * per_cell, size.height() * per_cell);
        if is_blank(pixels, width) {
            return Err(MakeError::Blank);
        }
        Ok(self.means([0..width, 0..height], across, down))
    }

    /// Mean colours of a part of a picture that [`Self::sample`] has accepted: its columns and its rows.
    pub(crate) fn means(self, [columns, rows]: [Range<usize>; 2], across: usize, down: usize) -> Plane<[f32; 3]> {
        let (pixels, width) = (self.rgb.as_chunks::<3>().0, self.width as usize);
        let spans: Vec<_> = (0..across).map(|x| span(x, across, &columns)).collect();
        let mut means = Plane::from_fn(across, down, |_, _| [0.0; 3]);
        for (y, means) in means.chunks_mut(across).enumerate() {
            let rows = span(y, down, &rows);
            let sums = column_sums(&pixels[rows.start * width..rows.end * width], width);
            means.iter_mut().zip(&spans).for_each(|(point, span)| *point = mean(&sums[span.clone()], rows.len()));
        }
        means
    }
}

/// The pixels of a side that fall to one of its parts; never none.
fn span(part: usize, parts: usize, side: &Range<usize>) -> Range<usize> {
    let [start, end] = [part, part + 1].map(|part| side.start + part * side.len() / parts);
    start..end.max(start + 1)
}

/// Whole rows are added at once, in vector instructions. A sum holds 16 million rows.
fn column_sums(pixels: &[[u8; 3]], width: usize) -> Vec<[u32; 3]> {
    let mut sums = vec![[0_u32; 3]; width];
    for row in pixels.chunks(width) {
        let channels = sums.as_flattened_mut().iter_mut().zip(row.as_flattened());
        channels.for_each(|(sum, &value)| *sum = sum.wrapping_add(value.into()));
    }
    sums
}

fn mean(column_sums: &[[u32; 3]], rows: usize) -> [f32; 3] {
    let sum = |channel: usize| column_sums.iter().map(|sums| u64::from(sums[channel])).sum::<u64>();
    array::from_fn(|channel| sum(channel) as f32 / (column_sums.len() * rows) as f32)
}

fn is_blank(pixels: &[[u8; 3]], width: usize) -> bool {
    let mean = mean(&column_sums(pixels, width), pixels.len() / width);
    let is_marked = |pixel: &&[u8; 3]| (0..3).any(|channel| (f32::from(pixel[channel]) - mean[channel]).abs() > MARK);
    pixels.iter().filter(is_marked).nth(pixels.len() / MARKED_ONE_IN).is_none()
}
