//! The page to print.

use jogak_nonogram_files::{FilePuzzle, Format, write};

use crate::{picture, puzzle};

/// Each number as `(column, row, text)`, in cells from the drawing's corner.
fn numbers(page: &str) -> Vec<(usize, usize, &str)> {
    let cell = |units: &str| units.parse::<f64>().unwrap() as usize / 10;
    let texts = page.lines().filter(|line| line.starts_with("<text"));
    let parts = texts.map(|line| line.split(['"', '<', '>']).collect::<Vec<_>>());
    parts.map(|parts| (cell(parts[2]), cell(parts[4]), parts[8])).collect()
}

#[test]
fn clues_end_at_the_grid_and_an_empty_one_is_a_zero() {
    let rows = [(0, 2, "2"), (1, 2, "1"), (1, 3, "0"), (1, 4, "1")];
    let columns = [(2, 0, "1"), (2, 1, "1"), (3, 1, "1"), (4, 1, "0"), (5, 1, "1")];
    assert_eq!(numbers(&write(&FilePuzzle::new(puzzle()), Format::Page)), [&rows[..], &columns].concat());
}

#[test]
fn the_page_does_not_hold_the_solution() {
    let with_goal = FilePuzzle { goal: Some(picture()), ..FilePuzzle::new(puzzle()) };
    assert_eq!(write(&with_goal, Format::Page), write(&FilePuzzle::new(puzzle()), Format::Page));
}

#[test]
fn the_title_and_the_credits_are_text() {
    let sheet =
        FilePuzzle { title: Some("<b>탑 & 절".into()), author: Some("<i>".into()), ..FilePuzzle::new(puzzle()) };
    let page = write(&sheet, Format::Page);
    assert!(page.contains("<h1>&lt;b&gt;탑 &amp; 절</h1>") && page.contains("<p>&lt;i&gt;</p>"), "{page}");
    assert!(!page.contains("<b>"), "{page}");
}
