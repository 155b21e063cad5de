//! Lets other calls watch and stop a slow one.

use std::sync::Arc;

use parking_lot::{Mutex, MutexGuard};

use crate::events::{Signals, Topic};

/// Less progress than this is not worth an event.
const SMALLEST_ADVANCE: f32 = 0.01;

pub(crate) struct Jobs {
    turn: Mutex<()>,
    under_way: Mutex<Option<Status>>,
    signals: Arc<Signals>,
}

/// The slow call under way, until it is dropped.
pub(crate) struct Job<'a> {
    jobs: &'a Jobs,
    _turn: MutexGuard<'a, ()>,
}

/// A stretch of a job's progress.
#[derive(Clone, Copy)]
pub(crate) struct JobPart<'a> {
    jobs: &'a Jobs,
    from: f32,
    share: f32,
}

#[derive(Default)]
struct Status {
    done: f32,
    cancelled: bool,
}

impl Jobs {
    pub fn new(signals: Arc<Signals>) -> Self {
        Self { turn: Mutex::default(), under_way: Mutex::default(), signals }
    }

    /// Waits for any other job to end.
    pub fn begin(&self) -> Job<'_> {
        let turn = self.turn.lock();
        self.set(Some(Status::default()));
        Job { jobs: self, _turn: turn }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> Option<f32> {
        self.under_way.lock().as_ref().map(|status| status.done)
    }

    pub fn cancel(&self) {
        if let Some(status) = &mut *self.under_way.lock() {
            status.cancelled = true;
        }
    }

    fn set(&self, status: Option<Status>) {
        *self.under_way.lock() = status;
        self.signals.raise(Topic::Progress);
    }
}

impl Job<'_> {
    pub fn whole(&self) -> JobPart<'_> {
        JobPart { jobs: self.jobs, from: 0.0, share: 1.0 }
    }
}

impl JobPart<'_> {
    /// One of `count` equal parts of this one.
    pub fn part(self, index: usize, count: usize) -> Self {
        let share = self.share / count as f32;
        Self { from: self.from + share * index as f32, share, ..self }
    }

    /// From 0 to 1 of this part. Progress never goes back.
    pub fn reach(&self, done: f32) {
        let done = (self.from + self.share * done).min(1.0);
        if let Some(status) =
            self.jobs.under_way.lock().as_mut().filter(|status| done - status.done >= SMALLEST_ADVANCE)
        {
            status.done = done;
            self.jobs.signals.raise(Topic::Progress);
        }
    }

    pub fn is_cancelled(&self) -> bool {
        self.jobs.under_way.lock().as_ref().is_some_and(|status| status.cancelled)
    }
}

impl Drop for Job<'_> {
    fn drop(&mut self) {
        self.jobs.set(None);
    }
}
