use jogak_nonogram::{Advice, Board, Clues, Hint, HintError, Line, Mark, Reason, Tutor, solve_line};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use crate::brute_force::{fits, puzzle_of, random_picture, solutions};

fn board(rows: &[&str]) -> Board {
    Board::from_rows(rows).expect("a well-formed board")
}

fn wrong_marks(board: &Board, solution: &Board) -> usize {
    board.spots().filter(|&spot| board[spot] != Mark::Unknown && board[spot] != solution[spot]).count()
}

/// Whether line logic from `board` breaks a line.
fn breaks(puzzle: &Clues, mut board: Board) -> bool {
    loop {
        let before = board.clone();
        for line in puzzle.lines() {
            let Some(marks) = solve_line(puzzle.clue(line), &board.line(line)) else { return true };
            marks.into_iter().enumerate().for_each(|(index, mark)| board[line.spot(index)] = mark);
        }
        if board == before {
            return false;
        }
    }
}

#[test]
fn hints_lead_from_any_board_towards_a_nearest_solution() {
    let mut rng = Pcg64::seed_from_u64(6);
    let (mut mistakes, mut deeper) = (0, 0);
    for round in 0..400 {
        let picture = random_picture(&mut rng, 6, 5, 0.35);
        let puzzle = puzzle_of(&picture);
        let all = solutions(&puzzle);
        let distance = |board: &Board| all.iter().map(|solution| wrong_marks(board, solution)).min().unwrap();
        let (scribbles, shown) = (random_picture(&mut rng, 6, 5, 0.35), rng.random_range(0.0..0.3));
        let mut board =
            Board::from_fn(6, 5, |spot| if rng.random_bool(shown) { scribbles[spot] } else { Mark::Unknown });
        let mut tutor = Tutor::new(puzzle.clone(), (round % 2 == 0).then_some(picture));

        while let Advice::Hint(hint) = tutor.deeper_hint(&board, &|| false).unwrap() {
            let before = board.clone();
            hint.cells().into_iter().for_each(|(spot, mark)| board[spot] = mark);
            assert_ne!(board, before);
            assert_eq!(matches!(hint, Hint::Mistake { .. }), distance(&before) > 0);
            if let Hint::Mistake { spot, .. } = hint {
                let mut nearest = all.iter().filter(|solution| wrong_marks(&before, solution) == distance(&before));
                let first_wrong =
                    |solution: &Board| before.spots().find(|&cell| !fits(&[before[cell]], &[solution[cell]]));
                assert!(nearest.any(|solution| first_wrong(solution) == Some(spot)));
                assert_eq!(distance(&board), distance(&before) - 1);
                mistakes += 1;
            } else {
                let fitting =
                    |board: &Board| all.iter().filter(|solution| fits(board.marks(), solution.marks())).count();
                assert_eq!(fitting(&board), fitting(&before), "{hint:?} rules a solution out");
            }
            if let Hint::Deeper { spot, mark, .. } = hint {
                let mut assumed = before;
                assumed[spot] = if mark == Mark::BLACK { Mark::Crossed } else { Mark::BLACK };
                assert!(breaks(&puzzle, assumed));
                deeper += 1;
            }
        }
        assert!(puzzle.is_won_by(&board) || all.len() > 1);
    }
    assert!(mistakes > 100 && deeper > 10, "{mistakes} mistakes and {deeper} deeper hints came up");
}

#[test]
fn no_hint_is_spent_on_automatic_crosses() {
    let mut tutor = Tutor::new(puzzle_of(&board(&["#x", "##"])), None);
    let mut hint = |auto_crosses| match tutor.hint(&board(&["#.", ".."]), auto_crosses, &|| false) {
        Ok(Advice::Hint(Hint::Line { line, reason, .. })) => (line, reason),
        other => panic!("{other:?}"),
    };
    assert_eq!(hint(false), (Line::Row(0), Reason::Finished));
    assert_eq!(hint(true), (Line::Row(1), Reason::OneWay));
}

#[test]
fn a_wrongly_finished_line_is_blamed_for_its_fill_and_not_its_crosses() {
    let mut tutor = Tutor::new(puzzle_of(&board(&["#x", "#x"])), None);
    let mistake = Hint::Mistake { spot: Line::Row(0).spot(1), mark: Mark::Crossed };
    assert_eq!(tutor.hint(&board(&[".#", ".."]), true, &|| false), Ok(Advice::Hint(mistake)));
}

#[test]
fn a_known_solution_that_does_not_win_is_ignored() {
    let (puzzle, start) = (puzzle_of(&board(&["#x"])), board(&[".#"]));
    let hint = |known| Tutor::new(puzzle.clone(), known).hint(&start, false, &|| false);
    assert_eq!(hint(Some(board(&["x#"]))), hint(None));
    assert_eq!(hint(Some(board(&["#xx"]))), hint(None));
}

#[test]
fn a_wrong_size_and_contradicting_clues_are_errors() {
    let mut tutor = Tutor::new(Clues::plain(vec![vec![1]], vec![vec![]]).unwrap(), None);
    assert_eq!(tutor.hint(&board(&[".."]), true, &|| false), Err(HintError::WrongSize));
    assert_eq!(tutor.hint(&board(&["."]), true, &|| false), Err(HintError::NoSolution));
}
