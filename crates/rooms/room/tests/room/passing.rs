use jogak_room::{Connection, Room, RoomCommand, Stage};
use jogak_session::PlayerId;

use crate::rig::*;

#[test]
fn each_player_has_a_turn_on_a_clock_of_their_own_and_the_reveal_waits_for_the_last() {
    let mut room = Room::new(vec![photo()]).unwrap().on_one_device();
    assert!(room.command(RoomCommand::Start).is_err(), "nobody has the device yet");
    let mut players =
        ["Ana", "Bo", "Cy"].map(|name| Phone::join_on(Connection::of_host(PlayerId(name.into())), &mut room, name));
    room.command(RoomCommand::Start).unwrap();
    for (index, after_ms) in [16_000, 48_000].into_iter().enumerate() {
        room.advance(500_000);
        assert_eq!(room.scoreboard().stage, Stage::Loading { picture: None }, "the cover waits for its player");
        room.command(RoomCommand::StopWaiting).unwrap();
        room.advance(3_000);
        players.iter_mut().for_each(|player| player.sync(&mut room));
        assert_eq!(players.iter().position(|player| player.guest.screen().is_some()), Some(index));
        room.advance(after_ms);
        players[index].clear_photo(&mut room);
        room.advance(500_000);
        assert_eq!(room.scoreboard().stage, Stage::Playing, "so does the result");
        room.command(RoomCommand::EndRound).unwrap();
    }
    assert_eq!(room.scoreboard().turn, Some(row(&room, "Cy").seat));
    room.command(RoomCommand::EndRound).unwrap();
    assert_eq!(points(&room), [("Ana".into(), 1_700), ("Bo".into(), 1_550), ("Cy".into(), 0)]);
}
