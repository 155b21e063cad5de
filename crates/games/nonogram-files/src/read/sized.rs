//! The formats that start with a size and go on to the rows and the columns.
//!
//! | | size | between rows and columns |
//! | --- | --- | --- |
//! | `.nin` | `width height` | nothing |
//! | `.mk` | `height width` | `#` |
//! | `.cwd` | the height, and the width on the next line | a blank line |

use super::{
    clues::WrittenClues,
    palette::Paints,
    section,
    source::{Source, TextLine, check_size, is_digits, number},
};
use crate::{Cause, FilePuzzle, ReadError, Warning};

type Lines<'a> = Vec<TextLine<'a>>;

struct Header<'a> {
    /// Its last.
    line: usize,
    sides: [&'a str; 2],
    is_on_two_lines: bool,
}

pub fn recognises(source: &Source) -> bool {
    header(source).is_some()
}

/// `is_named` if the file has the extension of one of these formats.
pub fn read(source: &Source, is_named: bool, warnings: &mut Vec<Warning>) -> Result<FilePuzzle, ReadError> {
    let Header { line, sides: [first, second], is_on_two_lines } =
        header(source).ok_or_else(|| Cause::malformed("the file does not start with the puzzle's size").at(1))?;
    let (first, second) = (number(first, line)?, number(second, line)?);
    let mut body: Lines =
        source.lines[line..].iter().copied().filter(|line| line.text == "#" || !line.is_comment()).collect();
    let divider = body.iter().position(|line| line.text == "#");
    let is_nin = divider.is_none() && !is_on_two_lines;
    let (width, height) = if is_nin { (first, second) } else { (second, first) };
    check_size(width, height, line)?;

    let (rows, columns, extra) = match divider {
        Some(divider) => {
            let rows = section::select(&body[..divider], height).ok_or_else(|| {
                let found = section::written(&body[..divider]);
                Cause::ClueCount { rows: true, found, expected: height }.at(body[divider].number)
            })?;
            let (columns, extra) = take(&body[divider + 1..], width).ok_or_else(|| source.cut_off())?;
            (rows, columns, extra)
        }
        None => {
            if is_on_two_lines && body.get(height).is_some_and(|line| line.is_blank()) {
                body.remove(height);
            }
            let (mut rows, extra) = take(&body, height + width).ok_or_else(|| source.cut_off())?;
            let columns = rows.split_off(height);
            (rows, columns, extra)
        }
    };

    let mut palette = Paints::new("black");
    let clues =
        WrittenClues { rows: section::parse(&rows, &mut palette)?, columns: section::parse(&columns, &mut palette)? };
    palette.refuse_stray_letter()?;
    let key = palette.into_key(warnings)?;
    // Other programs write the same bare numbers with the columns first.
    let is_in_doubt = is_nin && !is_named;
    if is_in_doubt && width != height && !clues.is_balanced() && clues.balances_after(width) {
        return Err(Cause::UnknownOrder.into());
    }
    clues.refuse_cut(source.open_line())?;
    clues.refuse_doubtful_blanks()?;
    if let Some(line) = extra.first().map(|line| line.number) {
        // One line too many among the clues would shift all that follow it.
        if !clues.is_balanced() {
            return Err(Cause::ClueCount { rows: false, found: width + extra.len(), expected: width }.at(line));
        }
        warnings.push(Warning::ExtraLines { line });
    }
    let puzzle = clues.into_puzzle(&key)?;
    if is_in_doubt && width == height && puzzle.rows() != puzzle.columns() {
        return Err(Cause::UnknownOrder.into());
    }
    Ok(FilePuzzle::new(puzzle))
}

/// Two numbers on the first line, or one on each of the first two.
fn header<'a>(source: &Source<'a>) -> Option<Header<'a>> {
    let mut lines = source.content().map(|line| (line.number, line.words().take(3).collect::<Vec<_>>()));
    let header = match lines.next()? {
        (line, words) if words.len() == 2 => Header { line, sides: [words[0], words[1]], is_on_two_lines: false },
        (_, height) => {
            let (line, width) = lines.next()?;
            Header { line, sides: [height, width].concat().try_into().ok()?, is_on_two_lines: true }
        }
    };
    header.sides.into_iter().all(is_digits).then_some(header)
}

/// The first `count` clues, and the lines with text that are left over.
fn take<'a>(lines: &[TextLine<'a>], count: usize) -> Option<(Lines<'a>, Lines<'a>)> {
    if let Some(clues) = section::select(lines, count) {
        return Some((clues, Vec::new()));
    }
    let mut clues: Lines = lines.iter().copied().filter(|line| !line.is_blank()).collect();
    let extra = (clues.len() > count).then(|| clues.split_off(count))?;
    Some((clues, extra))
}
