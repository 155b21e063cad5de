use jogak_nonogram::{Advice, Board, Clues, Hint, Tutor};
use serde::Deserialize;

use crate::brute_force::palette;

/// One in colour has a goal, and one in black and white has clues.
#[derive(Deserialize)]
struct Vector {
    #[serde(default)]
    rows: Vec<Vec<u16>>,
    #[serde(default)]
    columns: Vec<Vec<u16>>,
    goal: Option<Vec<String>>,
    board: Vec<String>,
    expect: Expected,
}

#[derive(Debug, PartialEq, Deserialize)]
struct Expected {
    kind: String,
    board: Vec<String>,
}

fn check(vectors: &str) {
    for (text, number) in vectors.lines().zip(1..) {
        let Vector { rows, columns, goal, board, expect } = serde_json::from_str(text).unwrap();
        let clues = match goal {
            Some(goal) => Clues::of(&Board::from_rows_in(&goal, palette(12)).unwrap()).unwrap(),
            None => Clues::plain(rows, columns).unwrap(),
        };
        let mut board = Board::from_rows_in(&board, *clues.palette()).unwrap();
        let advice = Tutor::new(clues, None).hint(&board, false, &|| false).unwrap();
        let kind = match &advice {
            Advice::Hint(Hint::Mistake { .. }) => "mistake",
            Advice::Hint(Hint::Line { .. }) => "line",
            Advice::Hint(Hint::Crossing { .. }) => "crossing",
            Advice::Hint(Hint::Deeper { .. }) => "deeper",
            Advice::Stuck => "stuck",
            Advice::Solved => "solved",
        };
        if let Advice::Hint(hint) = advice {
            hint.cells().into_iter().for_each(|(spot, mark)| board[spot] = mark);
        }
        assert_eq!(Expected { kind: kind.into(), board: board.to_rows() }, expect, "vector {number}");
    }
}

#[test]
fn hints_match_the_vectors() {
    check(include_str!("hints.jsonl"));
}

#[test]
fn colour_hints_match_the_vectors() {
    check(include_str!("colour-hints.jsonl"));
}
