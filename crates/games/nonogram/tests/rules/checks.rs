use std::collections::BTreeSet;

use jogak_nonogram::{Board, Clues, Difficulty, Mark, Verdict, check, propagate};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use crate::brute_force::{agreed, fits, puzzle_of, random_picture, solutions};

fn line_logic(puzzle: &Clues) -> Option<Board> {
    let mut board = puzzle.empty_board();
    loop {
        let before = board.clone();
        for line in puzzle.lines() {
            for (index, mark) in agreed(puzzle.clue(line), &board.line(line))?.into_iter().enumerate() {
                board[line.spot(index)] = mark;
            }
        }
        if board == before {
            return Some(board);
        }
    }
}

#[test]
fn small_puzzles_get_the_verdict_of_brute_force() {
    let mut rng = Pcg64::seed_from_u64(3);
    let mut seen = BTreeSet::new();
    for round in 0..1_500 {
        let (width, height) = (rng.random_range(1..=6), rng.random_range(1..=6));
        let drawn = puzzle_of(&random_picture(&mut rng, width, height, 0.4));
        let mut rows = drawn.rows().to_vec();
        if round % 3 == 0 {
            rows.swap(0, height - 1);
        }
        let puzzle = Clues::new(rows, drawn.columns().to_vec(), *drawn.palette()).unwrap();

        let (all, by_lines) = (solutions(&puzzle), line_logic(&puzzle));
        let line_cells =
            by_lines.as_ref().map(|board| board.marks().iter().filter(|&&mark| mark != Mark::Unknown).count());
        let verdict = match all.len() {
            0 => Verdict::None,
            1 if line_cells == Some(width * height) => Verdict::Line,
            1 => Verdict::Unique,
            _ => Verdict::Multiple,
        };
        let checked = check(&puzzle, true, &|| false);
        assert_eq!((checked.verdict, checked.line_cells), (verdict, line_cells), "{puzzle:?}");
        assert_eq!(all.iter().filter(|solution| checked.solutions.contains(solution)).count(), all.len().min(2));
        assert_eq!(propagate(&puzzle).map(|propagation| propagation.board), by_lines);
        seen.insert(format!("{verdict:?}"));
    }
    assert_eq!(seen.len(), 4, "only {seen:?} came up");
}

/// Too large for brute force and for plain guessing, so these reach probing.
#[test]
fn a_puzzle_and_its_transpose_get_the_same_verdict() {
    let mut rng = Pcg64::seed_from_u64(4);
    for _ in 0..60 {
        let picture = random_picture(&mut rng, 21, 19, 0.43);
        let puzzle = puzzle_of(&picture);
        let transposed = Clues::new(puzzle.columns().to_vec(), puzzle.rows().to_vec(), *puzzle.palette()).unwrap();
        let checked = check(&puzzle, true, &|| false);
        assert_eq!(checked.verdict, check(&transposed, true, &|| false).verdict);
        assert!(checked.solutions.iter().all(|solution| puzzle.is_won_by(solution)));
        match &checked.solutions[..] {
            [one, other] => assert_ne!(one, other),
            only => assert_eq!(only, [picture]),
        }
    }
}

#[test]
fn large_boards_propagate_to_their_picture() {
    let mut rng = Pcg64::seed_from_u64(5);
    for (width, height) in [(31, 31), (5, 32), (63, 63), (64, 5), (5, 127), (128, 70), (256, 256)] {
        let picture = random_picture(&mut rng, width, height, 0.85);
        let board = propagate(&puzzle_of(&picture)).unwrap().board;
        assert!(fits(board.marks(), picture.marks()));
        assert!(board.marks().iter().filter(|&&mark| mark == Mark::Unknown).count() < width * height / 20);
    }
}

#[test]
fn without_search_a_stalled_puzzle_is_unknown() {
    let checked = check(&Clues::plain(vec![vec![1]; 2], vec![vec![1]; 2]).unwrap(), false, &|| false);
    assert_eq!(
        (checked.verdict, checked.line_cells, checked.difficulty),
        (Verdict::Unknown, Some(0), Difficulty::Expert)
    );
}

#[test]
fn clues_with_unequal_totals_have_no_solution() {
    let puzzle = Clues::plain(vec![vec![1]; 40], vec![vec![1]; 41]).unwrap();
    assert_eq!(check(&puzzle, true, &|| false).verdict, Verdict::None);
}

#[test]
fn a_puzzle_that_one_pass_solves_is_easy_at_any_size() {
    for side in [1, 10, 200] {
        let full = puzzle_of(&Board::from_fn(side, side, |_| Mark::BLACK));
        let propagation = propagate(&full).unwrap();
        assert_eq!((propagation.work as usize, propagation.difficulty), (2 * side, Difficulty::Easy));
    }
}
