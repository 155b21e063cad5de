//! Everywhere but South Korea: the country by its border, towns by size and distance, the region by its towns.

use crate::atlas::{Atlas, Country, Region, Town};
use crate::outline::{KM_PER_DEGREE, Point};
use crate::{Kind, Suggestion};

/// Takes in bays, lagoons and islets that the map leaves out.
const OFFSHORE_KM: f64 = 20.0;
/// How far the map's borders may be from the real ones.
const BORDER_ERROR_KM: f64 = 3.0;
/// A town further off says nothing of the region.
const REGION_KM: f64 = 150.0;
/// This near its centre, a town knows the country better than the map, on which the Vatican is a dot.
const TOWN_CENTRE_KM: f64 = 0.6;

pub fn suggest(atlas: &Atlas, point: Point) -> Vec<Suggestion> {
    let mut neighbours = neighbours(atlas, point);
    let countries = countries(atlas, point, neighbours.first());
    let Some(country) = countries.first() else {
        return Vec::new();
    };
    // Tijuana outweighs San Ysidro, but is not where the photo was taken.
    neighbours.retain(|neighbour| neighbour.country.code == country.code);

    let towns = towns(&neighbours);
    let regions = towns.first().copied().into_iter().chain(neighbours.first());
    let regions = regions.filter_map(|neighbour| Some(Kind::Region.of(neighbour.region.place.clone()?)));
    let towns =
        towns.iter().map(|neighbour| Suggestion { km: neighbour.reach_km(), ..Kind::Town.of(neighbour.town.place()) });
    towns.chain(regions).chain(countries.iter().map(|country| Kind::Country.of(country.place.clone()))).collect()
}

/// The town that pulls hardest, then the next that is nearer or larger. One that is neither is just next door.
fn towns<'a>(neighbours: &'a [Neighbour<'a>]) -> Vec<&'a Neighbour<'a>> {
    let mut in_reach: Vec<_> = neighbours.iter().filter(|neighbour| neighbour.km <= neighbour.reach_km()).collect();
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
    fn reach_km(&self) -> f64 {
        8.0 + 0.015 * self.town.population().sqrt()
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
            // Latitude alone rules out most, and is much quicker than the distance.
            let level =
                region.towns.iter().filter(|town| (town.point().lat - point.lat).abs() <= REGION_KM / KM_PER_DEGREE);
            let all = level.map(|town| Neighbour { country, region, town, km: point.km_to(town.point()) });
            neighbours.extend(all.filter(|neighbour| neighbour.km <= REGION_KM));
        }
    }
    neighbours.sort_by(|a, b| a.km.total_cmp(&b.km));
    neighbours
}

/// The likeliest first, and then any whose border is so near that the map cannot tell.
fn countries<'a>(atlas: &'a Atlas, point: Point, nearest: Option<&Neighbour<'a>>) -> Vec<&'a Country> {
    let mut on_map = Vec::from_iter(
        atlas.countries.iter().filter_map(|country| Some((country, country.outline.km_from(point, OFFSHORE_KM)?))),
    );
    on_map.sort_by(|a, b| a.1.total_cmp(&b.1));
    let doubt_km = on_map.first().map_or(0.0, |(_, km)| km + BORDER_ERROR_KM);
    let mut countries =
        Vec::from_iter(on_map.into_iter().filter(|(_, km)| *km <= doubt_km).map(|(country, _)| country));

    // The map leaves out some atolls, and draws Réunion or Crimea in another country than their towns name.
    let is_off_map = |town: &Neighbour| town.country.outline.km_from(town.town.point(), BORDER_ERROR_KM).is_none();
    let is_in_doubt = |town: &Neighbour| countries.iter().any(|country| country.code == town.country.code);
    match nearest {
        Some(town) if town.km <= OFFSHORE_KM && is_off_map(town) => countries = vec![town.country],
        Some(town) if town.km <= TOWN_CENTRE_KM || (town.km <= BORDER_ERROR_KM && is_in_doubt(town)) => {
            countries.retain(|country| country.code != town.country.code);
            countries.insert(0, town.country);
        }
        _ => {}
    }
    countries
}
