use jogak_api::{Calls, Delivery, Fault};
use jogak_nonogram::{Hint, Line, Mark, Spot};
use jogak_session::{HintFailure, HintReply, Input};

use crate::rig::{BRIDGE, Device, HOUSE, HOUSE_PICTURE, STALLS, non};

#[test]
fn a_hint_needs_a_name_and_giving_one_keeps_the_board() {
    let device = Device::new();
    let mut page = device.start(HOUSE);
    let before = page.stroke((2, 0), (2, 2)).wait(400.0).state();
    assert_eq!((page.hint(false), device.hints_left()), (Err(Fault::NoName), Ok(10)));
    device.name_player("A");
    assert_eq!(page.send([]).state(), before);
    assert_eq!(page.hint(false), Ok(HintReply::Given { left: 9 }));
}

#[test]
fn one_mistake_comes_before_one_line() {
    let device = Device::of("A");
    let mut page = device.start(HOUSE);
    page.stroke((0, 0), (0, 1));
    for col in 0..2 {
        page.hint(false).unwrap();
        assert_eq!(page.sheet().marks.hint, Some(Hint::Mistake { spot: Spot { row: 0, col }, mark: Mark::Crossed }));
    }
    assert_eq!(page.hint(false), Ok(HintReply::Given { left: 7 }));
    assert!(matches!(page.sheet().marks.hint, Some(Hint::Line { line: Line::Row(_), .. })));
    assert_eq!(page.view.hints, 3);
}

#[test]
fn nothing_gives_back_any_of_the_ten() {
    let device = Device::of("A");
    let mut page = device.start(&device.import(&non(HOUSE_PICTURE)));
    for (left, back) in (0..10).rev().zip([Input::Undo, Input::Restart].into_iter().cycle()) {
        assert_eq!(page.hint(false), Ok(HintReply::Given { left }));
        page.send([back]);
    }
    let before = page.state();
    assert_eq!((page.hint(false), page.state()), (Err(Fault::Hint(HintFailure::NoHintsLeft)), before));

    let device = device.relaunch();
    assert_eq!(device.rejoin().hint(false), Err(Fault::Hint(HintFailure::NoHintsLeft)));
    let renamed = device.import(&format!("title \"Another\"\n{}", non(HOUSE_PICTURE)));
    for same_clues in [&renamed, HOUSE] {
        assert_eq!(device.start(same_clues).hint(true), Err(Fault::Hint(HintFailure::NoHintsLeft)));
        assert_eq!(device.hints_left(), Ok(0));
    }
}

#[test]
fn killing_the_app_gives_no_hint_back() {
    let device = Device::of("A");
    let mut page = device.start(HOUSE);
    page.hint(false).unwrap();
    let after = Device::launch(device.crash_copy());
    assert_eq!((after.rejoin().state(), after.hints_left()), (page.state(), Ok(9)));
}

#[test]
fn each_player_has_a_budget_for_each_puzzle() {
    let device = Device::of("A");
    device.start(HOUSE).hint(false).unwrap();
    assert_eq!(device.start("nonogram-fir").hint(false), Ok(HintReply::Given { left: 9 }));
    device.play_as("B");
    assert_eq!(device.start(HOUSE).hint(false), Ok(HintReply::Given { left: 9 }));
    device.play_as("a");
    assert_eq!(device.start(HOUSE).hint(false), Ok(HintReply::Given { left: 8 }));
}

#[test]
fn stuck_costs_nothing_and_the_deeper_hint_sets_one_cell_for_one() {
    let device = Device::of("A");
    let mut page = device.start(&device.import(STALLS));
    let before = page.state();
    assert_eq!((page.hint(false), device.hints_left(), page.state()), (Ok(HintReply::Stuck), Ok(10), before));

    assert_eq!(page.hint(true), Ok(HintReply::Given { left: 9 }));
    assert!(matches!(page.sheet().marks.hint, Some(Hint::Deeper { .. })));
    assert_eq!(page.sheet().inks().to_text().matches(['#', 'x']).count(), 1);
}

#[test]
fn a_deeper_hint_that_cannot_be_proved_costs_nothing() {
    let device = Device::of("A");
    let mut page = device.start(&device.import(&non(&["#.", ".#"])));
    assert_eq!((page.hint(true), device.hints_left()), (Err(Fault::Hint(HintFailure::NoHintFound)), Ok(10)));
}

#[test]
fn a_won_board_and_a_photo_puzzle_take_no_hint() {
    let device = Device::of("A");
    assert_eq!(device.start(HOUSE).paint(HOUSE_PICTURE).hint(false), Ok(HintReply::Solved));
    assert_eq!(device.hints_left(), Ok(10));
    let mut photo = device.start(BRIDGE);
    assert_eq!((photo.hint(false), photo.view.hints), (Ok(HintReply::Solved), 0));
}

#[test]
fn a_report_holds_the_position_and_opens_as_the_puzzle() {
    let device = Device::new();
    let id = device.import(STALLS);
    device.start(&id).stroke((0, 0), (0, 1));
    assert_eq!(device.app.save_report(), Ok(Delivery::Cancelled));

    let report =
        String::from_utf8(device.dialogs.saved_by(|| assert_eq!(device.app.save_report(), Ok(Delivery::Saved))))
            .unwrap();
    assert!(report.contains(&format!("{} \"##..\"", jogak_nonogram_files::POSITION_KEY)), "{report}");
    assert_eq!(Device::new().import(&report), id);
}
