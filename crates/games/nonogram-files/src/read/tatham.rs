//! Game ids of Simon Tatham's Pattern, one a line: `WxH:` and then the clues, columns first.

use super::{
    clues::{WrittenClue, WrittenClues},
    source::{Source, TextLine, check_count, check_size, is_digits, number},
};
use crate::{Cause, FilePuzzle, ReadError};

pub fn recognises(source: &Source) -> bool {
    source.content().next().and_then(split).is_some()
}

pub fn read(source: &Source) -> Result<Vec<Result<FilePuzzle, ReadError>>, ReadError> {
    check_count(source.content().count())?;
    Ok(source.content().map(|line| game(line, source.open_line())).collect())
}

/// The width, the height and the rest, which starts with `:` before clues or `#` before a seed.
fn split(line: TextLine<'_>) -> Option<(&str, &str, &str)> {
    let id = line.text.split_once(".html#").map_or(line.text, |(_, id)| id);
    let (size, rest) = id.split_at(id.find([':', '#'])?);
    let (width, height) = size.split_once(['x', 'X'])?;
    (is_digits(width) && is_digits(height)).then_some((width, height, rest))
}

fn game(text: TextLine, open_line: Option<usize>) -> Result<FilePuzzle, ReadError> {
    let line = text.number;
    let (width, height, rest) = split(text).ok_or(Cause::NotANonogram.at(line))?;
    let (width, height) = (number(width, line)?, number(height, line)?);
    check_size(width, height, line)?;
    let description = rest.strip_prefix(':').ok_or(Cause::NoClues.at(line))?;
    if description.split_once(',').is_some_and(|(_, given)| given.starts_with(char::is_alphabetic)) {
        return Err(Cause::malformed("this puzzle starts with cells given, and Jogak's start empty").at(line));
    }

    let found = description.split('/').count();
    if found < width + height {
        return Err(Cause::CutOff.at(line));
    }
    if found > width + height {
        return Err(Cause::ClueCount { rows: true, found: found - width, expected: height }.at(line));
    }
    let mut columns = description.split('/').map(|text| clue(text, line)).collect::<Result<Vec<_>, _>>()?;
    let clues = WrittenClues { rows: columns.split_off(width), columns };
    clues.refuse_cut(open_line)?;
    clues.into_puzzle().map(FilePuzzle::new)
}

fn clue(text: &str, line: usize) -> Result<WrittenClue, ReadError> {
    let blocks = text.trim().split_terminator('.').map(|word| number(word, line)).collect::<Result<_, _>>()?;
    Ok(WrittenClue { line, blocks })
}
