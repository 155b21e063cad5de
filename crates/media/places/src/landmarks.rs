//! The table of places that people photograph.

use std::sync::LazyLock;

use crate::outline::Point;
use crate::{Kind, Place, Suggestion};

/// A landmark with a larger radius is an island or a national park, and comes after the sights within it.
const LARGEST_SIGHT_KM: f64 = 2.5;

pub struct Landmark {
    pub kind: &'static str,
    /// From 1, which everyone knows, to 3.
    pub fame: u8,
    /// The country and the district or town that it is known to be at, for checking its point.
    pub address: [&'static str; 2],
    pub point: Point,
    pub radius_km: f64,
    pub place: Place,
}

pub fn all() -> &'static [Landmark] {
    static ALL: LazyLock<Vec<Landmark>> = LazyLock::new(|| {
        let rows = include_str!("../../../../assets/places/landmarks.tsv").lines().filter(|row| !row.starts_with('#'));
        rows.map(|row| parse(row).expect("the tests read every row")).collect()
    });
    &ALL
}

/// Best first.
pub(crate) fn at(point: Point) -> Vec<Suggestion> {
    let offset = |landmark: &Landmark| point.km_to(landmark.point) / landmark.radius_km;
    let mut here = Vec::from_iter(all().iter().filter(|landmark| offset(landmark) <= 1.0));
    // Fame outweighs being nearer the middle, unless the photo is at the very edge.
    let order = |landmark: &Landmark| {
        f64::from(landmark.fame) + 2.0 * offset(landmark) + 10.0 * (landmark.radius_km - LARGEST_SIGHT_KM).max(0.0)
    };
    here.sort_by(|one, other| order(one).total_cmp(&order(other)));
    here.into_iter().map(Landmark::suggestion).collect()
}

impl Landmark {
    pub(crate) fn suggestion(&self) -> Suggestion {
        Suggestion { place: self.place.clone(), kind: Kind::Landmark(self.kind), km: self.radius_km }
    }
}

fn parse(row: &'static str) -> Option<Landmark> {
    let [kind, fame, country, near, lat, lon, radius, ko, en, ref aliases @ ..] = Vec::from_iter(row.split('\t'))[..]
    else {
        return None;
    };
    Some(Landmark {
        kind,
        fame: fame.parse().ok()?,
        address: [country, near],
        point: Point { lat: lat.parse().ok()?, lon: lon.parse().ok()? },
        radius_km: radius.parse().ok()?,
        place: Place::new(ko, en, aliases.iter().copied()),
    })
}
