//! Input past each limit that the docs state, in a process with 1 GB of memory.

use std::{
    fmt::Debug,
    fs::{self, File},
    time::{Duration, Instant},
};

use jogak_api::{Calls, Fault, PhotoForm};
use jogak_app::{Pasted, PickedFile};
use jogak_nonogram::{
    Spot,
    play::{self, Ink},
};
use jogak_puzzle::{PictureId, PuzzleId, builtin, games};
use jogak_room::{
    Connection, GuestMessage, MAX_ACTIONS, MAX_GUESTS, MAX_MESSAGE_BYTES, MAX_ROUNDS, Room, RoomCommand, Round,
};
use jogak_session::Action;
use serde_json::{Value, json};

use crate::{
    alone, child, is_long,
    oversized::*,
    rig::{Device, HOUSE, Wire, items},
};

/// Counts all memory that can be written, but not address space that is only reserved.
const WITH_ONE_GIGABYTE: [&str; 3] = ["sh", "-c", r#"ulimit -d 976562 && exec "$0" "$@""#];
const PUZZLE_FILE: &[u8] = b"\x89JogakP\n";

fn capped(test: &str, cases: fn(&Device)) {
    if child::is_this() {
        return cases(&Device::new());
    }
    let _alone = alone();
    child::run(&WITH_ONE_GIGABYTE, test);
}

/// How long this thread has waited for a processor, which is the doing of other programs.
fn time_queued() -> Duration {
    let statistics = fs::read_to_string("/proc/thread-self/schedstat").unwrap_or_default();
    Duration::from_nanos(statistics.split(' ').nth(1).map_or(0, |nanos| nanos.parse().unwrap()))
}

#[track_caller]
fn check<Reply: Debug>(input: &str, cause: &str, offer: impl FnOnce() -> Reply) {
    let (began, queued) = (Instant::now(), time_queued());
    let reply = offer();
    let (time, reply) = (began.elapsed().saturating_sub(time_queued() - queued), format!("{reply:?}"));
    eprintln!("{:5} ms  {input}", time.as_millis());
    assert!(reply.contains(cause), "{input}: {reply:.300}");
    let is_timed = is_long() && !cfg!(debug_assertions);
    assert!(time < Duration::from_secs(1) || !is_timed, "{input}: too slow");
}

#[track_caller]
fn check_file(device: &Device, input: &str, cause: &str, file: File) {
    device.app.receive(vec![PickedFile::new("file", Ok(file))]);
    check(input, cause, || device.app.open_waiting().err());
}

/// Not timed, because a pipe is as slow as whoever feeds it.
#[track_caller]
fn check_endless(device: &Device, head: &[u8], limit_megabytes: u64) {
    device.app.receive(vec![PickedFile::new("pipe", Ok(endless(head)))]);
    assert_eq!(device.app.open_waiting(), Err(Fault::TooManyBytes { limit_megabytes }.in_file("pipe")));
}

#[test]
fn of_photos() {
    capped("limits::of_photos", |device| {
        check_file(device, "a photo of over 200 MB", "limit_megabytes: 200", padded(&jpeg(8), 200_000_001));
        check_endless(device, &jpeg(8), 200);
        for side in [15_900, u16::MAX] {
            check_file(device, &format!("a JPEG of {side}²"), "TooManyPixels", file(jpeg_that_claims(side)));
        }
        for side in [15_900, 1_000_000] {
            check_file(device, &format!("a PNG of {side}²"), "TooManyPixels", file(png_that_claims(side)));
        }
        device.dialogs.copy(Pasted::Pixels { width: u32::MAX, height: u32::MAX, rgba: Vec::new() });
        check("too many pasted pixels", "TooManyPixels", || device.app.paste());
        (0..=50).for_each(|_| device.dialogs.will_pick("photo", &jpeg(8)));
        check("51 photos", "limit: 50", || device.app.pick_photos().unwrap().unwrap().refused);
    });
}

#[test]
fn of_nonogram_files() {
    capped("limits::of_nonogram_files", |device| {
        let check = |input, cause, content| check_file(device, input, cause, content);
        check("a nonogram of over 4 MB", "limit_megabytes: 4", padded(b"1x1:1/1", 4_200_000));
        check_endless(device, b"1x1:1/1", 4);
        check("257 cells a side", "width: 257", file(format!("257x1:{}", "/".repeat(257))));
        check("a billion cells a side", "Size", file("width 1000000000\nheight 1000000000\nrows\n1\n"));
        let rows = "1\n".repeat(bulk(1_000_000));
        check("a million rows", "ClueCount", file(format!("width 1\nheight 1\nrows\n{rows}columns\n1\n")));
        check("a million numbers in a clue", "Puzzle(", file(format!("1x1:{}1/1\n", "1.".repeat(bulk(1_000_000)))));
        let widest = format!("256x256:{}\n", ["1"; 512].join("/"));
        check("1,001 large nonograms", "limit: 1000", file(widest.repeat(bulk(1_001)) + &"1x1:/\n".repeat(1_001)));
        check("690,000 nonograms", "over 10000", file("1x1:/\n".repeat(bulk(680_000) + 10_001)));

        let credits = format!("<author>{0}</author><copyright>{0}</copyright>", "🧩".repeat(2_000));
        let puzzles = "<puzzle><solution><image>|X|</image></solution></puzzle>".repeat(bulk(64_000) + 10_001);
        check("74,000 with long credits", "over 10000", file(format!("<puzzleset>{credits}{puzzles}</puzzleset>")));
    });
}

#[test]
fn of_puzzle_files() {
    capped("limits::of_puzzle_files", |device| {
        let check = |input, cause, content| check_file(device, input, cause, content);
        check("a puzzle file of over 400 MB", "limit_megabytes: 400", padded(PUZZLE_FILE, 400_000_001));
        check_endless(device, PUZZLE_FILE, 400);
        let spaces = vec![b' '; 1_000_000];
        check("399 MB of JSON", "limit_megabytes: 24", sealed(&vec![&spaces[..]; 25 + bulk(374)]));

        // Each fault is in the last puzzle of a full file.
        let (photo, count) = (lengthened(&jpeg(2_048), bulk(395_000)), bulk(1_000));
        let with_last = |pointer: &str, value: Value, last_photo: &[u8]| {
            let (mut listings, mut photos) = (vec![listing(photo.len()); count], vec![&photo[..]; count]);
            (listings[count - 1], photos[count - 1]) = (listing(last_photo.len()), last_photo);
            *listings[count - 1].pointer_mut(pointer).unwrap() = value;
            puzzle_file(&listings, &photos)
        };
        check(
            "1,001 puzzles",
            "limit: 1000",
            puzzle_file(&vec![listing(photo.len()); 1_001], &vec![&photo[..]; count]),
        );
        check("a photo of 2,049 px", "2049×8", with_last("/title", text("a"), &jpeg(2_049)));
        for (input, pointer, value, cause) in [
            ("a long title", "/title", text(&"a".repeat(121)), "longer than 120"),
            ("a long credit", "/credit/author", json!("a".repeat(10_001)), "longer than 10000"),
            ("201 aliases", "/question/aliases", json!(vec!["a"; 201]), "over 200"),
            ("21 columns", "/game/photo/columns", json!(21), "2 to 20"),
        ] {
            check(input, cause, with_last(pointer, value, &photo));
        }
        let parts = vec![&spaces[..]; 31 + bulk(368)];
        check("a photo of 399 MB", "over 30 MB", puzzle_file(&[listing(parts.len() * spaces.len())], &parts));

        let mut listings = vec![listing(jpeg(8).len()); count];
        for (listing, decoys) in listings.iter_mut().zip((1..count).map(|_| 200).chain([201])) {
            listing["question"]["aliases"] = json!(vec!["an alias"; 200]);
            listing["question"]["decoys"] = json!(vec![text("a decoy"); decoys]);
        }
        check("201 decoys after many full questions", "over 200", puzzle_file(&listings, &vec![&jpeg(8)[..]; count]));
    });
}

#[test]
fn of_what_is_typed() {
    capped("limits::of_what_is_typed", |device| {
        let (long, form) = ("가".repeat(bulk(1_000_000)), device.form("Trip", "Seoul"));
        check("a long name", "limit: 24", || device.app.add_player(long.clone()));
        check("a long title", "limit: 120", || device.make(vec![PhotoForm { title: long, ..form.clone() }]));
        let question = jogak_question::QuestionForm::typed(&"a".repeat(81));
        check("a long place", "TooLong", || device.make(vec![PhotoForm { question, ..form.clone() }]));
    });
}

#[test]
fn of_rooms() {
    capped("limits::of_rooms", |device| {
        check("101 rounds", "TooManyRounds", || device.app.open_room(items(&[HOUSE; MAX_ROUNDS + 1])));
        device.app.open_room(items(&[HOUSE])).unwrap();
        let invite = device.app.invite().unwrap();
        let mut wire = Wire::join(&invite, "guest");
        check("a message of over 128 KB", "TooLarge", || {
            wire.say(&GuestMessage::Guess { round: 0, text: "a".repeat(MAX_MESSAGE_BYTES) });
            wire.refusal()
        });

        let puzzle = builtin::find(&PuzzleId(HOUSE.into())).unwrap();
        let mut room = Room::new(vec![Round::new(puzzle, PictureId("a".into()))]).unwrap();
        let mut say = |connection: &mut Connection, say| {
            room.hear(connection, say).map_or_else(|| room.news(connection), |_| Vec::new())
        };
        let join = |guest| GuestMessage::Join { key: format!("{guest:016}"), name: Some(format!("{guest}")) };
        let mut connections: Vec<Connection> = (0..=MAX_GUESTS).map(|_| Connection::default()).collect();
        (0..MAX_GUESTS).for_each(|guest| drop(say(&mut connections[guest], join(guest))));
        check("201 guests", "Full", || say(&mut connections[MAX_GUESTS], join(MAX_GUESTS)));

        [RoomCommand::Start, RoomCommand::StopWaiting].into_iter().for_each(|command| room.command(command).unwrap());
        room.advance(3_000);
        let paint = |ink| {
            Action::Board(games::Action::Nonogram(play::Action::Paint { ink, spots: vec![Spot { row: 0, col: 0 }] }))
        };
        let actions = [Ink::Crossed, Ink::Blank].into_iter().cycle().take(MAX_ACTIONS + 1).map(paint).collect();
        check("20,001 actions", "LogTooLong", || {
            assert!(room.hear(&mut connections[0], GuestMessage::Log { round: 0, from: 0, actions }).is_none());
            room.news(&mut connections[0]).remove(0)
        });
    });
}
