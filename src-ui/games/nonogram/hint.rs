//! Asks for hints. The app works them out and counts them, and the next view shows each.

use jogak_api::Fault;
use jogak_session::{HINT_BUDGET, HintReply};
use leptos::{prelude::*, task::spawn_local};

use crate::{
    play::{GameLink, PricedHint},
    text::{nonogram, play},
    widgets::toast,
};

#[derive(Clone, Copy)]
pub struct Hints {
    pub left: RwSignal<u32>,
    /// Why the last press changed nothing. It stands until the board changes.
    pub setback: RwSignal<Option<Setback>>,
    busy: RwSignal<bool>,
    needs_name: RwSignal<bool>,
    /// How often `left` has been asked for. Replies can overtake each other, so only that to the latest counts.
    counts: StoredValue<u32>,
    game: GameLink,
}

#[derive(Clone, PartialEq)]
pub enum Setback {
    Stuck,
    Fault(Fault),
}

impl Hints {
    pub fn new(game: GameLink) -> Self {
        let (left, setback) = (RwSignal::new(HINT_BUDGET), RwSignal::new(None));
        let (busy, needs_name, counts) = Default::default();
        let hints = Self { left, setback, busy, needs_name, counts, game };
        // On a joint board, others spend them too.
        let spent = game.watch(|view| view.hints);
        Effect::watch(move || spent.track(), move |_, _, _| hints.count(), true);
        hints
    }

    pub fn ask(self, deeper: bool) {
        if std::mem::replace(&mut *self.busy.write(), true) {
            return;
        }
        let call = self.game.driver().hint(self.game.number, deeper);
        spawn_local(async move {
            let reply = call.await;
            if self.busy.try_set(false).is_some() {
                return;
            }
            self.setback.set(None);
            match reply {
                Ok(HintReply::Given { left }) => self.left.set(left),
                Ok(HintReply::Stuck) => self.setback.set(Some(Setback::Stuck)),
                Ok(HintReply::Solved) => {}
                Err(Fault::NoName) => self.needs_name.set(true),
                Err(fault) => self.setback.set(Some(Setback::Fault(fault))),
            }
            self.game.report();
        });
    }

    fn count(self) {
        let call = self.game.driver().hints_left(self.game.number);
        *self.counts.write_value() += 1;
        let number = self.counts.get_value();
        toast::attempt(async move {
            let left = call.await?;
            if self.counts.try_get_value() == Some(number) {
                self.left.set(left);
            }
            Ok(())
        });
    }
}

#[component]
pub fn HintButton(hints: Hints) -> impl IntoView {
    let label = Signal::derive(move || play::HINT.of(hints.left.get()));
    let is_spent = Signal::derive(move || hints.left.get() == 0);
    let named = move || {
        hints.needs_name.set(false);
        hints.count();
        hints.ask(false);
    };
    view! {
        <PricedHint game=hints.game label is_spent is_busy=hints.busy on_press=move || hints.ask(false) />
        <Show when=move || hints.needs_name.get()>
            {hints.game.driver().ask_name(nonogram::HINT_NEEDS_NAME, named.into(), (move || hints.needs_name.set(false)).into())}
        </Show>
    }
}
