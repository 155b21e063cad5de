//! Points and borders. Distances treat the Earth as flat around the point asked about, which serves for 200 km.

use serde::{Deserialize, Serialize};

pub(crate) const KM_PER_DEGREE: f64 = 111.2;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Point {
    pub lat: f64,
    pub lon: f64,
}

/// Closed rings on a grid. A ring inside another is a hole.
#[derive(Serialize, Deserialize)]
pub struct Outline {
    steps_per_degree: f64,
    rings: Vec<Ring>,
}

#[derive(Serialize, Deserialize)]
struct Ring {
    south_west: [i32; 2],
    size: [i32; 2],
    /// From the south-west corner to the first vertex, then from each to the next: small numbers pack well.
    moves: Vec<[i32; 2]>,
}

impl Point {
    pub fn km_to(self, other: Self) -> f64 {
        let turns = ((other.lon - self.lon) / 360.0).round();
        let [east, north] = self.km_east_and_north(Self { lon: other.lon - turns * 360.0, ..other });
        east.hypot(north)
    }

    /// The distance to the nearest point of the segment from `a` to `b`.
    pub fn km_to_segment(self, a: Self, b: Self) -> f64 {
        let ([ax, ay], [bx, by]) = (self.km_east_and_north(a), self.km_east_and_north(b));
        let (dx, dy) = (bx - ax, by - ay);
        let along = (-(ax * dx + ay * dy) / (dx * dx + dy * dy).max(f64::MIN_POSITIVE)).clamp(0.0, 1.0);
        (ax + along * dx).hypot(ay + along * dy)
    }

    fn km_east_and_north(self, other: Self) -> [f64; 2] {
        [(other.lon - self.lon) * self.lat.to_radians().cos() * KM_PER_DEGREE, (other.lat - self.lat) * KM_PER_DEGREE]
    }

    pub(crate) fn to_grid(self, steps_per_degree: f64) -> [i32; 2] {
        [self.lat, self.lon].map(|degrees| (degrees * steps_per_degree).round() as i32)
    }

    pub(crate) fn from_grid([lat, lon]: [i32; 2], steps_per_degree: f64) -> Self {
        Self { lat: f64::from(lat) / steps_per_degree, lon: f64::from(lon) / steps_per_degree }
    }
}

impl Outline {
    /// Each ring ends where it starts. One that crosses the date line runs on past ±180°.
    pub fn new(rings: impl IntoIterator<Item = Vec<Point>>, steps_per_degree: f64) -> Self {
        let on_grid = |ring: Vec<Point>| ring.iter().map(|point| point.to_grid(steps_per_degree)).collect();
        Self { steps_per_degree, rings: rings.into_iter().map(on_grid).filter_map(Ring::new).collect() }
    }

    /// The middle of the box around its largest ring.
    pub fn centre(&self) -> Option<Point> {
        let Ring { south_west: [south, west], size, .. } =
            self.rings.iter().max_by_key(|ring| i64::from(ring.size[0]) * i64::from(ring.size[1]))?;
        Some(Point::from_grid([south + size[0] / 2, west + size[1] / 2], self.steps_per_degree))
    }

    /// Zero inside, and `None` when further off than `reach` km.
    pub fn km_from(&self, point: Point, reach: f64) -> Option<f64> {
        let (level, margin) = (point.lat * self.steps_per_degree, reach / KM_PER_DEGREE * self.steps_per_degree);
        let is_level = |ring: &&Ring| {
            (-margin..=f64::from(ring.size[0]) + margin).contains(&(level - f64::from(ring.south_west[0])))
        };
        let mut inside = false;
        let mut nearest = f64::INFINITY;
        for point in [-360.0, 0.0, 360.0].map(|turn| Point { lon: point.lon + turn, ..point }) {
            for ring in self
                .rings
                .iter()
                .filter(is_level)
                .filter(|ring| ring.km_to_bounds(point, self.steps_per_degree) <= reach)
            {
                let vertices = ring.vertices().map(|vertex| Point::from_grid(vertex, self.steps_per_degree));
                for (a, b) in vertices.clone().zip(vertices.skip(1)) {
                    inside ^= (a.lon > point.lon) != (b.lon > point.lon)
                        && point.lat < a.lat + (point.lon - a.lon) / (b.lon - a.lon) * (b.lat - a.lat);
                    nearest = nearest.min(point.km_to_segment(a, b));
                }
            }
        }
        if inside { Some(0.0) } else { (nearest <= reach).then_some(nearest) }
    }
}

impl Ring {
    fn new(vertices: Vec<[i32; 2]>) -> Option<Self> {
        let corner =
            |pick: fn(i32, i32) -> i32| vertices.iter().copied().reduce(|a, b| [pick(a[0], b[0]), pick(a[1], b[1])]);
        let between = |from: &[i32; 2], to: &[i32; 2]| [to[0] - from[0], to[1] - from[1]];
        let south_west = corner(i32::min)?;
        let moves = [&south_west].into_iter().chain(&vertices).zip(&vertices).map(|(a, b)| between(a, b)).collect();
        Some(Self { south_west, size: between(&south_west, &corner(i32::max)?), moves })
    }

    fn vertices(&self) -> impl Iterator<Item = [i32; 2]> + Clone {
        self.moves.iter().scan(self.south_west, |at, by| {
            *at = [at[0] + by[0], at[1] + by[1]];
            Some(*at)
        })
    }

    fn km_to_bounds(&self, point: Point, steps_per_degree: f64) -> f64 {
        let [south, west] = self.south_west;
        let low = Point::from_grid(self.south_west, steps_per_degree);
        let high = Point::from_grid([south + self.size[0], west + self.size[1]], steps_per_degree);
        let nearest = Point { lat: point.lat.clamp(low.lat, high.lat), lon: point.lon.clamp(low.lon, high.lon) };
        point.km_to_segment(nearest, nearest)
    }
}

/// The item whose outline holds the point, or else is nearest within `reach` km, with that distance.
pub(crate) fn nearest<T>(items: &[T], outline: fn(&T) -> &Outline, point: Point, reach: f64) -> Option<(&T, f64)> {
    let in_reach = items.iter().filter_map(|item| Some((item, outline(item).km_from(point, reach)?)));
    in_reach.min_by(|a, b| a.1.total_cmp(&b.1))
}
