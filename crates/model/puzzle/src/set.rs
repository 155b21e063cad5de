use crate::{Label, PuzzleId, Revision, SetId};

/// Puzzles that are played in order.
#[derive(Debug, Clone, PartialEq)]
pub struct Set {
    pub id: SetId,
    pub revision: Revision,
    pub title: Label,
    pub rounds: Vec<PuzzleId>,
}
