use jogak_nonogram::{Advice, Board, Clue, Clues, Hint, Tutor};
use serde::Deserialize;

#[derive(Deserialize)]
struct Vector {
    rows: Vec<Clue>,
    columns: Vec<Clue>,
    board: Board,
    expect: Expected,
}

#[derive(Debug, PartialEq, Deserialize)]
struct Expected {
    kind: String,
    board: Board,
}

#[test]
fn hints_match_the_vectors() {
    for (text, number) in include_str!("hints.jsonl").lines().zip(1..) {
        let Vector { rows, columns, mut board, expect } = serde_json::from_str(text).unwrap();
        let advice = Tutor::new(Clues::new(rows, columns).unwrap(), None).hint(&board, false, &|| false).unwrap();
        let kind = match &advice {
            Advice::Hint(Hint::Mistake { .. }) => "mistake",
            Advice::Hint(Hint::Line { .. }) => "line",
            Advice::Hint(Hint::Deeper { .. }) => "deeper",
            Advice::Stuck => "stuck",
            Advice::Solved => "solved",
        };
        if let Advice::Hint(hint) = advice {
            hint.cells().into_iter().for_each(|(spot, mark)| board[spot] = mark);
        }
        assert_eq!(Expected { kind: kind.into(), board }, expect, "vector {number}");
    }
}
