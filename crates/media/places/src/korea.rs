//! South Korea, by borders: the nearest city is too often the wrong one there.

use crate::atlas::{Atlas, KOREA, Quarter};
use crate::outline::{self, Point};
use crate::{Kind, Place, Suggestion};

/// Takes in beaches, piers, bridges and land reclaimed since the survey.
const OFFSHORE_KM: f64 = 12.0;
/// Borders that are simplified apart leave slivers between them, narrower than this.
const SLIVER_KM: f64 = 0.2;

/// `None` outside South Korea.
pub fn suggest(atlas: &Atlas, point: Point) -> Option<Vec<Suggestion>> {
    let district = |reach| outline::nearest(&atlas.districts, |district| &district.outline, point, reach);
    // The short reach is much quicker, and nearly always enough.
    let (district, km) = district(SLIVER_KM).or_else(|| district(OFFSHORE_KM))?;
    let nearer_country = || outline::nearest(&atlas.countries, |country| &country.outline, point, km);
    if km > SLIVER_KM && nearer_country().is_some_and(|(country, _)| country.code != KOREA) {
        return None;
    }

    let (province, cities) = district.places.split_last()?;
    let mut all = Vec::from_iter(
        cities.iter().zip([10.0, 20.0]).map(|(place, km)| Suggestion { km, ..Kind::District.of(place.clone()) }),
    );
    all.push(Kind::Region.of(province.clone()));
    let within = |quarters| outline::nearest(quarters, |quarter: &Quarter| &quarter.outline, point, SLIVER_KM);
    if let Some((neighbourhood, _)) = within(&atlas.neighbourhoods) {
        let neighbourhood = neighbourhood.place(&all[0].place);
        let village = within(&atlas.villages).filter(|_| neighbourhood.ko.ends_with(['읍', '면']));
        let village = village.map(|(village, _)| Kind::Village.of(village.place(&neighbourhood)));
        let after = usize::from(!cities.is_empty());
        all.splice(after..after, [Kind::Neighbourhood.of(neighbourhood)].into_iter().chain(village));
    }
    let korea = atlas.countries.iter().find(|country| country.code == KOREA)?;
    all.push(Kind::Country.of(korea.place.clone()));
    Some(all)
}

impl Quarter {
    /// Many share a name, so it goes with the last word of its parent's.
    fn place(&self, parent: &Place) -> Place {
        let (parent_ko, parent_en) = (parent.ko.rsplit(' ').next(), parent.en.split(',').next());
        let stem = self.ko.strip_suffix(['읍', '면', '동', '리']).filter(|stem| stem.chars().count() > 1);
        let stem_en = stem.and(self.en.rsplit_once('-')).map(|(stem, _)| stem);
        let (ko, en) = (
            format!("{} {}", parent_ko.unwrap_or_default(), self.ko),
            format!("{}, {}", self.en, parent_en.unwrap_or_default()),
        );
        // 성산 is the 읍, not the 리 that is named after it.
        let stems = [stem, stem_en].into_iter().flatten().filter(|stem| !parent.answers_to(stem));
        Place::new(&ko, &en, [self.ko.as_str(), &self.en].into_iter().chain(stems))
    }
}
