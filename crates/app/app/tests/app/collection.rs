use std::fs;

use jogak_api::{Calls, Fault};
use jogak_puzzle::PuzzleId;
use jogak_store::Store;

use crate::rig::{Device, HOUSE, HOUSE_PICTURE, database, item, non, run_sql};

/// The app looks at its bin after each of these gaps, by the device's clock.
fn after_gaps(device: Device, days: impl IntoIterator<Item = i32>) -> Device {
    let folder = device.quit();
    for gap in days {
        run_sql(&folder, &format!("UPDATE device SET bin_clock_read_at = unixepoch() - {gap} * 86400"));
        Store::open(folder.path()).unwrap().purge_bin().unwrap();
    }
    Device::launch(folder)
}

fn after_days_in_the_bin(device: Device, days: usize) -> Device {
    after_gaps(device, vec![1; days])
}

#[test]
fn a_new_name_is_kept_and_a_bad_one_is_refused() {
    let device = Device::new();
    let id = device.create("Old", "");
    let rename = |id: &str, title: &str| device.app.rename(item(id), title.into());
    assert_eq!(rename(&id, " 우리 집 "), Ok(()));
    assert_eq!(rename(&id, " "), Err(Fault::BlankName));
    assert_eq!(rename(&id, &"가".repeat(121)), Err(Fault::TextTooLong { limit: 120 }));
    assert_eq!(rename(HOUSE, "Mine"), Err(Fault::Gone));
    assert_eq!(device.relaunch().titles(), ["우리 집"]);
}

#[test]
fn a_deleted_puzzle_comes_back_with_its_results_and_its_unfinished_game() {
    let device = Device::new();
    let id = device.create("Trip", "Seoul");
    device.start(&id).assemble().guess("Seoul");
    let (ranks, state) = (device.ranks(&id), device.start(&id).move_homeward().state());
    device.app.delete(item(&id)).unwrap();
    assert_eq!((device.titles(), device.binned_titles()), (vec![], vec!["Trip".into()]));
    assert_eq!((device.app.rejoin(), device.app.shelf().unwrap().resume), (Ok(None), None));
    assert_eq!(device.app.start(PuzzleId(id.clone())), Err(Fault::Gone));

    let device = after_days_in_the_bin(device, 29);
    device.app.undelete(item(&id)).unwrap();
    assert_eq!((device.titles(), device.binned_titles()), (vec!["Trip".into()], vec![]));
    assert_eq!((device.ranks(&id), device.start(&id).state()), (ranks, state));
}

#[test]
fn a_set_closes_up_round_a_deleted_round_and_takes_it_back_in_its_place() {
    let device = Device::new();
    let [first, second, third] = device.create_set(["A", "B", "C"]);
    device.app.delete(item(&second)).unwrap();
    assert_eq!(device.standings(&first).next.unwrap().0, third);
    device.app.undelete(item(&second)).unwrap();
    assert_eq!(device.round_titles(&first), ["A", "B", "C"]);
}

#[test]
fn after_thirty_days_a_puzzle_goes_for_good_and_its_picture_with_its_last_user() {
    let device = Device::new();
    let form = device.form("Trip", "");
    let ([one, other], picture) = ([device.submit(form.clone()), device.submit(form.clone())], form.picture);
    device.start(&one).assemble();
    device.app.delete(item(&one)).unwrap();

    let device = after_days_in_the_bin(device, 31);
    device.app.undelete(item(&one)).unwrap();
    assert_eq!((device.titles().len(), device.binned_titles().len()), (1, 0));
    assert!(device.app.picture(&picture).is_some());

    device.app.delete(item(&other)).unwrap();
    assert_eq!(after_days_in_the_bin(device, 31).app.picture(&picture), None);
}

#[test]
fn deleting_a_nonogram_gives_no_hint_back() {
    let device = Device::of("A");
    let id = device.import(&non(HOUSE_PICTURE));
    device.start(&id).hint(false).unwrap();
    device.app.delete(item(&id)).unwrap();

    let device = after_days_in_the_bin(device, 31);
    assert_eq!(device.start(&device.import(&non(HOUSE_PICTURE))).view.moves, 0);
    assert_eq!(device.hints_left(), Ok(9));
}

#[test]
fn a_wrong_clock_does_not_empty_the_bin() {
    let device = Device::new();
    device.app.delete(item(&device.create("Trip", ""))).unwrap();
    assert_eq!(after_gaps(device, [20_000, -20_000, 20_000]).binned_titles(), ["Trip"]);
}

#[test]
fn what_is_purged_cannot_be_read_from_the_files() {
    let device = Device::new();
    let id = device.create("A secret title", "A secret place");
    let is_readable = || {
        let files = fs::read_dir(database(&device.folder).parent().unwrap()).unwrap();
        let bytes = Vec::from_iter(files.flat_map(|file| fs::read(file.unwrap().path()).unwrap()));
        [&b"A secret"[..], b"JFIF"].map(|secret| bytes.windows(secret.len()).any(|part| part == secret))
    };
    device.app.delete(item(&id)).unwrap();
    assert_eq!(is_readable(), [true; 2]);
    device.app.empty_bin().unwrap();
    assert_eq!(is_readable(), [false; 2]);
}
