//! Evenings: their levels, what is stored of them, and the one that is played on a single device.

use jogak_api::Calls;
use jogak_puzzle::Level;
use jogak_room::{GuestMessage, HostMessage, RoomCommand, Scoreboard, SeatId, Stage};
use jogak_session::{Look, Phase, Rank};

use crate::{
    rig::{Device, HOUSE, HOUSE_PICTURE, Wire, item, items, run_sql},
    rooms::{after_countdown, open, start_round},
};

fn command(device: &Device, commands: &[RoomCommand]) {
    commands.iter().for_each(|&command| device.app.command_room(command).unwrap());
}

fn stage(device: &Device) -> Scoreboard {
    device.app.room().unwrap().unwrap().board
}

fn table(board: &Scoreboard) -> Vec<(String, Look, u32, Option<jogak_room::Award>)> {
    board.totals.iter().map(|seat| (seat.name.clone(), seat.look, seat.total.score.points, seat.award)).collect()
}

fn stored_finale(device: &Device) -> Scoreboard {
    let cards = device.app.shelf().unwrap().evenings.cards;
    assert_eq!(cards.len(), 1);
    device.app.look_back(cards[0].id.clone(), None).unwrap()
}

/// Kid is on the easy level, and Ana's answer is accepted at the reveal. The app is killed before that.
fn played_evening() -> (Device, String, Scoreboard) {
    let device = Device::new();
    let puzzle = device.create("Trip", "Busan");
    let (invite, _) = open(&device, &[&puzzle, HOUSE]);
    let (mut kid, mut ana) = (Wire::join(&invite, "Kid"), Wire::join(&invite, "Ana"));
    kid.say(&GuestMessage::Choose { look: Look::nth(13), level: Level::Easy });
    kid.until(|message| {
        matches!(message, HostMessage::News { board, .. } if board.rows[0].level == Level::Easy).then_some(())
    });
    start_round(&device);
    kid.assemble();
    let choices = kid.until(|message| match message {
        HostMessage::News { turn: Some(turn), .. } => {
            if let Phase::Asking { choices, .. } = turn.phase {
                Some(choices)
            } else {
                None
            }
        }
        _ => None,
    });
    assert_eq!(choices.len(), 4);
    kid.guess(0, &choices.iter().find(|choice| choice.en.contains("Busan")).unwrap().en);
    ana.assemble();
    ana.guess(0, "the harbour");
    command(&device, &[RoomCommand::EndRound]);

    let device = Device::launch(device.crash_copy());
    let [(seat, guess)] = &device.app.room().unwrap().unwrap().refused[..] else { panic!() };
    assert_eq!(guess.text.en, "the harbour");
    command(&device, &[RoomCommand::Accept(*seat, 0), RoomCommand::Start, RoomCommand::Skip]);
    let finale = stage(&device);
    assert!(device.app.shelf().unwrap().evenings.cards.is_empty(), "it is not over yet");
    device.app.close_room().unwrap();
    (device, puzzle, finale)
}

#[test]
fn the_stored_evening_is_the_one_that_the_stage_showed_here_and_on_another_device() {
    let (device, puzzle, finale) = played_evening();
    assert!(finale.totals.iter().all(|seat| seat.total.score.points > 1_900 && seat.total.clears == 1));
    let (device, other) = (device.relaunch(), Device::new());
    other.restore(&device.back_up());
    for device in [&device, &other] {
        assert_eq!(table(&stored_finale(device)), table(&finale));
        assert_eq!(device.ranks(&puzzle), [("Ana".into(), Rank::Place(1))], "only a normal game enters the table");
    }

    let card = device.app.shelf().unwrap().evenings.cards.remove(0);
    assert_eq!((card.rounds, card.players, &card.items), (1, 2, &items(&[&puzzle])));
    let reveal = device.app.look_back(card.id.clone(), Some(0)).unwrap();
    let mut guesses = Vec::from_iter(reveal.rows.iter().map(|row| (&*row.name, row.level, row.guesses[0].is_right)));
    guesses.sort_by_key(|guess| guess.0);
    assert_eq!(guesses, [("Ana", Level::Normal, true), ("Kid", Level::Easy, true)]);
    let Stage::Reveal(answer) = reveal.stage else { panic!() };
    assert!(device.app.picture(&answer.picture.unwrap()).is_some());

    device.app.forget_evening(card.id).unwrap();
    assert_eq!((device.app.shelf().unwrap().evenings.cards, device.ranks(&puzzle).len()), (vec![], 1));
}

