//! Olšák's `.g`: prose, an optional palette, and then the rows and the columns between lines that
//! start with `:`. No size is stated, so a blank line is an empty clue.

use super::{
    clues::WrittenClues,
    palette::Paints,
    section,
    source::{Source, TextLine, check_size},
};
use crate::{Cause, FilePuzzle, ReadError, Warning};

/// The palette's name for the colour of a block with no letter.
const DEFAULT_COLOUR: &str = "1";
const BACKGROUND: &str = "0";

pub fn recognises(source: &Source) -> bool {
    source.lines.iter().filter(|line| is_divider(line)).count() >= 2
}

pub fn read(source: &Source, warnings: &mut Vec<Warning>) -> Result<FilePuzzle, ReadError> {
    let parts: Vec<_> = source.lines.split(is_divider).take(5).collect();
    let preamble = parts.first().copied().unwrap_or_default();
    // A triddler has six groups of clues. Prose that starts with `#t` is not enough to make one.
    if let Some(line) =
        preamble.iter().find(|line| is_directive(line, 't') && (line.text.len() == 2 || parts.len() > 4))
    {
        return Err(Cause::Triangular.at(line.number));
    }
    let (rows, columns) = match parts[..] {
        [_, rows, columns, _, ..] => (rows, columns),
        [_] => return Err(Cause::NoClues.into()),
        _ => return Err(source.cut_off()),
    };
    check_size(columns.len(), rows.len(), preamble.len() + 1)?;

    let mut palette = palette(preamble);
    let clues =
        WrittenClues { rows: section::parse(rows, &mut palette)?, columns: section::parse(columns, &mut palette)? };
    palette.refuse_stray_letter()?;
    clues.into_puzzle(&palette.into_key(warnings)?).map(FilePuzzle::new)
}

fn is_divider(line: &TextLine) -> bool {
    line.text.starts_with(':')
}

/// Only the first letter counts: `#d` and `#declaration` are the same.
fn is_directive(line: &TextLine, letter: char) -> bool {
    line.text.strip_prefix('#').is_some_and(|rest| rest.starts_with([letter, letter.to_ascii_uppercase()]))
}

/// Each entry is `letter:symbol colour comment`, and the symbol may be a space.
fn palette<'a>(preamble: &[TextLine<'a>]) -> Paints<'a> {
    let mut palette = Paints::new(DEFAULT_COLOUR);
    for line in preamble.iter().skip_while(|line| !is_directive(line, 'd')).skip(1) {
        if let Some((letter, rest)) = line.text.split_once(':') {
            let mut after_symbol = rest.chars();
            after_symbol.next();
            let value = after_symbol.as_str().split_whitespace().next().unwrap_or(letter);
            if letter == BACKGROUND { palette.declare_background(value) } else { palette.declare(letter, value, None) }
        }
    }
    palette
}
