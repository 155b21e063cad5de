//! Tells a file's format and hands it to the reader of that format.

mod addresses;
mod clues;
mod element;
mod goal;
mod image;
mod non;
mod non_keys;
mod olsak;
mod palette;
mod puzz_link;
mod section;
mod sized;
mod source;
mod tatham;
mod webpbn;

use crate::{Cause, FilePuzzle, ReadError, Warning, decode};
use source::Source;

const MAX_MEGABYTES: u64 = 4;

/// The largest file that [`read`] takes.
pub const MAX_BYTES: u64 = MAX_MEGABYTES << 20;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Reading {
    /// Never empty. In a set each puzzle is read or refused on its own; a file whose only puzzle
    /// is refused gives that error and no `Reading`.
    pub puzzles: Vec<Result<FilePuzzle, ReadError>>,
    pub warnings: Vec<Warning>,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Non,
    Olsak,
    Sized,
    Addresses,
    Webpbn,
}

/// Reads a file of any known format. The extension, without its dot, counts only where the content
/// does not tell.
pub fn read(bytes: &[u8], extension: Option<&str>) -> Result<Reading, ReadError> {
    if bytes.len() as u64 > MAX_BYTES {
        return Err(Cause::TooLarge { megabytes: MAX_MEGABYTES }.into());
    }
    let text = decode(bytes);
    if text.trim().is_empty() {
        return Err(Cause::Empty.into());
    }
    if text.trim_end_matches('\0').contains('\0') {
        return Err(Cause::NotANonogram.into());
    }
    let source = Source::new(text.trim_end_matches('\0'));
    let mut warnings = Vec::new();
    let named = extension.and_then(by_extension);
    let puzzles = match by_content(&source).or(named).ok_or(Cause::NotANonogram)? {
        Kind::Non => vec![non::read(&source, &mut warnings)],
        Kind::Olsak => vec![olsak::read(&source, &mut warnings)],
        Kind::Sized => vec![sized::read(&source, named == Some(Kind::Sized), &mut warnings)],
        Kind::Addresses => addresses::read(&source)?,
        Kind::Webpbn => webpbn::read(source.text, &mut warnings)?,
    };
    match &puzzles[..] {
        [] => Err(Cause::NoClues.into()),
        [Err(error)] => Err(error.clone()),
        _ => Ok(Reading { puzzles, warnings }),
    }
}

/// Olšák's free prose can look like the start of any other plain format, so it is tried before them.
fn by_content(source: &Source) -> Option<Kind> {
    if webpbn::recognises(source) {
        Some(Kind::Webpbn)
    } else if olsak::recognises(source) {
        Some(Kind::Olsak)
    } else if non_keys::recognises(source) {
        Some(Kind::Non)
    } else if addresses::recognises(source) {
        Some(Kind::Addresses)
    } else {
        sized::recognises(source).then_some(Kind::Sized)
    }
}

fn by_extension(extension: &str) -> Option<Kind> {
    match extension.to_ascii_lowercase().as_str() {
        "non" => Some(Kind::Non),
        "g" => Some(Kind::Olsak),
        "nin" | "mk" | "cwd" => Some(Kind::Sized),
        "xml" | "pbn" | "xpbn" => Some(Kind::Webpbn),
        _ => None,
    }
}
