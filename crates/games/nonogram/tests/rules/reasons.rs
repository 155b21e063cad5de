use std::collections::BTreeSet;

use jogak_nonogram::{
    Advice, Block, Board, Hint,
    Mark::{self, Crossed, Unknown},
    Reason, Tutor,
};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use crate::brute_force::{agreed, clue_of, draw, in_colours, placements, puzzle_of, random_picture};

#[test]
fn every_reason_is_true_and_accounts_for_all_new_cells() {
    let mut rng = Pcg64::seed_from_u64(2);
    let mut seen = BTreeSet::new();
    for colours in [1, 1, 2, 3].repeat(15_000) {
        let (length, density, shown) =
            (rng.random_range(1..=15), rng.random_range(0.2..0.8), rng.random_range(0.0..0.6));
        let picture = in_colours(random_picture(&mut rng, length, 1, density), colours, &mut rng);
        let board = Board::from_fn(length, 1, |spot| if rng.random_bool(shown) { picture[spot] } else { Unknown });
        let puzzle = puzzle_of(&picture);
        let advice = Tutor::new(puzzle.clone(), Some(picture)).hint(&board, false, &|| false).unwrap();
        if let Advice::Hint(Hint::Line { line, before, settled, reason, placements }) = advice {
            assert_eq!(before, board.line(line));
            assert!(
                is_true(puzzle.clue(line), &before, &settled, reason, &placements),
                "{reason:?}: {puzzle:?} {before:?}"
            );
            seen.insert((colours > 1, format!("{reason:?}")));
        }
    }
    assert_eq!(seen.len(), 16, "only {seen:?} came up");
}

fn is_true(clue: &[Block], before: &[Mark], settled: &[(usize, Mark)], reason: Reason, shown: &[Vec<u16>]) -> bool {
    let after = agreed(clue, before).expect("the marks are right");
    let new: Vec<_> = after.iter().copied().enumerate().filter(|&(cell, mark)| mark != before[cell]).collect();
    assert_eq!(settled, new);

    let ways = placements(clue, before);
    let ends = [ways[0].clone(), ways[ways.len() - 1].clone()];
    let covers = |end: usize, block: usize, cell| {
        (ends[end][block]..ends[end][block] + clue[block].length).contains(&(cell as u16))
    };
    let reaches = |block: usize, cell| (ends[0][block]..ends[1][block] + clue[block].length).contains(&(cell as u16));
    let overlap = |&(cell, mark): &(usize, Mark)| {
        let has_colour = |block: usize| mark == Mark::Filled(clue[block].colour);
        (0..clue.len()).any(|block| has_colour(block) && covers(0, block, cell) && covers(1, block, cell))
    };
    let out_of_reach =
        |&(cell, mark): &(usize, Mark)| mark == Crossed && !(0..clue.len()).any(|block| reaches(block, cell));
    let too_small = |&(cell, mark): &(usize, Mark)| {
        let from = (0..cell).rfind(|&other| before[other] == Crossed).map_or(0, |cross| cross + 1);
        let to = (cell..before.len()).find(|&other| before[other] == Crossed).unwrap_or(before.len());
        mark == Crossed && (0..clue.len()).all(|block| !reaches(block, cell) || clue[block].cells() > to - from)
    };
    let by_ends = new.iter().all(|cell| overlap(cell) || out_of_reach(cell));

    match reason {
        Reason::Finished => clue_of(before) == clue && shown == ways && new.iter().all(|&(_, mark)| mark == Crossed),
        Reason::OneWay => ways.len() == 1 && shown == ways && draw(clue, &shown[0], before.len()) == after,
        Reason::Overlap => shown == ends && new.iter().all(overlap),
        Reason::OutOfReach => shown == ends && new.iter().all(out_of_reach),
        Reason::OverlapAndOutOfReach => {
            shown == ends && by_ends && new.iter().any(overlap) && new.iter().any(out_of_reach)
        }
        Reason::TooSmall => shown == ends && new.iter().all(too_small),
        Reason::EveryWay { shows_all: true } => !by_ends && shown == ways && ways.len() <= 4,
        Reason::EveryWay { shows_all: false } => {
            let distinct = ways.iter().filter(|way| shown.contains(way)).count();
            !by_ends
                && ways.len() > 4
                && (shown.len(), distinct) == (4, 4)
                && ends.iter().all(|end| shown.contains(end))
        }
    }
}
