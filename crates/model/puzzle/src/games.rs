//! The one list of the games. Each of a [`Game`]'s types becomes an enum here, whose methods are
//! those of its trait, so that the rest of Jogak names no game.

use jogak_game::{
    Advice, Content as _, Controller as _, Cue, Game, Hand, HintSearch, InvalidContent, Label, Level, Patches, Refused,
    State as _, Tally, Unsolvable, View as _,
};
use jogak_input::{Input, Size};
use serde::{Deserialize, Serialize};

/// An enum of one of each game's types.
macro_rules! one_of {
    ($(#[$attribute:meta])* $name:ident { $($variant:ident: $type:ty),* }) => {
        $(#[$attribute])*
        pub enum $name { $($variant($type)),* }
    };
}

macro_rules! games {
    ($($variant:ident => $game:ty,)*) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum Kind { $($variant),* }

        one_of! {
            #[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
            #[serde(rename_all = "snake_case")]
            Content { $($variant: <$game as Game>::Content),* }
        }
        one_of! {
            #[derive(Debug, Clone, Serialize, Deserialize)]
            #[serde(rename_all = "snake_case")]
            Record { $($variant: <$game as Game>::Record),* }
        }
        one_of! {
            #[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
            #[serde(rename_all = "snake_case")]
            Review { $($variant: <$game as Game>::Review),* }
        }
        one_of! {
            #[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
            #[serde(rename_all = "snake_case")]
            Still { $($variant: <$game as Game>::Still),* }
        }
        one_of! {
            #[derive(Debug, Serialize)]
            #[serde(untagged)]
            Position { $($variant: <$game as Game>::Position),* }
        }
        one_of! {
            /// No two games may have an action of the same name.
            #[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
            #[serde(untagged)]
            Action { $($variant: <$game as Game>::Action),* }
        }
        one_of! {
            #[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
            #[serde(untagged)]
            Hint { $($variant: <$game as Game>::Hint),* }
        }
        one_of! {
            #[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
            #[serde(rename_all = "snake_case")]
            Control { $($variant: <$game as Game>::Control),* }
        }
        one_of! {
            #[derive(Debug, Clone, PartialEq)]
            #[allow(clippy::large_enum_variant, reason = "one is made at every pointer event")]
            View { $($variant: <$game as Game>::View),* }
        }
        one_of! {
            #[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
            #[serde(rename_all = "snake_case")]
            #[allow(clippy::large_enum_variant, reason = "one is made at every pointer event")]
            Change { $($variant: <<$game as Game>::View as jogak_game::View>::Change),* }
        }
        one_of! {
            #[allow(clippy::large_enum_variant, reason = "a session has one")]
            State { $($variant: <$game as Game>::State),* }
        }
        one_of! {
            #[allow(clippy::large_enum_variant, reason = "a session has one")]
            Controller { $($variant: <$game as Game>::Controller),* }
        }

        impl Kind {
            pub fn plays_on_picture(self) -> bool {
                match self { $(Self::$variant => <$game>::PLAYS_ON_PICTURE),* }
            }
        }

        impl Still {
            pub fn position(&self) -> Position {
                match self { $(Self::$variant(still) => Position::$variant(<$game>::position(still))),* }
            }

            pub fn kind(&self) -> Kind {
                match self { $(Self::$variant(_) => Kind::$variant),* }
            }
        }

        impl Content {
            pub fn kind(&self) -> Kind {
                match self { $(Self::$variant(_) => Kind::$variant),* }
            }

            pub fn par_ms(&self) -> u64 {
                match self { $(Self::$variant(content) => content.par_ms()),* }
            }

            /// Names the board alone, whatever puzzle, file or pack it came in.
            pub fn digest(&self) -> String {
                crate::digest(match self { $(Self::$variant(content) => content.identity()),* })
            }

            pub fn subject(&self) -> Option<&Label> {
                match self { $(Self::$variant(content) => content.subject()),* }
            }

            pub fn without_answer(&self) -> Self {
                match self { $(Self::$variant(content) => Self::$variant(content.without_answer())),* }
            }

            pub fn without_subject(&self) -> Self {
                match self { $(Self::$variant(content) => Self::$variant(content.without_subject())),* }
            }

            pub fn at(&self, level: Level) -> Self {
                match self { $(Self::$variant(content) => Self::$variant(content.at(level))),* }
            }

            pub fn cover(&self) -> Still {
                match self { $(Self::$variant(content) => Still::$variant(content.cover())),* }
            }

            pub fn answer(&self) -> Option<Still> {
                match self { $(Self::$variant(content) => content.answer().map(Still::$variant)),* }
            }

            pub fn has_one_answer(&self) -> bool {
                match self { $(Self::$variant(content) => content.has_one_answer()),* }
            }

            pub fn record_version(&self) -> u32 {
                match self { $(Self::$variant(content) => content.record_version()),* }
            }

            pub fn to_record(&self, is_for_file: bool) -> Record {
                match self { $(Self::$variant(content) => Record::$variant(content.to_record(is_for_file))),* }
            }

            pub fn from_record(record: Record, aspect: Option<f64>) -> Result<Self, InvalidContent> {
                match record {
                    $(Record::$variant(record) => <$game as Game>::Content::from_record(record, aspect).map(Self::$variant)),*
                }
            }

            pub fn review(&mut self, may_search: bool, stop: &dyn Fn() -> bool) -> Result<Review, Unsolvable> {
                match self { $(Self::$variant(content) => content.review(may_search, stop).map(Review::$variant)),* }
            }
        }

        impl State {
            pub fn new(content: &Content) -> Self {
                match content { $(Content::$variant(content) => Self::$variant(<$game as Game>::State::new(content))),* }
            }

            pub fn apply(&mut self, action: &Action, cues: &mut Vec<Cue>) -> Result<(), Refused> {
                match (self, action) {
                    $((Self::$variant(state), Action::$variant(action)) => state.apply(action, cues),)*
                    _ => Err(Refused),
                }
            }

            pub fn undo(&mut self) -> Result<(), Refused> {
                match self { $(Self::$variant(state) => state.undo()),* }
            }

            pub fn redo(&mut self) -> Result<(), Refused> {
                match self { $(Self::$variant(state) => state.redo()),* }
            }

            pub fn restart(&mut self) -> Result<(), Refused> {
                match self { $(Self::$variant(state) => state.restart()),* }
            }

            pub fn hint_search(&self, deeper: bool) -> Option<HintSearch<Hint>> {
                match self { $(Self::$variant(state) => Some(widen(state.hint_search(deeper)?, Hint::$variant))),* }
            }

            pub fn has_use_for(&self, hint: &Hint) -> bool {
                match (self, hint) {
                    $((Self::$variant(state), Hint::$variant(hint)) => state.has_use_for(hint),)*
                    _ => false,
                }
            }

            pub fn take_hint(&mut self, hint: &Hint) -> Result<(), Refused> {
                match (self, hint) {
                    $((Self::$variant(state), Hint::$variant(hint)) => state.take_hint(hint),)*
                    _ => Err(Refused),
                }
            }

            pub fn reveal(&mut self) {
                match self { $(Self::$variant(state) => state.reveal()),* }
            }

            pub fn cells(&self) -> Vec<u16> {
                match self { $(Self::$variant(state) => state.cells()),* }
            }

            pub fn set(&mut self, cells: &[u16], hints: u32) -> Result<(), Refused> {
                match self { $(Self::$variant(state) => state.set(cells, hints)),* }
            }

            pub fn group(&self, cell: usize) -> Vec<usize> {
                match self { $(Self::$variant(state) => state.group(cell)),* }
            }

            pub fn placed(&self) -> Vec<bool> {
                match self { $(Self::$variant(state) => state.placed()),* }
            }

            pub fn is_solved(&self) -> bool {
                match self { $(Self::$variant(state) => state.is_solved()),* }
            }

            pub fn tally(&self) -> Tally {
                match self { $(Self::$variant(state) => state.tally()),* }
            }

            pub fn progress(&self) -> (usize, usize) {
                match self { $(Self::$variant(state) => state.progress()),* }
            }

            pub fn patches(&self) -> Patches {
                match self { $(Self::$variant(state) => state.patches()),* }
            }

            pub fn still(&self) -> Still {
                match self { $(Self::$variant(state) => Still::$variant(state.still())),* }
            }
        }

        /// What belongs to another game is ignored.
        impl Controller {
            pub fn new(state: &State) -> Self {
                match state { $(State::$variant(state) => Self::$variant(<$game as Game>::Controller::new(state))),* }
            }

            pub fn input(&mut self, input: &Input, state: &State) -> Option<Action> {
                match (self, state) {
                    $((Self::$variant(controller), State::$variant(state)) => {
                        controller.input(input, state).map(Action::$variant)
                    })*
                    _ => None,
                }
            }

            pub fn control(&mut self, control: &Control, state: &State) -> Option<Action> {
                match (self, control, state) {
                    $((Self::$variant(controller), Control::$variant(control), State::$variant(state)) => {
                        controller.control(control, state).map(Action::$variant)
                    })*
                    _ => None,
                }
            }

            pub fn resize(&mut self, stage: Size) {
                match self { $(Self::$variant(controller) => controller.resize(stage)),* }
            }

            pub fn follow(&mut self, state: &State, hint: Option<&Hint>) {
                match (self, state, hint) {
                    $((Self::$variant(controller), State::$variant(state), Some(Hint::$variant(hint))) => {
                        controller.follow(state, Some(hint));
                    })*
                    $((Self::$variant(controller), State::$variant(state), _) => controller.follow(state, None),)*
                    _ => {}
                }
            }

            pub fn keep_up(&mut self, state: &State) {
                match (self, state) {
                    $((Self::$variant(controller), State::$variant(state)) => controller.keep_up(state),)*
                    _ => {}
                }
            }

            pub fn hand(&self) -> Option<Hand> {
                match self { $(Self::$variant(controller) => controller.hand()),* }
            }

            pub fn view(&mut self, state: &State) -> Option<View> {
                match (self, state) {
                    $((Self::$variant(controller), State::$variant(state)) => Some(View::$variant(controller.view(state))),)*
                    _ => None,
                }
            }
        }

        impl View {
            pub fn changes_since(&self, shown: Option<&Self>) -> Change {
                match (self, shown) {
                    $((Self::$variant(view), Some(Self::$variant(shown))) => Change::$variant(view.changes_since(Some(shown))),)*
                    $((Self::$variant(view), _) => Change::$variant(view.changes_since(None)),)*
                }
            }

            pub fn changed(shown: Option<&Self>, change: Change) -> Option<Self> {
                match (shown, change) {
                    $((Some(Self::$variant(shown)), Change::$variant(change)) => {
                        <$game as Game>::View::changed(Some(shown), change).map(Self::$variant)
                    })*
                    $((_, Change::$variant(change)) => <$game as Game>::View::changed(None, change).map(Self::$variant),)*
                }
            }
        }
    };
}

games! {
    Photo => jogak_swap_puzzle::SwapPuzzle,
    Nonogram => jogak_nonogram::play::Nonogram,
}

fn widen<Own: 'static>(search: HintSearch<Own>, wrap: fn(Own) -> Hint) -> HintSearch<Hint> {
    Box::new(move |stop| {
        Ok(match search(stop)? {
            Advice::Hint(hint) => Advice::Hint(wrap(hint)),
            Advice::Stuck => Advice::Stuck,
            Advice::Solved => Advice::Solved,
        })
    })
}
