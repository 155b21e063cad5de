use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, GenericImageView, ImageEncoder, ImageFormat, Rgb, RgbImage, Rgba, RgbaImage};
use jogak_photo::{MAX_BYTES, PhotoError, import, import_pixels, import_watched, is_photo, thumbnail};
use jpeg_encoder::{ColorType, Encoder};

use crate::{BLACK, BLUE, FORMATS, GREEN, RED, check_quarters, file, find, orientation, quarters, weave, with_exif};

#[test]
fn a_small_photo_keeps_its_size_and_colours_in_every_format() {
    for format in FORMATS {
        let photo = import(&file(quarters(96, 64), format)).unwrap();
        assert_eq!((photo.width, photo.height), (96, 64));
        check_quarters(&photo, [RED, GREEN, BLUE, BLACK]);
    }
}

#[test]
fn grey_and_sixteen_bit_photos_are_read() {
    let grey = image::GrayImage::from_pixel(32, 32, [90].into());
    check_quarters(&import(&file(grey, ImageFormat::Jpeg)).unwrap(), [[90; 3]; 4]);

    let deep = DynamicImage::from(quarters(32, 32)).into_rgb16();
    check_quarters(&import(&file(deep, ImageFormat::Png)).unwrap(), [RED, GREEN, BLUE, BLACK]);
}

#[test]
fn every_exif_orientation_comes_out_upright() {
    let stored = file(quarters(96, 64), ImageFormat::Jpeg);
    for (value, size, expected) in [
        (0, (96, 64), [RED, GREEN, BLUE, BLACK]),
        (1, (96, 64), [RED, GREEN, BLUE, BLACK]),
        (2, (96, 64), [GREEN, RED, BLACK, BLUE]),
        (3, (96, 64), [BLACK, BLUE, GREEN, RED]),
        (4, (96, 64), [BLUE, BLACK, RED, GREEN]),
        (5, (64, 96), [RED, BLUE, GREEN, BLACK]),
        (6, (64, 96), [BLUE, RED, BLACK, GREEN]),
        (7, (64, 96), [BLACK, GREEN, BLUE, RED]),
        (8, (64, 96), [GREEN, BLACK, RED, BLUE]),
    ] {
        let photo = import(&with_exif(&stored, &orientation(value))).unwrap();
        assert_eq!((photo.width, photo.height), size, "orientation {value}");
        check_quarters(&photo, expected);
    }
}

#[test]
fn a_large_photo_shrinks_in_proportion_and_so_does_its_thumbnail() {
    let photo = import(&file(quarters(200, 3000), ImageFormat::Png)).unwrap();
    assert_eq!((photo.width, photo.height), (137, 2048));
    check_quarters(&photo, [RED, GREEN, BLUE, BLACK]);

    let small = image::load_from_memory(&thumbnail(&photo.jpeg).unwrap()).unwrap();
    assert_eq!(small.dimensions(), (34, 512));
}

#[test]
fn a_thin_strip_keeps_one_row() {
    for width in [9_000, 100_000] {
        let photo = import(&file(quarters(width, 1), ImageFormat::Png)).unwrap();
        assert_eq!((photo.width, photo.height), (2048, 1));
    }
}

#[test]
fn transparency_lies_on_white() {
    let picture =
        RgbaImage::from_fn(32, 32, |x, y| Rgba([0, 0, 0, [[0, 128], [255, 0]][y as usize / 16][x as usize / 16]]));
    for format in [ImageFormat::Png, ImageFormat::WebP] {
        let photo = import(&file(picture.clone(), format)).unwrap();
        check_quarters(&photo, [[255; 3], [127; 3], BLACK, [255; 3]]);
    }
}

#[test]
fn a_colour_profile_is_applied_if_it_can_be_read() {
    let display_p3 = moxcms::ColorProfile::new_display_p3().encode().unwrap();
    let srgb_red_in_p3 = [234, 51, 35];
    for (profile, expected) in [(display_p3, [255, 0, 0]), (vec![7; 200], srgb_red_in_p3)] {
        let mut jpeg = Vec::new();
        let mut encoder = JpegEncoder::new_with_quality(&mut jpeg, 100);
        encoder.set_icc_profile(profile).unwrap();
        encoder.encode_image(&RgbImage::from_pixel(16, 16, Rgb(srgb_red_in_p3))).unwrap();
        check_quarters(&import(&jpeg).unwrap(), [expected; 4]);
    }
}

#[test]
fn metadata_and_trailers_leave_no_trace() {
    let plain = file(weave(), ImageFormat::Jpeg);
    let tagged = with_exif(&plain, &[&orientation(1)[..], b"Gyeongbokgung"].concat());
    let with_video = [&tagged[..], b"\0\0\0\x10ftypmp42\xFF\xE1\xFF\xFF"].concat();
    assert_eq!(import(&with_video).unwrap(), import(&plain).unwrap());
}

