//! The puzzles of the day. The page says which day it is, so a wrong clock is a day far from the others.

use jogak_api::Calls;
use jogak_nonogram::play;
use jogak_puzzle::{Day, PuzzleId, builtin, games::Content};
use jogak_session::{Input, Phase, Rank};

use crate::rig::{Device, Page, SEOUL};

/// 1 March 2027.
const TODAY: i64 = 20_878;

fn open(device: &Device, day: i64, is_photo: bool) -> Page<'_> {
    device.show(device.app.start_day(day, is_photo).unwrap())
}

fn solve_nonogram(mut page: Page, day: i64) {
    let Content::Nonogram(play::Content { solution: Some(picture), .. }) = &builtin::daily(day).content else {
        panic!()
    };
    let rows = picture.to_rows();
    assert!(page.paint(&Vec::from_iter(rows.iter().map(String::as_str))).is_cleared());
}

fn solve_photo(device: &Device, day: i64) -> Option<Day> {
    let mut page = open(device, day, true);
    page.assemble().send([Input::GiveUp]);
    device.app.album(0).unwrap().entries[0].date
}

fn streak(device: &Device, today: i64) -> usize {
    device.app.days(today).unwrap().streak
}

#[test]
fn a_streak_counts_either_puzzle_waits_for_today_and_is_mended_by_a_past_day() {
    let device = Device::new();
    device.fill_box(&[("2019-05-01", SEOUL)]);
    solve_photo(&device, TODAY - 3);
    solve_nonogram(open(&device, TODAY - 1, false), TODAY - 1);
    assert_eq!([TODAY - 1, TODAY, TODAY + 1].map(|today| streak(&device, today)), [1, 1, 0]);
    solve_photo(&device, TODAY - 2);
    solve_photo(&device, TODAY);
    assert_eq!(streak(&device, TODAY), 4);
    device.play_as("민아");
    assert_eq!(streak(&device, TODAY), 0);
}

#[test]
fn a_wrong_clock_loses_no_day_and_no_streak() {
    let device = Device::new();
    device.fill_box(&[("2019-05-01", SEOUL)]);
    for day in [TODAY - 1, TODAY, -1, TODAY + 20_000] {
        solve_photo(&device, day);
    }
    assert_eq!([TODAY, -1, TODAY + 20_000].map(|today| streak(&device, today)), [2, 1, 1]);
    assert!(device.app.start_day(i64::MAX, true).is_err());
}

#[test]
fn the_photo_is_from_this_day_in_another_year_and_is_the_same_for_everyone() {
    let device = Device::new();
    device.fill_box(&["2027-03-01", "2021-03-02", "2019-03-01", "2019-01-03"].map(|day| (day, SEOUL)));
    assert_eq!(solve_photo(&device, TODAY), Day::of(2019, 3, 1));
    let puzzle = open(&device, TODAY, true).game.puzzle;
    device.play_as("민아");
    let device = device.relaunch();
    let page = open(&device, TODAY, true);
    assert_eq!((page.game.puzzle, page.view.phase), (puzzle, Phase::Playing));
}

#[test]
fn a_solved_day_opens_on_its_result_and_a_second_try_is_known_as_one() {
    let device = Device::new();
    solve_nonogram(open(&device, TODAY, false), TODAY);
    let device = device.relaunch();
    let page = open(&device, TODAY, false);
    assert!(page.is_cleared());
    let puzzle = page.game.puzzle.unwrap().0;
    assert_eq!(device.ranks(&puzzle).len(), 1);
    solve_nonogram(device.start(&puzzle), TODAY);
    assert_eq!(device.standings(&puzzle).rows.iter().find(|row| row.is_current).unwrap().rank, Rank::LaterAttempt);
}

#[test]
fn a_date_that_was_played_under_the_ten_weeks_keeps_its_puzzle_for_everyone() {
    let device = Device::new();
    let [played, only_opened] = [TODAY, TODAY + 1].map(PuzzleId::of_ten_week_day);
    device.start(&played.0).stroke((0, 0), (0, 0));
    device.start(&only_opened.0);
    let device = device.relaunch();
    assert_eq!(open(&device, TODAY, false).view.moves, 1);
    device.play_as("민아");
    let ids = [TODAY, TODAY + 1].map(|day| device.app.day_nonogram(day).unwrap().id);
    assert_eq!(ids, [played, PuzzleId::of_day(TODAY + 1)]);
}
