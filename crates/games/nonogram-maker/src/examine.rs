use jogak_nonogram::{Board, Clues, Difficulty, Mark, Spot, propagate};
use serde::{Deserialize, Serialize};

/// What line logic makes of a drawing's clues.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Examination {
    /// The cells that it cannot settle, in reading order.
    pub unsettled: Vec<Spot>,
    /// `None` unless it settles them all.
    pub difficulty: Option<Difficulty>,
}

/// Any cell that is not filled counts as empty. A drawing too large to be a puzzle is all unsettled.
pub fn examine(drawing: &Board) -> Examination {
    let Some(end) = Clues::of(drawing).ok().as_ref().and_then(propagate) else {
        return Examination { unsettled: drawing.spots().collect(), difficulty: None };
    };
    let marks = end.board.marks().iter().enumerate();
    let spot = |at| Spot { row: at / drawing.width(), col: at % drawing.width() };
    let unsettled: Vec<Spot> = marks.filter(|&(_, &mark)| mark == Mark::Unknown).map(|(at, _)| spot(at)).collect();
    Examination { difficulty: unsettled.is_empty().then_some(end.difficulty), unsettled }
}
