//! A position as people save it: a row of `.#x` or `.xabc` on each line, or a stuck report from the app.

use std::path::Path;

use anyhow::{bail, ensure};
use jogak_nonogram::{Board, Clues, Mark};
use jogak_nonogram_files::{MAX_BYTES, POSITION_KEY, decode};

use super::puzzle_file::read_bounded;

pub fn open(path: &Path, puzzle: &Clues) -> anyhow::Result<Board> {
    let bytes = read_bounded(path)?;
    ensure!(bytes.len() as u64 <= MAX_BYTES, "the file is too large to be a board");
    let text = decode(&bytes);
    let is_report = text.lines().any(|line| line.starts_with(POSITION_KEY));

    let (width, height) = (puzzle.width(), puzzle.height());
    let palette = *puzzle.palette();
    let symbols = palette.colours().iter().map(|&colour| palette.symbol(Mark::Filled(colour)).to_string());
    let (filled, mut rows) = (Vec::from_iter(symbols).join(" or "), Vec::new());
    for (line, number) in text.lines().zip(1..) {
        let line = if is_report { line.strip_prefix(POSITION_KEY).unwrap_or_default() } else { line };
        let row: String = line.chars().filter(|&symbol| !is_spacing(symbol)).collect();
        if let Some(symbol) = row.chars().find(|&symbol| palette.mark(symbol).is_none()) {
            bail!(
                "line {number}: {symbol:?} is not a cell: write . for unknown, {filled} for filled and x for crossed"
            );
        }
        if !row.is_empty() {
            ensure!(row.len() == width, "line {number}: the row's width is {}, but the puzzle's is {width}", row.len());
            rows.push(row);
        }
    }
    ensure!(rows.len() == height, "the board's height is {}, but the puzzle's is {height}", rows.len());
    Ok(Board::from_rows_in(&rows, palette)?)
}

/// What people and spreadsheets put between cells.
fn is_spacing(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, ',' | ';' | '"' | '|')
}
