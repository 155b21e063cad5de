use serde::{Deserialize, Serialize};

const EARTH_RADIUS_KM: f64 = 6_371.0;
/// About 11 m each.
const STEPS_A_DEGREE: f64 = 10_000.0;

/// A point on the globe. It is written as degrees north and east: `{"lat": 37.58, "lon": 126.98}`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Degrees", into = "Degrees")]
pub struct Spot {
    lat: i32,
    lon: i32,
}

#[derive(Serialize, Deserialize)]
struct Degrees {
    lat: f64,
    lon: f64,
}

impl Spot {
    /// A latitude past a pole stops there, and a longitude goes round.
    pub fn new(lat: f64, lon: f64) -> Self {
        let steps = |degrees: f64| (degrees * STEPS_A_DEGREE).round() as i32;
        Self { lat: steps(lat.clamp(-90.0, 90.0)), lon: steps(within_a_turn(lon)) }
    }

    pub fn lat(self) -> f64 {
        f64::from(self.lat) / STEPS_A_DEGREE
    }

    pub fn lon(self) -> f64 {
        f64::from(self.lon) / STEPS_A_DEGREE
    }

    /// To about a kilometre, which tells the neighbourhood and not the house.
    pub fn rounded(self) -> Self {
        Self::new((self.lat() * 100.0).round() / 100.0, (self.lon() * 100.0).round() / 100.0)
    }

    /// Along a great circle.
    pub fn km_to(self, other: Self) -> f64 {
        let half_chord = |degrees: f64| (degrees.to_radians() / 2.0).sin().powi(2);
        let narrowing = self.lat().to_radians().cos() * other.lat().to_radians().cos();
        let chord = half_chord(other.lat() - self.lat()) + narrowing * half_chord(other.lon() - self.lon());
        2.0 * EARTH_RADIUS_KM * chord.sqrt().min(1.0).asin()
    }

    /// As if the Earth were flat around this spot.
    pub(crate) fn km_east_and_north(self, other: Self) -> [f64; 2] {
        let km = |degrees: f64| degrees.to_radians() * EARTH_RADIUS_KM;
        [km(within_a_turn(other.lon() - self.lon())) * self.narrowing(), km(other.lat() - self.lat())]
    }

    pub(crate) fn moved(self, [east, north]: [f64; 2]) -> Self {
        let degrees = |km: f64| (km / EARTH_RADIUS_KM).to_degrees();
        Self::new(self.lat() + degrees(north), self.lon() + degrees(east) / self.narrowing())
    }

    fn narrowing(self) -> f64 {
        self.lat().to_radians().cos().max(0.05)
    }
}

fn within_a_turn(lon: f64) -> f64 {
    (lon + 180.0).rem_euclid(360.0) - 180.0
}

impl TryFrom<Degrees> for Spot {
    type Error = &'static str;

    fn try_from(Degrees { lat, lon }: Degrees) -> Result<Self, Self::Error> {
        (lat.abs() <= 90.0 && lon.abs() <= 180.0).then(|| Self::new(lat, lon)).ok_or("the spot is not on the globe")
    }
}

impl From<Spot> for Degrees {
    fn from(spot: Spot) -> Self {
        Self { lat: spot.lat(), lon: spot.lon() }
    }
}
