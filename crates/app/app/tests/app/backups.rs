use std::fs;

use jogak_api::{Calls, Fault, Language, Opened, Restored, Settings};
use jogak_file::envelope::{self, Kind};
use jogak_session::Rank;
use tempfile::TempDir;

use crate::rig::{BRIDGE, Device, HOUSE, HOUSE_PICTURE, database, item, picked, resealed, run_sql};

fn sealed(body: &[u8]) -> Vec<u8> {
    let mut file = Vec::new();
    envelope::seal(Kind::Backup, body, body.len() as u64, &mut file).unwrap();
    file
}

#[test]
fn a_backup_brings_everything_to_a_new_device_and_only_once() {
    let (old, new) = (Device::of("Maker"), Device::new());
    let settings = Settings { language: Some(Language::Ko), ..Settings::default() };
    old.app.set_settings(settings.clone()).unwrap();
    let [first, _, binned] = old.create_set(["A", "B", "C"]);
    old.app.delete(item(&binned)).unwrap();
    old.play_as("가");
    old.start(&first).wait(900.0).assemble();
    let mut house = old.start(HOUSE);
    house.stroke((2, 0), (2, 3)).hint(false).unwrap();

    let backup = old.back_up();
    assert_eq!(new.restore(&backup), Restored { puzzles: 2, players: 2, games: 2 });
    assert_eq!(new.restore(&backup), Restored::default());

    let new = new.relaunch();
    assert_eq!((new.names().len(), new.app.settings()), (2, Ok(settings)));
    new.play_as("가");
    assert_eq!((new.app.shelf(), new.app.bin()), (old.app.shelf(), old.app.bin()));
    assert_eq!(new.standings(&first), old.standings(&first));
    let replay = |device: &Device| device.app.replay(device.standings(&first).rows.remove(0).attempt).unwrap();
    assert_eq!((replay(&new), new.export(&first)), (replay(&old), old.export(&first)));
    assert_eq!((new.start(HOUSE).state(), new.hints_left()), (house.state(), Ok(9)));

    new.play_as("Maker");
    new.start(&first).assemble();
    assert_eq!(new.ranks(&first)[1], ("Maker".into(), Rank::Maker));
}

#[test]
fn a_game_goes_on_after_a_restore_that_fails() {
    for has_begun in [false, true] {
        let device = Device::of("A");
        let mut page = device.start(HOUSE);
        if has_begun {
            page.stroke((2, 0), (2, 0)).stroke((2, 0), (2, 0));
        }
        device.refusal(&sealed(b"Milk, eggs"));
        assert!(page.paint(HOUSE_PICTURE).is_cleared());
        assert_eq!(device.relaunch().ranks(HOUSE), [("A".into(), Rank::Place(1))]);
    }
}

#[test]
fn a_backup_is_restored_only_once_the_user_agrees() {
    let (backup, device) = (Device::of("B").back_up(), Device::new());
    let send = || {
        device.app.receive(vec![picked("old.jogak", &backup)]);
        device.app.open_waiting().unwrap().unwrap()
    };
    assert_eq!(send(), Opened { backups: vec!["old.jogak".into()], ..Opened::default() });
    device.app.decline_backups().unwrap();
    assert_eq!((device.app.restore_backups(), device.names()), (Ok(None), vec![]));

    send();
    assert_eq!(device.app.restore_backups().unwrap().unwrap().restored.unwrap().players, 1);
    assert_eq!(device.app.restore_backups(), Ok(None));
}

#[test]
fn agreeing_restores_the_backups_that_were_named_last_and_no_earlier_one() {
    let ([a, b, c], device) = (["A", "B", "C"].map(|name| Device::of(name).back_up()), Device::new());
    for files in [vec![picked("a", &a)], vec![picked("b", &b), picked("cut", &c[..99])]] {
        device.app.receive(files);
        device.app.open_waiting().unwrap();
    }
    assert_eq!(device.app.restore_backups().unwrap().unwrap().refused, [Fault::CutOff.in_file("cut")]);
    assert_eq!(device.names(), ["B"]);
}

#[test]
fn a_restore_merges_and_takes_nothing_from_what_is_here() {
    let (there, here) = (Device::of("B"), Device::of("A"));
    there.create("Theirs", "");
    there.start(HOUSE).wait(100.0).paint(HOUSE_PICTURE);
    there.play_as("a");
    there.start(HOUSE).wait(200.0).paint(HOUSE_PICTURE);
    here.create("Ours", "");
    here.start(HOUSE).wait(900.0).paint(HOUSE_PICTURE);
    let state = here.start(BRIDGE).move_homeward().state();

    assert_eq!(here.restore(&there.back_up()), Restored { puzzles: 1, players: 1, games: 2 });
    assert_eq!(here.titles(), ["Theirs", "Ours"]);
    let ranks = [("B", Rank::Place(1)), ("A", Rank::Place(2)), ("A", Rank::LaterAttempt)];
    assert_eq!(here.ranks(HOUSE), ranks.map(|(player, rank)| (player.into(), rank)));
    assert_eq!(here.relaunch().start(BRIDGE).state(), state);
}

