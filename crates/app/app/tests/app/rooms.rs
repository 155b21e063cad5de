//! The room over real sockets, on loopback.

use std::net::TcpStream;

use jogak_api::{Calls, Invite};
use jogak_room::{GuestMessage, HostMessage, MAX_MESSAGE_BYTES, Refusal, RoomCommand, Stage};
use jogak_session::{HINT_BUDGET, Input, Outcome, Phase, Rank};

use crate::rig::{BRIDGE, Device, HINT, HOUSE, HOUSE_PICTURE, Page, Wire, items, request, run_sql};

pub fn open(device: &Device, puzzles: &[&str]) -> (Invite, String) {
    device.app.open_room(items(puzzles)).unwrap();
    let invite = device.app.invite().unwrap();
    let token = invite.url.split_once('#').unwrap().1.into();
    (invite, token)
}

pub fn start_round(device: &Device) {
    [RoomCommand::Start, RoomCommand::StopWaiting]
        .into_iter()
        .for_each(|command| device.app.command_room(command).unwrap());
}

/// The host takes a seat, and waits out the countdown.
fn own_board(device: &Device) -> Page<'_> {
    device.app.join_room().unwrap();
    device.app.command_room(RoomCommand::Start).unwrap();
    after_countdown(device)
}

pub fn after_countdown(device: &Device) -> Page<'_> {
    let mut seen = None;
    loop {
        if let Some(game) = device.app.own_board().unwrap() {
            return device.show(game);
        }
        seen = Some(device.app.events(seen).unwrap().version);
    }
}

#[test]
fn a_room_survives_a_restart_at_its_address_and_its_results_go_to_the_store() {
    let device = Device::new();
    let puzzle = device.create("Trip", "Busan");
    let (invite, _) = open(&device, &[&puzzle]);
    let (mut ana, _silent) = (Wire::join(&invite, "<b>Ana</b>"), Wire::join(&invite, "Silent"));
    start_round(&device);
    let actions = ana.assemble();
    ana.guess(0, "Seoul");

    let device = device.relaunch();
    assert_eq!(device.app.invite().unwrap(), invite);
    let (origin, token) = invite.url.split_once("/#").unwrap();
    let mut ana = Wire::open(&invite, token, origin).unwrap();
    ana.say(&GuestMessage::Join { key: format!("{:-<16}", "<b>Ana</b>"), name: None });
    assert_eq!(ana.dealt().log, actions);
    ana.guess(0, "busan");

    device.app.close_room().unwrap();
    assert_eq!(ana.refusal(), Refusal::Closed);
    assert!(TcpStream::connect(invite.address).is_err(), "it listens only while the room is open");
    let device = device.relaunch();
    assert_eq!(device.app.room(), Ok(None));
    assert_eq!(device.ranks(&puzzle), [("<b>Ana</b>".into(), Rank::Place(1))]);
    let result = device.standings(&puzzle).rows.remove(0);
    assert_eq!((result.outcome.wrong_guesses, device.app.replay(result.attempt).is_ok()), (1, true));
    assert_eq!(device.names(), [""; 0], "a guest is no player of this device");
}

#[test]
fn the_screen_stays_on_while_a_room_is_open_even_if_nobody_asks_for_its_invite() {
    let device = Device::new();
    assert!(!device.dialogs.is_kept_awake());
    device.app.open_room(items(&[BRIDGE])).unwrap();
    assert!(device.dialogs.is_kept_awake());

    let device = device.relaunch();
    assert!(device.dialogs.is_kept_awake());
    device.app.close_room().unwrap();
    assert!(!device.dialogs.is_kept_awake());
}

#[test]
fn a_room_that_was_left_open_yesterday_stays_shut() {
    let device = Device::new();
    open(&device, &[BRIDGE]);
    let folder = device.quit();
    run_sql(&folder, "UPDATE room SET record = json_set(record, '$.saved_at', unixepoch('now', '-1 day'))");
    assert_eq!(Device::launch(folder).app.room(), Ok(None));
}

