use jogak_api::Fault;
use jogak_puzzle::Puzzle;
use jogak_session::{AttemptId, PlayerId};
use jogak_store::Save;

use super::LiveGame;
use crate::writer::Writer;

/// The games that are in memory.
#[derive(Default)]
pub(crate) struct Screen {
    pub(super) shown: Option<LiveGame>,
    /// Games that have left the screen, until the store is known to have all of them. Oldest first.
    pub(super) put_away: Vec<LiveGame>,
}

impl Screen {
    /// The game on screen.
    pub fn game(&mut self) -> Result<&mut LiveGame, Fault> {
        self.shown.as_mut().ok_or(Fault::Gone)
    }

    pub fn games(&mut self) -> impl Iterator<Item = &mut LiveGame> {
        self.put_away.iter_mut().chain(&mut self.shown)
    }

    /// Puts a game on an empty screen.
    pub(super) fn show(&mut self, mut game: LiveGame, writer: &Writer) -> &mut LiveGame {
        game.save(writer);
        writer.save(Save::OnScreen(Some(game.id.clone())));
        self.shown.insert(game)
    }

    /// Empties the screen. Its game is saved, or forgotten if it was only a glance.
    pub(super) fn take(&mut self, writer: &Writer) -> Option<LiveGame> {
        writer.save(Save::OnScreen(None));
        let mut game = self.shown.take()?;
        if game.is_worth_keeping() {
            game.save_if_changed(writer);
        } else {
            writer.save(Save::Forget(game.id.clone()));
        }
        Some(game)
    }

    pub(super) fn take_unfinished(&mut self, player: &PlayerId, puzzle: &Puzzle) -> Option<LiveGame> {
        let waits = |game: &LiveGame| {
            game.player == *player && game.puzzle.table() == puzzle.table() && game.session.outcome().is_none()
        };
        Some(self.put_away.remove(self.put_away.iter().rposition(waits)?))
    }

    /// Whether what the store says of a game may be out of date.
    pub(super) fn has_put_away(&self, id: &AttemptId) -> bool {
        self.put_away.iter().any(|game| game.id == *id)
    }
}
