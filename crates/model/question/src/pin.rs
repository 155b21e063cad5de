//! The question that is answered on a map. Stores and files hold these types as they are here.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::Spot;

/// How far from its centre a map is sure to show a spot, and how near to it one would be given away. Both are
/// shares of the scale; a pin clears within 0.07 of it.
const REACH: f64 = 0.42;
const TOO_CENTRAL: f64 = 0.1;
/// The centres that are tried lie this far apart, on a grid that does not depend on the spots.
const CENTRE_STEP: f64 = 0.07;
const CENTRE_STEPS: i32 = 5;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pin {
    /// [Rounded](Spot::rounded).
    pub spot: Spot,
    pub opening: Opening,
}

/// What the map shows at first. Players may know this.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opening {
    pub scale: Scale,
    pub centre: Spot,
}

/// How much the map opens on, and so how near a pin must be.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scale {
    Region,
    Country,
    World,
}

impl Scale {
    pub fn km(self) -> f64 {
        match self {
            Self::Region => 300.0,
            Self::Country => 1_500.0,
            Self::World => 15_000.0,
        }
    }
}

impl Opening {
    /// The same for every spot.
    pub fn world() -> Self {
        Self { scale: Scale::World, centre: Spot::new(35.0, 10.0) }
    }

    /// For each spot of a set: the smallest map that holds it and most of them, or else the world.
    pub fn propose(spots: &[Spot]) -> Vec<Self> {
        let scales = if spots.len() > 1 { &[Scale::Region, Scale::Country][..] } else { &[Scale::Country] };
        let holds_most = |shared: &Self| 2 * spots.iter().filter(|&&spot| shared.holds(spot)).count() > spots.len();
        let shared = Vec::from_iter(scales.iter().filter_map(|&scale| Self::best(spots, scale)).filter(holds_most));
        let of_spot = |&spot: &Spot| match shared.iter().copied().find(|shared| shared.holds(spot)) {
            Some(shared) if shared.gives_away(spot) => Self::around(spot, shared.scale),
            shared => shared.unwrap_or_else(Self::world),
        };
        spots.iter().map(of_spot).collect()
    }

    /// Holds the spot, well off its centre.
    pub fn around(spot: Spot, scale: Scale) -> Self {
        Self::best(&[spot], scale).filter(|_| scale != Scale::World).unwrap_or_else(Self::world)
    }

    /// Holds the most spots, and gives the fewest away. Of equals it takes one that nobody could foresee.
    fn best(spots: &[Spot], scale: Scale) -> Option<Self> {
        let (step, steps) = (scale.km() * CENTRE_STEP, || -CENTRE_STEPS..=CENTRE_STEPS);
        let near = |&spot: &Spot| {
            let shifts = steps().flat_map(move |east| steps().map(move |north| [east, north]));
            shifts
                .map(move |shift| Self { scale, centre: on_grid(spot.moved(shift.map(|n| f64::from(n) * step)), step) })
        };
        spots.iter().flat_map(near).max_by_key(|opening| {
            let count = |holds: fn(&Self, Spot) -> bool| spots.iter().filter(|&&spot| holds(opening, spot)).count();
            (count(Self::holds), Reverse(count(Self::gives_away)), scrambled(opening.centre, spots[0]))
        })
    }

    fn holds(&self, spot: Spot) -> bool {
        self.centre.km_east_and_north(spot).iter().all(|km| km.abs() <= self.scale.km() * REACH)
    }

    fn gives_away(&self, spot: Spot) -> bool {
        self.centre.km_to(spot) < self.scale.km() * TOO_CENTRAL
    }
}

/// Or the centre's last digits would be those of the answer.
fn on_grid(spot: Spot, step_km: f64) -> Spot {
    let snap = |degrees: f64| (degrees * 111.0 / step_km).round() * step_km / 111.0;
    Spot::new(snap(spot.lat()), snap(spot.lon())).rounded()
}

fn scrambled(one: Spot, other: Spot) -> u64 {
    let numbers = [one.lat(), one.lon(), other.lat(), other.lon()].map(f64::to_bits);
    numbers
        .into_iter()
        .fold(0, |mixed: u64, number| (mixed ^ number).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29))
}