#[test]
fn padding_between_jpeg_segments_is_forgiven() {
    let plain = file(weave(), ImageFormat::Jpeg);
    let (before, after) = plain.split_at(find(&plain, b"\xFF\xDB").unwrap());
    let padded = [before, b"stray bytes", after].concat();
    assert_eq!(import(&padded).unwrap(), import(&plain).unwrap());
}

#[test]
fn a_file_cut_anywhere_in_its_picture_is_refused() {
    for format in FORMATS {
        let whole = file(weave(), format);
        // The last bytes of a PNG hold checksums and no pixels.
        for length in (12..whole.len() - 24).step_by(23) {
            assert_eq!(import(&whole[..length]), Err(PhotoError::CutOff), "{format:?} at {length}");
        }
    }
}

#[test]
fn a_cut_jpeg_is_refused_however_it_ends() {
    let plain = file(weave(), ImageFormat::Jpeg);
    let whole = with_exif(&plain, &file(quarters(8, 8), ImageFormat::Jpeg));
    let cut = &whole[..whole.len() - plain.len() / 3];
    for ending in [&[][..], &[0; 8000], b"\xFF\xD9"] {
        assert_eq!(import(&[cut, ending].concat()), Err(PhotoError::CutOff), "{}", ending.len());
    }
}

#[test]
fn garbled_pixels_are_damage() {
    for format in [ImageFormat::Jpeg, ImageFormat::Png] {
        let mut bytes = file(weave(), format);
        let middle = bytes.len() / 2;
        bytes[middle..middle + 32].copy_from_slice(&[0xFF, 0].repeat(16));
        let outcome = import(&bytes);
        assert!(matches!(outcome, Err(PhotoError::Damaged { .. })), "{format:?}: {outcome:?}");
    }
}

#[test]
fn other_files_are_named_for_what_they_are() {
    let unsupported = |format: &str| PhotoError::Unsupported { format: format.to_owned() };
    for (bytes, expected) in [
        (&b""[..], PhotoError::Empty),
        (b"BMW service history", PhotoError::NotAPhoto),
        (b"RIFF\x24\0\0\0WAVEfmt ", PhotoError::NotAPhoto),
        (b"\0\0\0\x14ftypmp42\0\0\0\0isom", PhotoError::NotAPhoto),
        (b"\0\0\0\0ftypheic", PhotoError::NotAPhoto),
        (
            b"\0\0\0\x14ftypheic\0\0\0\0mif1",
            PhotoError::Damaged { detail: "container: missing required box `meta`".into() },
        ),
        (b"\0\0\0\x14ftypmif1\0\0\0\0avif\0\0\x01\0meta", PhotoError::CutOff),
        (b"GIF89a\x01\0\x01\0", PhotoError::CutOff),
        (b"II*\0\x08\0\0\0", PhotoError::CutOff),
        (b"BM\x3A\0\0\0\0\0\0\0", PhotoError::CutOff),
        (b"\xFF\x0A\xFA", unsupported("JPEG XL")),
    ] {
        assert_eq!(is_photo(bytes), !matches!(expected, PhotoError::Empty | PhotoError::NotAPhoto));
        assert_eq!(import(bytes), Err(expected), "{}", bytes.escape_ascii());
    }
}

#[test]
fn too_many_pixels_are_refused_from_the_header() {
    let mut jpeg = file(weave(), ImageFormat::Jpeg);
    let size = find(&jpeg, b"\xFF\xC0").unwrap() + 5;
    jpeg[size..size + 4].copy_from_slice([12_501_u16, 20_000].map(u16::to_be_bytes).as_flattened());
    assert_eq!(import(&jpeg), Err(PhotoError::TooManyPixels { megapixels: 251, limit: 250 }));
}

#[test]
fn too_many_bytes_are_refused() {
    let limit = usize::try_from(MAX_BYTES).unwrap();
    let bytes = vec![0; limit + 1];
    assert_eq!(import(&bytes), Err(PhotoError::TooManyBytes { megabytes: 201 }));
    assert_eq!(import(&bytes[..limit]), Err(PhotoError::NotAPhoto));
}

#[test]
fn progressive_and_inked_jpegs_are_read() {
    let rgb = quarters(64, 64);
    let inks: Vec<u8> = rgb.pixels().flat_map(|Rgb([red, green, blue])| [!red, !green, !blue, 0]).collect();
    for (samples, kind) in [(rgb.as_raw(), ColorType::Rgb), (&inks, ColorType::Cmyk), (&inks, ColorType::CmykAsYcck)] {
        for progressive in [false, true] {
            let mut jpeg = Vec::new();
            let mut encoder = Encoder::new(&mut jpeg, 95);
            encoder.set_progressive(progressive);
            encoder.encode(samples, 64, 64, kind).unwrap();
            check_quarters(&import(&jpeg).unwrap(), [RED, GREEN, BLUE, BLACK]);
        }
    }
}

