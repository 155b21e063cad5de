use std::collections::BTreeSet;

use jogak_nonogram::{
    LineStatus,
    Mark::{self, Crossed, Filled, Unknown},
    line_status, solve_line,
};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use crate::brute_force::{agreed, all_lines, clue_of, placements};

const WORD_EDGES: [usize; 17] = [30, 31, 32, 33, 62, 63, 64, 65, 126, 127, 128, 129, 191, 192, 193, 255, 256];

fn check(clue: &[u16], marks: &[Mark]) {
    assert_eq!(solve_line(clue, marks), agreed(clue, marks), "{clue:?} in {marks:?}");

    let ways = placements(clue, marks);
    let tied = |block: usize| {
        ways.first().is_some_and(|first| {
            ways.iter().all(|way| way[block] == first[block])
                && marks[first[block].into()..][..clue[block].into()].iter().all(|&mark| mark == Filled)
        })
    };
    let tied = (0..clue.len()).map(tied).collect();
    let status = LineStatus { broken: ways.is_empty(), finished: clue_of(marks) == clue, tied };
    assert_eq!(line_status(clue, marks), status, "{clue:?} in {marks:?}");
}

#[test]
fn every_short_line_agrees_with_brute_force() {
    for length in 0..=8 {
        // From a longer line, so that some clues do not fit.
        let clues: BTreeSet<_> = all_lines(length + 1, &[Filled, Crossed]).iter().map(|line| clue_of(line)).collect();
        for marks in all_lines(length, &[Unknown, Filled, Crossed]) {
            clues.iter().for_each(|clue| check(clue, &marks));
        }
    }
}

#[test]
fn lines_across_word_boundaries_agree_with_brute_force() {
    let mut rng = Pcg64::seed_from_u64(1);
    for length in WORD_EDGES.repeat(40) {
        let longest_run = [3, 12, 90][rng.random_range(0..3)];
        let mut marks = Vec::new();
        while marks.len() < length {
            let mark = if rng.random() { Filled } else { Crossed };
            marks.extend(vec![mark; rng.random_range(1..=longest_run)]);
        }
        marks.truncate(length);
        let clue = clue_of(&marks);
        // Only this word's own edges: each opening multiplies the placements that brute force lists.
        for edge in (0..=length + 5).step_by(if length < 40 { 32 } else { 64 }) {
            marks[edge.saturating_sub(6)..length.min(edge + 4)].fill(Unknown);
        }
        check(&clue, &marks);
        marks[rng.random_range(0..length)] = Filled;
        check(&clue, &marks);
    }
}

#[test]
fn the_longest_blocks_gaps_and_clues_fit_every_word() {
    for length in WORD_EDGES {
        let (blank, cells) = (vec![Unknown; length], length as u16);
        for clue in [&[][..], &[1], &[cells], &[cells + 1], &[cells / 2 + 1], &[cells / 2, cells / 3]] {
            check(clue, &blank);
        }
        let most = length.div_ceil(2);
        let alternating = (0..length).map(|cell| if cell % 2 == 0 { Filled } else { Crossed }).collect();
        assert_eq!(solve_line(&vec![1; most], &blank), Some(if length % 2 == 1 { alternating } else { blank.clone() }));
        assert_eq!(solve_line(&vec![1; most + 1], &blank), None);
        assert_eq!(solve_line(&[u16::MAX], &blank), None);
    }
}
