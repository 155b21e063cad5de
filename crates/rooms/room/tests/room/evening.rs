use jogak_room::{Connection, Room, RoomCommand, Stage};
use jogak_session::{Ending, Input, Phase, PlayerId, Rank};

use crate::rig::*;

#[test]
fn the_countdown_waits_for_every_picture_but_not_for_a_guest_who_has_gone() {
    let mut room = Room::new(vec![photo()]).unwrap();
    let [mut quick, mut slow, mut gone] = ["quick", "slow", "gone"].map(|name| Phone::join(&mut room, name));
    room.command(RoomCommand::Start).unwrap();
    gone.drop_out(&mut room);
    for phone in [&mut quick, &mut slow] {
        assert!(matches!(room.scoreboard().stage, Stage::Loading { .. }));
        phone.guest.say_ready();
        phone.sync(&mut room);
    }
    assert_eq!(room.scoreboard().stage, Stage::Countdown { seconds: 3 });
    assert_eq!(slow.guest.screen(), None);

    room.advance(3_000);
    [&mut quick, &mut slow].into_iter().for_each(|phone| phone.sync(&mut room));
    assert_eq!(quick.input([]).board, slow.input([]).board);
}

#[test]
fn two_rounds_are_ranked_and_totalled_by_points_on_the_hosts_clock() {
    let (mut room, mut phones) = playing(vec![photo(), nonogram()], ["Ana", "Bo", "Cy"]);
    room.advance(14_000);
    phones[0].input([HINT]);
    phones[0].clear_photo(&mut room);
    room.advance(2_000);
    phones[1].clear_photo(&mut room);
    phones[2].assemble();
    phones[2].sync(&mut room);
    room.command(RoomCommand::EndRound).unwrap();
    let ranks = Vec::from_iter(
        room.scoreboard().rows.into_iter().map(|row| (row.name, row.rank, row.outcome.unwrap().points())),
    );
    assert_eq!(
        ranks,
        [("Bo", 1, 1_700), ("Ana", 2, 1_670), ("Cy", 3, 700)].map(|(name, place, points)| (
            name.into(),
            Some(Rank::Place(place)),
            points
        ))
    );

    start(&mut room, &mut phones);
    room.advance(1_000);
    phones[2].log(&mut room, 0, &[whole_picture()]);
    room.advance(8_000);
    phones[0].log(&mut room, 0, &[whole_picture()]);
    phones[1].input([Input::GiveUp]);
    phones[1].sync(&mut room);
    let board = room.scoreboard();
    assert!(matches!(board.stage, Stage::Reveal(_)), "a round ends when its last game does");
    let totals =
        Vec::from_iter(board.totals.iter().map(|seat| (&*seat.name, seat.total.clears, seat.total.score.points)));
    assert_eq!(totals, [("Ana", 2, 2_370), ("Bo", 1, 1_700), ("Cy", 1, 1_640)]);
    assert_eq!(take_results(&mut room).len(), 6);
    room.command(RoomCommand::Start).unwrap();
    assert!(matches!(room.scoreboard().stage, Stage::Finale(_)));
    assert!(room.command(RoomCommand::Start).is_err(), "there is no third round");
    room.add_rounds(vec![photo()]).unwrap();
    assert_eq!((room.scoreboard().stage, room.scoreboard().round), (Stage::Lobby, 2));
    room.command(RoomCommand::Start).unwrap();
    room.command(RoomCommand::Skip).unwrap();
    assert_eq!(room.scoreboard().beat, Some(jogak_room::Beat::Awards), "the same podium is not told twice");
    assert_eq!(room.scoreboard().totals[0].total.score.points, 2_370);
}

#[test]
fn a_late_joiner_plays_by_the_rounds_clock() {
    let (mut room, [_early]) = playing(vec![photo()], ["early"]);
    room.advance(40_000);
    let mut late = Phone::join(&mut room, "late");
    late.clear_photo(&mut room);
    assert!(
        matches!(late.input([]).phase, Phase::Over { outcome, .. } if outcome.cleared && outcome.time_ms == 40_000)
    );
}

#[test]
fn whoever_knew_the_answer_plays_for_the_picture_alone() {
    let mut room = Room::new(vec![photo()]).unwrap();
    room.command(RoomCommand::Lock(true)).unwrap();
    let mut host = [Phone::join_on(Connection::of_host(PlayerId("a".into())), &mut room, "Host")];
    start(&mut room, &mut host);
    room.mark_seen(["host".into()].into());
    host[0].clear_photo(&mut room);
    let total = room.scoreboard().totals[0].total;
    assert_eq!((row(&room, "Host").has_seen, total.has_seen, total.score.points), (true, true, 1_000));
}

#[test]
fn a_quick_quitter_does_not_rank_and_being_cut_off_is_not_giving_up() {
    let (mut room, mut phones) = playing(vec![nonogram()], ["quits", "tries", "idles"]);
    phones[0].input([Input::GiveUp]);
    phones[0].sync(&mut room);
    room.advance(60_000);
    phones[1].log(&mut room, 0, &[fill((0..3).map(|col| jogak_nonogram::Spot { row: 0, col }).collect())]);
    room.command(RoomCommand::EndRound).unwrap();
    let rows = Vec::from_iter(
        room.scoreboard().rows.into_iter().map(|row| (row.name, row.rank, row.outcome.map(|outcome| outcome.ending()))),
    );
    let wanted = [("tries", Some(Ending::NotFinished)), ("quits", Some(Ending::GaveUp)), ("idles", None)];
    assert_eq!(rows, wanted.map(|(name, ending)| (name.into(), None, ending)));
    assert_eq!(room.scoreboard().totals[0].name, "tries");
}

#[test]
fn a_guest_in_a_large_room_is_sent_the_leaders_and_their_own_row() {
    let mut room = Room::new(vec![photo()]).unwrap();
    let last = (0..40).map(|number| Phone::join(&mut room, &format!("guest {number}."))).collect::<Vec<_>>().remove(39);
    let board = last.guest.board.unwrap();
    assert_eq!((board.players, board.rows.len(), &*board.rows[12].name), (40, 13, "guest 39."));
}
