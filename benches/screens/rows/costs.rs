//! Costs that must follow the change and not the size, each at a size and at ten times that or more.

use std::{
    fs,
    net::TcpStream,
    path::Path,
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, anyhow};
use jogak_api::{Calls, Fault};
use jogak_app::App;
use jogak_input::{Point, Pointer, PointerEvent, PointerKind, PointerType, Size};
use jogak_preview::Picker;
use jogak_puzzle::{ItemId, Label, PictureId, Puzzle, PuzzleId};
use jogak_room::{GuestMessage, RoomCommand, Stage};
use jogak_session::{Batch, Session};
use jogak_store::{Additions, Picture, Store};
use tungstenite::WebSocket;

use super::{
    percentile,
    puzzles::{self, Kind},
};

const PURGED: u64 = 100;
const IDLE: Duration = Duration::from_secs(5);

pub fn measure() -> Result<()> {
    for side in [81, 256] {
        println!("| reply to a pointer move, {side}×{side} | {} bytes |", reply_bytes(side)?);
    }
    for guests in [20, 200] {
        let (idle, a_move) = room_writes(guests)?;
        println!("| disk writes of a room of {guests} | {idle} bytes in {IDLE:?} idle; {a_move} bytes for a move |");
    }
    for count in [100, 1_000, 10_000] {
        let folder = tempfile::tempdir()?;
        let mut store = Store::open(folder.path())?;
        store.keep(&additions(0..count)?, None)?;
        let purges = (0..5).map(|_| purge_ms(&mut store)).collect::<Result<Vec<_>>>()?;
        drop(store);
        let reply = serde_json::to_vec(&App::open(folder.path(), Picker::default()).shelf().map_err(failed)?)?.len();
        println!(
            "| {count} puzzles | Home's first reply {reply} bytes; purging {PURGED}: median {:.1} ms |",
            percentile(&purges, 50)
        );
    }
    Ok(())
}

pub fn failed(fault: Fault) -> anyhow::Error {
    anyhow!("{fault:?}")
}

/// The largest during one stroke.
fn reply_bytes(side: usize) -> Result<usize> {
    let (mut session, mut largest) = (Session::new(&puzzles::content(Kind::Nonogram(side), 0)?, None), 0);
    for number in 1..=20 {
        let (kind, pointer) = (
            if number == 1 { PointerKind::Down } else { PointerKind::Move },
            Pointer { id: 1, device: PointerType::Touch },
        );
        let event = PointerEvent {
            kind,
            pointer,
            primary: true,
            buttons: 1,
            at: Point { x: f64::from(450 + number * 15), y: 600.0 },
            t: 0.0,
        };
        let batch = Batch {
            number,
            seen: number - 1,
            stage: Size { width: 900.0, height: 900.0 },
            inputs: vec![event.into()],
            ..Batch::default()
        };
        let reply = serde_json::to_vec(&session.handle(&batch))?.len();
        largest = largest.max(if kind == PointerKind::Move { reply } else { 0 });
    }
    Ok(largest)
}

/// Each has a picture of its own.
fn additions(numbers: std::ops::Range<u64>) -> Result<Additions> {
    let (jpeg, mut all) = (
        fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/photos/mountain-trail.thumb.jpg"))?,
        Additions::default(),
    );
    for number in numbers {
        let (id, content) = (number.to_string(), puzzles::content(Kind::Photo(6), number)?);
        let picture = Picture { id: PictureId(id.clone()), jpeg: jpeg.clone(), thumbnail: Vec::new() };
        all.puzzles.push(Puzzle {
            picture: Some(picture.id.clone()),
            ..Puzzle::new(PuzzleId(id.clone()), Label::typed(&id), content)
        });
        all.pictures.push(picture);
    }
    Ok(all)
}

/// Leaves the store as full as it was.
fn purge_ms(store: &mut Store) -> Result<f64> {
    let purged = additions(0..PURGED)?;
    purged.puzzles.iter().try_for_each(|puzzle| store.delete(&ItemId::Puzzle(puzzle.id.clone())))?;
    let began = Instant::now();
    store.empty_bin()?;
    let time = began.elapsed();
    store.keep(&purged, None)?;
    Ok(time.as_secs_f64() * 1e3)
}

/// While a round is on and nobody acts, and then for one guest's second move.
fn room_writes(count: usize) -> Result<(u64, u64)> {
    let folder = tempfile::tempdir()?;
    let app = App::open(folder.path(), Picker::default());
    app.open_room(vec![ItemId::Puzzle(PuzzleId("photo-honey-bee".into()))]).map_err(failed)?;
    let invite = app.invite().map_err(failed)?;
    let url = invite.url.replace("http", "ws").replace('#', "room/") + "/socket";
    let join = |number: usize| -> Result<WebSocket<TcpStream>> {
        let (mut socket, _) = tungstenite::client(&url, TcpStream::connect(invite.address)?)?;
        let join = GuestMessage::Join { key: format!("{number:016}"), name: Some(number.to_string()) };
        socket.send(serde_json::to_string(&join)?.into())?;
        socket.read()?;
        Ok(socket)
    };
    let mut guests = (0..count).map(join).collect::<Result<Vec<_>>>()?;
    [RoomCommand::Start, RoomCommand::StopWaiting]
        .into_iter()
        .try_for_each(|command| app.command_room(command))
        .map_err(failed)?;
    while app.room().map_err(failed)?.context("no room")?.board.stage != Stage::Playing {
        thread::sleep(Duration::from_millis(50));
    }

    let mut act = |from: usize| -> Result<()> {
        guests[0].send(
            format!(r#"{{"say":"log","round":0,"from":{from},"actions":[{{"move":{{"grabbed":0,"target":1}}}}]}}"#)
                .into(),
        )?;
        thread::sleep(Duration::from_millis(300));
        Ok(())
    };
    act(0)?;
    let before = written(&app)?;
    thread::sleep(IDLE);
    let after_idling = written(&app)?;
    act(1)?;
    Ok((after_idling - before, written(&app)? - after_idling))
}

/// All that this process has handed to the disk.
fn written(app: &App) -> Result<u64> {
    app.flush();
    let counts = fs::read_to_string("/proc/self/io")?;
    Ok(counts.lines().find_map(|line| line.strip_prefix("write_bytes: ")).context("no count of writes")?.parse()?)
}
