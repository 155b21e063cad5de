//! A shape as it lies on the stage.

use jogak_input::{Camera, Point};

use crate::{Shape, Viewport};

/// In pixels: a vertex this near to the last is left out, and a stroke may reach this far onto the stage.
const FINEST: f64 = 0.9;
const STROKE: f64 = 8.0;

impl Shape {
    /// Gives `trace` the vertices of each copy that shows. It spares those that make no difference on the stage.
    pub fn outline(&self, viewport: &Viewport, mut trace: impl FnMut(&[Point])) {
        let Viewport { size, camera: Camera { origin, scale } } = *viewport;
        let unit = scale / f64::from(1_u32 << self.grid);
        let ([left, top], [width, height]) =
            (self.corner.map(|at| f64::from(at) * unit), self.size.map(|side| f64::from(side) * unit));
        let (left, top) = (origin.x + left, origin.y + top);
        if top > size.height + STROKE || top + height < -STROKE || width + height < FINEST {
            return;
        }
        let copies =
            ((-STROKE - left - width) / scale).ceil() as i32..=((size.width + STROKE - left) / scale).floor() as i32;
        let sides = |at: Point| {
            let beyond = [at.x < -STROKE, at.x > size.width + STROKE, at.y < -STROKE, at.y > size.height + STROKE];
            beyond.iter().fold(0, |sides, &is_beyond| 2 * sides + u8::from(is_beyond))
        };
        for copy in copies {
            let (mut at, mut kept) = (Point { x: left + f64::from(copy) * scale, y: top }, Vec::<Point>::new());
            for (index, [right, down]) in self.moves.iter().enumerate() {
                at = Point { x: at.x + f64::from(*right) * unit, y: at.y + f64::from(*down) * unit };
                match kept[..] {
                    [.., before, last] if sides(before) & sides(last) & sides(at) != 0 => _ = kept.pop(),
                    [.., last]
                        if (at.x - last.x).abs() + (at.y - last.y).abs() < FINEST && index + 1 < self.moves.len() =>
                    {
                        continue;
                    }
                    _ => {}
                }
                kept.push(at);
            }
            trace(&kept);
        }
    }
}
