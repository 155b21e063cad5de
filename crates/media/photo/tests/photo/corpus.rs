//! Photos from real cameras, which are not ours to publish. `JOGAK_CORPUS` names a folder with
//! `photos/expected.tsv`, whose first columns are the file, its format, its upright size and its location.

use std::io::{self, Write};
use std::path::Path;
use std::{env, fs};

use jogak_photo::{Import, PhotoError, import, import_watched};

#[test]
fn real_photos_give_their_size_and_location() {
    let Some(corpus) = env::var_os("JOGAK_CORPUS") else {
        // The test harness would swallow `eprintln!`.
        writeln!(io::stderr(), "skipped the photo corpus: JOGAK_CORPUS is not set").unwrap();
        return;
    };
    let photos = Path::new(&corpus).join("photos");
    let table = fs::read_to_string(photos.join("expected.tsv")).unwrap();
    let rows: Vec<_> = table.lines().skip(1).collect();
    assert!(!rows.is_empty());

    for row in rows {
        let [name, _, width, height, lat, lon, ..] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("too few columns in {row:?}");
        };
        let bytes = fs::read(photos.join(name)).unwrap();
        let Import { photo, width: found_width, height: found_height, location, .. } =
            import_watched(&bytes, &|_| true).unwrap_or_else(|error| panic!("{name}: {error}"));
        let size = [found_width, found_height];
        assert_eq!(size.map(|side| side.to_string()), [width, height], "{name}");
        let place = location.map(|at| [at.lat, at.lon].map(|degrees| format!("{degrees:.6}")));
        assert_eq!(place.unwrap_or_default(), [lat, lon], "{name}");

        let scale = (2048.0 / f64::from(found_width.max(found_height))).min(1.0);
        assert_eq!([photo.width, photo.height], size.map(|side| (f64::from(side) * scale).round() as u32), "{name}");
        assert_eq!(import(&bytes[..bytes.len() / 3]), Err(PhotoError::CutOff), "a third of {name}");
    }
}
