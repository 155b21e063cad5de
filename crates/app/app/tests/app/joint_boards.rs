//! A board that is played together, over several days.

use jogak_api::Calls;
use jogak_room::{RoomCommand, Stage};
use jogak_session::Phase;

use crate::{
    rig::{Device, Page, item},
    rooms::{after_countdown, open},
};

pub fn take_up<'a>(device: &'a Device, puzzle: &str, name: &str) -> Page<'a> {
    device.play_as(name);
    open(device, &[puzzle]);
    device.app.command_room(RoomCommand::Together(true)).unwrap();
    device.app.join_room().unwrap();
    device.app.command_room(RoomCommand::Start).unwrap();
    after_countdown(device)
}

fn put_away(device: &Device) -> Vec<String> {
    device.app.shelf().unwrap().put_away.into_iter().map(|(card, _)| card.id.0).collect()
}

#[test]
fn a_board_goes_on_after_a_kill_and_on_another_day_and_device_with_other_people() {
    let device = Device::new();
    let puzzle = device.create("Trip", "Busan");
    let left_as = take_up(&device, &puzzle, "Ana").move_homeward().photo().pieces.clone();
    device.app.flush();
    let device = Device::launch(device.crash_copy());
    assert_eq!(after_countdown(&device).photo().pieces, left_as);
    device.app.close_room().unwrap();

    let other = Device::new();
    other.restore(&device.back_up());
    assert_eq!(put_away(&other), [puzzle.as_str()]);
    let mut page = take_up(&other, &puzzle, "Bo");
    assert_eq!(page.photo().pieces, left_as);
    page.assemble();
    let mut page = after_countdown(&other);
    assert!(matches!(page.view.phase, Phase::Asking { .. }));
    page.despite(jogak_api::Fault::Gone).guess("Busan");

    let other = other.relaunch();
    let board = other.app.room().unwrap().unwrap().board;
    assert!(matches!(board.stage, Stage::Reveal(_)));
    let [ana, bo] = &board.joint.unwrap().contributors[..] else { panic!("not two contributors") };
    assert_eq!([&ana.name, &bo.name], ["Ana", "Bo"]);
    other.app.close_room().unwrap();
    other.restore(&device.back_up());
    assert_eq!((put_away(&other), other.ranks(&puzzle)), (Vec::new(), Vec::new()));
    let evening = other.app.shelf().unwrap().evenings.cards.remove(0);
    assert_eq!((evening.winner, other.app.look_back(evening.id, None).unwrap().is_ranked), (None, false));
    assert_eq!(other.app.album(0).unwrap().entries.len(), 1);
    assert_eq!(take_up(&other, &puzzle, "Bo").photo().pieces, device.start(&puzzle).photo().pieces);
}

#[test]
fn a_board_is_thrown_away_on_request_or_with_its_puzzle() {
    let device = Device::new();
    let [first, second] = ["One", "Two"].map(|title| device.create(title, ""));
    for puzzle in [&first, &second] {
        take_up(&device, puzzle, "Ana").move_homeward();
        device.app.close_room().unwrap();
    }
    assert_eq!(put_away(&device), [second.as_str(), &first]);
    open(&device, &[&first]);
    device.app.command_room(RoomCommand::StartAfresh).unwrap();
    device.app.close_room().unwrap();
    device.app.delete(item(&second)).unwrap();
    assert_eq!(put_away(&device).len(), 0);
    device.app.undelete(item(&second)).unwrap();
    assert_eq!(put_away(&device), [second.as_str()]);
}

#[test]
fn a_board_is_offered_from_the_finale_on_and_goes_on_in_the_same_room() {
    let device = Device::new();
    let puzzle = device.create("Trip", "");
    let left_as = take_up(&device, &puzzle, "Ana").move_homeward().photo().pieces.clone();
    assert_eq!(put_away(&device).len(), 0);
    device.app.command_room(RoomCommand::Skip).unwrap();
    assert_eq!(put_away(&device), [puzzle.as_str()]);

    open(&device, &[&puzzle]);
    assert_eq!(put_away(&device).len(), 0);
    device.app.command_room(RoomCommand::Start).unwrap();
    assert_eq!(after_countdown(&device).photo().pieces, left_as);
}
