use jogak_api::{Calls, Fault};
use jogak_session::{Input, Rank};

use crate::rig::{BRIDGE, Device, HOUSE, HOUSE_PICTURE};

fn playing(device: &Device) -> Option<String> {
    device.app.shelf().unwrap().player.name
}

#[test]
fn players_are_kept_latest_first_and_so_is_who_is_playing() {
    let device = Device::new();
    for name in ["A", "B", "C", "B"] {
        device.play_as(name);
    }
    let device = device.relaunch();
    assert_eq!((device.names(), playing(&device)), (["B", "C", "A"].map(String::from).into(), Some("B".into())));
    device.app.choose_player(device.app.players().unwrap().owner).unwrap();
    assert_eq!(playing(&device.relaunch()), None);
}

#[test]
fn a_name_finds_its_player_however_it_is_typed() {
    let device = Device::new();
    let twins = [
        ("Mum", " mUM\n"),
        ("가", "\u{1100}\u{1161}"),
        ("Groß", "GROSS"),
        ("<b>'; --", "<B>'; --"),
        ("Mina", "Mi\u{200b}na"),
        ("민아", "민아\u{3164}"),
    ];
    for (first, again) in twins {
        assert_eq!([device.play_as(first), device.play_as(again)], [first; 2]);
    }
    assert_eq!(device.names().len(), twins.len());
}

#[test]
fn a_blank_or_long_name_is_refused_and_changes_nothing() {
    let longest = "가".repeat(24);
    let device = Device::of(&longest);
    let (owner, too_long) = (device.app.players().unwrap().owner, "가".repeat(25));
    let blanks = ["", " \t", "\u{200b}", "\u{3164}"].map(|blank| (blank, Fault::BlankName));
    for (name, fault) in blanks.into_iter().chain([(too_long.as_str(), Fault::TextTooLong { limit: 24 })]) {
        assert_eq!(device.app.add_player(name.into()), Err(fault.clone()), "{name:?}");
        assert_eq!(device.app.name_player(owner.clone(), name.into(), false), Err(fault), "{name:?}");
    }
    assert_eq!(device.names(), [longest]);
}

#[test]
fn giving_a_name_keeps_what_was_solved_and_begun_and_another_player_has_none_of_it() {
    let device = Device::new();
    device.start(HOUSE).paint(HOUSE_PICTURE);
    let state = device.start(BRIDGE).move_homeward().state();
    let progress = || device.app.shelf().map(|shelf| (shelf.packs[0].solved, shelf.resume.is_some())).unwrap();
    device.name_player("A");
    assert_eq!(progress(), (1, true));
    device.play_as("B");
    assert_eq!((progress(), device.start(BRIDGE).view.moves), ((0, false), 0));
    device.play_as("A");
    assert_eq!((progress(), device.start(BRIDGE).state()), ((1, true), state));
}

#[test]
fn a_name_that_is_taken_merges_two_players_only_once_they_agree_and_hides_no_board() {
    let device = Device::new();
    let owner = device.app.players().unwrap().owner;
    device.play_as("A");
    let theirs = device.start(HOUSE).stroke((2, 0), (2, 3)).state();
    device.app.choose_player(owner.clone()).unwrap();
    let ours = device.start(BRIDGE).move_homeward().state();
    // An empty game on screen must not take the place of the one that they had begun.
    device.start(HOUSE);
    assert_eq!(device.app.name_player(owner, "a".into(), false), Err(Fault::NameTaken { name: "A".into() }));
    device.name_player("a");
    assert_eq!((device.app.players().unwrap().all.len(), playing(&device)), (1, Some("A".into())));
    assert_eq!((device.start(HOUSE).state(), device.start(BRIDGE).state()), (theirs, ours));
}

#[test]
fn a_name_does_not_make_a_second_try_a_first() {
    let device = Device::new();
    device.start(HOUSE).send([Input::GiveUp]);
    device.start(HOUSE).paint(HOUSE_PICTURE);
    device.name_player("A");
    assert_eq!(device.ranks(HOUSE), [Rank::Unfinished, Rank::LaterAttempt].map(|rank| ("A".into(), rank)));
}

#[test]
fn the_owner_makes_a_puzzle_whoever_played_last() {
    let device = Device::new();
    device.play_as("Child");
    device.start(HOUSE).paint(HOUSE_PICTURE);
    let [round, _] = device.create_set(["A", "B"]);
    device.start(&round).assemble();
    assert_eq!(device.ranks(&round), [("Child".into(), Rank::Place(1))]);
}

#[test]
fn a_removed_player_takes_their_games_along_and_the_owner_cannot_be_removed() {
    let device = Device::of("Owner");
    device.play_as("B");
    device.start(HOUSE).paint(HOUSE_PICTURE);
    device.app.players().unwrap().all.into_iter().for_each(|player| device.app.remove_player(player.id).unwrap());
    assert_eq!((device.names(), device.ranks(HOUSE)), (vec!["Owner".into()], vec![]));
}
