//! The players of this device: who they are, and how each is shown.

mod choice;
mod looks;
mod naming;
mod sheet;

use jogak_session::Player;

pub use self::{
    choice::{MakerChoice, NewPlayer, PlayerChips},
    looks::{Avatar, LevelPicker, LookPicker, cloth, level_name, nickname},
    naming::{NameField, NameSheet},
    sheet::PlayersSheet,
};
use crate::text::players;

pub fn name(player: &Player) -> String {
    player.name.clone().unwrap_or_else(|| players::OWNER.get().into())
}
