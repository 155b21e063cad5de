//! Of many tracings, takes the truest that line logic solves.

use anyhow::{Context, Result};
use jogak_nonogram::{Board, Clues, propagate};

/// A cell unlike all its neighbours reads as dirt, so it costs this share of a wrong cell.
pub const SPECK: f64 = 0.4;
/// How much further from the picture than the truest tracing a solvable one may be.
const TOLERANCE: f64 = 1.2;

pub struct Tracing {
    pub solution: Board,
    /// The area, in pixels, where it differs from the picture.
    pub error: f64,
}

/// Those with at most `cells` a side that are nearly as true as the truest, which comes first.
pub fn faithful(tracings: impl Iterator<Item = Tracing>, cells: usize) -> Result<impl Iterator<Item = Board>> {
    let mut tracings = Vec::from_iter(tracings.filter(|one| one.solution.width().max(one.solution.height()) <= cells));
    tracings.sort_by(|a, b| a.error.total_cmp(&b.error));
    let least = tracings.first().with_context(|| format!("too little of the icon shows at {cells} cells"))?.error;
    Ok(tracings.into_iter().take_while(move |one| one.error <= least * TOLERANCE).map(|one| one.solution))
}

pub fn first_solvable<T>(mut choices: impl Iterator<Item = T>, solution: impl Fn(&T) -> &Board) -> Result<T> {
    choices.find(|choice| is_line_solvable(solution(choice))).context("line logic solves no faithful tracing")
}

fn is_line_solvable(solution: &Board) -> bool {
    Clues::of(solution).ok().and_then(|clues| propagate(&clues)).is_some_and(|end| end.board == *solution)
}
