//! What waits to be written to one socket. Adding to it never waits, so a slow socket holds up only itself.

use std::{
    collections::VecDeque,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
};

use parking_lot::Mutex;
use tokio::sync::{Notify, SetOnce};

use super::Closing;
use crate::Limits;

/// What a frame takes beside its bytes, so that empty ones count too.
const FRAME_OVERHEAD: usize = 64;
/// A queue may always hold this much, so moves still get through while pictures fill the other queues.
const OWN_BYTES: usize = 4096;

pub struct Outbox {
    limits: Arc<QueueLimits>,
    queue: Mutex<Queue>,
    changed: Notify,
    aborted: SetOnce<Closing>,
}

pub(super) struct QueueLimits {
    each: usize,
    all: usize,
    queued_bytes: AtomicUsize,
}

#[derive(Default)]
struct Queue {
    frames: VecDeque<Vec<u8>>,
    bytes: usize,
    closing: Option<Closing>,
}

impl QueueLimits {
    pub fn new(limits: &Limits) -> Self {
        Self { each: limits.queue_bytes, all: limits.all_queues_bytes, queued_bytes: AtomicUsize::new(0) }
    }

    pub fn queued_bytes(&self) -> usize {
        self.queued_bytes.load(Relaxed)
    }
}

impl Outbox {
    /// The next frame, or, after the last one, why there are no more.
    pub async fn next(&self) -> Result<Vec<u8>, Closing> {
        loop {
            match self.pop() {
                Some(next) => return next,
                None => self.changed.notified().await,
            }
        }
    }

    /// For a writer that is stuck on a frame, and so does not ask for the next.
    pub(crate) async fn aborted(&self) -> Closing {
        *self.aborted.wait().await
    }

    pub(super) fn new(limits: Arc<QueueLimits>) -> Self {
        Self { limits, queue: Mutex::default(), changed: Notify::new(), aborted: SetOnce::new() }
    }

    pub(super) fn has_room_for(&self, length: usize) -> bool {
        let (cost, limits) = (length + FRAME_OVERHEAD, &self.limits);
        let own = self.queue.lock().bytes + cost;
        own <= limits.each && (own <= OWN_BYTES || limits.queued_bytes() + cost <= limits.all)
    }

    /// Does nothing once it is closing.
    pub(super) fn push(&self, frame: Vec<u8>) {
        let (mut queue, cost) = (self.queue.lock(), frame.len() + FRAME_OVERHEAD);
        if queue.closing.is_none() {
            queue.bytes += cost;
            self.limits.queued_bytes.fetch_add(cost, Relaxed);
            queue.frames.push_back(frame);
            self.changed.notify_one();
        }
    }

    /// Closes the socket after what is queued.
    pub(super) fn finish(&self, closing: Closing) {
        self.queue.lock().closing.get_or_insert(closing);
        self.changed.notify_one();
    }

    /// Closes the socket at once.
    pub(super) fn abort(&self, closing: Closing) {
        self.finish(closing);
        self.clear();
        let _ = self.aborted.set(closing);
    }

    fn pop(&self) -> Option<Result<Vec<u8>, Closing>> {
        let mut queue = self.queue.lock();
        let Some(frame) = queue.frames.pop_front() else { return queue.closing.map(Err) };
        let cost = frame.len() + FRAME_OVERHEAD;
        queue.bytes -= cost;
        self.limits.queued_bytes.fetch_sub(cost, Relaxed);
        Some(Ok(frame))
    }

    fn clear(&self) {
        while let Some(Ok(_)) = self.pop() {}
    }
}

impl Drop for Outbox {
    fn drop(&mut self) {
        self.clear();
    }
}
