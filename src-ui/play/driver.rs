use jogak_api::{Client, Fault};
use jogak_session::{Batch, HintReply, Update};
use leptos::prelude::*;

use crate::{
    backend::{self, Backend, Reply, at_once},
    players::NameSheet,
    text::Text,
};

/// Whoever holds the game on screen: the app's commands, or in a guest's browser the page itself.
pub trait GameDriver: Send + Sync {
    fn play(&self, batch: Batch) -> Reply<Update>;

    fn hint(&self, _game: u32, _deeper: bool) -> Reply<HintReply> {
        at_once(Err(Fault::Gone))
    }

    fn hints_left(&self, _game: u32) -> Reply<u32> {
        at_once(Ok(0))
    }

    /// A sheet for a player who has no name. Only the app has such players, and a guest's page is spared the code.
    fn ask_name(&self, _note: Text, _on_done: Callback<()>, _on_close: Callback<()>) -> AnyView {
        ().into_any()
    }

    /// Others play too, so the clock cannot be stopped, and giving up shows no answer.
    fn is_race(&self) -> bool {
        false
    }

    /// The app holds the game, and can save it for the puzzle's author.
    fn can_report(&self) -> bool {
        false
    }

    /// A guess has yet to be judged.
    fn is_busy(&self) -> bool {
        false
    }
}

pub struct AppDriver {
    pub is_race: bool,
}

impl GameDriver for AppDriver {
    fn play(&self, batch: Batch) -> Reply<Update> {
        Box::pin(backend::play(batch))
    }

    fn hint(&self, game: u32, deeper: bool) -> Reply<HintReply> {
        Box::pin(Backend.hint(game, deeper))
    }

    fn hints_left(&self, game: u32) -> Reply<u32> {
        Box::pin(Backend.hints_left(game))
    }

    fn ask_name(&self, note: Text, on_done: Callback<()>, on_close: Callback<()>) -> AnyView {
        view! { <NameSheet note on_done on_close /> }.into_any()
    }

    fn is_race(&self) -> bool {
        self.is_race
    }

    fn can_report(&self) -> bool {
        !self.is_race
    }
}
