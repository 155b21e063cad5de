//! Which part of the world is on the stage. The world is a Mercator square that repeats to the east and west.

use std::f64::consts::{PI, TAU};

use jogak_input::{Camera, CameraMove, Point, Size};
use jogak_question::{Opening, Spot};

const EQUATOR_KM: f64 = 40_030.0;
/// The world's width in pixels, at which a kilometre of Korea is about 65.
const LARGEST_SCALE: f64 = (1 << 21) as f64;
const MOST_LATITUDE: f64 = 85.05;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Viewport {
    pub size: Size,
    /// Its scale is the world's width in pixels.
    pub camera: Camera,
}

/// In the unit square, from its north-west corner.
pub fn project(lat: f64, lon: f64) -> Point {
    Point { x: lon / 360.0 + 0.5, y: 0.5 - lat.clamp(-MOST_LATITUDE, MOST_LATITUDE).to_radians().sin().atanh() / TAU }
}

pub(crate) fn unproject(Point { x, y }: Point) -> Spot {
    Spot::new((PI - y.clamp(0.0, 1.0) * TAU).sinh().atan().to_degrees(), (x - 0.5) * 360.0)
}

fn point_of(spot: Spot) -> Point {
    project(spot.lat(), spot.lon())
}

/// In pixels: what a pin needs around it for its name and points.
const TAG_ROOM: f64 = 92.0;

impl Viewport {
    pub fn opening(size: Size, Opening { scale, centre }: Opening) -> Self {
        // The world's scale is for scoring. All of it shows.
        let km = if scale == jogak_question::Scale::World { f64::INFINITY } else { scale.km() };
        Self::around(size, centre, km)
    }

    /// Shows at least this many kilometres across and down.
    pub fn around(size: Size, centre: Spot, km: f64) -> Self {
        let round_km = EQUATOR_KM * centre.lat().to_radians().cos();
        Self::centred(size, point_of(centre), size.width.min(size.height) * round_km / km)
    }

    /// Shows them all with room to spare, the short way round from the first.
    pub fn holding(size: Size, first: Spot, others: &[Spot]) -> Self {
        let (start, mut low, mut high) = (point_of(first), point_of(first), point_of(first));
        for Point { x, y } in others.iter().map(|&spot| point_of(spot)) {
            let x = x - (x - start.x).round();
            (low, high) = (Point { x: low.x.min(x), y: low.y.min(y) }, Point { x: high.x.max(x), y: high.y.max(y) });
        }
        let inner = |side: f64| (0.55 * side).min(side - 2.0 * TAG_ROOM).max(0.2 * side);
        let scale = (inner(size.width) / (high.x - low.x)).min(inner(size.height) / (high.y - low.y));
        Self::centred(size, low.midpoint(high), scale.min(LARGEST_SCALE / 4.0))
    }

    /// A flight to `other`, of which `share` is done. Whatever both show stays on the stage.
    pub fn towards(self, other: Self, share: f64) -> Self {
        let (from, mut to) = (self.middle(), other.middle());
        to.x -= (to.x - from.x).round();
        let mix = |from: f64, to: f64| from + (to - from) * share;
        let scale = mix(self.camera.scale.recip(), other.camera.scale.recip()).recip();
        Self::centred(self.size, Point { x: mix(from.x, to.x), y: mix(from.y, to.y) }, scale)
    }

    pub fn resized(self, size: Size) -> Self {
        Self::centred(size, self.middle(), self.camera.scale)
    }

    pub fn steered(self, by: CameraMove) -> Self {
        Self { camera: self.camera.moved(by, self.size.width..=LARGEST_SCALE), ..self }.between_poles()
    }

    /// With this many pixels more on each side.
    pub fn widened(self, by: Point) -> Self {
        let size = Size { width: self.size.width + 2.0 * by.x, height: self.size.height + 2.0 * by.y };
        let origin = Point { x: self.camera.origin.x + by.x, y: self.camera.origin.y + by.y };
        Self { size, camera: Camera { origin, ..self.camera } }
    }

    /// In tenths, as the data has it.
    pub fn zoom(&self) -> u8 {
        (self.camera.scale.log2() * 10.0) as u8
    }

    pub fn stage_middle(&self) -> Point {
        Point { x: self.size.width / 2.0, y: self.size.height / 2.0 }
    }

    pub fn spot_at(&self, at: Point) -> Spot {
        unproject(self.in_world(at))
    }

    /// Of its copies, the one nearest the middle of the stage.
    pub fn position(&self, spot: Spot) -> Point {
        self.position_near(spot, self.stage_middle())
    }

    pub fn position_near(&self, spot: Spot, near: Point) -> Point {
        self.nearest_copy(point_of(spot), near)
    }

    pub(crate) fn nearest_copy(&self, point: Point, near: Point) -> Point {
        let Camera { origin, scale } = self.camera;
        let x = point.x - (point.x - self.in_world(near).x).round();
        Point { x: origin.x + x * scale, y: origin.y + point.y * scale }
    }

    fn centred(size: Size, middle: Point, scale: f64) -> Self {
        let scale = scale.max(size.width).min(LARGEST_SCALE);
        let origin = Point { x: size.width / 2.0 - middle.x * scale, y: size.height / 2.0 - middle.y * scale };
        Self { size, camera: Camera { origin, scale } }.between_poles()
    }

    fn between_poles(mut self) -> Self {
        let spare = self.size.height - self.camera.scale;
        self.camera.origin.y = if spare > 0.0 { spare / 2.0 } else { self.camera.origin.y.clamp(spare, 0.0) };
        self
    }

    fn middle(&self) -> Point {
        self.in_world(self.stage_middle())
    }

    fn in_world(&self, at: Point) -> Point {
        let Point { x, y } = at - self.camera.origin;
        Point { x: x / self.camera.scale, y: y / self.camera.scale }
    }
}
