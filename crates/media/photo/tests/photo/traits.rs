//! What cameras and editors really write. Each file in `files/traits` stands for a kind.

use std::{fs, path::Path};

use image::ImageFormat;
use jogak_photo::{Import, PhotoError, import, import_watched};
use jpeg_encoder::{ColorType, Encoder};

use crate::heic::{GYEONGBOKGUNG, QUARTERS};
use crate::{check_quarters, file, find, orientation, quarters, weave, with_exif};

fn fixture(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/files").join(name)).unwrap()
}

fn read(bytes: &[u8]) -> Import {
    import_watched(bytes, &|_| true).unwrap()
}

fn place(import: &Import) -> Option<String> {
    import.location.map(|at| format!("{:.4} {:.4}", at.lat, at.lon))
}

fn with_xmp(jpeg: &[u8], description: &str) -> Vec<u8> {
    let packet = format!(
        "http://ns.adobe.com/xap/1.0/\0<x:xmpmeta xmlns:x='adobe:ns:meta/' xmlns:e='http://ns.adobe.com/exif/1.0/' \
         xmlns:other='urn:other'>{description}</x:xmpmeta>"
    );
    let length = u16::try_from(packet.len() + 2).unwrap().to_be_bytes();
    [&jpeg[..2], b"\xFF\xE1", &length, packet.as_bytes(), &jpeg[2..]].concat()
}

#[test]
fn odd_metadata_still_gives_the_turn_and_the_location() {
    let palace = Some("37.5796 126.9770");
    for (name, expected) in [
        ("two-exif.jpg", palace),
        ("orientation-long.jpg", None),
        ("gps-xmp-only.jpg", palace),
        ("gps-seconds-0-0.jpg", palace),
        ("png-raw-profile.png", Some("35.1587 129.1604")),
        ("png-exif-after-pixels.png", palace),
    ] {
        let import = read(&fixture(&format!("traits/{name}")));
        assert_eq!(((import.width, import.height), place(&import).as_deref()), ((320, 240), expected), "{name}");
    }
}

#[test]
fn of_two_blocks_the_first_to_state_a_fact_gives_it() {
    let (plain, empty) = (file(quarters(96, 64), ImageFormat::Jpeg), b"MM\0*\0\0\0\x08\0\0\0\0\0\0".to_vec());
    for (first, width) in [(orientation(1), 96), (empty, 64)] {
        assert_eq!(read(&with_exif(&with_exif(&plain, &orientation(6)), &first)).width, width);
    }
}

#[test]
fn xmp_spells_a_location_in_several_ways() {
    let plain = file(weave(), ImageFormat::Jpeg);
    for (description, expected) in [
        ("<d e:GPSLatitude='22,57.114S' e:GPSLongitude='43,12.630W'/>", Some("-22.9519 -43.2105")),
        (
            "<e:GPSLatitude>22,57,6.84S</e:GPSLatitude><e:GPSLongitude> 43.2105E </e:GPSLongitude>",
            Some("-22.9519 43.2105"),
        ),
        ("<d e:GPSLatitude='-22.9519' e:GPSLongitude='+43.2105'/>", Some("-22.9519 43.2105")),
        ("<d e:GPSLatitude='0,0.0N' e:GPSLongitude='0,0.0E'/>", None),
        ("<d e:GPSLatitude='91N' e:GPSLongitude='1E'/>", None),
        ("<d other:GPSLatitude='1N' other:GPSLongitude='1E'/>", None),
        ("<d e:GPSLatitude='1N' e:GPSLongitude=", None),
    ] {
        assert_eq!(place(&read(&with_xmp(&plain, description))).as_deref(), expected, "{description}");
    }
}

#[test]
fn the_date_is_the_cameras_and_a_blank_or_impossible_one_is_none() {
    let plain = file(weave(), ImageFormat::Jpeg);
    let in_exif = |text: &str| {
        let pointer = b"MM\0*\0\0\0\x08\0\x01\x87\x69\0\x04\0\0\0\x01\0\0\0\x1A\0\0\0\0";
        let original = b"\0\x01\x90\x03\0\x02\0\0\0\x14\0\0\0\x2C\0\0\0\0";
        with_exif(&plain, &[pointer, &original[..], text.as_bytes(), b"\0"].concat())
    };
    let in_xmp = "<d e:DateTimeOriginal='2019-12-31T23:30:00-08:00'/>";
    for (bytes, expected) in [
        (in_exif("2024:02:29 09:30:00"), Some("2024-02-29")),
        (with_xmp(&in_exif("2024:02:29 09:30:00"), in_xmp), Some("2024-02-29")),
        (with_xmp(&in_exif("0000:00:00 00:00:00"), in_xmp), Some("2019-12-31")),
        (in_exif("2023:02:29 09:30:00"), None),
        (in_exif("    :  :     :  :  "), None),
    ] {
        assert_eq!(read(&bytes).taken.map(|taken| taken.date().to_string()).as_deref(), expected);
    }
}

