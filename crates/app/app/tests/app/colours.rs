//! Nonograms in colour, and finding them in the collection.

use jogak_api::{Calls, DrawingForm, NonogramFilter, SizeClass};
use jogak_nonogram::{Board, Difficulty};
use jogak_puzzle::{builtin, games::Still};
use jogak_session::HintReply;

use crate::rig::Device;

fn finished(still: Still) -> Vec<String> {
    let Still::Nonogram(still) = still else { panic!("not a nonogram") };
    still.cells.unwrap().to_text()
}

#[test]
fn a_colour_drawing_is_kept_without_its_spare_colours_and_played_across_a_relaunch() {
    let device = Device::new();
    let cells = Board::from_rows(&["colours #ffffff #000000 #d62828 #3a9a48", "bbc", "c.c"]).unwrap();
    let form = DrawingForm { cells, title: "Berry".into(), subject: String::new(), maker: None, replaces: None };
    let item = device.app.keep_drawing(form).unwrap();
    device.play_as("민아");
    device.start(&item.due.id.0).paint(&["aab"]);

    let device = device.relaunch();
    let mut page = device.start(&item.due.id.0);
    assert_eq!(page.hint(false), Ok(HintReply::Given { left: 9 }));
    assert!(page.is_cleared());
    assert_eq!(
        finished(device.app.item(item.id).unwrap().due.still),
        ["colours #ffffff #d62828 #3a9a48", "aab", "bxb"]
    );
}

#[test]
fn the_filter_finds_by_each_trait_and_by_all_at_once() {
    let device = Device::new();
    let (any, lesson) = (NonogramFilter::default(), builtin::colour_lesson());
    let count = |filter| device.app.find_nonograms(filter).unwrap().len();
    let all: usize = builtin::packs().iter().map(|pack| pack.puzzles.len()).sum();
    let sizes =
        [SizeClass::UpTo15, SizeClass::UpTo30, SizeClass::Larger].map(|it| NonogramFilter { size: Some(it), ..any });
    let grades = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard]
        .map(|it| NonogramFilter { difficulty: Some(it), ..any });
    let kinds = [true, false].map(|it| NonogramFilter { is_coloured: Some(it), ..any });
    for parts in [&sizes[..], &grades, &kinds] {
        let counts = Vec::from_iter(parts.iter().copied().map(count));
        assert!(counts.iter().sum::<usize>() == all && !counts.contains(&0), "{counts:?}");
    }

    let gentle = NonogramFilter {
        size: sizes[0].size,
        difficulty: grades[0].difficulty,
        is_coloured: Some(true),
        only_unsolved: true,
    };
    let has_lesson = |filter| device.app.find_nonograms(filter).unwrap().iter().any(|item| item.due.id == lesson.id);
    assert!(has_lesson(gentle) && !has_lesson(kinds[1]));
    assert!(device.start(&lesson.id.0).paint(&["a.a.a", "aaaaa", ".aaa.", "b.b.b", ".bbb."]).is_cleared());
    assert!(!has_lesson(gentle) && has_lesson(kinds[0]));
}

#[test]
fn home_offers_the_colour_lesson_after_the_first() {
    let device = Device::new();
    let offered = || device.app.shelf().unwrap().lesson.map(|card| card.id);
    assert_eq!(offered().as_ref(), Some(&builtin::lesson().id));
    device.start(&builtin::lesson().id.0).paint(&[".#.#.", "#####", "#####", ".###.", "..#.."]);
    assert_eq!(offered().as_ref(), Some(&builtin::colour_lesson().id));
}
