//! Puzzles that fit on a line, one to each: Tatham's game ids and links, and puzz.link addresses.

use percent_encoding::percent_decode_str;

use super::{
    palette::Key,
    puzz_link,
    source::{Source, TextLine, check_count},
    tatham,
};
use crate::{Cause, FilePuzzle, ReadError};

pub fn recognises(source: &Source) -> bool {
    let address = source.content().next().map(unescaped);
    address.is_some_and(|address| tatham::recognises(&address) || puzz_link::recognises(&address))
}

pub fn read(source: &Source) -> Result<Vec<Result<FilePuzzle, ReadError>>, ReadError> {
    check_count(source.content().count())?;
    let puzzle = |line: TextLine| {
        let address = unescaped(line);
        let read = if puzz_link::recognises(&address) { puzz_link::read } else { tatham::read };
        let clues = read(&address, line.number)?.ok_or(Cause::NotANonogram.at(line.number))?;
        clues.refuse_cut(source.open_line())?;
        clues.into_puzzle(&Key::plain()).map(FilePuzzle::new)
    };
    Ok(source.content().map(puzzle).collect())
}

/// Browsers and chat apps escape a link's punctuation.
fn unescaped(line: TextLine) -> String {
    percent_decode_str(line.text).decode_utf8_lossy().into()
}
