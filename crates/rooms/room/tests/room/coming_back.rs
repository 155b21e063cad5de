use jogak_input::Key;
use jogak_room::{Connection, GuestMessage, Refusal, Room, RoomChange, SavedGame, Seat, SeatId};
use jogak_session::{HINT_BUDGET, HintReply, Input, Phase};

use crate::rig::*;

#[test]
fn offline_the_board_plays_on_and_the_finish_counts_when_it_arrives() {
    let (mut room, [mut phone, _other]) = playing(vec![photo()], ["Ana", "Bo"]);
    phone.drop_out(&mut room);
    assert_eq!(phone.assemble().phase, Phase::HandedIn);
    phone.input([Input::Guess(PLACE.into())]);
    assert!(phone.guest.is_asking() && !row(&room, "Ana").online);

    room.advance(30_000);
    phone.come_back(&mut room);
    assert_eq!(
        row(&room, "Ana").outcome.map(|outcome| (outcome.cleared, outcome.time_ms, outcome.moves)),
        Some((true, 30_000, 1))
    );
    assert!(!phone.guest.is_asking());
}

#[test]
fn a_reload_keeps_the_name_the_board_and_what_the_host_never_heard() {
    let (mut room, [mut phone]) = playing(vec![nonogram()], ["Ana"]);
    phone.input([Key::Left, Key::Press].map(Input::from));
    phone.sync(&mut room);
    phone.drop_out(&mut room);
    phone.input([Key::Down, Key::Press].map(Input::from));

    let mut reloaded = Phone::open(Connection::default(), &mut room, phone.guest.memory());
    assert_eq!(reloaded.inks(), phone.inks());
    assert_eq!((row(&room, "Ana").moves, room.scoreboard().players), (2, 1));
}

#[test]
fn a_restarted_host_goes_on_from_what_was_saved_and_guests_supply_the_rest() {
    let (mut room, [mut phone]) = playing(vec![nonogram()], ["Ana"]);
    room.advance(7_000);
    phone.guest.ask_hint(false);
    phone.sync(&mut room);
    let Some(RoomChange::Game { round, seat, level, tail }) =
        room.take_changes().into_iter().find(|change| matches!(change, RoomChange::Game { .. }) && change.is_urgent())
    else {
        panic!("the hint is not saved before it is sent")
    };
    let (plan, seats) = (room.plan().clone(), vec![Seat { connection: None, ..room.seat(SeatId(0)).clone() }]);
    phone.input([Key::Left, Key::Down, Key::Press].map(Input::from));
    phone.sync(&mut room);

    let mut room =
        Room::resume(plan, seats, vec![SavedGame { round, seat, level, log: tail.entries, outcome: None }]).unwrap();
    assert_eq!((room.scoreboard().clock_ms, row(&room, "Ana").moves), (7_000, 0));
    phone.come_back(&mut room);
    assert_eq!((row(&room, "Ana").moves, phone.guest.hints_left()), (1, HINT_BUDGET - 1));
}

#[test]
fn a_hint_whose_reply_was_lost_is_not_charged_twice() {
    let (mut room, [mut phone]) = playing(vec![nonogram()], ["Ana"]);
    phone.guest.ask_hint(false);
    assert_eq!(phone.guest.take_messages(), [GuestMessage::Hint { round: 0, deeper: false }]);
    let job = room.hear(&mut phone.connection, GuestMessage::Hint { round: 0, deeper: false }).unwrap();
    room.grant(&mut phone.connection, job.work_out(&|| false));
    phone.drop_out(&mut room);
    assert_eq!(phone.guest.take_hint_reply(), None);

    phone.come_back(&mut room);
    assert_eq!(phone.guest.take_hint_reply(), Some(Ok(HintReply::Given { left: HINT_BUDGET - 1 })));
    assert!(phone.inks().starts_with("###"));
}

#[test]
fn the_newest_page_takes_the_seat() {
    let (mut room, [mut old]) = playing(vec![photo()], ["Ana"]);
    let _new = Phone::open(Connection::default(), &mut room, old.guest.memory());
    old.log(&mut room, 0, &[SWAP]);
    room.hang_up(&old.connection);
    assert_eq!(old.refusal(), Some(Refusal::Replaced));
    assert_eq!((row(&room, "Ana").moves, row(&room, "Ana").online), (0, true));
}

#[test]
fn a_hint_whose_cells_the_guest_has_just_filled_is_free_and_another_is_shown() {
    let (mut room, [mut phone]) = playing(vec![nonogram()], ["Ana"]);
    phone.guest.ask_hint(false);
    let job = room.hear(&mut phone.connection, phone.guest.take_messages().remove(0)).unwrap();
    // The hint is for the top row.
    phone.input([Key::Left, Key::Press, Key::Right, Key::Press, Key::Right, Key::Press].map(Input::from));
    room.grant(&mut phone.connection, job.work_out(&|| false));
    phone.sync(&mut room);
    phone.sync(&mut room);
    assert_eq!(phone.guest.take_hint_reply(), Some(Ok(HintReply::Given { left: HINT_BUDGET - 1 })));
    assert_eq!(phone.input([]).hints, 1);
}

#[test]
fn an_idle_room_has_nothing_to_save_and_a_move_saves_only_itself() {
    let (mut room, [mut phone, _other]) = playing(vec![nonogram()], ["Ana", "Bo"]);
    phone.log(&mut room, 0, &[TICK, TICK]);
    room.take_changes();
    room.advance(60_000);
    phone.sync(&mut room);
    assert_eq!(room.take_changes(), []);
    phone.log(&mut room, 2, &[TICK]);
    assert!(
        matches!(&room.take_changes()[..], [RoomChange::Game { tail, .. }] if (tail.logged, tail.entries.len()) == (2, 1))
    );
}