#[test]
fn the_picture_and_the_socket_need_the_token_and_nothing_else_can_be_reached() {
    let device = Device::new();
    let private = device.edit(&device.create("Private", "")).picture.0;
    let (invite, token) = open(&device, &[BRIDGE]);
    let get = |path: &str| request(&invite, &format!("GET {path}"), None, "").0;
    assert_eq!((get("/"), get(&format!("/room/{token}")), get("/room/0123")), (200, 200, 404));
    assert_eq!(Wire::open(&invite, "0123", &format!("http://{}", invite.address)).err(), Some(404));

    assert_eq!((get("/tv"), get(&format!("/room/{token}/invite")), get("/room/0123/invite")), (200, 200, 404));
    start_round(&device);
    let alias = Wire::knock(&invite, "Ana").dealt().picture.unwrap();
    assert_eq!(get(&format!("/room/{token}/picture/{}", alias.0)), 200);
    assert_eq!(get(&format!("/room/0123/picture/{}", alias.0)), 404);
    for path in [format!("/room/{token}/picture/{private}"), "/..%2Fjogak.sqlite".into(), "/../jogak.sqlite".into()] {
        assert_eq!(get(&path), 404, "{path}");
    }
}

#[test]
fn another_sites_origin_or_host_is_refused() {
    let device = Device::new();
    let (invite, token) = open(&device, &[BRIDGE]);
    for origin in ["http://elsewhere.example", "null", "http://127.0.0.1:1"] {
        assert_eq!(Wire::open(&invite, &token, origin).err(), Some(403), "{origin}");
    }
    let statuses = ["party.local:80", "[::1]:80", "elsewhere.example", "127.0.0.1.elsewhere.example"];
    assert_eq!(statuses.map(|host| request(&invite, "GET /", Some(host), "").0), [200, 200, 403, 403]);
}

