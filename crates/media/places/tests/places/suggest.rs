use jogak_places::atlas::Atlas;
use jogak_places::{Kind, Place};

const ATLAS: &[u8] = include_bytes!("../../../../../assets/places/atlas.bin");

/// The districts or towns, regions and countries.
fn suggest(lat: f64, lon: f64) -> Vec<Place> {
    let found = jogak_places::suggest(lat, lon).into_iter();
    let is_broad = |kind| !matches!(kind, Kind::Landmark(_) | Kind::Neighbourhood | Kind::Village);
    found.filter(|found| is_broad(found.kind)).map(|found| found.place).collect()
}

fn everything(lat: f64, lon: f64) -> Vec<Place> {
    jogak_places::suggest(lat, lon).into_iter().map(|found| found.place).collect()
}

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
fn korea_has_its_neighbourhoods_and_villages() {
    let seongsan = everything(33.4581, 126.9425);
    let of = |name: &str| seongsan.iter().find(|place| place.answers_to(name)).map(|place| place.ko.as_str());
    assert_eq!(
        [of("성산"), of("Seongsan-eup"), of("성산리")],
        ["서귀포시 성산읍", "서귀포시 성산읍", "성산읍 성산리"].map(Some)
    );
    assert!(everything(37.5006, 127.0364).iter().any(|place| place.ko == "강남구 역삼동"));
}

#[test]
fn the_merged_province_answers_to_its_old_names() {
    let yeosu = suggest(34.744, 127.752);
    assert_eq!([&yeosu[0].ko, &yeosu[1].ko], ["전남광주통합특별시 여수시", "전남광주통합특별시"]);
    check_names(&yeosu[0], &["여수", "전라남도 여수시", "전남 여수시"]);
    check_names(&yeosu[1], &["전라남도", "전남"]);
    let gwangju = suggest(35.16, 126.852);
    assert_eq!(gwangju[0].ko, "전남광주통합특별시 서구");
    check_names(&gwangju[0], &["광주광역시 서구", "광주 서구"]);
    assert!(gwangju.iter().any(|place| place.answers_to("광주") && place.answers_to("Gwangju")), "{gwangju:?}");
}

#[test]
fn a_small_territory_is_itself() {
    for (lat, lon, expected) in [
        (22.1975, 113.5409, "마카오"),
        (22.2783, 114.1747, "홍콩"),
        (43.7384, 7.4246, "모나코"),
        (36.1408, -5.3536, "지브롤터"),
        (43.9356, 12.4473, "산마리노"),
    ] {
        let places = suggest(lat, lon);
        assert!(places.iter().take(2).any(|place| place.answers_to(expected)), "{places:?}");
    }
}

#[test]
fn near_a_border_both_countries_are_offered() {
    let countries = |lat, lon| {
        let found = jogak_places::suggest(lat, lon).into_iter().filter(|found| found.kind == Kind::Country);
        Vec::from_iter(found.map(|found| found.place.en))
    };
    assert_eq!(countries(43.0865, -79.0685), ["United States", "Canada"]);
    assert_eq!(countries(42.8864, -78.7), ["United States"]);
}

#[test]
fn a_landmark_comes_first() {
    for (lat, lon, names) in [
        (37.5796, 126.977, ["경복궁", "Gyeongbokgung"]),
        (35.6586, 139.7454, ["도쿄타워", "Tokyo Tower"]),
        (35.6572, 139.7497, ["도쿄타워", "Tokyo Tower"]),
        (37.5512, 126.9882, ["남산타워", "N Seoul Tower"]),
        (36.4166, 25.4324, ["산토리니", "Santorini"]),
    ] {
        let first = &everything(lat, lon)[0];
        assert!(
            names.iter().all(|name| first.names().any(|own| own.replace(' ', "") == name.replace(' ', ""))),
            "{first:?}"
        );
    }
    assert!(everything(13.3618, 103.8606).iter().any(|place| place.answers_to("씨엠립")));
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
        let found = jogak_places::suggest(lat, lon);
        assert_eq!(found.iter().find(|found| found.kind == Kind::Country).unwrap().place.en, expected);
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
fn the_atlas_has_every_province() {
    let districts = Atlas::decode(ATLAS).unwrap().districts;
    let mut provinces: Vec<_> = districts.iter().map(|district| &district.places.last().unwrap().ko).collect();
    provinces.sort();
    provinces.dedup();
    assert_eq!(provinces.len(), 16);
}
