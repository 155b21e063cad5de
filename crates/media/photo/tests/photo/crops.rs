use image::{ImageFormat, Rgb, RgbImage};
use jogak_input::Crop;
use jogak_photo::{Sample, cut};
use jogak_swap_puzzle::Grid;

use crate::{BLACK, BLUE, GREEN, RED, check_quarters, file, quarters};

/// 400 px square: a gently graded sky down to `horizon`, and below it a patchwork.
fn landscape(horizon: u32) -> RgbImage {
    RgbImage::from_fn(400, 400, |x, y| {
        let field = (x / 20 * 31 + y / 20 * 1009 + 7).pow(2).wrapping_mul(0x9E37_79B9).to_be_bytes();
        Rgb(if y < horizon { [110 + (x / 40) as u8, 160, 230] } else { [field[0], field[1], field[2]] })
    })
}

fn sample(picture: RgbImage) -> Sample {
    Sample::of(&file(picture, ImageFormat::Jpeg)).unwrap()
}

fn grid() -> Grid {
    Grid::new(4, 4).unwrap()
}

fn alike(sample: &Sample, crop: Crop) -> Vec<u16> {
    sample.look_alikes(crop, grid()).iter().map(|piece| piece.0).collect()
}

#[test]
fn a_photo_is_turned_and_then_cropped() {
    let jpeg = file(quarters(96, 64), ImageFormat::Jpeg);
    for (turns, size, top) in [
        (0, (96, 32), [RED, GREEN]),
        (1, (64, 48), [BLUE, RED]),
        (2, (96, 32), [BLACK, BLUE]),
        (3, (64, 48), [GREEN, BLACK]),
    ] {
        let photo = cut(&jpeg, Crop { turns, height: 0.5, ..Crop::WHOLE }).unwrap();
        assert_eq!((photo.width, photo.height), size);
        check_quarters(&photo, [top[0], top[1], top[0], top[1]]);
    }
}

#[test]
fn a_crop_of_nonsense_still_gives_a_picture() {
    let crop = Crop { turns: 255, x: f64::NAN, y: f64::INFINITY, width: -1.0, height: 0.0 };
    let photo = cut(&file(quarters(2, 2), ImageFormat::Jpeg), crop).unwrap();
    assert_eq!((photo.width, photo.height), (1, 1));
    assert_eq!(alike(&sample(quarters(1, 1)), crop).len(), 16);
}

#[test]
fn blank_sky_looks_alike_wherever_it_is_turned() {
    let sample = sample(landscape(100));
    for (turns, sky) in [(0, [0, 1, 2, 3]), (1, [3, 7, 11, 15]), (2, [12, 13, 14, 15]), (3, [0, 4, 8, 12])] {
        assert_eq!(alike(&sample, Crop { turns, ..Crop::WHOLE }), sky);
    }
}

#[test]
fn a_bird_tells_its_piece_apart() {
    let mut picture = landscape(100);
    image::imageops::replace(&mut picture, &RgbImage::new(10, 5), 140, 40);
    assert_eq!(alike(&sample(picture), Crop::WHOLE), [0, 2, 3]);
}

#[test]
fn a_better_crop_keeps_the_shape_and_leaves_the_sky() {
    let (sample, crop) = (sample(landscape(100)), Crop { turns: 1, height: 0.8, ..Crop::WHOLE });
    let better = sample.better_crop(crop, grid()).unwrap();
    assert_eq!((alike(&sample, better), better.turns), (vec![], 1));
    assert!((better.aspect(1.0) - crop.aspect(1.0)).abs() < 1e-9 && better.zoom() < 1.3, "{better:?}");
}

#[test]
fn a_fair_picture_and_a_hopeless_one_have_no_better_crop() {
    for (horizon, count) in [(0, 0), (400, 16)] {
        let sample = sample(landscape(horizon));
        assert_eq!((alike(&sample, Crop::WHOLE).len(), sample.better_crop(Crop::WHOLE, grid())), (count, None));
    }
}

#[test]
fn a_better_crop_keeps_the_subject_or_is_not_offered() {
    let (mut picture, mast) = (landscape(100), RgbImage::new(24, 30));
    let without_mast = sample(picture.clone()).better_crop(Crop::WHOLE, grid());
    assert!(without_mast.is_some_and(|better| better.y > 0.04), "{without_mast:?}");
    image::imageops::replace(&mut picture, &mast, 330, 4);
    let better = sample(picture).better_crop(Crop::WHOLE, grid());
    assert!(better.is_none_or(|better| better.y < 0.02 && better.x + better.width > 0.88), "{better:?}");
}

#[test]
fn the_thumbnail_of_an_import_is_that_of_its_kept_copy() {
    for original in [&file(landscape(100), ImageFormat::Png)[..], include_bytes!("../files/gyeongbokgung.heic")] {
        let unpacked = jogak_photo::Unpacked::of(original, &|_| true).unwrap();
        let (made, import) = (unpacked.thumbnail().unwrap(), unpacked.keep().unwrap());
        let [made, later] = [made, jogak_photo::thumbnail(&import.photo.jpeg).unwrap()]
            .map(|jpeg| image::load_from_memory(&jpeg).unwrap().into_rgb8());
        let difference: usize =
            made.iter().zip(later.iter()).map(|(one, other)| usize::from(one.abs_diff(*other))).sum();
        assert!(made.dimensions() == later.dimensions() && difference < 4 * made.len(), "{difference}");
    }
}

#[test]
fn on_the_largest_grid_all_blank_sky_is_marked_and_a_bird_still_tells_its_piece_apart() {
    let mut picture = image::imageops::resize(&landscape(100), 2_000, 2_000, image::imageops::Nearest);
    image::imageops::replace(&mut picture, &RgbImage::new(16, 8), 140, 40);
    let marked = sample(picture).look_alikes(Crop::WHOLE, Grid::new(20, 20).unwrap());
    let sky = Vec::from_iter(marked.iter().map(|piece| piece.0).filter(|&piece| piece < 100));
    assert_eq!(sky, Vec::from_iter((0..100).filter(|&piece| piece != 1)));
}