#[test]
fn the_code_buys_the_token_and_wrong_ones_are_rate_limited() {
    let device = Device::new();
    let (invite, token) = open(&device, &[BRIDGE]);
    let trade = |code: &str| request(&invite, "POST /code", None, code);
    assert_eq!(trade(&format!("{} {}", &invite.code[..3], &invite.code[3..])), (200, token));
    assert_eq!(trade("12345"), (403, r#"{"room":"wrong_code"}"#.into()));
    let limited = (0..100).map(|_| trade("12345")).find(|(status, _)| *status != 403);
    assert_eq!(limited, Some((429, r#"{"room":"too_fast"}"#.into())));
}

#[test]
fn a_guest_who_breaks_a_limit_or_tries_the_hosts_controls_is_told_and_holds_up_nobody() {
    let device = Device::new();
    let (invite, _) = open(&device, &[BRIDGE]);
    let mut good = Wire::join(&invite, "good");
    let ready = serde_json::to_string(&GuestMessage::Ready { round: 9 }).unwrap();
    for (name, messages, refusal) in [
        ("large", vec![" ".repeat(MAX_MESSAGE_BYTES + 1 - ready.len()) + &ready], Refusal::TooLarge),
        ("bossy", vec![r#"{"say":"start"}"#.into()], Refusal::NotUnderstood),
        ("bossier", vec![r#"{"call":"command_room","command":"start"}"#.into()], Refusal::NotUnderstood),
        ("hasty", vec![ready.clone(); 2_000], Refusal::TooFast),
    ] {
        let mut wire = Wire::join(&invite, name);
        messages.into_iter().for_each(|message| wire.0.write(message.into()).unwrap());
        wire.0.flush().unwrap();
        assert_eq!(wire.refusal(), refusal, "{name}");
    }
    assert_eq!(device.app.room().unwrap().unwrap().board.stage, Stage::Lobby);

    let (_never_reads, _never_speaks) = (Wire::join(&invite, "deaf"), TcpStream::connect(invite.address).unwrap());
    start_round(&device);
    assert_eq!(good.dealt().round, 0);
}

#[test]
fn the_same_log_has_the_same_result_alone_and_in_a_room() {
    let on_photo: fn(&mut Page) =
        |page| _ = page.send([HINT]).move_homeward().send([Input::Undo]).assemble().guess("Busan").guess("Seoul");
    let on_grid: fn(&mut Page) = |page| {
        page.stroke((0, 0), (0, 0)).hint(false).unwrap();
        page.paint(HOUSE_PICTURE);
    };
    let maker = Device::new();
    let file = maker.export(&maker.create("Trip", "Seoul"));
    for (is_photo, play) in [(true, on_photo), (false, on_grid)] {
        let [alone, hosting] = [Device::of("A"), Device::of("A")];
        let [id, _] =
            [&alone, &hosting].map(|device| if is_photo { device.receive(&file).remove(0) } else { HOUSE.into() });
        open(&hosting, &[&id]);
        play(&mut own_board(&hosting));
        let in_room = hosting.standings(&id).rows.remove(0);

        // The room's clock is the real one. Where the picture's points depend on it, allow for its running on.
        play(alone.start(&id).wait(in_room.outcome.time_ms as f64));
        let solo = alone.standings(&id).rows.remove(0);
        assert!(
            solo.outcome.cleared
                && solo.outcome.hints == 1
                && in_room.outcome.picture_points >= solo.outcome.picture_points
        );
        let by_same_clock =
            Outcome { picture_points: solo.outcome.picture_points, time_ms: solo.outcome.time_ms, ..in_room.outcome };
        assert_eq!((in_room.rank, by_same_clock), (solo.rank, solo.outcome));
        assert_eq!(hosting.app.replay(in_room.attempt), alone.app.replay(solo.attempt));
    }
}

#[test]
fn a_puzzle_that_was_only_opened_does_not_unrank_a_win_in_a_room() {
    let device = Device::of("A");
    (0..20).fold(&mut device.start(HOUSE), |page, _| page.wait(1_000.0));
    device.app.leave().unwrap();
    open(&device, &[HOUSE]);
    own_board(&device).paint(HOUSE_PICTURE);
    assert_eq!(device.ranks(HOUSE), [("A".into(), Rank::Place(1))]);
    assert_eq!(device.app.evenings(crate::rig::item(HOUSE)).unwrap()[0].totals[0].1.clears, 1);
}

#[test]
fn a_hint_and_a_finish_are_on_disk_before_a_guest_hears_of_them() {
    let device = Device::new();
    let puzzle = device.create("Trip", "");
    let (invite, _) = open(&device, &[HOUSE, &puzzle]);
    let mut ana = Wire::join(&invite, "Ana");
    start_round(&device);
    ana.dealt();
    ana.say(&GuestMessage::Hint { round: 0, deeper: false });
    let hint = ana.until(|message| if let HostMessage::Hinted(Ok(granted)) = message { granted } else { None }).hint;

    let killed = Device::launch(device.crash_copy());
    let mut again = Wire::join(&killed.app.invite().unwrap(), "Ana");
    again.say(&GuestMessage::Log { round: 0, from: 0, actions: vec![jogak_session::Action::Hinted(hint)] });
    let left = again.until(|message| match message {
        HostMessage::Refused(refusal) => panic!("{refusal:?}"),
        HostMessage::News { turn, .. } => turn.filter(|turn| turn.logged == 1).map(|turn| turn.hints_left),
        _ => None,
    });
    assert_eq!(left, HINT_BUDGET - 1);

    device.app.command_room(RoomCommand::EndRound).unwrap();
    start_round(&device);
    ana.assemble();
    ana.until(|message| {
        matches!(message, HostMessage::News { turn: Some(turn), .. } if matches!(turn.phase, Phase::Over { .. }))
            .then_some(())
    });
    assert_eq!(Device::launch(device.crash_copy()).ranks(&puzzle), [("Ana".into(), Rank::Place(1))]);
}
