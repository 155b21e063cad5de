//! What goes into the photo box, what is passed over, and what comes out of it again.

use std::{collections::HashSet, fs};

use image::{Rgb, RgbImage, imageops};
use jogak_api::{Calls, MAX_PICKED, PassedOver};
use jogak_puzzle::builtin;

use crate::rig::{BUSAN, Device, SEOUL, database, jpeg, png, seeded_noise};

fn photo(index: usize) -> &'static [u8] {
    builtin::picture(builtin::photos()[index].picture.as_ref().unwrap()).unwrap()
}

#[test]
fn real_photos_are_taken_in_and_each_kind_of_dud_is_passed_over_and_counted() {
    let device = Device::new();
    (0..builtin::photos().len()).for_each(|index| device.dialogs.will_pick("a.jpg", photo(index)));
    device.app.fill_box(false).unwrap();
    let news = device.filled_box();
    assert_eq!((news.photos, &news.filling.passed_over[..]), (builtin::photos().len(), &[][..]));

    let first = image::load_from_memory(photo(0)).unwrap().into_rgb8();
    let shifted = imageops::crop_imm(&first, 8, 6, first.width() - 8, first.height() - 6).to_image();
    let lines_of_text = |x: u32, y: u32| Rgb([if y % 60 < 12 && x % 14 < 8 { 20 } else { 250 }; 3]);
    let duds = [
        ("a.jpg", photo(0).to_vec(), PassedOver::Duplicate),
        ("burst.jpg", jpeg(&imageops::brighten(&shifted, 8)), PassedOver::Duplicate),
        ("Screenshot_20260101.jpg", jpeg(&seeded_noise(480, 1)), PassedOver::Screenshot),
        ("IMG_0001.PNG", png(&RgbImage::from_fn(750, 1_334, lines_of_text)), PassedOver::Screenshot),
        ("shaken.jpg", jpeg(&imageops::fast_blur(&seeded_noise(960, 2), 14.0)), PassedOver::Blurred),
        ("pocket.jpg", jpeg(&RgbImage::from_pixel(640, 480, Rgb([9, 6, 4]))), PassedOver::Blank),
        ("icon.jpg", jpeg(&seeded_noise(96, 3)), PassedOver::TooSmall),
        ("film.jpg", b"not a photo".to_vec(), PassedOver::Unreadable),
    ];
    for (name, content, reason) in duds {
        device.dialogs.will_pick(name, &content);
        device.app.fill_box(false).unwrap();
        let after = device.filled_box();
        assert_eq!((after.photos, after.filling.passed_over), (news.photos, vec![(reason, 1)]), "{name}");
    }
}

#[test]
fn what_is_past_the_limit_of_one_pick_is_counted() {
    let device = Device::new();
    (0..MAX_PICKED + 2).for_each(|_| device.dialogs.will_pick("Screenshot.png", b""));
    device.app.fill_box(false).unwrap();
    let wanted = [(PassedOver::TooMany, 2), (PassedOver::Screenshot, MAX_PICKED)];
    assert_eq!(device.filled_box().filling.passed_over, wanted);
}

/// Forty photos in a subfolder, beside a film and another program's hidden thumbnails.
fn filling_from_a_folder() -> (Device, tempfile::TempDir) {
    let (device, folder) = (Device::new(), tempfile::tempdir().unwrap());
    ["2019/여름", ".thumbnails"].iter().for_each(|name| fs::create_dir_all(folder.path().join(name)).unwrap());
    let names = (0..40).map(|number| format!("2019/여름/{number}.JPG"));
    for (name, seed) in names.chain([".thumbnails/a.jpg".into(), "film.mov".into()]).zip(0..) {
        fs::write(folder.path().join(name), jpeg(&seeded_noise(480, seed))).unwrap();
    }
    device.dialogs.will_pick_folder(folder.path());
    device.app.fill_box(true).unwrap();
    device.box_when(|news| news.photos > 0);
    (device, folder)
}

#[test]
fn a_folder_goes_on_being_taken_in_after_a_restart() {
    let (device, _folder) = filling_from_a_folder();
    let news = device.relaunch().filled_box();
    assert_eq!((news.photos, news.filling.trouble), (40, None));
    assert!(news.filling.added > 0, "the restart came too late to test anything");
}

#[test]
fn stopping_keeps_what_is_in_and_holds_after_a_restart() {
    let (device, _folder) = filling_from_a_folder();
    device.app.stop_filling().unwrap();
    let stopped = device.photo_box();
    assert!((1..40).contains(&stopped.photos) && stopped.filling.waiting == 0, "{stopped:?}");
    assert_eq!(stopped.photos + stopped.filling.left, 40);
    assert_eq!(device.relaunch().filled_box().photos, stopped.photos);
}

#[test]
fn a_dropped_photo_is_gone_and_comes_back_neither_by_a_pick_nor_by_a_backup() {
    let (device, photos) = (Device::new(), [("2019-05-01", SEOUL), ("2019-05-02", BUSAN)]);
    device.fill_box(&photos);
    let puzzle = device.surprise().assemble().game.puzzle.clone().unwrap().0;
    let (backup, picture) = (device.back_up(), device.standings(&puzzle).from_box.unwrap());
    device.app.drop_from_box(picture.clone()).unwrap();
    device.restore(&backup);
    assert_eq!(device.fill_box(&photos).photos, 1);
    assert!(device.app.picture(&picture).is_none() && device.app.picture(&picture.thumbnail()).is_none());
    assert!((0..4).all(|_| device.surprise().game.picture != Some(picture.clone())));
}

#[test]
fn emptying_gives_the_disk_back_and_keeps_what_was_played() {
    let device = Device::new();
    let bytes = device.fill_box(&[("2019-05-01", SEOUL); 12]).bytes;
    let played = device.surprise().assemble().send([jogak_session::Input::GiveUp]).game.picture.clone().unwrap();
    let device = device.relaunch();
    let size = || fs::metadata(database(&device.folder)).unwrap().len();
    let before = size();
    device.app.empty_box().unwrap();
    assert_eq!((device.photo_box().photos, device.photo_box().bytes), (0, 0));
    assert!(size() < before - bytes * 3 / 4, "{before} less {bytes} is {}", size());
    assert_eq!(device.app.album(0).unwrap().entries[0].picture, Some(played.clone()));
    assert!(device.app.picture(&played).is_some());
}

#[test]
fn emptying_takes_along_a_surprise_and_a_days_photo_that_were_only_looked_at() {
    let device = Device::new();
    device.fill_box(&[("2019-05-01", SEOUL); 2]);
    let seen = [device.surprise().game.picture.unwrap(), device.app.start_day(20_878, true).unwrap().picture.unwrap()];
    device.app.leave().unwrap();
    device.app.empty_box().unwrap();
    assert!(seen.iter().all(|picture| device.app.picture(picture).is_none()));
    assert!(device.app.start_day(20_878, true).is_err());
}

#[test]
fn a_backup_carries_the_box_and_the_shelf_shows_none_of_it() {
    let (device, other) = (Device::new(), Device::new());
    let filled = device.fill_box(&[("2019-05-01", SEOUL); 3]);
    device.surprise().move_homeward();
    other.restore(&device.back_up());
    assert_eq!((other.photo_box().photos, other.photo_box().bytes), (3, filled.bytes));
    assert!(other.shelved().is_empty() && other.app.shelf().unwrap().pictures.is_empty());
    let dealt: HashSet<_> = (0..3).map(|_| other.surprise().game.picture.unwrap()).collect();
    assert_eq!(dealt.iter().filter(|picture| other.app.picture(picture).is_some()).count(), 3);
}
