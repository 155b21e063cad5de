use std::{env, fs, path::Path};

use jogak_places::atlas::Atlas;
use jogak_places::{Place, suggest};

const ATLAS: &[u8] = include_bytes!("../../../../assets/places/atlas.bin");

#[track_caller]
fn check(lat: f64, lon: f64, expected: &[&str]) {
    assert_eq!(suggest(lat, lon).iter().map(|place| &place.ko).collect::<Vec<_>>(), expected);
}

#[track_caller]
fn check_names(place: &Place, names: &[&str]) {
    for name in names {
        assert!(place.answers_to(name), "{place:?} lacks {name}");
    }
}

#[test]
fn korea_goes_from_district_to_country() {
    check(37.5796, 126.977, &["서울특별시 종로구", "서울특별시", "대한민국"]);
    check(35.1587, 129.1604, &["부산광역시 해운대구", "부산광역시", "대한민국"]);
    check(33.4581, 126.9425, &["제주특별자치도 서귀포시", "제주특별자치도", "대한민국"]);
    check(37.2819, 127.0142, &["경기도 수원시 팔달구", "경기도 수원시", "경기도", "대한민국"]);
    check(36.504, 127.265, &["세종특별자치시", "대한민국"]);
}

#[test]
fn korean_districts_have_their_whole_and_current_names() {
    for (lat, lon, expected) in [
        (37.6542, 127.0568, "서울특별시 노원구"),
        (37.2939, 127.2025, "경기도 용인시 처인구"),
        (37.4636, 126.6505, "인천광역시 미추홀구"),
        (36.2428, 128.5728, "대구광역시 군위군"),
        (36.7166, 127.4991, "충청북도 청주시"),
        (35.1495, 128.6597, "경상남도 창원시 진해구"),
        (35.815, 127.153, "전북특별자치도 전주시 완산구"),
    ] {
        assert_eq!(suggest(lat, lon)[0].ko, expected);
    }
}

#[test]
fn islands_and_bridges_belong_to_the_nearest_district() {
    for (lat, lon, expected) in [
        (37.2417, 131.865, "경상북도 울릉군"),
        (33.117, 126.267, "제주특별자치도 서귀포시"),
        (37.96, 124.67, "인천광역시 옹진군"),
        (35.147, 129.125, "부산광역시 수영구"),
    ] {
        assert_eq!(suggest(lat, lon)[0].ko, expected);
    }
}

#[test]
fn aliases_are_what_people_type() {
    let jongno = suggest(37.5796, 126.977);
    check_names(&jongno[0], &["서울 종로구", "서울시 종로구", "종로구", "종로", "Jongno-gu, Seoul", "Jongno"]);
    check_names(&jongno[2], &["한국", "Korea", "South Korea"]);
    let seongsan = suggest(33.4581, 126.9425);
    check_names(&seongsan[0], &["서귀포", "제주도 서귀포시", "Seogwipo"]);
    check_names(&seongsan[1], &["제주도", "제주", "Jeju"]);
    check_names(&suggest(40.758, -73.9855)[0], &["뉴욕", "New York", "NYC"]);
    assert!(!suggest(37.5663, 126.9779)[0].answers_to("중"));
}

#[test]
fn former_names_are_not_offered() {
    for (lat, lon, former) in [(37.5663, 126.9779, "경성"), (59.94, 30.31, "레닌그라드"), (41.01, 28.98, "비잔티움")]
    {
        let places = suggest(lat, lon);
        assert!(!places.is_empty() && !places.iter().any(|place| place.answers_to(former)), "{places:?}");
    }
}

#[test]
fn a_landmark_abroad_is_in_its_city_and_not_a_suburb() {
    for (lat, lon, city, country) in [
        (48.8584, 2.2945, ["파리", "Paris"], "프랑스"),
        (35.6586, 139.7454, ["도쿄", "Tokyo"], "일본"),
        (51.5007, -0.1246, ["런던", "London"], "영국"),
        (-22.9519, -43.2105, ["리우데자네이루", "Rio de Janeiro"], "브라질"),
        (-33.8568, 151.2153, ["시드니", "Sydney"], "호주"),
        (29.9776, 31.134, ["기자", "Giza"], "이집트"),
    ] {
        let places = suggest(lat, lon);
        assert_eq!([&places[0].ko, &places[0].en], city);
        assert_eq!(places[places.len() - 1].ko, country);
    }
}

#[test]
fn a_second_town_is_nearer_or_larger_than_the_first() {
    check(48.8049, 2.1204, &["베르사유", "파리", "일드프랑스", "프랑스"]);
    check(34.9949, 135.785, &["교토", "교토부", "일본"]);
}

#[test]
fn a_city_state_comes_first_and_once() {
    let places = suggest(1.2868, 103.8545);
    assert_eq!(places[0].en, "Singapore");
    assert!(places[1..].iter().all(|place| place.en != "Singapore"));
}

#[test]
fn borders_the_date_line_and_the_pole_keep_their_country() {
    for (lat, lon, expected) in [
        (32.58, -117.05, "United States"),
        (32.5, -117.0, "Mexico"),
        (41.9022, 12.4539, "Vatican City"),
        (37.97, 126.55, "North Korea"),
        (34.65, 129.46, "Japan"),
        (67.0, 180.0, "Russia"),
        (67.0, -179.0, "Russia"),
        (-89.0, 10.0, "Antarctica"),
    ] {
        assert_eq!(suggest(lat, lon).pop().unwrap().en, expected);
    }
}

#[test]
fn open_sea_and_bad_coordinates_have_no_place() {
    let sea = [(30.0, -40.0), (0.0, -140.0), (35.5, 124.0), (38.5, 130.5), (90.0, 0.0)];
    let bad = [(0.0, 0.0), (91.0, 0.0), (37.5, 487.0), (f64::NAN, 127.0), (37.5, f64::INFINITY)];
    for (lat, lon) in sea.into_iter().chain(bad) {
        check(lat, lon, &[]);
    }
}

#[test]
fn the_atlas_is_small_and_has_every_province() {
    assert!(ATLAS.len() < 4_000_000);
    let districts = Atlas::decode(ATLAS).unwrap().districts;
    let mut provinces: Vec<_> = districts.iter().map(|district| &district.places.last().unwrap().ko).collect();
    provinces.sort();
    provinces.dedup();
    assert_eq!(provinces.len(), 17);
}

#[test]
fn every_located_photo_of_the_corpus_has_a_place_finer_than_its_country() {
    let Some(corpus) = env::var_os("JOGAK_CORPUS") else { return };
    let table = fs::read_to_string(Path::new(&corpus).join("photos/expected.tsv")).unwrap();
    let rows = table.lines().skip(1).map(|line| line.split('\t').collect::<Vec<_>>());
    let located: Vec<_> = rows.filter(|row| !row[4].is_empty()).collect();
    assert!(!located.is_empty());
    for row in located {
        let places = suggest(row[4].parse().unwrap(), row[5].parse().unwrap());
        assert!(places.len() >= 2, "{}: {places:?}", row[0]);
    }
}
