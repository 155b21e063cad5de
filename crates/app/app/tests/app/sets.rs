use jogak_api::{Calls, PhotoForm};
use jogak_question::QuestionForm;
use jogak_session::Rank;

use crate::rig::Device;

#[test]
fn every_round_that_was_cleared_with_no_name_takes_the_name_that_is_given_later() {
    let (maker, device) = (Device::new(), Device::new());
    let rounds = device.receive(&maker.export(&maker.create_set(["A", "B", "C", "D", "E"])[0]));
    rounds.iter().for_each(|round| _ = device.start(round).assemble());
    device.name_player("Mina");
    for round in &rounds {
        assert_eq!(device.ranks(round), [("Mina".into(), Rank::Place(1))]);
    }
    let totals = device.app.evenings(device.standings(&rounds[0]).item).unwrap().remove(0).totals;
    assert!(matches!(&totals[..], [(_, total)] if total.clears == 5));
}

#[test]
fn the_next_player_starts_at_the_first_round_and_is_shown_no_finished_picture() {
    let device = Device::of("A");
    let rounds = device.create_set(["A", "B", "C"]);
    let before = device.shelved();
    rounds.iter().for_each(|round| _ = device.start(round).assemble());
    assert_ne!(device.shelved(), before);
    device.play_as("B");
    assert_eq!((device.shelved(), device.app.rejoin()), (before, Ok(None)));
}

#[test]
fn an_edited_round_updates_the_set_wherever_it_is_sent_or_restored() {
    let (maker, by_file, by_backup) = (Device::new(), Device::new(), Device::new());
    let [first, second, _] = maker.create_set(["A", "B", "C"]);
    let (old_file, old_backup) = (maker.export(&first), maker.back_up());
    by_file.receive(&old_file);
    by_backup.restore(&old_backup);
    assert_eq!(
        maker.submit(PhotoForm { title: "New".into(), question: QuestionForm::typed("Seoul"), ..maker.edit(&second) }),
        second
    );
    by_file.receive(&maker.export(&first));
    assert_eq!(by_backup.restore(&maker.back_up()).puzzles, 1);
    for device in [&maker, &by_file, &by_backup] {
        device.receive(&old_file);
        device.restore(&old_backup);
        assert_eq!((device.titles(), device.binned_titles()), (vec!["Trip".into()], vec![]));
        assert_eq!(device.round_titles(&first), ["A", "New", "C"]);
        assert!(device.start(&second).assemble().guess("Seoul").is_cleared());
    }
}

#[test]
fn a_puzzle_that_both_sides_edited_is_kept_twice_and_only_twice() {
    let devices = [Device::new(), Device::new()];
    let id = devices[0].create("Old", "");
    devices[1].receive(&devices[0].export(&id));
    let files = [(0, "Seoul"), (1, "Busan")].map(|(side, place)| {
        devices[side].submit(PhotoForm {
            title: place.into(),
            question: QuestionForm::typed(place),
            ..devices[side].edit(&id)
        });
        devices[side].export(&id)
    });
    for (device, file) in devices.iter().zip(files.iter().rev()) {
        assert_eq!(device.open("a.jogak", file).unwrap().unwrap().kept_both.len(), 1);
        device.receive(file);
        let mut titles = device.titles();
        titles.sort();
        assert_eq!(titles, ["Busan", "Seoul"]);
    }
}

#[test]
fn a_set_keeps_its_title_through_play_and_is_one_thing_in_the_bin() {
    let device = Device::new();
    let [first, ..] = device.create_set(["A", "B", "C"]);
    let set = device.standings(&first).item;
    device.app.rename(set.clone(), "Jeju".into()).unwrap();
    device.start(&first).assemble();
    assert_eq!(device.titles(), ["Jeju"]);
    device.app.delete(set.clone()).unwrap();
    assert_eq!((device.titles(), device.binned_titles()), (vec![], vec!["Jeju".into()]));
    device.app.undelete(set).unwrap();
    assert_eq!((device.round_titles(&first).len(), device.ranks(&first).len()), (3, 1));
}
