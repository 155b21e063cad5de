//! What ten times the cells cost.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use jogak_nonogram::{Advice, Board, Clues, Mark, Tutor, check, propagate};
use rand::SeedableRng;
use rand_pcg::Pcg64;

use crate::{clock, hints, table};

/// From the usual size, and up to nearly the largest.
const SIDES: [[usize; 2]; 2] = [[40, 126], [80, 253]];

const PICTURES: u64 = 21;

/// Dense enough for line logic to get far at every size.
const DENSITY: f64 = 0.8;

type Job = fn(&Board, &Clues) -> Result<Duration>;

pub fn measure() -> Result<()> {
    let jobs: [(&str, Job); 3] = [
        ("line hint", hint_half_way),
        ("line logic", |_, puzzle| Ok(clock::timed(|| propagate(puzzle)).1)),
        ("uniqueness", |_, puzzle| Ok(clock::timed(|| check(puzzle, true, &|| false)).1)),
    ];
    for (name, job) in jobs {
        for [small, large] in SIDES {
            let ((time, heap), (large_time, large_heap)) = (cost(job, small)?, cost(job, large)?);
            let result = format!(
                "{} to {} (×{:.1}), heap {} kB to {} kB (×{:.1})",
                table::time(time),
                table::time(large_time),
                large_time.div_duration_f64(time),
                heap / 1000,
                large_heap / 1000,
                large_heap as f64 / heap as f64,
            );
            table::row(&format!("{name}, from {small}×{small} to {large}×{large}"), "Jogak", &result);
        }
    }
    for side in SIDES.concat() {
        table::row(&format!("the job of line logic at {side}×{side}"), "", &job_size(side)?);
    }
    Ok(())
}

fn job_size(side: usize) -> Result<String> {
    let (mut solves, mut blocks) = (0, 0);
    for picture in pictures(side) {
        let puzzle = Clues::of(&picture)?;
        solves += u64::from(propagate(&puzzle).context("a picture breaks its own clues")?.work);
        blocks += puzzle.lines().map(|line| puzzle.clue(line).len() as u64).sum::<u64>();
    }
    Ok(format!("{} line solves, of {} blocks each", solves / PICTURES, blocks / PICTURES / (2 * side as u64)))
}

fn pictures(side: usize) -> impl Iterator<Item = Board> {
    (0..PICTURES).map(move |seed| hints::noise(&mut Pcg64::seed_from_u64(seed), side, DENSITY))
}

/// With the upper half of the board done.
fn hint_half_way(picture: &Board, puzzle: &Clues) -> Result<Duration> {
    let side = picture.width();
    let board = Board::from_fn(side, side, |spot| if spot.row < side / 2 { picture[spot] } else { Mark::Unknown });
    let mut tutor = Tutor::new(puzzle.clone(), Some(picture.clone()));
    let (advice, time) = clock::timed(|| tutor.advise(&board, false, &|| false));
    ensure!(matches!(advice?, Advice::Hint(_)), "the position has no hint");
    Ok(time)
}

/// The median time, and the most bytes on the heap.
fn cost(job: Job, side: usize) -> Result<(Duration, u64)> {
    let (mut times, mut heap) = (Vec::new(), 0);
    for picture in pictures(side) {
        let puzzle = Clues::of(&picture)?;
        let mut time = Ok(Duration::ZERO);
        heap = heap.max(allocation_counter::measure(|| time = job(&picture, &puzzle)).bytes_max);
        times.push(time?);
    }
    Ok((table::percentile(&times, 50), heap))
}
