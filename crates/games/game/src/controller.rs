use jogak_input::{Input, Size};

use serde::{Deserialize, Serialize};

use crate::Game;

/// Where someone is at work, as cells in reading order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hand {
    pub at: usize,
    /// A cell of the group that they have picked up.
    pub holds: Option<usize>,
}

/// Input only proposes an action. Whether it is legal is for the state to say.
pub trait Controller<G: Game> {
    fn new(state: &G::State) -> Self;

    fn input(&mut self, input: &Input, state: &G::State) -> Option<G::Action>;
    fn control(&mut self, control: &G::Control, state: &G::State) -> Option<G::Action>;
    fn resize(&mut self, stage: Size);

    /// Called after every change to the state, with the hint that made it, if one did.
    fn follow(&mut self, state: &G::State, hint: Option<&G::Hint>);

    /// Called after someone else's change. What this person is doing goes on, unless it was taken from under them.
    fn keep_up(&mut self, state: &G::State);
    fn hand(&self) -> Option<Hand>;

    fn view(&mut self, state: &G::State) -> G::View;
}

/// A page keeps its own copy, and is sent only what has changed.
pub trait View: Sized {
    type Change;

    /// With nothing `shown`, the change holds the whole view.
    fn changes_since(&self, shown: Option<&Self>) -> Self::Change;

    /// `None` if the change was made for another view than `shown`.
    fn changed(shown: Option<&Self>, change: Self::Change) -> Option<Self>;
}
