//! Photos from real cameras, which are not ours to publish. `JOGAK_CORPUS` names a folder with
//! `photos/expected.tsv`, whose first columns are the file, its format, its upright size and its location.

use std::io::{self, Write};
use std::path::PathBuf;
use std::{env, fs};

use jogak_input::Crop;
use jogak_photo::{Import, PhotoError, Sample, import, import_watched};
use jogak_swap_puzzle::Grid;

fn photos() -> Option<PathBuf> {
    let corpus = env::var_os("JOGAK_CORPUS");
    if corpus.is_none() {
        // The test harness would swallow `eprintln!`.
        writeln!(io::stderr(), "skipped the photo corpus: JOGAK_CORPUS is not set").unwrap();
    }
    corpus.map(|corpus| PathBuf::from(corpus).join("photos"))
}

#[test]
fn a_better_crop_does_not_cut_the_ship() {
    let Some(photos) = photos() else { return };
    let photo = import(&fs::read(photos.join("exif-samples/HMD_Nokia_8.3_5G.jpg")).unwrap()).unwrap();
    let (sample, grid) = (Sample::of(&photo.jpeg).unwrap(), Grid::new(6, 6).unwrap());
    assert!(!sample.look_alikes(Crop::WHOLE, grid).is_empty());
    let holds_ship =
        |crop: Crop| crop.x < 0.61 && crop.x + crop.width > 0.775 && crop.y < 0.49 && crop.y + crop.height > 0.58;
    assert!(sample.better_crop(Crop::WHOLE, grid).is_none_or(holds_ship));
}

#[test]
fn real_photos_give_their_size_and_location() {
    let Some(photos) = photos() else { return };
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
