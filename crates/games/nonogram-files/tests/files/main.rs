//! Files in, puzzles or refusals out. Most fixtures spell the same small picture.

#![cfg(test)]

mod colours;
mod damage;
mod dialects;
mod pages;
mod refusals;
mod reports;
mod texts;

use jogak_nonogram::{Board, Clues};
use jogak_nonogram_files::{Cause, FilePuzzle, read};

const NON: &str = "width 4\nheight 3\n\nrows\n2,1\n0\n1\n\ncolumns\n1,1\n1\n0\n1\n";
const NIN: &str = "4 3\n2 1\n0\n1\n1 1\n1\n0\n1\n";
const MK: &str = "3 4\r2 1\r0\r1\r#\r1 1\r1\r0\r1\r";
const OLSAK: &str = "rows\n#d\n 0:   white\n 1:*  black\n: rows\n2 1\n\n1\n: columns\n1 1\n1\n0\n1\n: end\nEnjoy.\n";
const TATHAM: &str = "4x3:1.1/1//1/2.1//1\n";
const CWD: &str = "3\n4\n2 1\n0\n1\n\n1 1\n1\n0\n1\n";
const NO_SIZE: &str = "ROWS:\n2 1\n0\n1\nCOLUMNS:\n1 1\n1\n0\n1\n";
const PUZZ_LINK: &str = "https://puzz.link/p?nonogram/4/3/111i1g12h1g\n";
const XML: &str = r#"<?xml version="1.0"?>
<!DOCTYPE pbn SYSTEM "pbn-0.3.dtd">
<puzzleset><puzzle type="grid" defaultcolor="black">
<clues type="columns"><line><count>1</count><count>1</count></line>
<line><count>1</count></line><line/><line><count>1</count></line></clues>
<clues type="rows"><line><count>2</count><count>1</count></line>
<line></line><line><count>1</count></line></clues>
</puzzle></puzzleset>
"#;

fn picture() -> Board {
    Board::from_rows(&["##x#", "xxxx", "#xxx"]).unwrap()
}

fn puzzle() -> Clues {
    Clues::of(&picture()).unwrap()
}

#[track_caller]
fn sheet(bytes: impl AsRef<[u8]>) -> FilePuzzle {
    read(bytes.as_ref(), None).unwrap().puzzles.remove(0).unwrap()
}

#[track_caller]
fn refusal(text: &str) -> (Option<usize>, Cause) {
    let error = read(text.as_bytes(), None).unwrap_err();
    (error.line, error.cause)
}

/// The XML fixture with more inside its puzzle.
fn xml_with(elements: &str) -> String {
    XML.replace("</puzzle>", &format!("{elements}</puzzle>"))
}