#[test]
fn colours_are_true_however_they_are_stated() {
    for name in ["heic-hdr-flat.heic", "adobe-rgb-by-exif.jpg", "png-gamma.png"] {
        let kept = image::load_from_memory(&import(&fixture(&format!("traits/{name}"))).unwrap().jpeg).unwrap();
        let found = kept.into_rgb8().get_pixel(20, 225).0;
        assert!(found.iter().zip([39, 149, 59]).all(|(a, b)| a.abs_diff(b) <= 6), "{name}: {found:?}");
    }
}

#[test]
fn an_hdr_png_is_tone_mapped_too() {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, 1, 1);
    encoder.set_depth(png::BitDepth::Sixteen);
    let mut writer = encoder.write_header().unwrap();
    let (bt2020_and_pq, paper_white) = ([9, 16, 0, 1], 38_055_u16);
    writer.write_chunk(png::chunk::cICP, &bt2020_and_pq).unwrap();
    writer.write_image_data(&paper_white.to_be_bytes()).unwrap();
    writer.finish().unwrap();
    check_quarters(&import(&bytes).unwrap(), [[225; 3]; 4]);
}

/// Other programs wrote them, and each is named for what is special about it.
#[test]
fn every_file_of_the_quarters_gives_the_same_picture_and_is_refused_when_cut() {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/files/quarters")).unwrap();
    let paths: Vec<_> = files.map(|file| file.unwrap().path()).collect();
    assert!(paths.len() > 15);
    for path in paths {
        println!("{}", path.display());
        let bytes = fs::read(path).unwrap();
        let photo = import(&bytes).unwrap();
        assert!([(96, 64), (97, 67), (192, 128)].contains(&(photo.width, photo.height)), "{photo:?}");
        check_quarters(&photo, QUARTERS);
        assert_eq!(import(&bytes[..bytes.len() * 3 / 4]), Err(PhotoError::CutOff));
    }
}

#[test]
fn a_transparent_heic_or_avif_lies_on_white() {
    for name in ["half-clear.heic", "half-clear.avif"] {
        check_quarters(&import(&fixture(name)).unwrap(), QUARTERS.map(|colour| colour.map(|value| 127 + value / 2)));
    }
}

#[test]
fn a_whole_jpeg_needs_no_end_marker() {
    assert_eq!(read(&fixture("traits/jpeg-no-end-marker.jpg")).width, 1200);
    let panorama_trailer = b"\0\0\x01\x0A\x0E\0\0\0Image_UTC_Data\xFF\x13\xFF\xC4\0\x02\xFF\xD9SEFH\x24\0\0\0SEFT";
    for progressive in [false, true] {
        let mut whole = Vec::new();
        let mut encoder = Encoder::new(&mut whole, 90);
        encoder.set_progressive(progressive);
        encoder.encode(&weave(), 64, 48, ColorType::Rgb).unwrap();
        let endless = &whole[..whole.len() - 2];
        for ending in [&b""[..], &[0; 100]].into_iter().chain((!progressive).then_some(&panorama_trailer[..])) {
            assert_eq!(import(&[endless, ending].concat()), import(&whole), "{progressive}, {ending:?}");
        }
        // Also between two scans, where all that is left decodes without a fault.
        for length in 12..endless.len() - 2 {
            assert_eq!(import(&whole[..length]), Err(PhotoError::CutOff), "{progressive}, at {length}");
        }
    }
}

#[test]
fn stray_bytes_after_a_heic_or_an_avif_are_ignored() {
    for whole in [GYEONGBOKGUNG, &fixture("quarters/grid.avif")] {
        for stray in [&b"\n"[..], b"\0\0\0\x03abcd", b"sent from my phone"] {
            assert_eq!(import(&[whole, stray].concat()).unwrap(), import(whole).unwrap());
        }
    }
}

#[test]
fn rare_kinds_are_named_and_not_called_damaged() {
    let mut twelve_bits = file(weave(), ImageFormat::Jpeg);
    let frame = find(&twelve_bits, b"\xFF\xC0").unwrap();
    twelve_bits[frame + 4] = 12;
    for (bytes, format) in [
        (fixture("three-by-one.jpg"), "3×1 JPEG"),
        (twelve_bits, "12-bit JPEG"),
        (b"\0\0\0\x14ftypmsf1\0\0\0\0hevc\0\0\0\x08moov".to_vec(), "HEIF sequence"),
        (b"II*\0\x10\0\0\0CR\x02\0".to_vec(), "RAW"),
    ] {
        assert_eq!(import(&bytes), Err(PhotoError::Unsupported { format: format.into() }));
    }
}
