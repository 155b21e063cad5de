//! An input is a byte that picks the extension, then the file.

use jogak_nonogram::{Board, Clues};
use jogak_nonogram_files::{FilePuzzle, Format, read, report, write};

const EXTENSIONS: [Option<&str>; 5] = [None, Some("non"), Some("g"), Some("nin"), Some("xml")];

/// Of what Jogak reads but does not write.
const OTHER_LAYOUTS: [&str; 11] = [
    "color r #f00\ncolor k black\nbackground #eee\nrows\n2r,1k\nk 1 1\ncolumns\n1r,1k\n1r\n2k\ngoal rrkk0k\n",
    "#d\n r:% red\n t:/ red/black\n 1:* black\n:\n2r 1\n1t 1\n:\n1r 1t\n1r\n2\n:\n",
    "<puzzle><color name='red' char='r'>f00</color><solution><image>|rrX||X.X|</image></solution></puzzle>",
    "3\n4\n2 1\n0\n1\n\n1 1\n1\n0\n1\n",
    "rows\n2 1\n\n1\ncolumns\n1 1\n1\n0\n1\n",
    "p?nonogram/4/3/111i1g12h1g\n",
    "4 3\n2 1\n0\n1\n1 1\n1\n0\n1\n",
    "3 4\r2 1\r0\r1\r#\r1 1\r1\r0\r1\r",
    "#d\n 0:   white\n 1:*  black\n: rows\n2 1\n\n1\n: columns\n1 1\n1\n0\n1\n: end\n",
    "4x3:1.1/1//1/2.1//1\npattern.html#1x1:1/1\n",
    "<!DOCTYPE pbn><puzzle><!--a--><title>&#88;</title><solution><image><![CDATA[|X.|]]>|.X|</image></solution></puzzle>",
];

pub fn seeds() -> Vec<Vec<u8>> {
    let goal = Board::from_rows(&["##x#", "xxxx", "#xxx"]).unwrap();
    let text = |text: &str| Some(text.to_owned());
    let puzzle = FilePuzzle {
        puzzle: Clues::of(&goal).unwrap(),
        title: text("모서리 \"<&>\""),
        author: text("Zoë"),
        copyright: text("©"),
        license: text("CC0"),
        goal: Some(goal.clone()),
    };
    let written = [write(&puzzle, Format::Non), write(&puzzle, Format::Xml), report(&puzzle, &goal)];
    let texts = written.iter().map(String::as_str).chain(OTHER_LAYOUTS);
    let utf16 = format!("\u{feff}{}", written[0]).encode_utf16().flat_map(u16::to_le_bytes).collect();
    texts.map(Vec::from).chain([utf16]).map(|file| [vec![0], file].concat()).collect()
}

/// A refusal is one line, and what was read can be written and read again.
pub fn check(input: &[u8]) -> bool {
    let Some((&extension, file)) = input.split_first() else { return false };
    let reading = read(file, EXTENSIONS[usize::from(extension) % EXTENSIONS.len()]);
    let puzzles = reading.map_or_else(|error| vec![Err(error)], |reading| reading.puzzles);
    assert!(!puzzles.is_empty());
    for puzzle in &puzzles {
        match puzzle {
            Ok(puzzle) => check_writers(puzzle),
            Err(error) => assert_eq!(error.to_string().lines().count(), 1, "{error}"),
        }
    }
    puzzles.iter().any(Result::is_ok)
}

fn check_writers(puzzle: &FilePuzzle) {
    for format in [Format::Non, Format::Xml] {
        let again = read(write(puzzle, format).as_bytes(), None).unwrap();
        assert_eq!(again.puzzles, [Ok(puzzle.clone())], "{format:?}");
    }
    assert!(!write(puzzle, Format::Page).is_empty());
}
