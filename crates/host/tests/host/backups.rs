use std::fs;

use jogak_api::{Calls, Fault, Language, Opened, Rank, Restored, Settings};
use jogak_parcel::envelope::{self, Kind};
use tempfile::TempDir;

use crate::rig::{App, BRIDGE, HOUSE, HOUSE_PICTURE, database, ids, picked, resealed, run_sql};

fn restore(app: &App, backup: &[u8]) -> Restored {
    app.open("jogak-backup.jogak", backup).unwrap().unwrap().restored.unwrap()
}

fn sealed(body: &[u8]) -> Vec<u8> {
    let mut file = Vec::new();
    envelope::seal(Kind::Backup, body, body.len() as u64, &mut file).unwrap();
    file
}

#[test]
fn a_backup_brings_everything_to_a_new_device_and_only_once() {
    let (old, new) = (App::signed_in("Maker"), App::new());
    let settings = Settings { language: Some(Language::Ko), ..Settings::default() };
    old.host.set_settings(settings.clone()).unwrap();
    let [first, _, binned] = old.create_set(["A", "B", "C"]);
    old.host.delete(ids(&[&binned])).unwrap();
    old.sign_in("가");
    old.start(&first).wait(900.0).assemble();
    let mut house = old.start(HOUSE);
    house.stroke((2, 0), (2, 3)).hint(false).unwrap();

    let backup = old.back_up();
    assert_eq!(restore(&new, &backup), Restored { puzzles: 2, players: 2, games: 2 });
    assert_eq!(restore(&new, &backup), Restored::default());

    let new = new.relaunch();
    assert_eq!((new.host.players(), new.host.settings()), (old.host.players(), Ok(settings)));
    new.sign_in("가");
    assert_eq!((new.host.shelf(), new.host.bin()), (old.host.shelf(), old.host.bin()));
    assert_eq!(new.standings(&first), old.standings(&first));
    let replay = |app: &App| app.host.replay(app.standings(&first).rows.remove(0).game).unwrap();
    assert_eq!((replay(&new), new.export(&[&first])), (replay(&old), old.export(&[&first])));
    assert_eq!((new.start(HOUSE).state(), new.host.hints_left()), (house.state(), Ok(9)));

    new.sign_in("Maker");
    new.start(&first).assemble();
    assert_eq!(new.ranks(&first)[1], ("Maker".into(), Rank::Maker));
}

#[test]
fn a_backup_is_restored_only_once_the_user_agrees() {
    let (backup, app) = (App::signed_in("B").back_up(), App::new());
    let send = || {
        app.host.receive(vec![picked("old.jogak", &backup)]);
        app.host.open_waiting().unwrap().unwrap()
    };
    assert_eq!(send(), Opened { backups: vec!["old.jogak".into()], ..Opened::default() });
    app.host.decline_backups().unwrap();
    assert_eq!((app.host.restore_backups(), app.host.players()), (Ok(None), Ok(vec![])));

    send();
    assert_eq!(app.host.restore_backups().unwrap().unwrap().restored.unwrap().players, 1);
    assert_eq!(app.host.restore_backups(), Ok(None));
}

#[test]
fn agreeing_restores_the_backups_that_were_named_last_and_no_earlier_one() {
    let ([a, b, c], app) = (["A", "B", "C"].map(|name| App::signed_in(name).back_up()), App::new());
    for files in [vec![picked("a", &a)], vec![picked("b", &b), picked("cut", &c[..99])]] {
        app.host.receive(files);
        app.host.open_waiting().unwrap();
    }
    assert_eq!(app.host.restore_backups().unwrap().unwrap().refused, [Fault::CutOff.in_file("cut")]);
    assert_eq!(app.host.players().unwrap(), ["B"]);
}

#[test]
fn a_restore_merges_and_takes_nothing_from_what_is_here() {
    let (there, here) = (App::signed_in("B"), App::signed_in("A"));
    there.create("Theirs", "");
    there.start(HOUSE).wait(100.0).paint(HOUSE_PICTURE);
    there.sign_in("a");
    there.start(HOUSE).wait(200.0).paint(HOUSE_PICTURE);
    here.create("Ours", "");
    here.start(HOUSE).wait(900.0).paint(HOUSE_PICTURE);
    let state = here.start(BRIDGE).move_homeward().state();

    assert_eq!(restore(&here, &there.back_up()), Restored { puzzles: 1, players: 1, games: 2 });
    assert_eq!(here.titles(), ["Theirs", "Ours"]);
    let ranks = [("B", Rank::Place(1)), ("A", Rank::Place(2)), ("A", Rank::LaterAttempt)];
    assert_eq!(here.ranks(HOUSE), ranks.map(|(player, rank)| (player.into(), rank)));
    assert_eq!(here.relaunch().rejoin().state(), state);
}

#[test]
fn an_old_backup_brings_back_a_deleted_puzzle_but_no_move_or_hint() {
    let app = App::signed_in("A");
    let id = app.create("Trip", "");
    let mut page = app.start(HOUSE);
    page.stroke((2, 0), (2, 3));
    let backup = app.back_up();
    page.hint(false).unwrap();
    app.host.leave().unwrap();
    app.host.delete(ids(&[&id])).unwrap();

    assert_eq!(restore(&app, &backup), Restored { puzzles: 1, ..Restored::default() });
    assert_eq!(app.titles(), ["Trip"]);
    assert_eq!((app.start(HOUSE).state(), app.host.hints_left()), (page.state(), Ok(9)));
}

#[test]
fn a_game_that_went_further_on_another_device_goes_on_from_there() {
    let (phone, tablet) = (App::signed_in("A"), App::signed_in("A"));
    phone.start(HOUSE).stroke((2, 0), (2, 3));
    phone.host.leave().unwrap();
    restore(&tablet, &phone.back_up());
    let state = tablet.start(HOUSE).stroke((3, 0), (3, 1)).state();
    restore(&phone, &tablet.back_up());
    assert_eq!(phone.start(HOUSE).state(), state);
}

#[test]
fn a_newer_or_damaged_backup_is_refused_and_changes_nothing() {
    let (there, here) = (App::signed_in("B"), App::signed_in("A"));
    let (backup, folder) = (there.back_up(), there.quit());
    run_sql(&folder, "PRAGMA user_version = 1000");
    assert_eq!(here.refusal(&sealed(&fs::read(database(&folder)).unwrap())), Fault::Newer);
    assert_eq!(here.refusal(&resealed(&backup, 2)), Fault::Newer);
    assert_eq!(here.refusal(&backup[..backup.len() / 2]), Fault::CutOff);
    assert!(matches!(here.refusal(&sealed(&b"Milk, eggs".repeat(100))), Fault::Damaged { .. }));
    assert_eq!((here.host.players().unwrap(), here.host.shelf().unwrap().trouble), (vec!["A".into()], None));
    assert_eq!(restore(&here, &backup).players, 1);
}

#[test]
fn a_damaged_store_gives_no_empty_backup_and_is_not_restored_over() {
    let folder = TempDir::new().unwrap();
    fs::write(database(&folder), "Milk, eggs").unwrap();
    let (damaged, app) = (Fault::StoreDamaged { path: database(&folder).display().to_string() }, App::launch(folder));
    assert_eq!(app.host.back_up(), Err(damaged.clone()));
    assert_eq!(app.refusal(&App::signed_in("A").back_up()), damaged);
    assert_eq!(fs::read(database(&app.quit())).unwrap(), b"Milk, eggs");
}
