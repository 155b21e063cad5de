//! A run of lines with a clue on each, as all the plain formats have.

use super::{
    clues::WrittenClue,
    palette::Paints,
    source::{TextLine, is_digits, not_a_number, number},
};
use crate::{Cause, ReadError};

/// The `expected` lines that are clues, if there are that many. Blank lines are spacing in some
/// dialects and empty clues in others, so the count decides.
pub fn select<'a>(lines: &[TextLine<'a>], expected: usize) -> Option<Vec<TextLine<'a>>> {
    if written(lines) == expected {
        return Some(lines.iter().copied().filter(|line| !line.is_blank()).collect());
    }
    let (clues, rest) = lines.split_at_checked(expected)?;
    (written(rest) == 0).then(|| clues.to_vec())
}

/// How many clues there are, in a file that does not say. A blank line between two is an empty clue, unless there is
/// one between every two.
pub fn count(lines: &[TextLine]) -> usize {
    let lines = trimmed(lines);
    let is_spaced = written(lines) > 2 && lines.windows(2).all(|pair| written(pair) < 2);
    if is_spaced { written(lines) } else { lines.len() }
}

/// Without the blank lines at either end.
pub fn trimmed<'a, 'b>(lines: &'b [TextLine<'a>]) -> &'b [TextLine<'a>] {
    let end = lines.iter().rposition(|line| !line.is_blank()).map_or(0, |last| last + 1);
    &lines[lines.iter().position(|line| !line.is_blank()).unwrap_or(0)..end]
}

/// How many of the lines are not blank.
pub fn written(lines: &[TextLine]) -> usize {
    lines.iter().filter(|line| !line.is_blank()).count()
}

pub fn parse<'a>(lines: &[TextLine<'a>], palette: &mut Paints<'a>) -> Result<Vec<WrittenClue>, ReadError> {
    lines.iter().map(|&line| clue(line, palette)).collect()
}

/// A colour is a letter after a number (`3a`), or a name that holds for the rest of the line (`red 3 1`).
fn clue<'a>(line: TextLine<'a>, palette: &mut Paints<'a>) -> Result<WrittenClue, ReadError> {
    let (mut blocks, mut paints) = (Vec::new(), Vec::new());
    let mut named = None;
    for word in line.words() {
        if !is_digits(word) && palette.declares(word) {
            named = Some(word);
            continue;
        }
        if word.starts_with('?') {
            return Err(Cause::Blotted.at(line.number));
        }
        let (digits, letter) = word.split_at(word.find(|symbol: char| !symbol.is_ascii_digit()).unwrap_or(word.len()));
        let is_colour = palette.declares(letter) || matches!(letter.as_bytes(), [b'a'..=b'z' | b'A'..=b'Z']);
        if digits.is_empty() || !(letter.is_empty() || is_colour) {
            return Err(not_a_number(word, line.number));
        }
        let block = number(digits, line.number)?;
        paints.push(if block > 0 {
            palette.paint(is_colour.then_some(letter).or(named), word, line.number)
        } else {
            0
        });
        blocks.push(block);
    }
    Ok(WrittenClue { line: line.number, blocks, paints })
}