#[test]
fn an_old_backup_brings_back_a_deleted_puzzle_but_no_move_or_hint() {
    let device = Device::of("A");
    let id = device.create("Trip", "");
    let mut page = device.start(HOUSE);
    page.stroke((2, 0), (2, 3));
    let backup = device.back_up();
    page.hint(false).unwrap();
    device.app.leave().unwrap();
    device.app.delete(item(&id)).unwrap();

    assert_eq!(device.restore(&backup), Restored { puzzles: 1, ..Restored::default() });
    assert_eq!(device.titles(), ["Trip"]);
    assert_eq!((device.start(HOUSE).state(), device.hints_left()), (page.state(), Ok(9)));
}

#[test]
fn a_game_that_went_further_on_another_device_goes_on_from_there() {
    let (phone, tablet) = (Device::of("A"), Device::of("A"));
    phone.start(HOUSE).stroke((2, 0), (2, 3));
    phone.app.leave().unwrap();
    tablet.restore(&phone.back_up());
    let state = tablet.start(HOUSE).stroke((3, 0), (3, 1)).state();
    phone.restore(&tablet.back_up());
    assert_eq!(phone.start(HOUSE).state(), state);
}

#[test]
fn a_newer_or_damaged_backup_is_refused_and_changes_nothing() {
    let (there, here) = (Device::of("B"), Device::of("A"));
    let (backup, folder) = (there.back_up(), there.quit());
    run_sql(&folder, "PRAGMA user_version = 1000");
    assert_eq!(here.refusal(&sealed(&fs::read(database(&folder)).unwrap())), Fault::Newer);
    assert_eq!(here.refusal(&resealed(&backup, 7)), Fault::Newer);
    assert_eq!(here.refusal(&backup[..backup.len() / 2]), Fault::CutOff);
    assert!(matches!(here.refusal(&sealed(&b"Milk, eggs".repeat(100))), Fault::Damaged { .. }));
    assert_eq!((here.names(), here.app.shelf().unwrap().trouble), (vec!["A".into()], None));
    assert_eq!(here.restore(&backup).players, 1);
}

#[test]
fn a_damaged_store_gives_no_empty_backup_and_is_not_restored_over() {
    let folder = TempDir::new().unwrap();
    fs::write(database(&folder), "Milk, eggs").unwrap();
    let (damaged, device) =
        (Fault::StoreDamaged { path: database(&folder).display().to_string() }, Device::launch(folder));
    assert_eq!(device.app.back_up(), Err(damaged.clone()));
    assert_eq!(device.refusal(&Device::of("A").back_up()), damaged);
    assert_eq!(fs::read(database(&device.quit())).unwrap(), b"Milk, eggs");
}

#[test]
fn a_game_that_was_finished_there_and_played_further_here_is_kept_twice() {
    let (a, b) = (Device::of("A"), Device::new());
    a.start(HOUSE).stroke((2, 0), (2, 4));
    b.restore(&a.back_up());
    a.rejoin().paint(&["..#..", ".###.", "", "##.##", "##.##"]);
    let state = b.start(HOUSE).send([]).stroke((0, 0), (0, 0)).state();
    b.restore(&a.back_up());
    assert_eq!(b.ranks(HOUSE), [("A".into(), Rank::Place(1))]);
    assert_eq!(b.start(HOUSE).state(), state);
}

#[test]
fn a_puzzle_that_was_only_opened_does_not_unrank_a_restored_win() {
    let (there, here) = (Device::of("A"), Device::of("A"));
    (0..20).fold(&mut here.start(HOUSE), |page, _| page.wait(1_000.0));
    here.app.leave().unwrap();
    there.start(HOUSE).paint(HOUSE_PICTURE);
    here.restore(&there.back_up());
    assert_eq!(here.ranks(HOUSE), [("A".into(), Rank::Place(1))]);
}

#[test]
fn a_damaged_store_can_be_set_aside_for_a_backup() {
    let (backup, folder) = (Device::of("A").back_up(), TempDir::new().unwrap());
    fs::write(database(&folder), "Milk, eggs").unwrap();
    let device = Device::launch(folder);
    device.app.set_store_aside().unwrap();
    device.restore(&backup);
    let device = device.relaunch();
    assert_eq!((device.names(), device.app.shelf().unwrap().trouble), (vec!["A".into()], None));
    assert_eq!(fs::read(device.folder.path().join("jogak.sqlite.damaged-1")).unwrap(), b"Milk, eggs");

    device.app.set_store_aside().unwrap();
    assert_eq!(device.names(), ["A"], "a sound store stays");
}
