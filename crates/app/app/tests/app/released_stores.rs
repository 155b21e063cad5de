//! What an earlier version wrote must open whole. Once released, a file in `stores` never changes.

use std::fs;

use jogak_api::{Calls, Language, Restored, Settings};
use jogak_puzzle::ItemId;
use jogak_question::Spot;
use jogak_session::{Input, Phase, Rank};
use tempfile::TempDir;

use crate::{
    joint_boards::take_up,
    rig::{Device, STALLS, database, item, run_sql},
};

const STORE_1: &[u8] = include_bytes!("../stores/1/jogak.sqlite");
const BACKUP_1: &[u8] = include_bytes!("../stores/1/backup.jogak");
const SET_1: &[u8] = include_bytes!("../stores/1/set.jogak");
const LESSON: &str = "nonogram-lesson";
const PALACE: &str = "7c19dfc0788d674d9c0cb15c483693e2";
const DOODLE: &str = "1d6c9f5461a9012f5cc615f43ae82f98";

fn launched_on(store: &[u8]) -> Device {
    let folder = TempDir::new().unwrap();
    fs::write(database(&folder), store).unwrap();
    Device::launch(folder)
}

/// What `expected.json` lists, as the app shows it.
#[track_caller]
fn check_sample(device: &Device) {
    assert_eq!(device.app.shelf().unwrap().trouble, None);
    let rounds = device.shelved().into_iter().flat_map(|item| device.app.rounds(item.id).unwrap());
    let mut titles = Vec::from_iter(rounds.map(|card| card.title.en));
    titles.sort();
    assert_eq!(titles, ["Doodle", "Harbour", "No question", "Shapes", "궁 나들이"]);
    assert_eq!(device.binned_titles(), ["Binned"]);
    assert_eq!(device.ranks(PALACE), [("민아".into(), Rank::Place(1)), ("Joon".into(), Rank::Unfinished)]);

    device.play_as("민아");
    let doodle = device.start(DOODLE);
    assert_eq!((doodle.view.moves, doodle.view.hints, device.hints_left()), (10, 3, Ok(7)));
    assert!(device.start(PALACE).assemble().guess("경복궁").is_cleared());
}

#[test]
fn a_store_of_version_1_opens_whole_and_already_has_all_of_its_backup_and_its_set() {
    let device = launched_on(STORE_1).relaunch();
    let titles = device.titles();
    assert_eq!(device.restore(BACKUP_1), Restored::default());
    assert_eq!((device.receive(SET_1)[0].as_str(), device.titles()), (PALACE, titles));
    check_sample(&device);
}

#[test]
fn a_backup_of_version_1_opens_whole() {
    let device = Device::new();
    device.restore(BACKUP_1);
    check_sample(&device);
}

#[test]
fn a_puzzle_file_of_version_1_opens_as_one_set() {
    let device = Device::new();
    let rounds = device.receive(SET_1);
    assert_eq!(device.receive(SET_1), rounds);
    assert!(matches!(&device.shelved()[..], [set] if matches!(set.id, ItemId::Set(_)) && set.rounds == rounds.len()));
    assert!(device.start(&rounds[0]).assemble().guess("경복궁").is_cleared());
}

#[test]
fn a_backup_of_version_2_opens_whole() {
    let device = Device::new();
    device.restore(include_bytes!("../stores/2/backup.jogak"));
    check_sample(&device);
    check_sample(&launched_on(include_bytes!("../stores/2/jogak.sqlite")));
}

/// It is version 2's sample and one more puzzle, which has been played.
#[test]
fn a_store_and_a_backup_of_version_3_open_whole() {
    let restored = Device::new();
    restored.restore(include_bytes!("../stores/3/backup.jogak"));
    for device in [restored, launched_on(include_bytes!("../stores/3/jogak.sqlite"))] {
        let pin = device.shelved().into_iter().find(|item| item.title.en == "Pin").unwrap();
        assert!(device.app.replay(device.standings(&pin.due.id.0).rows[0].attempt.clone()).is_ok());
        let form = device.edit(&pin.due.id.0);
        assert_eq!((form.caption.as_str(), form.question.spot), ("Rain", Some(Spot::new(37.58, 126.98))));
        assert_eq!(device.ranks(PALACE), [("민아".into(), Rank::Place(1)), ("Joon".into(), Rank::Unfinished)]);
    }
}

/// It is version 3's sample and an evening, with an easy game and an accepted answer.
#[test]
fn a_store_and_a_backup_of_version_4_open_whole() {
    let restored = Device::new();
    restored.restore(include_bytes!("../stores/4/backup.jogak"));
    for device in [restored, launched_on(include_bytes!("../stores/4/jogak.sqlite"))] {
        let evening = device.app.shelf().unwrap().evenings.cards.remove(0).id;
        let rows = device.app.look_back(evening, Some(0)).unwrap().rows;
        let mut games = Vec::from_iter(rows.iter().map(|row| {
            (&*row.name, row.level.word(), row.percent, &*row.guesses[0].text.en, row.outcome.unwrap().points())
        }));
        games.sort_unstable();
        assert_eq!(games, [("Ana", "normal", 100, "the harbour", 2_000), ("Kid", "easy", 100, "Busan", 2_000)]);
        assert_eq!(device.ranks(PALACE), [("민아".into(), Rank::Place(1)), ("Joon".into(), Rank::Unfinished)]);
    }
}

