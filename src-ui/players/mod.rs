//! The players of this device: who they are, and how each is shown.

mod choice;
mod naming;
mod sheet;

use jogak_session::{Look, Player};
use leptos::prelude::*;

pub use self::{
    choice::{MakerChoice, PlayerChips},
    naming::NameSheet,
    sheet::PlayersSheet,
};
use crate::{text::players, widgets::Icon};

/// A look's picture is its place in this list, so it only ever grows at the end.
const PICTURES: [&str; Look::PICTURES as usize] =
    ["moon", "cat", "leaf", "fish", "heart", "mountain", "boat", "umbrella"];

pub fn name(player: &Player) -> String {
    player.name.clone().unwrap_or_else(|| players::OWNER.get().into())
}

#[component]
pub fn Avatar(look: Look) -> impl IntoView {
    view! {
        <span class="avatar" data-colour=look.colour % Look::COLOURS>
            <Icon name=PICTURES[usize::from(look.picture % Look::PICTURES)] />
        </span>
    }
}
