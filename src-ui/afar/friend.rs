use jogak_api::Fault;
use jogak_session::{Batch, HINT_TIME_LIMIT, HintReply, Update};
use jogak_sharing::SharePlay;
use leptos::prelude::*;

use crate::{
    backend::{Reply, at_once},
    memory,
    play::GameDriver,
    widgets::now,
};

/// The games of whoever plays a share in this page.
#[derive(Clone, Copy)]
pub struct FriendGames {
    play: StoredValue<SharePlay, LocalStorage>,
    /// Where the browser keeps the progress.
    key: StoredValue<String>,
}

impl FriendGames {
    pub fn new(play: SharePlay, key: String) -> Self {
        Self { play: StoredValue::new_local(play), key: StoredValue::new(key) }
    }

    /// `None` once the page has gone on to another player.
    pub fn with<T>(self, job: impl FnOnce(&mut SharePlay) -> T) -> Option<T> {
        let (answer, progress) = self.play.try_update_value(|play| (job(play), play.take_progress()))?;
        progress.iter().for_each(|progress| memory::remember(&self.key.read_value(), progress));
        Some(answer)
    }
}

impl GameDriver for FriendGames {
    fn play(&self, batch: Batch) -> Reply<Update> {
        at_once(self.with(|play| play.handle(&batch)).flatten().ok_or(Fault::Gone))
    }

    fn hint(&self, _: u32, deeper: bool) -> Reply<HintReply> {
        let deadline = now() + HINT_TIME_LIMIT.as_millis() as f64;
        at_once(self.with(|play| Ok(play.hint(deeper, &|| now() > deadline)?)).unwrap_or(Err(Fault::Gone)))
    }

    fn hints_left(&self, _: u32) -> Reply<u32> {
        at_once(self.with(|play| play.hints_left()).ok_or(Fault::Gone))
    }
}
