//! The stage: what it is told, the order of the reveal, and the finale.

use jogak_puzzle::PictureId;
use jogak_room::{Award, Beat, Feat, GuestMessage, MAX_WATCHERS, Refusal, Room, RoomCommand, Stage};

use crate::rig::*;

#[test]
fn a_screen_that_watches_has_no_seat_and_learns_of_picture_and_place_only_with_everyone() {
    let mut room = Room::new(vec![photo()]).unwrap();
    let (mut tv, mut phones) = (Phone::watch(&mut room, "tv"), ["Ana", "Bo"].map(|name| Phone::join(&mut room, name)));
    let mut knows = |room: &mut Room| {
        tv.sync(room);
        ["first", "Busan", PLACE].map(|secret| tv.heard.contains(secret))
    };
    room.command(RoomCommand::Start).unwrap();
    assert_eq!((knows(&mut room), room.scoreboard().players), ([false; 3], 2));
    room.command(RoomCommand::StopWaiting).unwrap();
    room.advance(3_000);
    phones[0].sync(&mut room);
    phones[0].assemble();
    phones[0].guess(&mut room, "Busan");
    phones[0].guess(&mut room, PLACE);
    assert_eq!(knows(&mut room), [false; 3]);
    room.command(RoomCommand::StopClock).unwrap();
    assert_eq!(knows(&mut room), [true, false, false]);
    room.command(RoomCommand::EndRound).unwrap();
    assert_eq!(knows(&mut room), [true; 3]);

    tv.say(&mut room, GuestMessage::Join { key: "a key for a seat too".into(), name: Some("TV".into()) });
    assert_eq!(tv.refusal(), Some(Refusal::NotUnderstood));
    let refusals =
        Vec::from_iter((1..=MAX_WATCHERS).filter_map(|number| Phone::watch(&mut room, &number.to_string()).refusal()));
    assert_eq!(refusals, [Refusal::TooManyScreens]);
    tv.drop_out(&mut room);
    assert_eq!(Phone::watch(&mut room, "another").refusal(), None, "a screen that has gone leaves its place");
}

#[test]
fn the_race_shows_patches_that_join_and_announces_each_finish() {
    let (mut room, mut phones) = playing(vec![photo()], ["Ana", "Bo", "Cy"]);
    assert_eq!(row(&room, "Bo").patches.unwrap().cells, [0; 4]);
    phones[1].log(&mut room, 0, &[SWAP]);
    assert_eq!(row(&room, "Bo").patches.unwrap().cells, [1; 4]);
    phones[2].log(&mut room, 0, &[jogak_session::Action::GiveUp]);
    assert_eq!(row(&room, "Cy").patches.unwrap().cells, [0; 4], "giving up joins nothing");
    room.advance(1_000);
    phones[0].log(&mut room, 0, &[SWAP]);
    let finishes = phones[0].guest.board.take().unwrap().finishes;
    assert_eq!(Vec::from_iter(finishes.iter().map(|finish| (finish.nth, &*finish.name))), [(1, "Bo"), (2, "Ana")]);
}

fn beats_in_a_minute(room: &mut Room) -> Vec<Beat> {
    let mut beats = Vec::new();
    for _ in 0..600 {
        beats.extend(room.scoreboard().beat);
        room.advance(100);
    }
    beats.dedup();
    beats
}

#[test]
fn the_reveal_tells_itself_but_waits_where_the_host_may_be_needed() {
    let (mut room, mut phones) = playing(vec![photo(), nonogram()], ["Ana", "Bo"]);
    phones[0].assemble();
    phones[0].guess(&mut room, "the big palace");
    room.command(RoomCommand::EndRound).unwrap();
    assert_eq!(beats_in_a_minute(&mut room), [Beat::Photo, Beat::Guesses, Beat::Place]);
    room.command(RoomCommand::Accept(row(&room, "Ana").seat, 0)).unwrap();
    assert_eq!(beats_in_a_minute(&mut room), [Beat::Place, Beat::Points]);
    room.command(RoomCommand::Tell(Beat::Photo)).unwrap();
    assert_eq!(beats_in_a_minute(&mut room), [Beat::Photo]);

    start(&mut room, &mut phones);
    room.command(RoomCommand::EndRound).unwrap();
    assert_eq!(beats_in_a_minute(&mut room), [Beat::Photo, Beat::Place, Beat::Points]);
    room.command(RoomCommand::Start).unwrap();
    assert_eq!(beats_in_a_minute(&mut room), [Beat::Drumroll, Beat::Second, Beat::First, Beat::Awards]);
}

#[test]
fn everyone_gets_an_award_that_is_true_of_them() {
    let (mut room, mut phones) = playing(vec![nonogram(), photo()], ["quick", "comeback", "busy", "idle"]);
    phones[0].log(&mut room, 0, &[whole_picture()]);
    room.advance(5_000);
    phones[2].log(&mut room, 0, &[fill(vec![jogak_nonogram::Spot { row: 0, col: 0 }]), whole_picture()]);
    room.command(RoomCommand::EndRound).unwrap();
    start(&mut room, &mut phones);
    room.advance(2_000);
    phones[1].clear_photo(&mut room);
    room.command(RoomCommand::EndRound).unwrap();
    let moved = Vec::from_iter(
        room.scoreboard().totals.iter().map(|seat| (seat.place_before, seat.total.place, seat.points_before)),
    );
    assert_eq!(moved, [(3, 1, 0), (1, 2, 1_000), (2, 3, 786), (3, 4, 0)]);

    room.command(RoomCommand::Start).unwrap();
    let board = room.scoreboard();
    let wanted = [
        ("comeback", Feat::Comeback, 2),
        ("quick", Feat::QuickestPicture, 0),
        ("busy", Feat::MostMoves, 2),
        ("idle", Feat::Company, 0),
    ];
    assert_eq!(
        Vec::from_iter(board.totals.iter().map(|seat| (&*seat.name, seat.award))),
        wanted.map(|(name, feat, figure)| (name, Some(Award { feat, figure })))
    );
    let Stage::Finale(pictures) = board.stage else { panic!() };
    let aliases = Vec::from_iter(pictures.into_iter().filter_map(|shown| shown.picture));
    assert_eq!(aliases, ["second", "first"].map(|alias| PictureId(alias.into())));
    assert!(aliases.iter().all(|alias| room.picture(alias).is_some()));
}

#[test]
fn a_colour_that_nobody_chose_gives_way_to_a_free_one() {
    let mut room = Room::new(vec![photo()]).unwrap();
    let taken = jogak_session::Look::nth(0);
    let _ana = Phone::join(&mut room, "Ana");
    let mut bo = Phone::open(Default::default(), &mut room, jogak_room::Memory::new("bo".repeat(8)));
    bo.guest.join("Bo".into());
    bo.guest.accept(taken, Default::default());
    (0..2).for_each(|_| bo.sync(&mut room));
    let look = row(&room, "Bo").look;
    assert!(look.colour != taken.colour && look.picture == taken.picture, "{look:?}");
}
