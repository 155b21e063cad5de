//! `.nin` and `.mk`, which both start with a size. `.nin` gives the width first. `.mk` gives the
//! height first, and has a `#` between its rows and its columns.

use super::{
    clues::WrittenClues,
    palette::Palette,
    section,
    source::{Source, TextLine, check_size, is_digits, number},
};
use crate::{Cause, FilePuzzle, ReadError, Warning};

type Lines<'a> = Vec<TextLine<'a>>;

pub fn recognises(source: &Source) -> bool {
    header(source).is_some()
}

pub fn read(source: &Source, warnings: &mut Vec<Warning>) -> Result<FilePuzzle, ReadError> {
    let (line, [first, second]) =
        header(source).ok_or_else(|| Cause::malformed("the file does not start with the puzzle's size").at(1))?;
    let (first, second) = (number(first, line)?, number(second, line)?);
    let body: Lines =
        source.lines[line..].iter().copied().filter(|line| line.text == "#" || !line.is_comment()).collect();

    let divider = body.iter().position(|line| line.text == "#");
    let (width, height) = if divider.is_some() { (second, first) } else { (first, second) };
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
            let (mut rows, extra) = take(&body, height + width).ok_or_else(|| source.cut_off())?;
            let columns = rows.split_off(height);
            (rows, columns, extra)
        }
    };

    let mut palette = Palette::new("black");
    let clues =
        WrittenClues { rows: section::parse(&rows, &mut palette)?, columns: section::parse(&columns, &mut palette)? };
    palette.refuse_stray_letter()?;
    palette.require_plain()?;
    clues.refuse_cut(source.open_line())?;
    clues.refuse_doubtful_blanks()?;
    if let Some(line) = extra.first().map(|line| line.number) {
        // One line too many among the clues would shift all that follow it.
        if !clues.is_balanced() {
            return Err(Cause::ClueCount { rows: false, found: width + extra.len(), expected: width }.at(line));
        }
        warnings.push(Warning::ExtraLines { line });
    }
    clues.into_puzzle().map(FilePuzzle::new)
}

/// The first line's number and its two words, if both are numbers.
fn header<'a>(source: &Source<'a>) -> Option<(usize, [&'a str; 2])> {
    let line = source.content().next()?;
    let sides: [&str; 2] = line.words().take(3).collect::<Vec<_>>().try_into().ok()?;
    sides.into_iter().all(is_digits).then_some((line.number, sides))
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
