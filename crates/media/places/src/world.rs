//! Everywhere but South Korea: the country by its border, towns by size and distance, the region by its towns.

use crate::Place;
use crate::atlas::{Atlas, Country, Region, Town};
use crate::outline::{self, Point};

/// Takes in bays, lagoons and islets that the map leaves out.
const OFFSHORE_KM: f64 = 20.0;
/// How far the map's borders may be from the real ones.
const BORDER_ERROR_KM: f64 = 3.0;
/// A town further off says nothing of the region.
const REGION_KM: f64 = 150.0;
/// This near its centre, a town knows the country better than the map, on which the Vatican is a dot.
const TOWN_CENTRE_KM: f64 = 0.6;

pub fn suggest(atlas: &Atlas, point: Point) -> Vec<Place> {
    let mut neighbours = neighbours(atlas, point);
    let Some(country) = country(atlas, point, neighbours.first()) else {
        return Vec::new();
    };
    // Tijuana outweighs San Ysidro, but is not where the photo was taken.
    neighbours.retain(|neighbour| neighbour.country.code == country.code);

    let towns = towns(&neighbours);
    let regions = towns.first().copied().into_iter().chain(neighbours.first());
    let regions = regions.filter_map(|neighbour| neighbour.region.place.clone());
    let all = towns.iter().map(|neighbour| neighbour.town.place()).chain(regions).chain([country.place.clone()]);

    let are_namesakes = |a: &Place, b: &Place| a.en == b.en || a.ko == b.ko;
    let mut places = Vec::new();
    for place in all {
        // A city-state ranks as its city, under the country's names.
        let place = if are_namesakes(&place, &country.place) { country.place.clone() } else { place };
        if !places.iter().any(|other| are_namesakes(other, &place)) {
            places.push(place);
        }
    }
    places
}

/// The town that pulls hardest, then the next that is nearer or larger. One that is neither is just next door.
fn towns<'a>(neighbours: &'a [Neighbour<'a>]) -> Vec<&'a Neighbour<'a>> {
    let mut in_reach: Vec<_> = neighbours.iter().filter(|neighbour| neighbour.is_in_reach()).collect();
    in_reach.sort_by(|a, b| b.pull().total_cmp(&a.pull()));
    let Some(&best) = in_reach.first() else {
        return Vec::new();
    };
    let second = in_reach.into_iter().find(|next| next.km < best.km || next.town.population() > best.town.population());
    [best].into_iter().chain(second).collect()
}

struct Neighbour<'a> {
    country: &'a Country,
    region: &'a Region,
    town: &'a Town,
    km: f64,
}

impl Neighbour<'_> {
    /// A village reaches 8 km, Paris 30 and Tokyo 55.
    fn is_in_reach(&self) -> bool {
        self.km <= 8.0 + 0.015 * self.town.population().sqrt()
    }

    /// Gravity, softened so that a suburb underfoot does not outweigh its city.
    fn pull(&self) -> f64 {
        self.town.population() / (self.km + 2.0).powi(2)
    }
}

/// Nearest first.
fn neighbours(atlas: &Atlas, point: Point) -> Vec<Neighbour<'_>> {
    let mut neighbours = Vec::new();
    for country in &atlas.countries {
        for region in &country.regions {
            let all =
                region.towns.iter().map(|town| Neighbour { country, region, town, km: point.km_to(town.point()) });
            neighbours.extend(all.filter(|neighbour| neighbour.km <= REGION_KM));
        }
    }
    neighbours.sort_by(|a, b| a.km.total_cmp(&b.km));
    neighbours
}

fn country<'a>(atlas: &'a Atlas, point: Point, nearest: Option<&Neighbour<'a>>) -> Option<&'a Country> {
    let on_map = outline::nearest(&atlas.countries, |country| &country.outline, point, OFFSHORE_KM);
    // The map leaves out some atolls, and draws Réunion or Crimea in another country than their towns name.
    let is_off_map = |town: &Neighbour| town.country.outline.km_from(town.town.point(), BORDER_ERROR_KM).is_none();
    let by_town = nearest.filter(|town| town.km <= TOWN_CENTRE_KM || (town.km <= OFFSHORE_KM && is_off_map(town)));
    by_town.map(|nearest| nearest.country).or(on_map.map(|(country, _)| country))
}
