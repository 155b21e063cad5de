//! The one stream on which the app tells its page what the page did not ask.

use std::time::Duration;

use jogak_api::{Event, Events};
use parking_lot::{Condvar, Mutex};

use crate::{App, photo_box, rooms};

/// A page that has been reloaded leaves its wait behind, and this ends it.
const LONGEST_WAIT: Duration = Duration::from_secs(20);

#[derive(Clone, Copy)]
pub(crate) enum Topic {
    Progress,
    Files,
    Room,
    PhotoBox,
}

const TOPICS: [Topic; 4] = [Topic::Progress, Topic::Files, Topic::Room, Topic::PhotoBox];

/// Which topics have changed. Raising one never waits for a reader.
#[derive(Default)]
pub(crate) struct Signals {
    versions: Mutex<Versions>,
    changed: Condvar,
}

#[derive(Default)]
struct Versions {
    latest: u32,
    of_topic: [u32; TOPICS.len()],
    has_ended: bool,
}

impl Signals {
    pub fn raise(&self, topic: Topic) {
        let mut versions = self.versions.lock();
        versions.latest += 1;
        versions.of_topic[topic as usize] = versions.latest;
        self.changed.notify_all();
    }

    pub fn end(&self) {
        self.versions.lock().has_ended = true;
        self.changed.notify_all();
    }

    fn wait(&self, seen: Option<u32>) -> (u32, Vec<Topic>) {
        let mut versions = self.versions.lock();
        self.changed.wait_while_for(&mut versions, |now| Some(now.latest) == seen && !now.has_ended, LONGEST_WAIT);
        let has_changed = |topic: &Topic| seen.is_none_or(|seen| versions.of_topic[*topic as usize] > seen);
        (versions.latest, TOPICS.into_iter().filter(has_changed).collect())
    }
}

pub(crate) fn next(app: &App, seen: Option<u32>) -> Events {
    let (version, topics) = app.signals.wait(seen);
    let event = |topic| match topic {
        Topic::Progress => Some(Event::Progress(app.jobs.progress())),
        Topic::Files => (!app.waiting.lock().is_empty()).then_some(Event::FilesWaiting),
        Topic::PhotoBox => Some(Event::PhotoBox(photo_box::news(app))),
        Topic::Room => Some(Event::Room(rooms::news(app).map(Box::new))),
    };
    Events { version, events: topics.into_iter().filter_map(event).collect() }
}
