//! Real photos, which are not ours to publish. `JOGAK_CORPUS` names a folder with `photos/expected.tsv`, whose fifth
//! and sixth columns are a location, and `reports/expected.tsv`, whose sixth is part of a place's name.

use std::io::{self, Write};
use std::path::PathBuf;
use std::{env, fs};

use jogak_places::suggest;

/// The folder, and the rows of its table that have a sixth column.
fn rows(folder: &str) -> Option<(PathBuf, Vec<Vec<String>>)> {
    let Some(corpus) = env::var_os("JOGAK_CORPUS") else {
        // The test harness would swallow `eprintln!`.
        writeln!(io::stderr(), "skipped the places of the corpus: JOGAK_CORPUS is not set").unwrap();
        return None;
    };
    let folder = PathBuf::from(corpus).join(folder);
    let table = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    let rows = table.lines().skip(1).map(|line| Vec::from_iter(line.split('\t').map(String::from)));
    let rows = Vec::from_iter(rows.filter(|row| !row[5].is_empty()));
    assert!(!rows.is_empty());
    Some((folder, rows))
}

#[test]
fn every_located_photo_has_a_place_finer_than_its_country() {
    for row in rows("photos").into_iter().flat_map(|(_, rows)| rows) {
        let places = suggest(row[4].parse().unwrap(), row[5].parse().unwrap());
        assert!(places.len() >= 2, "{}: {places:?}", row[0]);
    }
}

#[test]
fn each_reported_photo_is_offered_its_place() {
    let Some((folder, rows)) = rows("reports") else { return };
    for row in rows {
        let photo = jogak_photo::import_watched(&fs::read(folder.join(&row[0])).unwrap(), &|_| true).unwrap();
        let places = photo.location.map(|at| suggest(at.lat, at.lon)).unwrap_or_default();
        let is_offered =
            places.iter().any(|found| found.place.ko.contains(&row[5]) || found.place.en.contains(&row[5]));
        assert!(is_offered, "{}: {places:?}", row[0]);
    }
}
