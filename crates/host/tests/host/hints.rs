use jogak_api::{Calls, Delivery, Fault, HintReply};
use jogak_nonogram::{Hint, Line, Mark, Spot};
use jogak_play::Input;

use crate::rig::{App, BRIDGE, HOUSE, HOUSE_PICTURE, STALLS, non};

#[test]
fn a_hint_needs_a_player_and_signing_in_keeps_the_board() {
    let app = App::new();
    let mut page = app.start(HOUSE);
    let before = page.stroke((2, 0), (2, 2)).wait(400.0).state();
    assert_eq!((page.hint(false), app.host.hints_left()), (Err(Fault::NoPlayer), Ok(10)));
    app.sign_in("A");
    assert_eq!(page.send([]).state(), before);
    assert_eq!(page.hint(false), Ok(HintReply::Given { left: 9 }));
}

#[test]
fn one_mistake_comes_before_one_line() {
    let app = App::signed_in("A");
    let mut page = app.start(HOUSE);
    page.stroke((0, 0), (0, 1));
    for col in 0..2 {
        page.hint(false).unwrap();
        assert_eq!(page.sheet().hint, Some(Hint::Mistake { spot: Spot { row: 0, col }, mark: Mark::Crossed }));
    }
    assert_eq!(page.hint(false), Ok(HintReply::Given { left: 7 }));
    assert!(matches!(page.sheet().hint, Some(Hint::Line { line: Line::Row(_), .. })));
    assert_eq!(page.view.hints, 3);
}

#[test]
fn nothing_gives_back_any_of_the_ten() {
    let app = App::signed_in("A");
    let mut page = app.start(&app.import(&non(HOUSE_PICTURE)));
    for (left, back) in (0..10).rev().zip([Input::Undo, Input::Restart].into_iter().cycle()) {
        assert_eq!(page.hint(false), Ok(HintReply::Given { left }));
        page.send([back]);
    }
    let before = page.state();
    assert_eq!((page.hint(false), page.state()), (Err(Fault::NoHintsLeft), before));

    let app = app.relaunch();
    assert_eq!(app.rejoin().hint(false), Err(Fault::NoHintsLeft));
    let renamed = app.import(&format!("title \"Another\"\n{}", non(HOUSE_PICTURE)));
    for same_clues in [&renamed, HOUSE] {
        assert_eq!(app.start(same_clues).hint(true), Err(Fault::NoHintsLeft));
        assert_eq!(app.host.hints_left(), Ok(0));
    }
}

#[test]
fn killing_the_app_gives_no_hint_back() {
    let app = App::signed_in("A");
    let mut page = app.start(HOUSE);
    page.hint(false).unwrap();
    let after = App::launch(app.crash_copy());
    assert_eq!((after.host.hints_left(), after.rejoin().state()), (Ok(9), page.state()));
}

#[test]
fn each_player_has_a_budget_for_each_puzzle() {
    let app = App::signed_in("A");
    app.start(HOUSE).hint(false).unwrap();
    assert_eq!(app.start("nonogram-fir").hint(false), Ok(HintReply::Given { left: 9 }));
    app.sign_in("B");
    assert_eq!(app.start(HOUSE).hint(false), Ok(HintReply::Given { left: 9 }));
    app.sign_in("a");
    assert_eq!(app.start(HOUSE).hint(false), Ok(HintReply::Given { left: 8 }));
}

#[test]
fn stuck_costs_nothing_and_the_deeper_hint_sets_one_cell_for_one() {
    let app = App::signed_in("A");
    let mut page = app.start(&app.import(STALLS));
    let before = page.state();
    assert_eq!((page.hint(false), app.host.hints_left(), page.state()), (Ok(HintReply::Stuck), Ok(10), before));

    assert_eq!(page.hint(true), Ok(HintReply::Given { left: 9 }));
    assert!(matches!(page.sheet().hint, Some(Hint::Deeper { .. })));
    assert_eq!(String::from(page.sheet().inks.clone()).matches(['#', 'x']).count(), 1);
}

#[test]
fn a_deeper_hint_that_cannot_be_proved_costs_nothing() {
    let app = App::signed_in("A");
    let mut page = app.start(&app.import(&non(&["#.", ".#"])));
    assert_eq!((page.hint(true), app.host.hints_left()), (Err(Fault::NoHintFound), Ok(10)));
}

#[test]
fn a_won_board_and_a_photo_puzzle_take_no_hint() {
    let app = App::signed_in("A");
    assert_eq!(app.start(HOUSE).paint(HOUSE_PICTURE).hint(false), Ok(HintReply::Solved));
    assert_eq!(app.host.hints_left(), Ok(10));
    assert_eq!(app.start(BRIDGE).hint(false), Err(Fault::Gone));
}

#[test]
fn a_report_holds_the_position_and_opens_as_the_puzzle() {
    let app = App::new();
    let id = app.import(STALLS);
    app.start(&id).stroke((0, 0), (0, 1));
    assert_eq!(app.host.save_report(), Ok(Delivery::Cancelled));

    let report =
        String::from_utf8(app.dialogs.saved_by(|| assert_eq!(app.host.save_report(), Ok(Delivery::Saved)))).unwrap();
    assert!(report.contains(&format!("{} \"##..\"", jogak_formats::POSITION_KEY)), "{report}");
    assert_eq!(App::new().import(&report), id);
}