#[test]
fn an_evening_goes_with_its_last_puzzle_and_not_before() {
    let (device, puzzle, _) = played_evening();
    device.app.delete(item(&puzzle)).unwrap();
    assert_eq!(
        (stored_finale(&device).players, device.app.shelf().unwrap().evenings.cards.remove(0).items),
        (2, vec![])
    );
    device.app.empty_bin().unwrap();
    assert_eq!(device.app.shelf().unwrap().evenings.cards, []);
}

#[test]
fn one_device_goes_round_with_no_network_and_survives_a_kill_in_a_turn() {
    let device = Device::of("Mum");
    let puzzle = device.create("Trip", "Busan");
    device.app.pass_round(items(&[&puzzle, HOUSE])).unwrap();
    assert!(device.app.invite().is_err());
    for name in ["Mum", "Bo"] {
        device.app.seat_player(device.app.add_player(name.into()).unwrap().id).unwrap();
    }
    start_round(&device);
    after_countdown(&device).assemble().guess("Busan");
    command(&device, &[RoomCommand::EndRound]);
    assert_eq!((stage(&device).turn, device.app.own_board()), (Some(SeatId(1)), Ok(None)));
    command(&device, &[RoomCommand::StopWaiting]);
    after_countdown(&device).move_homeward();
    device.app.flush();

    let device = Device::launch(device.crash_copy());
    let mut board = after_countdown(&device);
    assert_eq!(board.view.moves, 1);
    board.assemble().guess("Seoul");
    assert_eq!(device.app.room().unwrap().unwrap().refused, [], "others have yet to play");
    board.guess("Busan");
    command(&device, &[RoomCommand::EndRound]);
    let places = Vec::from_iter(
        stage(&device).rows.into_iter().map(|row| (row.name, row.has_seen, row.outcome.unwrap().place_points)),
    );
    assert_eq!(places, [("Bo".into(), false, Some(900)), ("Mum".into(), true, Some(1_000))]);

    start_round(&device);
    after_countdown(&device).paint(HOUSE_PICTURE);
    command(&device, &[RoomCommand::EndRound, RoomCommand::EndRound, RoomCommand::Start]);
    let finale = stage(&device);
    device.app.close_room().unwrap();
    assert_eq!(table(&stored_finale(&device)), table(&finale));
}

#[test]
fn an_evening_from_version_3_remembers_who_knew_the_place() {
    let device = Device::of("Mum");
    let puzzle = device.create("Trip", "Busan");
    open(&device, &[&puzzle]);
    device.app.join_room().unwrap();
    command(&device, &[RoomCommand::Start]);
    after_countdown(&device).assemble().guess("Busan");
    let points = stage(&device).totals[0].total.score.points;
    device.app.close_room().unwrap();

    let folder = device.quit();
    run_sql(&folder, "DROP TABLE links; DROP TABLE joint_steps; DROP TABLE joint_boards; ALTER TABLE device DROP relay;
        ALTER TABLE results DROP together; DROP TABLE photo_box; DROP TABLE box_queue; DROP TABLE unlisted; ALTER TABLE captions DROP years;
        ALTER TABLE results DROP year_points; ALTER TABLE attempts DROP level; ALTER TABLE attempts DROP has_seen; PRAGMA user_version = 3");
    let total = stored_finale(&Device::launch(folder)).totals[0].total;
    assert!(total.has_seen && total.score.points == points && points <= 1_000);
}
