//! Addresses of puzz.link and its mirrors: `…?nonogram/W/H/` and then the squares in which the clues are printed.
//!
//! A line of `n` cells has `n / 2` squares, rounded up, and they are listed from the grid outwards, columns first.
//! A square is a hexadecimal digit, or `-` and two of them. The letters `g` to `z` stand for 1 to 20 empty squares.

use super::{
    clues::{WrittenClue, WrittenClues},
    source::{check_size, not_a_number, number},
};
use crate::{Cause, ReadError};

pub fn recognises(address: &str) -> bool {
    parts(address).is_some()
}

pub fn read(address: &str, line: usize) -> Result<Option<WrittenClues>, ReadError> {
    let Some(mut parts) = parts(address) else { return Ok(None) };
    let mut next = || parts.next().ok_or(Cause::CutOff.at(line));
    let (width, height): (usize, usize) = (number(next()?, line)?, number(next()?, line)?);
    check_size(width, height, line)?;
    let (of_a_column, of_a_row) = (height.div_ceil(2), width.div_ceil(2));
    let squares = squares(next()?, width * of_a_column + height * of_a_row, line)?;
    let clues = |squares: &[u16], each: usize| {
        let blocks = |squares: &[u16]| squares.iter().rev().copied().filter(|&block| block > 0).collect();
        squares.chunks(each).map(|squares| WrittenClue::plain(line, blocks(squares))).collect()
    };
    let (columns, rows) = squares.split_at(width * of_a_column);
    Ok(Some(WrittenClues { rows: clues(rows, of_a_row), columns: clues(columns, of_a_column) }))
}

fn parts(address: &str) -> Option<impl Iterator<Item = &str>> {
    let mut parts = address.split_once('?')?.1.split(['/', '&', '#']);
    matches!(parts.next()?, "nonogram" | "nonogram_edit").then_some(parts)
}

/// The first `count`, with 0 for an empty one.
fn squares(mut text: &str, count: usize, line: usize) -> Result<Vec<u16>, ReadError> {
    let mut squares = Vec::with_capacity(count);
    while squares.len() < count {
        let (skipped, digits) = match text.bytes().next().ok_or(Cause::CutOff.at(line))? {
            b'.' => return Err(Cause::Blotted.at(line)),
            letter @ b'g'..=b'z' => {
                squares.resize(squares.len() + usize::from(letter - b'f'), 0);
                text = &text[1..];
                continue;
            }
            b'-' => (1, 2),
            b'+' => (1, 3),
            _ => (0, 1),
        };
        let (written, rest) = text.split_at_checked(skipped + digits).ok_or(Cause::CutOff.at(line))?;
        squares.push(u16::from_str_radix(&written[skipped..], 16).map_err(|_| not_a_number(written, line))?);
        text = rest;
    }
    squares.truncate(count);
    Ok(squares)
}
