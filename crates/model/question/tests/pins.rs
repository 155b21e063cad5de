use jogak_question::{Ask, Opening, Scale, Spot};

fn spots<const N: usize>(degrees: [(f64, f64); N]) -> [Spot; N] {
    degrees.map(|(lat, lon)| Spot::new(lat, lon))
}

const SEOUL: (f64, f64) = (37.5665, 126.978);
const SUWON: (f64, f64) = (37.28, 127.01);
const BUSAN: (f64, f64) = (35.1796, 129.0756);
const PARIS: (f64, f64) = (48.8566, 2.3522);

#[test]
fn distances_follow_the_great_circle_across_the_date_line() {
    for (from, to, km) in [
        (SEOUL, BUSAN, 325),
        (SEOUL, PARIS, 8_966),
        ((0.0, 179.5), (0.0, -179.5), 111),
        ((0.0, 0.0), (0.0, 180.0), 20_015),
    ] {
        let [from, to] = spots([from, to]);
        assert_eq!(from.km_to(to).round() as u32, km);
    }
}

#[test]
fn a_rounded_spot_has_two_decimals() {
    assert_eq!(Spot::new(37.5796, -126.977).rounded(), Spot::new(37.58, -126.98));
}

#[test]
fn the_map_is_the_smallest_that_holds_most_spots() {
    use Scale::*;
    let scales = |spots: &[Spot]| Vec::from_iter(Opening::propose(spots).iter().map(|opening| opening.scale));
    assert_eq!(scales(&spots([SEOUL])), [Country]);
    assert_eq!(scales(&spots([SEOUL, SUWON])), [Region; 2]);
    assert_eq!(scales(&spots([SEOUL, (33.5, 126.5)])), [Country; 2]);
    assert_eq!(scales(&spots([SEOUL, SUWON, PARIS])), [Region, Region, World]);
    assert_eq!(scales(&spots([SEOUL, SUWON, BUSAN, (37.4, 126.7), (33.5, 126.5)]))[3..], [Region, Country]);
    assert_eq!(scales(&spots([SEOUL, PARIS])), [World; 2]);
    assert_eq!(scales(&spots([(-16.8, 179.7), (-16.5, -179.8)])), [Region; 2]);
}

#[test]
fn a_map_shows_its_spot_well_off_the_centre_and_on_no_one_side() {
    let mut sides = [0; 4];
    for step in 0..200 {
        let spot = Spot::new(f64::from(step) * 0.61 - 58.0, f64::from(step) * 37.3).rounded();
        let trip = [spot, Spot::new(spot.lat() + 0.3, spot.lon() + 0.2), Spot::new(spot.lat() - 0.5, spot.lon())];
        let lone = Opening::propose(&[spot])[0];
        for (opening, spot) in Opening::propose(&trip).into_iter().zip(trip).chain([(lone, spot)]) {
            let share = opening.centre.km_to(spot) / opening.scale.km();
            assert!((0.1..0.62).contains(&share), "{opening:?} for {spot:?}");
        }
        sides[usize::from(lone.centre.lat() > spot.lat()) + 2 * usize::from(lone.centre.lon() > spot.lon())] += 1;
    }
    assert!(sides.iter().all(|&count| count > 25), "{sides:?}");
}

#[test]
fn a_trip_is_pinned_a_town_is_picked_and_one_photo_is_typed() {
    let [seoul, next_door, busan] = spots([SEOUL, (37.55, 126.99), BUSAN]).map(Some);
    assert_eq!(Ask::suited_to(&[seoul, None, busan]), Ask::Pin);
    assert_eq!(Ask::suited_to(&[seoul, next_door]), Ask::Choices);
    assert_eq!([&[seoul][..], &[None, None]].map(Ask::suited_to), [Ask::Typed; 2]);
}
