//! A nonogram for each day, from lists of their own, so that packs can change without moving the calendar.
//! Adding to a list or reordering it would change every date's puzzle.

use std::sync::LazyLock;

use super::{nonograms::nonogram, pack_file::PackFile};
use crate::Puzzle;

/// Monday 2026-12-28. The ten weeks come last, so that whoever played them meets them again as late as can be.
const FIRST_DAY: i64 = 20_815;
/// Monday 1969-12-29.
const FIRST_TEN_WEEK_DAY: i64 = -3;

/// The puzzle of a date on the player's own calendar, counted in days from 1970-01-01.
pub fn daily(day: i64) -> &'static Puzzle {
    let (new, old) = (new_weeks(), ten_weeks());
    let place = place(day, FIRST_DAY, new.len() + old.len());
    new.get(place).unwrap_or_else(|| &old[place - new.len()])
}

/// The same in the calendar that has only the ten weeks.
pub(super) fn ten_week_daily(day: i64) -> &'static Puzzle {
    &ten_weeks()[place(day, FIRST_TEN_WEEK_DAY, ten_weeks().len())]
}

pub(super) fn new_weeks() -> &'static [Puzzle] {
    static LIST: LazyLock<Vec<Puzzle>> =
        LazyLock::new(|| list(include_str!("../../../../../assets/nonograms/daily-year.txt")));
    &LIST
}

pub(super) fn ten_weeks() -> &'static [Puzzle] {
    static LIST: LazyLock<Vec<Puzzle>> =
        LazyLock::new(|| list(include_str!("../../../../../assets/nonograms/daily.txt")));
    &LIST
}

fn list(file: &str) -> Vec<Puzzle> {
    let PackFile { title, entries } = PackFile::parse(file).expect("a valid list of daily puzzles");
    entries.into_iter().map(|entry| nonogram(entry, title.clone())).collect()
}

fn place(day: i64, first_day: i64, days_in_cycle: usize) -> usize {
    (i128::from(day) - i128::from(first_day)).rem_euclid(days_in_cycle as i128) as usize
}
