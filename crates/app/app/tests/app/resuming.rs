use jogak_api::{Calls, Fault, Language, Settings};
use jogak_nonogram::play::Control;
use jogak_puzzle::{PuzzleId, games::Still};
use jogak_session::{Input, Phase};

use crate::rig::{BRIDGE, Device, HINT, HOUSE, HOUSE_PICTURE, Page, item, non, on_grid, picked, run_sql};

/// Two relaunches in, the game must stand, undo and redo as its twin does that never stopped.
fn check_resumes(puzzle: &str, play: impl Fn(&mut Page)) {
    let (device, twin) = (Device::new(), Device::new());
    let mut unbroken = twin.start(puzzle);
    play(&mut unbroken);
    play(&mut device.start(puzzle));
    assert!(unbroken.view.can_undo && unbroken.view.can_redo && unbroken.view.elapsed_ms > 0);

    let device = device.relaunch().relaunch();
    let mut resumed = device.rejoin();
    assert_eq!(resumed.state(), unbroken.state());
    for input in [Input::Redo, Input::Undo, Input::Undo, Input::Undo, Input::Undo] {
        assert_eq!(resumed.send([input.clone()]).state(), unbroken.send([input]).state());
    }
}

#[test]
fn a_relaunch_resumes_a_nonograms_board_clock_and_history() {
    check_resumes(HOUSE, |page| {
        page.stroke((2, 0), (2, 4)).wait(1_500.0).send([on_grid(Control::TickNext { row: false })]);
        page.send([on_grid(Control::Pencil(true))]).stroke((3, 0), (3, 1)).stroke((4, 3), (4, 4));
        page.send([Input::Undo]).wait(321.0);
    });
}

#[test]
fn a_relaunch_resumes_a_photo_puzzles_board_clock_and_history() {
    check_resumes(BRIDGE, |page| {
        page.move_homeward().wait(1_500.0).send([HINT, Input::Restart]).move_homeward();
        page.send([Input::Undo]).wait(321.0);
    });
}

#[test]
fn a_killed_app_loses_no_saved_stroke() {
    let device = Device::new();
    let state = device.start(HOUSE).wait(700.0).stroke((2, 0), (2, 3)).state();
    device.app.flush();
    assert_eq!(Device::launch(device.crash_copy()).rejoin().state(), state);
}

/// The clock has run on since the last move, and only the flush on suspending saves that.
#[test]
fn a_phone_that_ends_the_suspended_app_and_starts_it_with_a_file_loses_neither() {
    let device = Device::new();
    let state = device.start(BRIDGE).move_homeward().wait(700.0).state();
    device.app.suspend();

    let device = Device::launch(device.crash_copy());
    device.app.receive(vec![picked("corner.non", non(&["##", "#."]).as_bytes())]);
    let mut page = device.rejoin();
    assert_eq!(device.app.open_waiting().unwrap().unwrap().puzzles.len(), 1);
    assert_eq!(page.send([]).state(), state);
}

#[test]
fn a_reloaded_page_takes_the_game_from_the_old_one() {
    let device = Device::new();
    let mut old = device.start(HOUSE);
    let state = old.wait(700.0).stroke((2, 0), (2, 3)).state();
    let mut new = device.rejoin();
    old.despite(Fault::Gone).send([Input::Undo]);
    assert_eq!(new.send([]).state(), state);
}

#[test]
fn games_that_were_left_wait_on_the_shelf() {
    let device = Device::new();
    let house = device.start(HOUSE).stroke((2, 0), (2, 3)).wait(250.0).state();
    let bridge = device.start(BRIDGE).move_homeward().state();
    device.app.leave().unwrap();

    let device = device.relaunch();
    assert_eq!(device.app.rejoin(), Ok(None));
    assert_eq!(device.app.shelf().unwrap().resume.unwrap().id.0, BRIDGE);
    assert_eq!((device.start(HOUSE).state(), device.start(BRIDGE).state()), (house, bridge));
}

#[test]
fn a_win_is_kept_with_its_picture_and_the_next_game_starts_afresh() {
    let device = Device::new();
    assert!(matches!(device.start(HOUSE).paint(HOUSE_PICTURE).view.phase, Phase::Over { .. }));

    let device = device.relaunch();
    let (card, page) = (device.app.item(item(HOUSE)).unwrap().due, device.start(HOUSE));
    assert_eq!((card.cleared, card.begun, &*card.title.en), (true, false, "House"));
    assert!(matches!(card.still, Still::Nonogram(still) if still.cells.is_some()));
    assert_eq!((page.view.moves, page.view.phase), (0, Phase::Playing));
}

#[test]
fn settings_and_a_puzzle_made_of_a_photo_are_kept() {
    let device = Device::new();
    let settings = Settings { language: Some(Language::Ko), auto_cross: false, ..Settings::default() };
    device.app.set_settings(settings.clone()).unwrap();
    let id = device.create("우리 집", "Seoul");

    let device = device.relaunch();
    assert_eq!(device.app.settings(), Ok(settings));
    let picture = device.start(&id).game.picture.unwrap();
    for picture in [picture.thumbnail(), picture] {
        assert!(image::load_from_memory(&device.app.picture(&picture).unwrap()).is_ok());
    }
}

#[test]
fn a_log_that_cannot_be_replayed_is_reported_once_and_spares_the_other_games() {
    let device = Device::new();
    let bridge = device.start(BRIDGE).move_homeward().state();
    device.start(HOUSE).stroke((2, 0), (2, 3));
    let folder = device.quit();
    run_sql(&folder, r#"UPDATE actions SET action = '"redo"' WHERE action LIKE '%paint%'"#);

    let device = Device::launch(folder);
    assert_eq!(device.app.rejoin(), Ok(None));
    assert!(matches!(device.app.start(PuzzleId(HOUSE.into())), Err(Fault::Damaged { .. })));
    assert_eq!(device.start(HOUSE).view.moves, 0);
    assert_eq!(device.start(BRIDGE).state(), bridge);
}

#[test]
fn a_paused_game_is_still_paused_after_a_relaunch() {
    let device = Device::new();
    let mut page = device.start(BRIDGE);
    page.move_homeward().wait(700.0).is_paused = true;
    page.send([]);
    let device = device.relaunch();
    let mut page = device.rejoin();
    assert_eq!((page.game.is_paused, page.wait(3_000.0).view.elapsed_ms), (true, 700));
}

#[test]
fn an_imported_nonogram_that_is_won_in_pencil_shows_its_picture_on_the_card_and_in_the_replay() {
    let device = Device::new();
    let id = device.import(&non(&["#.", ".#"]));
    assert!(device.start(&id).send([on_grid(Control::Pencil(true))]).paint(&[".#", "#."]).is_cleared());
    let last_frame = device.app.replay(device.standings(&id).rows.remove(0).attempt).unwrap().frames.pop().unwrap();
    for still in [device.app.item(item(&id)).unwrap().due.still, last_frame] {
        assert!(
            matches!(&still, Still::Nonogram(still) if still.cells.as_ref().unwrap().to_rows() == [".#", "#."]),
            "{still:?}"
        );
    }
}
