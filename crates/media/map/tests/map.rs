#![cfg(test)]

use std::sync::LazyLock;

use jogak_input::{CameraMove, Input, Key, Point, Size};
use jogak_map::{Index, Labeller, Layer, Map, MapController, Viewport};
use jogak_question::{Opening, Scale, Spot};

const FILE: &[u8] = include_bytes!("../../../../assets/places/map.bin");
static MAP: LazyLock<Map> = LazyLock::new(|| Map::decode(FILE).unwrap());
const STAGE: Size = Size { width: 700.0, height: 600.0 };

fn views() -> impl Iterator<Item = Viewport> {
    let centres =
        [(37.57, 126.98), (48.86, 2.35), (-17.0, 179.9), (35.68, 139.7)].map(|(lat, lon)| Spot::new(lat, lon));
    centres
        .into_iter()
        .flat_map(|centre| [40_000.0, 6_000.0, 1_500.0, 300.0, 20.0].map(|km| Viewport::around(STAGE, centre, km)))
}

/// By the rule that a canvas fills with.
fn is_land(viewport: &Viewport, at: Point) -> bool {
    let lands = MAP.layers(viewport.zoom()).iter().filter(|(layer, _)| matches!(layer, Layer::Land(_)));
    lands.into_iter().any(|(_, shapes)| {
        let mut winding = 0;
        for shape in shapes {
            shape.outline(viewport, |ring| {
                for (a, b) in ring.iter().zip(ring.iter().cycle().skip(1)) {
                    let crosses = (a.y > at.y) != (b.y > at.y) && at.x < a.x + (at.y - a.y) / (b.y - a.y) * (b.x - a.x);
                    winding += i32::from(crosses) * if b.y > a.y { 1 } else { -1 };
                }
            });
        }
        winding != 0
    })
}

#[test]
fn the_map_is_under_4_mb_and_all_place_data_under_6() {
    let others = include_bytes!("../../../../assets/places/atlas.bin").len()
        + include_bytes!("../../../../assets/places/landmarks.tsv").len();
    assert!(FILE.len() < 4_000_000 && FILE.len() + others < 6_000_000, "{} and {others}", FILE.len());
}

#[test]
fn land_is_land_and_sea_is_sea_at_every_zoom_and_on_both_sides_of_the_date_line() {
    let places = [
        (36.5, 127.8, true),
        (38.31, 127.5, true),
        (67.0, 178.0, true),
        (67.3, -178.0, true),
        (-25.0, 135.0, true),
        (36.0, 124.0, false),
        (0.0, 180.0, false),
    ];
    for ((lat, lon, expected), km) in
        places.into_iter().flat_map(|place| [40_000.0, 3_000.0, 300.0, 20.0].map(|km| (place, km)))
    {
        let spot = Spot::new(lat, lon);
        for turns in [0.0, 3.0] {
            let viewport = Viewport::around(STAGE, spot, km);
            let viewport = viewport.steered(CameraMove::pan(Point { x: turns * viewport.camera.scale + 90.0, y: 0.0 }));
            assert_eq!(is_land(&viewport, viewport.position(spot)), expected, "{spot:?} in {km} km");
        }
    }
}

#[test]
fn no_two_labels_overlap_and_no_view_is_bare() {
    for (viewport, in_korean) in views().flat_map(|viewport| [(viewport, false), (viewport, true)]) {
        let (mut labeller, mut placed) = (Labeller::new(viewport), Vec::<(Point, f64)>::new());
        for label in &MAP.labels {
            let width = label.name(in_korean).chars().count() as f64 * 9.0;
            placed.extend(labeller.place(label, || Size { width, height: 14.0 }).map(|placed| (placed.text, width)));
        }
        for (index, (one, width)) in placed.iter().enumerate() {
            let is_clear = |(other, other_width): &(Point, f64)| {
                (one.x - other.x).abs() >= (width + other_width) / 2.0 || (one.y - other.y).abs() >= 14.0
            };
            assert!(placed[..index].iter().all(is_clear));
        }
        let is_over_pacific = viewport.spot_at(viewport.stage_middle()).lon().abs() > 179.0;
        assert!(placed.len() >= 5 || is_over_pacific, "{} in {viewport:?}", placed.len());
    }
}

#[test]
fn a_name_is_found_in_either_language_and_as_people_spell_it() {
    let index = Index::of(&MAP, |text| unicode_normalization::UnicodeNormalization::nfkd(text).collect());
    for (typed, expected) in [
        ("경복", "경복궁"),
        ("PARIS", "파리"),
        ("남산타워", "남산서울타워"),
        ("씨엠립", "시엠립"),
        ("sao paulo", "상파울루"),
        ("부산", "부산"),
        ("japan", "일본"),
        ("제주도", "제주특별자치도"),
        ("강원도", "강원특별자치도"),
        ("전라남도", "전남광주통합특별시"),
    ] {
        assert_eq!(index.find(&MAP, typed).first().map(|label| label.name(true)), Some(expected));
    }
    assert!(index.find(&MAP, " ?").is_empty() && index.find(&MAP, "zzzzqq").is_empty());
    assert!(index.find(&MAP, "Eiffel")[0].spot().km_to(Spot::new(48.8584, 2.2945)) < 0.1);
}

#[test]
fn keys_cross_the_date_line_and_pin_the_middle() {
    let (mut controller, mut viewport) =
        (MapController::default(), Viewport::around(STAGE, Spot::new(-17.0, 179.0), 1_000.0));
    (0..5).for_each(|_| assert_eq!(controller.handle(&Input::Key(Key::Right), &mut viewport), None));
    let pin = controller.handle(&Input::Key(Key::Press), &mut viewport).unwrap();
    assert!((pin.lat() + 17.0).abs() < 0.01 && (-179.0..-178.0).contains(&pin.lon()), "{pin:?}");
}

#[test]
fn a_flight_goes_the_short_way_and_ends_with_both_spots_on_the_stage() {
    let (pin, truth) = (Spot::new(35.7, 139.7), Spot::new(21.3, -157.8));
    let (from, to) = (Viewport::around(STAGE, pin, 300.0), Viewport::holding(STAGE, pin, &[truth]));
    for share in [0.0, 0.1, 0.5, 1.0] {
        assert!(STAGE.contains(from.towards(to, share).position(pin)), "{share}");
    }
    assert!(to.position(truth).x > to.position(pin).x && STAGE.contains(to.position(truth)));
}

#[test]
fn a_map_opens_with_its_spot_in_view_on_any_stage() {
    for (lat, lon) in [(37.6, 127.0), (69.6, 18.9), (-54.8, -68.3), (21.3, -157.8)] {
        let spot = Spot::new(lat, lon);
        for scale in [Scale::Region, Scale::Country, Scale::World] {
            for size in [STAGE, Size { width: 340.0, height: 380.0 }] {
                assert!(
                    size.contains(Viewport::opening(size, Opening::around(spot, scale)).position(spot)),
                    "{spot:?} {scale:?}"
                );
            }
        }
    }
}
