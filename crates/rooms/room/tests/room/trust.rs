use jogak_nonogram::{Hint, Mark, Spot};
use jogak_puzzle::{PictureId, games};
use jogak_question::Verdict;
use jogak_room::{
    Connection, GuestMessage, HostMessage, MAX_ACTIONS, MAX_GUESTS, Memory, Refusal, Room, RoomCommand, RoomError,
};
use jogak_session::{Action, HINT_BUDGET, HintFailure, Input, MAX_NAME_CHARS};

use crate::rig::*;

#[test]
fn a_finish_that_the_log_does_not_support_is_refused() {
    let (mut room, [mut cheat]) = playing(vec![photo()], ["cheat"]);
    let early = cheat.say(&mut room, GuestMessage::Guess { round: 0, text: PLACE.into() });
    assert!(early.contains(&HostMessage::Judged(Err(Refusal::Unsupported.into()))));

    let off_the_board = swap(0, 200);
    let logs = [
        (0, vec![off_the_board]),
        (0, vec![whole_picture()]),
        (1, vec![SWAP]),
        (0, vec![SWAP, Action::Guess(Verdict::Right)]),
    ];
    for (from, actions) in logs {
        let reply = cheat.log(&mut room, from, &actions);
        assert!(
            matches!(
                &reply[..],
                [HostMessage::Refused(RoomError::Room(Refusal::Unsupported)), HostMessage::Deal(_), ..]
            ),
            "{actions:?}"
        );
    }
    assert_eq!((row(&room, "cheat").outcome, take_results(&mut room)), (None, vec![]));
}

#[test]
fn hints_come_from_the_host_alone_and_count_even_if_the_log_hides_them() {
    let (mut room, [mut cheat, other]) = playing(vec![nonogram()], ["cheat", "other"]);
    let forged =
        Action::Hinted(games::Hint::Nonogram(Hint::Mistake { spot: Spot { row: 0, col: 0 }, mark: Mark::BLACK }));
    assert!(cheat.log(&mut room, 0, &[forged]).contains(&HostMessage::Refused(Refusal::Unsupported.into())));

    let tick = TICK;
    for spent in 0..=HINT_BUDGET {
        let reply = cheat.say(&mut room, GuestMessage::Hint { round: 0, deeper: false }).remove(0);
        assert_eq!(reply == HostMessage::Hinted(Err(RoomError::Hint(HintFailure::NoHintsLeft))), spent == HINT_BUDGET);
        cheat.log(&mut room, spent as usize, std::slice::from_ref(&tick));
    }
    cheat.log(&mut room, HINT_BUDGET as usize + 1, &[whole_picture()]);
    assert_eq!(row(&room, "cheat").outcome.unwrap().hints, HINT_BUDGET);
    assert_eq!(other.guest.hints_left(), HINT_BUDGET);
}

#[test]
fn the_answer_reaches_a_guest_only_with_their_clear_or_the_end_of_the_round() {
    let (mut room, mut phones) = playing(vec![photo(), nonogram()], ["clears", "gives up", "idles"]);
    phones[0].clear_photo(&mut room);
    phones[1].input([Input::GiveUp]);
    room.advance(1_000);
    phones.iter_mut().for_each(|phone| phone.sync(&mut room));
    assert_eq!(phones.each_ref().map(|phone| phone.heard.contains(PLACE)), [true, false, false]);
    room.command(RoomCommand::EndRound).unwrap();
    phones[2].sync(&mut room);
    assert!(phones[2].heard.contains(PLACE));

    start(&mut room, &mut phones);
    phones[0].log(&mut room, 0, &[whole_picture()]);
    phones[1].input([Input::GiveUp]);
    phones.iter_mut().for_each(|phone| phone.sync(&mut room));
    for secret in ["Gallows", "second"] {
        assert_eq!(phones.each_ref().map(|phone| phone.heard.contains(secret)), [true, false, false], "{secret}");
    }
    assert!(phones.iter().all(|phone| ["palace", "gallows", "#xx"].iter().all(|secret| !phone.heard.contains(secret))));
}

#[test]
fn a_picture_is_served_only_under_its_alias_once_its_round_has_started() {
    let mut room = Room::new(vec![photo(), nonogram()]).unwrap();
    let served =
        |room: &Room| ["first", "second", "palace.jpg"].map(|name| room.picture(&PictureId(name.into())).is_some());
    assert_eq!(served(&room), [false; 3]);
    room.command(RoomCommand::Start).unwrap();
    assert_eq!(served(&room), [true, false, false]);
}

