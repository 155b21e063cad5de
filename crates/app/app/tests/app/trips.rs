//! Sets that are made from where and when their photos were taken.

use jogak_api::{Calls, Item, PhotoForm, SetForm, Whereabouts};
use jogak_puzzle::{Backstory, Day};
use jogak_question::{Ask, QuestionForm, Spot};
use jogak_session::{Input, Phase};
use jogak_swap_puzzle::Grid;

use crate::rig::{Device, located_jpeg};

/// Not in date order.
const TRIP: [(&str, f64, f64); 3] =
    [("2026-07-03", 33.4581, 126.9425), ("2026-07-01", 37.5796, 126.977), ("2026-07-02", 35.7901, 129.332)];

/// As the page fills them in.
fn forms(device: &Device, ask: Ask) -> Vec<PhotoForm> {
    TRIP.iter().for_each(|&(day, lat, lon)| device.dialogs.will_pick("a.jpg", &located_jpeg(day, lat, lon)));
    let drafts = device.app.pick_photos().unwrap().unwrap().drafts.into_iter();
    Vec::from_iter(drafts.map(|draft| {
        let Whereabouts::At(spot, places) = draft.whereabouts else { panic!("no GPS") };
        let question = QuestionForm { ask, spot: Some(spot), ..QuestionForm::typed(&places[0].ko) };
        PhotoForm { question, ..PhotoForm::blank(draft.picture, Grid::new(2, 2).unwrap()) }
    }))
}

fn places(device: &Device, set: &Item) -> Vec<String> {
    device.reopen(set.id.clone()).rounds.into_iter().map(|form| form.question.place).collect()
}

#[test]
fn rounds_are_in_date_order_under_a_title_that_tells_only_the_dates() {
    let device = Device::new();
    let set = device.make(forms(&device, Ask::Pin)).unwrap();
    assert_eq!(places(&device, &set), ["Gyeongbokgung Palace", "Bulguksa Temple", "Seongsan Ilchulbong"]);
    assert_eq!(Some(set.title), Day::span([1, 3].into_iter().filter_map(|day| Day::of(2026, 7, day))));
}

#[test]
fn a_pin_its_caption_and_its_date_outlast_a_relaunch_a_file_and_a_backup() {
    let (maker, by_file, by_backup) = (Device::new(), Device::new(), Device::new());
    let mut rounds = forms(&maker, Ask::Pin);
    rounds[0].caption = "Rain all day".into();
    let (first, pin) = (maker.make(rounds).unwrap().due.id.0, Spot::new(37.45, 126.7));
    by_file.receive(&maker.export(&first));
    by_backup.restore(&maker.back_up());
    for device in [maker.relaunch(), by_file, by_backup] {
        let phase = device.start(&first).assemble().send([Input::Pin(pin)]).view.phase.clone();
        let Phase::Over { outcome, backstory, .. } = phase else { panic!("{phase:?}") };
        let (caption, date) = (Some("Rain all day".into()), Day::of(2026, 7, 1));
        assert_eq!(backstory, Backstory { caption, date, spot: Some(Spot::new(37.58, 126.98)) });
        // 28.6 km off, on a map of 300.
        assert_eq!((outcome.cleared, outcome.place_points), (false, Some(385)));
        let device = device.relaunch();
        assert!(device.app.replay(device.standings(&first).rows[0].attempt.clone()).is_ok());
    }
}

#[test]
fn only_a_set_that_asks_for_pins_holds_coordinates_and_it_says_so() {
    for (ask, holds_spots) in [(Ask::Typed, false), (Ask::Choices, false), (Ask::Pin, true)] {
        let device = Device::new();
        let set = device.make(forms(&device, ask)).unwrap();
        let stored = String::from_utf8_lossy(&std::fs::read(crate::rig::database(&device.relaunch().folder)).unwrap())
            .contains("126.9");
        assert_eq!((set.holds_spots, stored), (holds_spots, holds_spots), "{ask:?}");
    }
}

#[test]
fn a_set_is_reopened_to_add_remove_and_reorder_and_its_rounds_keep_their_results() {
    let device = Device::of("A");
    let set = device.make(forms(&device, Ask::Choices)).unwrap();
    let first = set.due.id.0.clone();
    device.start(&first).assemble().guess("경복궁");

    let mut form = device.reopen(set.id.clone());
    form.rounds.swap(0, 2);
    form.rounds[1] = device.form("", "Home");
    assert_eq!(device.app.create_puzzles(form).unwrap().id, set.id);
    assert_eq!(places(&device, &set), ["Seongsan Ilchulbong", "Home", "Gyeongbokgung Palace"]);
    assert_eq!((device.ranks(&first).len(), device.titles().len()), (1, 2));
}

#[test]
fn saving_a_set_as_it_was_changes_nothing() {
    for ask in [Ask::Typed, Ask::Choices, Ask::Pin] {
        let device = Device::new();
        let set = device.make(forms(&device, ask)).unwrap();
        let (before, form): (_, SetForm) = (device.export(&set.due.id.0), device.reopen(set.id));
        device.app.create_puzzles(form).unwrap();
        assert!(device.export(&set.due.id.0) == before, "{ask:?}");
    }
}
