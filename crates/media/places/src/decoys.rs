//! Wrong answers that a player could believe.

use crate::atlas::Quarter;
use crate::outline::{Outline, Point};
use crate::{ATLAS, Kind, Place, Suggestion, korea, landmarks};

/// Looking further would only find more of the same province.
const MOST_BORDERS_TRIED: usize = 120;

/// Places of the same kind as `answer`, the nearest first. Some may be true at `point`.
pub fn near(answer: &Suggestion, point: Point) -> Box<dyn Iterator<Item = Place>> {
    let (kind, is_ward) = (answer.kind, answer.place.ko.ends_with('구'));
    let in_korea = move |outlines: Vec<&Outline>| -> Box<dyn Iterator<Item = Place>> {
        let centres = by_cost(outlines.into_iter().filter_map(Outline::centre), |centre| point.km_to(*centre));
        let is_alike = move |found: &Suggestion| {
            found.kind == kind && (kind != Kind::District || found.place.ko.ends_with('구') == is_ward)
        };
        let of_kind = move |centre| korea::suggest(&ATLAS, centre)?.into_iter().find(is_alike);
        Box::new(centres.take(MOST_BORDERS_TRIED).filter_map(of_kind).map(|found| found.place))
    };
    let quarters = |quarters: &'static [Quarter]| in_korea(quarters.iter().map(|quarter| &quarter.outline).collect());
    match kind {
        Kind::Landmark(word) => {
            // One that can be seen from the spot might be what the photo shows.
            let is_apart = |landmark: &&landmarks::Landmark| point.km_to(landmark.point) > 1.5 * landmark.radius_km;
            let alike = landmarks::all().iter().filter(|landmark| landmark.kind == word).filter(is_apart);
            Box::new(
                by_cost(alike, |landmark| (point.km_to(landmark.point) + 5.0) * f64::from(landmark.fame))
                    .map(|landmark| landmark.place.clone()),
            )
        }
        Kind::Village => quarters(&ATLAS.villages),
        Kind::Neighbourhood => quarters(&ATLAS.neighbourhoods),
        Kind::District | Kind::Region if korea::suggest(&ATLAS, point).is_some() => {
            in_korea(ATLAS.districts.iter().map(|district| &district.outline).collect())
        }
        _ => abroad(answer, point),
    }
}

/// By their towns: a large one far off is as believable as a small one next door.
fn abroad(answer: &Suggestion, point: Point) -> Box<dyn Iterator<Item = Place>> {
    let regions =
        ATLAS.countries.iter().flat_map(|country| country.regions.iter().map(move |region| (country, region)));
    let towns =
        regions.flat_map(|(country, region)| region.towns.iter().take(12).map(move |town| (country, region, town)));
    let (kind, km, is_translated) = (answer.kind, answer.km.min(40.0), answer.place.ko != answer.place.en);
    // The larger a town, the less it matters how far off its rivals are.
    let slack_km = if kind == Kind::Town { answer.km.powi(2) / 3.0 } else { 30.0 };
    let apart = towns.filter(|(.., town)| point.km_to(town.point()) > km);
    let places = by_cost(apart, |(.., town)| (point.km_to(town.point()) + slack_km) / town.population().powf(0.4))
        .filter_map(move |(country, region, town)| match kind {
            Kind::Country => Some(country.place.clone()),
            Kind::Region => region.place.clone(),
            _ => Some(town.place()),
        });
    // The only Korean name among English ones would stand out, and so would the only English one.
    Box::new(places.filter(move |place| (place.ko != place.en) == is_translated))
}

fn by_cost<T>(items: impl Iterator<Item = T>, cost: impl Fn(&T) -> f64) -> std::vec::IntoIter<T> {
    let mut costed = Vec::from_iter(items.map(|item| (cost(&item), item)));
    costed.sort_unstable_by(|one, other| one.0.total_cmp(&other.0));
    Vec::from_iter(costed.into_iter().map(|(_, item)| item)).into_iter()
}

/// Where a landmark, a Korean district or a town of this name is. Of several towns, the largest.
pub fn locate(name: &str) -> Option<Point> {
    let is_named = |place: &Place| place.names().any(|own| own.eq_ignore_ascii_case(name));
    let landmark = || landmarks::all().iter().find(|landmark| is_named(&landmark.place)).map(|landmark| landmark.point);
    let district = || ATLAS.districts.iter().find(|district| district.places.iter().any(is_named))?.outline.centre();
    let town = || {
        let of_country = |country: &'static crate::atlas::Country| {
            let is_country = is_named(&country.place);
            country
                .regions
                .iter()
                .flat_map(|region| &region.towns)
                .filter(move |town| is_country || town.is_named(name))
        };
        ATLAS
            .countries
            .iter()
            .flat_map(of_country)
            .max_by(|a, b| a.population().total_cmp(&b.population()))
            .map(|town| town.point())
    };
    landmark().or_else(district).or_else(town)
}
