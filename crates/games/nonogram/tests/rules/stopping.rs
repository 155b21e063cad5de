use std::cell::Cell;

use jogak_nonogram::{Advice, Clues, HintError, Mark, Spot, Tutor, Verdict, check};
use rand::SeedableRng;
use rand_pcg::Pcg64;

use crate::brute_force::{puzzle_of, random_picture};

#[test]
fn a_search_ends_at_the_first_poll_that_says_stop() {
    let puzzle = puzzle_of(&random_picture(&mut Pcg64::seed_from_u64(7), 80, 80, 0.35));
    for limit in [1, 10, 500] {
        let polls = Cell::new(0);
        let checked = check(&puzzle, true, &|| polls.replace(polls.get() + 1) + 1 >= limit);
        assert_eq!((checked.verdict, polls.get()), (Verdict::Unknown, limit));
    }
}

/// Small enough for every kind of search to get its turns, and too hard for any to finish.
#[test]
fn a_long_search_ends_there_too_whichever_part_has_the_turn() {
    let puzzle = puzzle_of(&random_picture(&mut Pcg64::seed_from_u64(7), 45, 45, 0.33));
    for limit in (100..5_000).step_by(349) {
        let polls = Cell::new(0);
        let checked = check(&puzzle, true, &|| polls.replace(polls.get() + 1) + 1 >= limit);
        assert_eq!((checked.verdict, polls.get()), (Verdict::Unknown, limit));
    }
}

#[test]
fn only_marks_beyond_line_logic_need_a_search() {
    let puzzle = Clues::plain(vec![vec![1]; 3], vec![vec![1]; 3]).unwrap();
    let mut board = puzzle.empty_board();
    let mut tutor = Tutor::new(puzzle, None);
    assert_eq!(tutor.hint(&board, true, &|| true), Ok(Advice::Stuck));

    board[Spot { row: 0, col: 0 }] = Mark::BLACK;
    assert_eq!(tutor.hint(&board, true, &|| true), Err(HintError::OutOfTime));
    assert_eq!(tutor.hint(&board, true, &|| false), Ok(Advice::Stuck));

    // It has kept the solution, and takes it along to another thread.
    let advice = std::thread::spawn(move || tutor.hint(&board, true, &|| true)).join().unwrap();
    assert_eq!(advice, Ok(Advice::Stuck));
}