#[test]
fn a_grey_profile_is_applied() {
    let mut jpeg = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut jpeg, 100);
    encoder.set_icc_profile(moxcms::ColorProfile::new_gray_with_gamma(1.0).encode().unwrap()).unwrap();
    encoder.encode_image(&image::GrayImage::from_pixel(16, 16, [128].into())).unwrap();
    check_quarters(&import(&jpeg).unwrap(), [[188; 3]; 4]);
}

#[test]
fn pasted_pixels_are_kept_like_a_file() {
    let rgba = DynamicImage::from(quarters(3000, 400)).into_rgba8().into_raw();
    let photo = import_pixels(3000, 400, rgba).unwrap();
    assert_eq!((photo.width, photo.height), (2048, 273));
    check_quarters(&photo, [RED, GREEN, BLUE, BLACK]);

    assert_eq!(import_pixels(2, 2, vec![0; 15]), Err(PhotoError::CutOff));
    assert!(matches!(import_pixels(0, 2, Vec::new()), Err(PhotoError::Damaged { .. })));
}

#[test]
fn progress_rises_to_one_and_any_report_can_cancel() {
    for format in [ImageFormat::Jpeg, ImageFormat::Png] {
        let bytes = file(quarters(1200, 1000), format);
        let heard = std::sync::Mutex::new(Vec::new());
        let listen = |done| {
            heard.lock().unwrap().push(done);
            true
        };
        import_watched(&bytes, &listen).unwrap();
        let heard = heard.into_inner().unwrap();
        assert!(heard.len() > 3 && heard.is_sorted() && heard.ends_with(&[1.0]), "{heard:?}");
        for stop in heard {
            assert_eq!(import_watched(&bytes, &|done| done < stop), Err(PhotoError::Cancelled), "{format:?} at {stop}");
        }
    }
}

#[test]
fn what_must_be_held_whole_has_a_lower_limit_which_the_header_tells() {
    let (width, height) = (16_320_u16, 12_240_u16);
    let mut progressive = Vec::new();
    let mut encoder = Encoder::new(&mut progressive, 80);
    encoder.set_progressive(true);
    encoder.encode(&weave(), 64, 48, ColorType::Rgb).unwrap();
    let size = find(&progressive, b"\xFF\xC2").unwrap() + 5;
    progressive[size..size + 4].copy_from_slice([height, width].map(u16::to_be_bytes).as_flattened());

    let mut gif = file(weave(), ImageFormat::Gif);
    gif[6..10].copy_from_slice([width, height].map(u16::to_le_bytes).as_flattened());

    let mut avif = include_bytes!("../files/quarters/ten-bits.avif").to_vec();
    let size = find(&avif, b"ispe").unwrap() + 8;
    avif[size..size + 8].copy_from_slice([width, height].map(|side| u32::from(side).to_be_bytes()).as_flattened());

    for (bytes, limits) in [(progressive, 130..170), (gif, 50..100), (avif, 61..100)] {
        let refusal = import(&bytes).unwrap_err();
        let is_right =
            matches!(refusal, PhotoError::TooManyPixels { megapixels: 200, limit } if limits.contains(&limit));
        assert!(is_right, "{refusal:?}");
    }
}

#[test]
fn a_jpeg_that_is_reduced_as_it_is_decoded_keeps_its_shape_and_is_refused_when_cut() {
    for (width, progressive) in [(4_101, true), (8_195, false), (8_195, true), (16_400, false)] {
        let mut jpeg = Vec::new();
        let mut encoder = Encoder::new(&mut jpeg, 85);
        encoder.set_progressive(progressive);
        encoder.encode(&quarters(width.into(), (width / 40).into()), width, width / 40, ColorType::Rgb).unwrap();
        let photo = import(&jpeg).unwrap();
        assert_eq!((photo.width, photo.height), (2048, 51));
        check_quarters(&photo, [RED, GREEN, BLUE, BLACK]);

        let cut = &jpeg[..jpeg.len() * 2 / 3];
        assert_eq!(import(cut), Err(PhotoError::CutOff), "{width}");
        assert!(progressive || import(&[cut, b"\xFF\xD9"].concat()).is_err(), "{width}");
    }
}

#[test]
fn a_tiff_of_several_bands_has_its_strips_in_order() {
    check_quarters(&import(&file(quarters(1_500, 2_301), ImageFormat::Tiff)).unwrap(), [RED, GREEN, BLUE, BLACK]);
}
