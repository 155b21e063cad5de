//! Boards drawn in text.

use jogak_nonogram::{Board, Mark, Palette, Spot};

const COLUMNS: usize = 100;

pub fn solution(board: &Board) -> String {
    let palette = board.palette();
    let key = palette.colours().iter().map(|&colour| format!("{} {}", colour.letter(), palette.rgb(colour)));
    let key = if palette.is_plain() { String::new() } else { format!("\n  {}", Vec::from_iter(key).join(", ")) };
    draw(board, &[&|spot| ink(board, spot)]) + &key
}

/// As `#rrggbb`, in the order of their letters. Black and white has none.
pub fn colours(palette: &Palette) -> Vec<String> {
    palette.colours().iter().filter(|_| !palette.is_plain()).map(|&colour| palette.rgb(colour).to_string()).collect()
}

/// Both solutions, and then a map of where they differ.
pub fn comparison(first: &Board, second: &Board) -> String {
    let difference = |spot| if ink(first, spot) == ink(second, spot) { '.' } else { '?' };
    draw(first, &[&|spot| ink(first, spot), &|spot| ink(second, spot), &difference])
}

pub fn differences(first: &Board, second: &Board) -> Vec<Spot> {
    first.spots().filter(|&spot| ink(first, spot) != ink(second, spot)).collect()
}

/// A position, with an arrow beside each row and below each column that holds a changed cell.
pub fn position(board: &Board, changed: &[Spot]) -> String {
    let mut lines = board.to_rows();
    for (row, line) in lines.iter_mut().enumerate() {
        if changed.iter().any(|spot| spot.row == row) {
            *line += " <";
        }
    }
    if let Some(last) = changed.iter().map(|spot| spot.col).max() {
        lines.push((0..=last).map(|col| if changed.iter().any(|spot| spot.col == col) { '^' } else { ' ' }).collect());
    }
    indented(lines)
}

/// Counted from 1, as people do.
pub fn name(spot: Spot) -> String {
    format!("row {}, column {}", spot.row + 1, spot.col + 1)
}

/// Crosses would hide the picture.
fn ink(board: &Board, spot: Spot) -> char {
    board.palette().symbol(if board[spot].is_filled() { board[spot] } else { Mark::Unknown })
}

/// Panels the size of `board`, side by side where they fit and otherwise one below the other.
fn draw(board: &Board, panels: &[&dyn Fn(Spot) -> char]) -> String {
    let across = if (board.width() + 3) * panels.len() <= COLUMNS { panels.len() } else { 1 };
    let bands = panels.chunks(across).map(|band| {
        indented((0..board.height()).map(|row| {
            let strips = band.iter().map(|panel| (0..board.width()).map(|col| panel(Spot { row, col })).collect());
            strips.collect::<Vec<String>>().join("   ")
        }))
    });
    bands.collect::<Vec<_>>().join("\n\n")
}

fn indented(lines: impl IntoIterator<Item = String>) -> String {
    lines.into_iter().map(|line| format!("  {line}")).collect::<Vec<_>>().join("\n")
}