#[test]
fn guesses_are_rate_limited_for_each_seat_across_connections() {
    let (mut room, [mut phone]) = playing(vec![photo()], ["Ana"]);
    phone.log(&mut room, 0, &[SWAP]);
    let mut guess = |room: &mut Room| {
        phone.come_back(room);
        phone.say(room, GuestMessage::Guess { round: 0, text: "Busan".into() }).remove(0)
    };
    (0..5).for_each(|_| assert_eq!(guess(&mut room), HostMessage::Judged(Ok(Verdict::Wrong))));
    assert_eq!(guess(&mut room), HostMessage::Judged(Err(Refusal::TooFast.into())));
    room.advance(2_000);
    assert_eq!(guess(&mut room), HostMessage::Judged(Ok(Verdict::Wrong)));
}

#[test]
fn a_guest_cannot_act_as_another() {
    let (mut room, [_ana, mut bo]) = playing(vec![photo()], ["Ana", "Bo"]);
    for twin in [" ANA", "Ana\u{200b}", "Ana\u{3164}"] {
        assert_eq!(Phone::join(&mut room, twin).refusal(), Some(Refusal::NameTaken), "{twin:?}");
    }
    bo.say(&mut room, GuestMessage::Join { key: "another key, another seat".into(), name: Some("Cy".into()) });
    assert_eq!(bo.refusal(), Some(Refusal::NotUnderstood));

    let mut stranger = Phone::open(Connection::default(), &mut room, Memory::new("a key that has no seat".into()));
    stranger.log(&mut room, 0, &[SWAP]);
    assert_eq!(stranger.refusal(), Some(Refusal::NotUnderstood));
    assert_eq!(
        Phone::open(Connection::default(), &mut room, Memory::new("short".into())).refusal(),
        Some(Refusal::NotUnderstood)
    );
    assert_eq!(Vec::from_iter(room.scoreboard().rows.iter().map(|row| row.moves)), [0, 0]);
}

#[test]
fn a_locked_room_takes_back_its_own_but_no_new_or_removed_guest() {
    let (mut room, [mut stays, mut goes]) = playing(vec![photo()], ["stays", "goes"]);
    room.command(RoomCommand::Remove(row(&room, "goes").seat)).unwrap();
    goes.log(&mut room, 0, &[SWAP]);
    assert!(goes.guest.is_shut_out());
    assert_eq!(Phone::open(Connection::default(), &mut room, goes.guest.memory()).refusal(), Some(Refusal::Removed));

    room.command(RoomCommand::Lock(true)).unwrap();
    assert_eq!(Phone::join(&mut room, "new").refusal(), Some(Refusal::Locked));
    stays.come_back(&mut room);
    assert_eq!((stays.refusal(), room.scoreboard().players), (None, 1));
}

#[test]
fn whoever_the_lock_turned_away_gets_in_when_it_opens() {
    let mut room = Room::new(vec![photo()]).unwrap();
    room.command(RoomCommand::Lock(true)).unwrap();
    let unnamed = Phone::open(Connection::default(), &mut room, Memory::new("a key with no name yet".into()));
    let mut waiting = [Phone::join(&mut room, "named"), unnamed, Phone::watch(&mut room, "tv")];
    assert_eq!(waiting.each_ref().map(Phone::refusal), [Some(Refusal::Locked); 3]);
    room.command(RoomCommand::Lock(false)).unwrap();
    waiting.iter_mut().for_each(|phone| phone.sync(&mut room));
    assert_eq!(waiting.each_ref().map(Phone::refusal), [None; 3]);
    assert_eq!(waiting.each_ref().map(|phone| phone.guest.board.is_some()), [true, false, true]);
}

#[test]
fn each_limit_is_reached_and_then_refused() {
    let (mut room, [mut phone]) = playing(vec![nonogram()], ["Ana"]);
    let too_long = Phone::join(&mut room, &"a".repeat(MAX_NAME_CHARS + 1)).guest.fault;
    assert_eq!(too_long, Some(RoomError::TextTooLong { limit: MAX_NAME_CHARS }));
    assert_eq!(Phone::join(&mut room, "\u{200b}").guest.fault, Some(RoomError::BlankName));

    (1..MAX_GUESTS).for_each(|number| assert_eq!(Phone::join(&mut room, &format!("{number}.")).guest.fault, None));
    assert_eq!(Phone::join(&mut room, "one more").refusal(), Some(Refusal::Full));

    let tick = TICK;
    let refused = HostMessage::Refused(Refusal::LogTooLong.into());
    assert!(!phone.log(&mut room, 0, &vec![tick.clone(); MAX_ACTIONS]).contains(&refused));
    assert!(phone.log(&mut room, MAX_ACTIONS, &[tick]).contains(&refused));
}

#[test]
fn a_stroke_longer_than_any_line_is_refused() {
    let (mut room, [mut guest]) = playing(vec![nonogram()], ["guest"]);
    let spots = vec![jogak_nonogram::Spot { row: 0, col: 0 }; jogak_nonogram::MAX_SIDE + 1];
    guest.log(&mut room, 0, &[fill(spots)]);
    assert_eq!((guest.refusal(), row(&room, "guest").moves), (Some(Refusal::Unsupported), 0));
}