/// It is version 4's sample and a box of two photos, one of which was the photo of a day.
#[test]
fn a_store_and_a_backup_of_version_5_open_whole() {
    let restored = Device::new();
    restored.restore(include_bytes!("../stores/5/backup.jogak"));
    for device in [restored, launched_on(include_bytes!("../stores/5/jogak.sqlite"))] {
        assert_eq!((device.photo_box().photos, device.app.settings().unwrap().is_dark), (2, Some(true)));
        device.play_as("민아");
        let phase = device.show(device.app.start_day(20_878, true).unwrap()).view.phase;
        let Phase::Over { outcome, .. } = phase else { panic!("{phase:?}") };
        assert_eq!((outcome.place_points, outcome.year_points), (Some(1_000), Some(400)));
        assert!(device.app.picture(&device.surprise().game.picture.unwrap()).is_some());
        assert_eq!(device.app.shelf().unwrap().evenings.cards.len(), 1);
    }
}

/// It is version 5's sample and one more puzzle, with a link and a joint board that was put away after one move.
#[test]
fn a_store_and_a_backup_of_version_6_open_whole() {
    let (restored, launched) = (Device::new(), launched_on(include_bytes!("../stores/6/jogak.sqlite")));
    restored.restore(include_bytes!("../stores/6/backup.jogak"));
    assert!(launched.app.relay().unwrap().is_some());
    for device in [restored, launched] {
        run_sql(&device.folder, "UPDATE links SET sent_at = unixepoch()");
        let (link, (card, _)) =
            (device.app.sent_links().unwrap().remove(0), device.app.shelf().unwrap().put_away.remove(0));
        assert_eq!((&*link.title.en, link.item), ("Sent", ItemId::Puzzle(card.id.clone())));
        let start = device.start(&card.id.0).move_homeward().photo().pieces.clone();
        assert_eq!(take_up(&device, &card.id.0, "Bo").photo().pieces, start);
        assert_eq!(device.photo_box().photos, 2);
    }
}

fn from_dump(changes: &str) -> Device {
    let folder = TempDir::new().unwrap();
    run_sql(&folder, include_str!("../stores/1/dump.sql"));
    run_sql(&folder, changes);
    Device::launch(folder)
}

#[test]
fn version_1_keeps_its_settings_its_undo_history_and_the_game_on_screen() {
    let device = from_dump("");
    let shelf = device.app.shelf().unwrap();
    assert_eq!((shelf.trouble, shelf.player.name.as_deref()), (None, Some("가")));
    assert_eq!(device.names(), ["가", "B"]);
    assert_eq!(
        device.app.settings(),
        Ok(Settings { language: Some(Language::Ko), sound: false, ..Settings::default() })
    );
    assert!(device.app.item(item(LESSON)).unwrap().due.cleared);

    let mut house = device.rejoin();
    assert_eq!([0, 1, 3, 4].map(|row| house.row(row)), ["x....", "..#..", "##...", "....."]);
    assert_eq!((house.view.elapsed_ms, device.hints_left()), (2_500, Ok(8)));
    assert_eq!(house.send([Input::Redo]).row(4), "...##");

    let [imported, photo] = &shelf.own.items[..] else { panic!("{:?}", shelf.own) };
    let (imported, photo) = (&imported.due, &photo.due);
    assert_eq!(device.import(STALLS), imported.id.0);
    assert_eq!((device.start(&imported.id.0).row(1), device.hints_left()), (".x..".into(), Ok(9)));
    assert!(image::load_from_memory(&device.app.picture(photo.picture.as_ref().unwrap()).unwrap()).is_ok());
    let view = device.start(&photo.id.0).view;
    assert_eq!((&*photo.title.ko, view.elapsed_ms, view.moves, view.hints), ("우리 집", 1_250, 1, 1));

    assert_eq!(device.ranks(&photo.id.0), [("가".into(), Rank::Place(1))]);
    let result = device.standings(&photo.id.0).rows[0].outcome;
    assert_eq!(
        (result.cleared, result.time_ms, result.moves, result.hints, result.wrong_guesses),
        (true, 8_000, 8, 0, 1)
    );
    assert_eq!(result.place_points, Some(900));
}

#[test]
fn the_games_of_version_1_that_had_no_name_go_to_the_owner() {
    let device = from_dump("UPDATE games SET player = NULL; UPDATE device SET signed_in = NULL");
    let players = device.app.players().unwrap();
    assert_eq!((&players.playing.id, &players.playing.name), (&players.owner, &None));
    assert!(device.app.item(item(LESSON)).unwrap().due.cleared);
    assert_eq!(device.rejoin().row(3), "##...");
}
