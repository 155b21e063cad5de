use jogak_api::{Calls, Fault};
use jogak_nonogram::Board;
use jogak_puzzle::games::Still;
use jogak_session::{AttemptId, Input, MAX_FRAMES, Rank};

use crate::rig::{BRIDGE, Device, HINT, HOUSE, HOUSE_PICTURE, Page};

fn play(device: &Device, puzzle: &str, player: &str, game: impl FnOnce(&mut Page)) {
    device.app.leave().unwrap();
    device.play_as(player);
    game(&mut device.start(puzzle));
}

fn frames<T>(device: &Device, puzzle: &str, board: fn(Still) -> Option<T>) -> Vec<T> {
    let frames = device.app.replay(device.standings(puzzle).rows.remove(0).attempt).unwrap().frames;
    frames.into_iter().map(|still| board(still).expect("a board of that game")).collect()
}

fn cells(still: Still) -> Option<Board> {
    if let Still::Nonogram(still) = still { still.cells } else { None }
}

#[test]
fn first_attempts_rank_by_points_and_the_maker_never_does() {
    let device = Device::of("Maker");
    let id = device.create("", "Seoul");
    let clear = |player, seconds: f64, slips: &[Input]| {
        play(&device, &id, player, |page| {
            let (hints, guesses): (Vec<_>, Vec<_>) = slips.iter().cloned().partition(|slip| *slip == HINT);
            assert!(page.wait(seconds * 1_000.0).send(hints).assemble().send(guesses).guess("Seoul").is_cleared());
        });
    };
    clear("Maker", 1.0, &[]);
    play(&device, &id, "Gave up", |page| _ = page.send([Input::GiveUp]));
    clear("Gave up", 2.0, &[]);
    clear("Hint", 2.0, &[HINT]);
    clear("Wrong", 4.0, &[Input::Guess("Busan".into())]);
    clear("Plain", 4.0, &[]);
    clear("Tied", 4.0, &[]);

    let ranks = [
        ("Plain", Rank::Place(1)),
        ("Tied", Rank::Place(1)),
        ("Hint", Rank::Place(3)),
        ("Wrong", Rank::Place(4)),
        ("Gave up", Rank::Unfinished),
        ("Maker", Rank::Maker),
        ("Gave up", Rank::LaterAttempt),
    ];
    assert_eq!(device.standings(&id).rows.iter().position(|row| row.is_current), Some(1));
    assert_eq!(device.relaunch().ranks(&id), ranks.map(|(player, rank)| (player.into(), rank)));
}

#[test]
fn whoever_opens_a_puzzle_for_editing_has_seen_the_answer() {
    let device = Device::of("Maker");
    let id = device.create("", "Seoul");
    device.play_as("A");
    device
        .app
        .edit(crate::rig::item(&id), Some(device.app.players().unwrap().playing.id), jogak_api::Language::En)
        .unwrap();
    device.start(&id).assemble().guess("Seoul");
    assert_eq!(device.ranks(&id), [("A".into(), Rank::Maker)]);
}

#[test]
fn a_replay_runs_from_the_shuffle_to_the_picture() {
    let device = Device::new();
    let mut page = device.start(BRIDGE);
    let shuffle = page.photo().pieces.clone();
    let moves = page.assemble().send([Input::GiveUp]).view.moves;
    let boards =
        frames(&device, BRIDGE, |still| if let Still::Photo(still) = still { Some(still.board) } else { None });
    assert_eq!((boards[0].pieces(), boards.len()), (&shuffle[..], moves as usize + 1));
    assert!(boards.last().unwrap().is_solved());
    assert_eq!(device.app.replay(AttemptId("7".into())), Err(Fault::Gone));
}

#[test]
fn a_replay_of_giving_up_stops_short_of_the_answer() {
    let device = Device::new();
    device.start(HOUSE).stroke((2, 0), (2, 3)).send([Input::GiveUp]);
    let boards = frames(&device, HOUSE, cells);
    assert_eq!((boards.len(), boards[1].to_rows().concat().matches('#').count()), (2, 4));
}

#[test]
fn a_long_game_has_a_short_replay_that_still_reaches_the_end() {
    let device = Device::new();
    let mut page = device.start(HOUSE);
    for _ in 0..MAX_FRAMES {
        page.stroke((0, 0), (0, 1)).send([Input::Undo]);
    }
    page.paint(HOUSE_PICTURE);
    let boards = frames(&device, HOUSE, cells);
    assert!((3..=MAX_FRAMES).contains(&boards.len()), "{}", boards.len());
    assert_eq!(boards.last().unwrap().to_rows(), HOUSE_PICTURE);
}
