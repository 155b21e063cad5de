//! Asks the host for hints. It works them out and counts them; the next view shows each.

use jogak_api::{Fault, HINT_BUDGET, HintReply};
use leptos::{prelude::*, task::spawn_local};

use crate::{
    play::{hint_button::PricedHint, table::Table},
    players::SignIn,
    text::nonogram,
    widgets::toast,
};

#[derive(Clone, Copy)]
pub struct Hints {
    pub left: RwSignal<u32>,
    /// Why the last press changed nothing. It stands until the player next acts.
    pub refusal: RwSignal<Option<Refusal>>,
    busy: RwSignal<bool>,
    needs_player: RwSignal<bool>,
    table: Table,
}

#[derive(Clone, PartialEq)]
pub enum Refusal {
    Stuck,
    Fault(Fault),
}

impl Hints {
    pub fn new(table: Table) -> Self {
        let (left, refusal) = (RwSignal::new(HINT_BUDGET), RwSignal::new(None));
        let hints = Self { left, refusal, busy: RwSignal::default(), needs_player: RwSignal::default(), table };
        let position = table.watch(|view| (view.moves, view.can_redo));
        Effect::watch(move || position.get(), move |_, _, _| refusal.set(None), false);
        hints.count();
        hints
    }

    pub fn ask(self, deeper: bool) {
        if std::mem::replace(&mut *self.busy.write(), true) {
            return;
        }
        let call = self.table.referee().hint(deeper);
        spawn_local(async move {
            let reply = call.await;
            if self.busy.try_set(false).is_some() {
                return;
            }
            self.refusal.set(None);
            match reply {
                Ok(HintReply::Given { left }) => self.left.set(left),
                Ok(HintReply::Stuck) => self.refusal.set(Some(Refusal::Stuck)),
                Ok(HintReply::Solved) => {}
                Err(Fault::NoPlayer) => self.needs_player.set(true),
                Err(fault) => self.refusal.set(Some(Refusal::Fault(fault))),
            }
            self.table.report();
        });
    }

    fn count(self) {
        let call = self.table.referee().hints_left();
        toast::attempt(async move { call.await.map(|left| _ = self.left.try_set(left)) });
    }
}

#[component]
pub fn HintButton(hints: Hints) -> impl IntoView {
    let label = Signal::derive(move || nonogram::HINT.of(hints.left.get()));
    let is_spent = Signal::derive(move || hints.left.get() == 0);
    let signed_in = move || {
        hints.needs_player.set(false);
        hints.count();
        hints.ask(false);
    };
    view! {
        <PricedHint table=hints.table label is_spent is_busy=hints.busy on_press=move || hints.ask(false) />
        <Show when=move || hints.needs_player.get()>
            <SignIn note=nonogram::HINT_NEEDS_NAME on_done=signed_in on_close=move || hints.needs_player.set(false) />
        </Show>
    }
}
