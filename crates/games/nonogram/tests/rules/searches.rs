//! Puzzles that plain guessing does not decide. Their work is bounded by polls, and not by time.

use std::cell::Cell;

use jogak_nonogram::{Board, Clues, Mark, Verdict, check};
use rand::SeedableRng;
use rand_pcg::Pcg64;

use crate::brute_force::{puzzle_of, random_picture};

fn assert_has_two_solutions(puzzle: &Clues) {
    let polls = Cell::new(0);
    let checked = check(puzzle, true, &|| polls.replace(polls.get() + 1) > 100_000);
    assert_eq!(checked.verdict, Verdict::Multiple);
    assert!(checked.solutions.iter().all(|solution| puzzle.is_won_by(solution)));
    assert_ne!(checked.solutions[0], checked.solutions[1]);
}

#[test]
fn sparse_noise_is_decided() {
    let mut rng = Pcg64::seed_from_u64(10);
    for _ in 0..10 {
        assert_has_two_solutions(&puzzle_of(&random_picture(&mut rng, 25, 25, 0.35)));
    }
}

#[test]
fn noise_at_the_end_of_long_lines_is_decided() {
    let noise = random_picture(&mut Pcg64::seed_from_u64(11), 25, 25, 0.35);
    for width in [100, 256] {
        let picture = Board::from_fn(width, 25, |spot| {
            (spot.col + 25).checked_sub(width).map_or(Mark::Crossed, |col| noise.marks()[spot.row * 25 + col])
        });
        assert_has_two_solutions(&puzzle_of(&picture));
    }
}
