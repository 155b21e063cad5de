//! The one stream on which the app tells the page what it did not ask.

use std::time::Duration;

use jogak_api::{Client, Event, Events, PhotoBox, RoomNews};
use leptos::prelude::*;

use crate::{backend::Backend, intake::Intake, lasting::lasting, widgets::sleep};

/// Lets the page paint between the news of a busy room.
const REPAINT_DELAY: Duration = Duration::from_millis(15);
const RETRY_DELAY: Duration = Duration::from_secs(1);

/// How things stand, by the latest events.
#[derive(Clone, Copy, Default)]
pub struct AppEvents {
    /// Of the slow call under way, from 0 to 1.
    pub progress: RwSignal<Option<f32>>,
    pub photo_box: RwSignal<PhotoBox>,
    pub room: RwSignal<Option<RoomNews>>,
}

impl AppEvents {
    pub fn provide() -> Self {
        provide_context(Self::default());
        Self::get()
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn photos_in_box(self) -> Memo<usize> {
        Memo::new(move |_| lasting(&self.photo_box).read().photos)
    }

    /// Never ends.
    pub async fn follow(self, intake: Intake) {
        let mut seen = None;
        loop {
            let Ok(Events { version, events }) = Backend.events(seen.take()).await else {
                sleep(RETRY_DELAY).await;
                continue;
            };
            seen = Some(version);
            for event in events {
                match event {
                    Event::Progress(done) => self.progress.set(done),
                    Event::FilesWaiting => intake.open_waiting(),
                    Event::PhotoBox(news) => self.photo_box.set(news),
                    Event::Room(news) => self.room.set(news.map(|news| *news)),
                }
            }
            sleep(REPAINT_DELAY).await;
        }
    }
}
