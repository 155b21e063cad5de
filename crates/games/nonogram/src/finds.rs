use crate::{Board, walk::Step};

/// The different solutions that a search has met. They outlast a search that is stopped.
pub(crate) struct Finds<'a> {
    pub found: &'a mut Vec<Board>,
    pub wanted: usize,
}

impl Finds<'_> {
    pub fn is_full(&self) -> bool {
        self.found.len() >= self.wanted
    }

    pub fn keep(&mut self, solution: Board) -> Step {
        if !self.found.contains(&solution) {
            self.found.push(solution);
        }
        if self.is_full() { Step::Quit } else { Step::Backtrack }
    }
}
