//! Input past each limit that the docs state, in a process with 1 GB of memory.

use std::{
    fmt::Debug,
    fs::{self, File},
    time::{Duration, Instant},
};

use jogak_api::{
    Calls, Fault, PhotoForm, Picture,
    room::{MAX_ACTIONS, MAX_GUESTS, MAX_MESSAGE_BYTES, MAX_ROUNDS, Order, Say},
};
use jogak_builtin::Builtin;
use jogak_host::{Pasted, PickedFile};
use jogak_nonogram::Spot;
use jogak_play::{Action, nonogram::Ink};
use jogak_room::{Line, Room, Round};
use serde_json::{Value, json};

use crate::{
    alone, child, is_long,
    oversized::*,
    rig::{App, HOUSE, Wire, ids},
};

/// Counts all memory that can be written, but not address space that is only reserved.
const WITH_ONE_GIGABYTE: [&str; 3] = ["sh", "-c", r#"ulimit -d 976562 && exec "$0" "$@""#];
const PARCEL: &[u8] = b"\x89JogakP\n";

fn capped(test: &str, cases: fn(&App)) {
    if child::is_this() {
        return cases(&App::new());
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
fn check_file(app: &App, input: &str, cause: &str, file: File) {
    app.host.receive(vec![PickedFile::new("file", Ok(file))]);
    check(input, cause, || app.host.open_waiting().err());
}

/// Not timed, because a pipe is as slow as whoever feeds it.
#[track_caller]
fn check_endless(app: &App, head: &[u8], limit_megabytes: u64) {
    app.host.receive(vec![PickedFile::new("pipe", Ok(endless(head)))]);
    assert_eq!(app.host.open_waiting(), Err(Fault::TooManyBytes { limit_megabytes }.in_file("pipe")));
}

#[test]
fn of_photos() {
    capped("limits::of_photos", |app| {
        check_file(app, "a photo of over 200 MB", "limit_megabytes: 200", padded(&jpeg(8), 200_000_001));
        check_endless(app, &jpeg(8), 200);
        for side in [15_900, u16::MAX] {
            check_file(app, &format!("a JPEG of {side}²"), "TooManyPixels", file(jpeg_that_claims(side)));
        }
        for side in [15_900, 1_000_000] {
            check_file(app, &format!("a PNG of {side}²"), "TooManyPixels", file(png_that_claims(side)));
        }
        app.dialogs.copy(Pasted::Pixels { width: u32::MAX, height: u32::MAX, rgba: Vec::new() });
        check("too many pasted pixels", "TooManyPixels", || app.host.paste());
        (0..=50).for_each(|_| app.dialogs.will_pick("photo", &jpeg(8)));
        check("51 photos", "limit: 50", || app.host.pick_photos().unwrap().unwrap().refused);
    });
}

#[test]
fn of_nonogram_files() {
    capped("limits::of_nonogram_files", |app| {
        let check = |input, cause, content| check_file(app, input, cause, content);
        check("a nonogram of over 4 MB", "limit_megabytes: 4", padded(b"1x1:1/1", 4_200_000));
        check_endless(app, b"1x1:1/1", 4);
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
fn of_parcels() {
    capped("limits::of_parcels", |app| {
        let check = |input, cause, content| check_file(app, input, cause, content);
        check("a parcel of over 400 MB", "limit_megabytes: 400", padded(PARCEL, 400_000_001));
        check_endless(app, PARCEL, 400);
        let spaces = vec![b' '; 1_000_000];
        check("399 MB of JSON", "limit_megabytes: 24", sealed(&vec![&spaces[..]; 25 + bulk(374)]));

        // Each fault is in the last puzzle of a full file.
        let (photo, count) = (lengthened(&jpeg(2_048), bulk(395_000)), bulk(1_000));
        let with_last = |pointer: &str, value: Value, last_photo: &[u8]| {
            let (mut listings, mut photos) = (vec![listing(photo.len()); count], vec![&photo[..]; count]);
            (listings[count - 1], photos[count - 1]) = (listing(last_photo.len()), last_photo);
            *listings[count - 1].pointer_mut(pointer).unwrap() = value;
            parcel(&listings, &photos)
        };
        check("1,001 puzzles", "limit: 1000", parcel(&vec![listing(photo.len()); 1_001], &vec![&photo[..]; count]));
        check("a photo of 2,049 px", "2049×8", with_last("/title", text("a"), &jpeg(2_049)));
        for (input, pointer, value, cause) in [
            ("a long title", "/title", text(&"a".repeat(121)), "longer than 120"),
            ("a long credit", "/credit/author", json!("a".repeat(10_001)), "longer than 10000"),
            ("201 aliases", "/question/aliases", json!(vec!["a"; 201]), "over 200"),
            ("13 columns", "/game/photo/columns", json!(13), "2 to 12"),
        ] {
            check(input, cause, with_last(pointer, value, &photo));
        }
        let parts = vec![&spaces[..]; 31 + bulk(368)];
        check("a photo of 399 MB", "over 30 MB", parcel(&[listing(parts.len() * spaces.len())], &parts));

        let mut listings = vec![listing(jpeg(8).len()); count];
        for (listing, decoys) in listings.iter_mut().zip((1..count).map(|_| 200).chain([201])) {
            listing["question"]["aliases"] = json!(vec!["an alias"; 200]);
            listing["question"]["decoys"] = json!(vec![text("a decoy"); decoys]);
        }
        check("201 decoys after many full questions", "over 200", parcel(&listings, &vec![&jpeg(8)[..]; count]));
    });
}

#[test]
fn of_what_is_typed() {
    capped("limits::of_what_is_typed", |app| {
        let (long, form) = ("가".repeat(bulk(1_000_000)), app.form("Trip", "Seoul"));
        check("a long name", "limit: 24", || app.host.sign_in(long.clone()));
        check("a long title", "limit: 120", || {
            app.host.create_puzzles(vec![PhotoForm { title: long, ..form.clone() }])
        });
        let place = "a".repeat(81);
        check("a long place", "TooLong", || app.host.create_puzzles(vec![PhotoForm { place, ..form.clone() }]));
    });
}

#[test]
fn of_rooms() {
    capped("limits::of_rooms", |app| {
        check("101 rounds", "limit: 100", || app.host.open_room(ids(&[HOUSE; MAX_ROUNDS + 1])));
        app.host.open_room(ids(&[HOUSE])).unwrap();
        let door = app.host.room_door().unwrap();
        let mut wire = Wire::join(&door, "guest");
        check("a message of over 128 KB", "TooLarge", || {
            wire.say(&Say::Guess { round: 0, text: "a".repeat(MAX_MESSAGE_BYTES) });
            wire.refusal()
        });

        let Builtin { card, scene, setup, .. } = jogak_builtin::resolve(&ids(&[HOUSE])[0]).unwrap();
        let mut room =
            Room::new(vec![Round { card, scene, setup, by_host: false, alias: Picture("a".into()) }]).unwrap();
        let mut say = |line: &mut Line, say| room.hear(line, say).map_or_else(|| room.news(line), |_| Vec::new());
        let join = |guest| Say::Join { key: format!("{guest:016}"), name: Some(format!("{guest}")) };
        let mut lines: Vec<Line> = (0..=MAX_GUESTS).map(|_| Line::default()).collect();
        (0..MAX_GUESTS).for_each(|guest| drop(say(&mut lines[guest], join(guest))));
        check("201 guests", "Full", || say(&mut lines[MAX_GUESTS], join(MAX_GUESTS)));

        [Order::Start, Order::StopWaiting].into_iter().for_each(|order| room.order(order).unwrap());
        room.advance(3_000);
        let paint = |ink| Action::Paint { ink, spots: vec![Spot { row: 0, col: 0 }] };
        let actions = [Ink::Crossed, Ink::Blank].into_iter().cycle().take(MAX_ACTIONS + 1).map(paint).collect();
        check("20,001 actions", "LogTooLong", || {
            assert!(room.hear(&mut lines[0], Say::Log { round: 0, from: 0, actions }).is_none());
            room.news(&mut lines[0]).remove(0)
        });
    });
}
