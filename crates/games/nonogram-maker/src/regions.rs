use std::ops::Range;

use crate::plane::Plane;

/// The indices of each connected set of points that equal `value`. Points that touch by a corner
/// are connected, as they are to the eye in a slanted line.
pub fn regions(mask: &Plane<bool>, value: bool) -> Vec<Vec<usize>> {
    let width = mask.width();
    let mut unvisited = mask.map(|other| other == value);
    let mut regions = Vec::new();
    for start in 0..mask.len() {
        if !unvisited[start] {
            continue;
        }
        let (mut region, mut runs) = (Vec::new(), vec![take_run(&mut unvisited, start)]);
        while let Some(run) = runs.pop() {
            let (y, left) = (run.start / width, run.start % width);
            let touched = left.saturating_sub(1)..width.min(left + run.len() + 1);
            for row in [y.checked_sub(1), Some(y + 1).filter(|&row| row < mask.height())].into_iter().flatten() {
                let around = row * width + touched.start..row * width + touched.end;
                while let Some(offset) = unvisited[around.clone()].iter().position(|&is_unvisited| is_unvisited) {
                    runs.push(take_run(&mut unvisited, around.start + offset));
                }
            }
            region.extend(run);
        }
        regions.push(region);
    }
    regions
}

/// Turns over each region of `value` that `is_speck`.
pub fn remove_specks(mask: &mut Plane<bool>, value: bool, is_speck: impl Fn(&[usize]) -> bool) {
    for at in regions(mask, value).into_iter().filter(|region| is_speck(region)).flatten() {
        mask[at] = !value;
    }
}

/// Clears the set points that are in a row with the one `at`, and gives their indices.
fn take_run(unvisited: &mut Plane<bool>, at: usize) -> Range<usize> {
    let row = at - at % unvisited.width();
    let before = unvisited[row..at].iter().rev().take_while(|&&is_set| is_set).count();
    let after = unvisited[at..row + unvisited.width()].iter().take_while(|&&is_set| is_set).count();
    unvisited[at - before..at + after].fill(false);
    at - before..at + after
}
