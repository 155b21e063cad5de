use std::ops::Range;

use crate::{Pixels, Size, choice::WHOLE, plane::Plane};

/// A window closes in no further than this share of the picture's longer side.
const NARROWEST: f32 = 0.2;

/// A part of the picture, and the cells that it is cut into.
#[derive(Clone, Copy, PartialEq)]
pub struct Window {
    /// Left, top, width and height, from 0 to 1.
    pub frame: [f32; 4],
    pub width: usize,
    pub height: usize,
}

impl Window {
    pub fn whole(size: Size) -> Self {
        Self { frame: WHOLE, width: size.width(), height: size.height() }
    }

    /// About the `wanted` frame, in square cells of which the longer side has as many as that of `size`.
    pub fn around(wanted: [f32; 4], picture: Pixels, size: Size) -> Self {
        let sides = [picture.width as f32, picture.height as f32];
        let most = size.width().max(size.height());
        let longer = (wanted[2] * sides[0]).max(wanted[3] * sides[1]).max(NARROWEST * sides[0].max(sides[1]));
        let cell = (longer / most as f32).max(1.0).min(sides[0].min(sides[1]) / Size::MIN_SIDE as f32);
        let [(left, across, width), (top, down, height)] = [0, 1].map(|axis| {
            let (step, wanted_length) = (cell / sides[axis], wanted[axis + 2]);
            // The allowance is for a side that the cells fit exactly, but for rounding.
            let room = (1.0 / step + 0.001) as usize;
            let cells = ((wanted_length / step).ceil() as usize).min(room).clamp(Size::MIN_SIDE, most);
            let length = (cells as f32 * step).min(1.0);
            ((wanted[axis] + (wanted_length - length) / 2.0).clamp(0.0, 1.0 - length), length, cells)
        });
        Self { frame: [left, top, across, down], width, height }
    }

    /// Mean colours, of 255, at so many points to a cell's side.
    pub fn sample(&self, picture: Pixels, per_cell: usize) -> Plane<[f32; 3]> {
        let [left, top, across, down] = self.frame;
        let part = [pixels(left, across, picture.width), pixels(top, down, picture.height)];
        picture.means(part, self.width * per_cell, self.height * per_cell)
    }

    /// The part of a plane of the whole picture that is in the window, at the points of `like`.
    pub fn cut<T: Copy>(&self, whole: &Plane, like: &Plane<T>) -> Plane {
        let [left, top, across, down] = self.frame;
        like.by_place(|x, y| whole.between(left + x * across, top + y * down))
    }
}

fn pixels(start: f32, length: f32, side: u32) -> Range<usize> {
    let [start, end] = [start, start + length].map(|at| ((at * side as f32).round() as usize).min(side as usize));
    start..end
}

/// The frame that holds all the weight but the share `spared` at each side.
pub fn bounds(weights: &Plane, spared: f32) -> [f32; 4] {
    let [(left, across), (top, down)] = [&weights.transposed(), weights].map(|weights| {
        let sums = Vec::from_iter(weights.chunks(weights.width()).map(|row| row.iter().sum::<f32>()));
        let limit = spared * sums.iter().sum::<f32>();
        let margin = |sums: &mut dyn Iterator<Item = &f32>| {
            let mut total = 0.0;
            let is_spared = |sum: &&f32| {
                total += *sum;
                total < limit
            };
            sums.take_while(is_spared).count() as f32 / weights.height() as f32
        };
        let (before, after) = (margin(&mut sums.iter()), margin(&mut sums.iter().rev()));
        (before, 1.0 - before - after)
    });
    [left, top, across, down]
}
