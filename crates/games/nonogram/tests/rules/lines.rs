use std::collections::HashSet;

use jogak_nonogram::{
    Block, Colour, LineStatus,
    Mark::{self, Crossed, Unknown},
    line_status, solve_line,
};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use crate::brute_force::{agreed, all_lines, clue_of, placements};

const WORD_EDGES: [usize; 17] = [30, 31, 32, 33, 62, 63, 64, 65, 126, 127, 128, 129, 191, 192, 193, 255, 256];

fn check(clue: &[Block], marks: &[Mark]) {
    assert_eq!(solve_line(clue, marks), agreed(clue, marks), "{clue:?} in {marks:?}");

    let ways = placements(clue, marks);
    let tied = |block: usize| {
        ways.first().is_some_and(|first| {
            ways.iter().all(|way| way[block] == first[block])
                && marks[first[block].into()..][..clue[block].cells()].iter().all(|mark| mark.is_filled())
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
        let clues: HashSet<_> =
            all_lines(length + 1, &[Mark::BLACK, Crossed]).iter().map(|line| clue_of(line)).collect();
        for marks in all_lines(length, &[Unknown, Mark::BLACK, Crossed]) {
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
            let mark = if rng.random() { Mark::BLACK } else { Crossed };
            marks.extend(vec![mark; rng.random_range(1..=longest_run)]);
        }
        marks.truncate(length);
        let clue = clue_of(&marks);
        // Only this word's own edges: each opening multiplies the placements that brute force lists.
        for edge in (0..=length + 5).step_by(if length < 40 { 32 } else { 64 }) {
            marks[edge.saturating_sub(6)..length.min(edge + 4)].fill(Unknown);
        }
        check(&clue, &marks);
        marks[rng.random_range(0..length)] = Mark::BLACK;
        check(&clue, &marks);
    }
}

#[test]
fn the_longest_blocks_gaps_and_clues_fit_every_word() {
    for length in WORD_EDGES {
        let (blank, cells) = (vec![Unknown; length], length as u16);
        for clue in [&[][..], &[1], &[cells], &[cells + 1], &[cells / 2 + 1], &[cells / 2, cells / 3]] {
            check(&Vec::from_iter(clue.iter().copied().map(Block::plain)), &blank);
        }
        let most = length.div_ceil(2);
        let alternating = (0..length).map(|cell| if cell % 2 == 0 { Mark::BLACK } else { Crossed }).collect();
        assert_eq!(
            solve_line(&vec![Block::plain(1); most], &blank),
            Some(if length % 2 == 1 { alternating } else { blank.clone() })
        );
        assert_eq!(solve_line(&vec![Block::plain(1); most + 1], &blank), None);
        assert_eq!(solve_line(&[Block::plain(u16::MAX)], &blank), None);
    }
}

#[test]
fn every_short_line_in_colour_agrees_with_brute_force() {
    for (colours, longest) in [(2, 5), (3, 4)] {
        let filled = Vec::from_iter(Colour::ALL[..colours].iter().copied().map(Mark::Filled));
        for length in 0..=longest {
            let lines = all_lines(length + 1, &[&filled[..], &[Crossed]].concat());
            let clues: HashSet<_> = lines.iter().map(|line| clue_of(line)).collect();
            for marks in all_lines(length, &[&filled[..], &[Crossed, Unknown]].concat()) {
                clues.iter().for_each(|clue| check(clue, &marks));
            }
        }
    }
}

#[test]
fn long_lines_in_every_colour_agree_with_brute_force() {
    let mut rng = Pcg64::seed_from_u64(12);
    for length in WORD_EDGES.repeat(8) {
        let (longest_run, mut marks) = ([length / 16, 30, 90][rng.random_range(0..3)], Vec::new());
        while marks.len() < length {
            let mark = Colour::ALL.get(rng.random_range(0..16)).copied().map_or(Crossed, Mark::Filled);
            marks.extend(vec![mark; rng.random_range(1..=longest_run)]);
        }
        marks.truncate(length);
        let (clue, opening) = (clue_of(&marks), rng.random_range(0..length));
        marks[opening.saturating_sub(6)..length.min(opening + 6)].fill(Unknown);
        marks[length - 5..].fill(Unknown);
        check(&clue, &marks);
        marks[rng.random_range(0..length)] = Mark::Filled(Colour::L);
        check(&clue, &marks);
    }
    for length in WORD_EDGES {
        let stripes = Vec::from_iter((0..length).map(|cell| Mark::Filled(Colour::ALL[cell % 2])));
        assert_eq!(solve_line(&clue_of(&stripes), &vec![Unknown; length]), Some(stripes));
        let whole = Block { length: length as u16, colour: Colour::B };
        check(&[whole], &vec![Unknown; length]);
        assert_eq!(solve_line(&[Block { length: u16::MAX, ..whole }], &vec![Unknown; length]), None);
    }
}
