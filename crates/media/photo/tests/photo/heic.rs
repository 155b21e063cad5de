use heifer::heifer_isobmff::HeifFile;
use heifer::heifer_isobmff::boxes::ColorInfo;
use heifer::heifer_isobmff::writer::{HeifWriter, ImageSpec};
use jogak_photo::{PhotoError, import, import_watched};

use crate::{BLACK, BLUE, GREEN, RED, check_quarters, find, orientation};

pub const GYEONGBOKGUNG: &[u8] = include_bytes!("../files/gyeongbokgung.heic");
pub const QUARTERS: [[u8; 3]; 4] = [RED, GREEN, BLUE, BLACK];

/// Two by two tiles of 32 px, whose EXIF asks for a quarter turn.
pub fn tiled(colours: [[u8; 3]; 4], (width, height): (u32, u32), primaries: u16) -> Vec<u8> {
    let mut writer = HeifWriter::new();
    let tiles = colours.map(|colour| {
        let options = heifer::EncodeOptions { quality: 95, ..Default::default() };
        let pixels = heifer::Image::filled(32, 32, 8, [colour[0], colour[1], colour[2], 255].map(u16::from));
        let bytes = heifer::encode(&pixels, &options).unwrap();
        let file = HeifFile::parse(&bytes).unwrap();
        let slices = [file.item_data(file.primary_id).unwrap()[4..].to_vec()];
        writer.add_image(&ImageSpec::new(32, 32, file.hevc_config(file.primary_id).unwrap().unwrap().clone(), &slices))
    });
    let colour = ColorInfo::Nclx { primaries, transfer: 13, matrix: 6, full_range: true };
    let grid = writer.add_grid(2, 2, width, height, &tiles, Some(&colour), None);
    writer.add_exif(grid, &orientation(6));
    writer.set_primary(grid);
    writer.finish()
}

#[test]
fn a_heic_tells_where_it_was_taken() {
    let location = import_watched(GYEONGBOKGUNG, &|_| true).unwrap().location.unwrap();
    assert_eq!(format!("{:.3} {:.3}", location.lat, location.lon), "37.580 126.977");
}

#[test]
fn only_the_container_turns_the_picture() {
    for (property, size, expected) in [
        (b"irot\0", (60, 50), QUARTERS),
        (b"irot\x01", (50, 60), [GREEN, BLACK, RED, BLUE]),
        (b"irot\x02", (60, 50), [BLACK, BLUE, GREEN, RED]),
        (b"irot\x03", (50, 60), [BLUE, RED, BLACK, GREEN]),
        (b"imir\0", (60, 50), [BLUE, BLACK, RED, GREEN]),
        (b"imir\x01", (60, 50), [GREEN, RED, BLACK, BLUE]),
    ] {
        // The writer knows no turns, so one takes the place of the colour property.
        let mut bytes = tiled(QUARTERS, (60, 50), 1);
        let at = find(&bytes, b"colrn").unwrap();
        bytes[at..at + 5].copy_from_slice(property);
        let import = import_watched(&bytes, &|_| true).unwrap();
        assert_eq!((import.width, import.height), size);
        check_quarters(&import.photo, expected);
    }
}

#[test]
fn numbered_primaries_become_srgb() {
    let (display_p3, srgb_red_in_p3) = (12, [234, 51, 35]);
    check_quarters(&import(&tiled([srgb_red_in_p3; 4], (64, 64), display_p3)).unwrap(), [[255, 0, 0]; 4]);
}

#[test]
fn a_size_that_the_tiles_do_not_fill_is_refused() {
    for size in [(65, 64), (64, 65)] {
        assert!(matches!(import(&tiled(QUARTERS, size, 1)), Err(PhotoError::Damaged { .. })), "{size:?}");
    }
    assert_eq!(
        import(&tiled(QUARTERS, (20_000, 12_501), 1)),
        Err(PhotoError::TooManyPixels { megapixels: 251, limit: 250 })
    );
}

#[test]
fn a_cut_heic_is_refused() {
    for length in (100..GYEONGBOKGUNG.len()).step_by(97) {
        assert_eq!(import(&GYEONGBOKGUNG[..length]), Err(PhotoError::CutOff), "at {length}");
    }
}

#[test]
fn a_tile_coded_far_larger_than_it_states_is_refused() {
    let large = heifer::encode(&heifer::Image::filled(256, 256, 8, [255; 4]), &Default::default()).unwrap();
    let file = HeifFile::parse(&large).unwrap();
    let slices = [file.item_data(file.primary_id).unwrap()[4..].to_vec()];
    let config = file.hevc_config(file.primary_id).unwrap().unwrap();
    let stating = |side| {
        let mut writer = HeifWriter::new();
        let tile = writer.add_image(&ImageSpec::new(side, side, config.clone(), &slices));
        let grid = writer.add_grid(1, 1, side, side, &[tile], None, None);
        writer.set_primary(grid);
        import(&writer.finish())
    };
    assert_eq!(stating(200).unwrap().width, 200);
    assert!(matches!(stating(8), Err(PhotoError::Damaged { .. })));
}
