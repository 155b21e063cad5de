//! A nonogram for each day, from a list of its own, so that packs can change without moving the calendar.

use std::sync::LazyLock;

use super::{nonograms::nonogram, pack_file::PackFile};
use crate::Puzzle;

/// The list is whole weeks from a Monday, and 1970 began on a Thursday.
const PLACE_OF_DAY_ZERO: usize = 3;

/// The puzzle of a date on the player's own calendar, counted in days from 1970-01-01.
pub fn daily(day: i64) -> &'static Puzzle {
    let pool = pool();
    let day_in_cycle = day.rem_euclid(pool.len() as i64) as usize;
    &pool[(day_in_cycle + PLACE_OF_DAY_ZERO) % pool.len()]
}

/// Adding to the list or reordering it would change every date's puzzle.
pub(crate) fn pool() -> &'static [Puzzle] {
    static POOL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
        let PackFile { title, entries } =
            PackFile::parse(include_str!("../../../../../assets/nonograms/daily.txt")).expect("a valid daily.txt");
        entries.into_iter().map(|entry| nonogram(entry, title.clone())).collect()
    });
    &POOL
}
