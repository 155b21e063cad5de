//! What is dealt from the photo box, alone and to a room.

use std::collections::HashSet;

use image::imageops;
use jogak_api::Calls;
use jogak_puzzle::builtin;
use jogak_question::Spot;
use jogak_session::{Input, Outcome, Phase, Rank};

use crate::rig::{BUSAN, Device, Page, SEOUL, jpeg, seeded_noise};

fn outcome(page: &Page) -> Outcome {
    let Phase::Over { outcome, .. } = page.view.phase else { panic!("{:?}", page.view.phase) };
    outcome
}

fn with_plain_photos(count: u64) -> Device {
    let device = Device::new();
    (0..count).for_each(|seed| device.dialogs.will_pick("a.jpg", &jpeg(&seeded_noise(480, seed))));
    device.app.fill_box(false).unwrap();
    device.filled_box();
    device
}

#[test]
fn a_surprise_asks_a_pin_and_a_year_through_a_kill_and_is_ranked() {
    let device = Device::new();
    device.fill_box(&[("2016-05-01", SEOUL), ("2020-05-01", SEOUL)]);
    let puzzle =
        device.surprise().assemble().send([Input::Pin(Spot::new(SEOUL.0, SEOUL.1))]).game.puzzle.clone().unwrap().0;
    device.app.flush();

    let device = Device::launch(device.crash_copy());
    let mut page = device.rejoin();
    assert_eq!(page.view.phase, Phase::AskingYear { first: 2016, last: 2020 });
    let outcome = outcome(page.send([Input::Year(2018)]));
    assert_eq!((outcome.place_points, outcome.year_points), (Some(1_000), Some(300)));
    assert_eq!((outcome.points(), outcome.years_off()), (outcome.picture_points + 1_300, Some(2)));
    assert_eq!(device.ranks(&puzzle), [(String::new(), Rank::Place(1))]);
    assert_eq!(device.relaunch().standings(&puzzle).rows[0].outcome, outcome);
}

#[test]
fn what_a_photo_or_the_box_cannot_tell_is_not_asked() {
    let plain = outcome(with_plain_photos(1).surprise().assemble());
    assert_eq!((plain.cleared, plain.place_points, plain.year_points), (true, None, None));

    let device = Device::new();
    device.fill_box(&[("2020-01-01", SEOUL), ("2020-12-31", BUSAN)]);
    assert_eq!(outcome(device.surprise().assemble().send([Input::Pin(Spot::new(36.0, 128.0))])).year_points, None);
}

#[test]
fn every_photo_comes_up_before_any_comes_twice_and_none_comes_again_soon() {
    let device = with_plain_photos(9);
    let dealt = Vec::from_iter((0..30).map(|_| device.surprise().game.picture.unwrap()));
    let distinct = |pictures: &[_]| pictures.iter().collect::<HashSet<_>>().len();
    assert_eq!(distinct(&dealt[..9]), 9);
    assert!(dealt.windows(7).all(|run| distinct(run) == 7));
}

#[test]
fn the_size_follows_how_each_player_has_been_doing() {
    let device = with_plain_photos(3);
    let play = |seconds| device.surprise().think(seconds).assemble().photo().grid.cell_count();
    assert_eq!([0, 0, 300, 0].map(play), [12, 16, 20, 16]);
    device.play_as("민아");
    assert_eq!(play(0), 12);
}

#[test]
fn a_panorama_is_cropped_to_pieces_that_a_finger_can_hold() {
    let device = Device::new();
    let wide = imageops::resize(&seeded_noise(480, 1), 3_600, 600, imageops::FilterType::Nearest);
    device.dialogs.will_pick("a.jpg", &jpeg(&wide));
    device.app.fill_box(false).unwrap();
    device.filled_box();
    let picture =
        image::load_from_memory(&device.app.picture(&device.surprise().game.picture.unwrap()).unwrap()).unwrap();
    assert!(picture.width().abs_diff(2 * picture.height()) <= 2, "{}×{}", picture.width(), picture.height());
}

#[test]
fn an_empty_box_deals_built_in_photos_with_a_pin_and_no_repeat() {
    let device = Device::new();
    let count = builtin::photos().iter().filter(|puzzle| puzzle.pin().is_some()).count();
    let play = |_| {
        let mut page = device.surprise();
        assert!(outcome(page.assemble().send([Input::Pin(Spot::new(0.0, 0.0))])).place_points.is_some());
        page.game.puzzle
    };
    assert_eq!((0..count).map(play).collect::<HashSet<_>>().len(), count);
    assert!(count >= 12);
}

#[test]
fn an_evening_has_no_photo_twice_and_no_more_rounds_than_the_box_has_photos() {
    let device = with_plain_photos(6);
    assert_eq!(device.app.surprise_rounds(5).unwrap().len(), 5);
    let rounds = device.app.surprise_rounds(10).unwrap();
    let picture = |round: &_| device.app.item(Clone::clone(round)).unwrap().due.picture;
    assert_eq!((rounds.len(), rounds.iter().map(picture).collect::<HashSet<_>>().len()), (6, 6));
    assert_eq!(device.app.open_room(rounds), Ok(()));
}

#[test]
fn a_prepared_surprise_uses_up_no_photo_and_follows_what_has_changed_since() {
    let device = with_plain_photos(4);
    let deal = |_| {
        (0..3).for_each(|_| device.app.prepare_surprise().unwrap());
        device.surprise().game.picture.unwrap()
    };
    assert_eq!((0..4).map(deal).collect::<HashSet<_>>().len(), 4);

    let mut quick_game = device.surprise();
    device.app.prepare_surprise().unwrap();
    quick_game.assemble();
    assert_eq!(device.surprise().photo().grid.cell_count(), 16);

    device.app.prepare_surprise().unwrap();
    device.app.empty_box().unwrap();
    assert!(builtin::find(&device.surprise().game.puzzle.unwrap()).is_some());
}
