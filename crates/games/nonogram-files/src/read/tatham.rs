//! Game ids of Simon Tatham's Pattern, bare or in a link: `WxH:` and then the clues, columns first.

use super::{
    clues::{WrittenClue, WrittenClues},
    source::{check_size, is_digits, number},
};
use crate::{Cause, ReadError};

pub fn recognises(address: &str) -> bool {
    split(address).is_some()
}

pub fn read(address: &str, line: usize) -> Result<Option<WrittenClues>, ReadError> {
    let Some((width, height, rest)) = split(address) else { return Ok(None) };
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
    Ok(Some(WrittenClues { rows: columns.split_off(width), columns }))
}

/// The width, the height and the rest, which starts with `:` before clues or `#` before a seed.
fn split(address: &str) -> Option<(&str, &str, &str)> {
    let id = address.split_once(".html#").map_or(address, |(_, id)| id);
    let (size, rest) = id.split_at(id.find([':', '#'])?);
    let (width, height) = size.split_once(['x', 'X'])?;
    (is_digits(width) && is_digits(height)).then_some((width, height, rest))
}

fn clue(text: &str, line: usize) -> Result<WrittenClue, ReadError> {
    let blocks = text.trim().split_terminator('.').map(|word| number(word, line)).collect::<Result<_, _>>()?;
    Ok(WrittenClue::plain(line, blocks))
}
