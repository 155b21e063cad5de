//! A small puzzle of each kind.

use jogak_nonogram::{Board, Clues, play};
use jogak_puzzle::{Credit, Label, PictureId, Puzzle, PuzzleId, games::Content};
use jogak_question::Question;
use jogak_swap_puzzle::{Grid, Piece};

pub const PLACE: &str = "Jongno-gu";

/// A photo, a nonogram, and a nonogram that line logic does not solve and that asks for a place.
pub fn all() -> [Puzzle; 3] {
    let asked =
        Question { place: Label::new(PLACE, "종로구"), aliases: vec!["Palace".into()], ..Question::default() };
    let offered = Question { prompt: Some("Where?".into()), decoys: vec![Label::typed("Mapo-gu")], ..asked.clone() };
    let start = jogak_swap_puzzle::Board::new(Grid::new(3, 2).unwrap(), &[5, 1, 2, 3, 4, 0]).unwrap();
    let photo = Content::Photo(jogak_swap_puzzle::Content::new(start, 1.5, vec![Piece(0), Piece(1)]));
    [
        Puzzle { picture: Some(PictureId("photo".into())), ..puzzle(photo, Some(asked)) },
        puzzle(nonogram(&["###", "#xx", "#xx"]), None),
        puzzle(nonogram(&["##xx", "xx##", "#xx#", "x##x"]), Some(offered)),
    ]
}

fn nonogram(picture: &[&str]) -> Content {
    let (solution, subject) = (Board::from_rows(picture).unwrap(), Label::new("Corner", "모서리"));
    Content::Nonogram(play::Content::new(Clues::of(&solution).unwrap(), Some(solution), Some(subject)))
}

fn puzzle(content: Content, question: Option<Question>) -> Puzzle {
    let credit = Some(Credit { author: "Jogak".into(), license: "CC0".into() });
    Puzzle { credit, question, ..Puzzle::new(PuzzleId(content.digest()), Label::new("Spring", "봄"), content) }
}
