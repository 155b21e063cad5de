//! The thread that saves play, so that input never waits for the disk.

use std::{
    sync::{
        Arc,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread::{self, JoinHandle},
    time::Duration,
};

use jogak_api::Fault;
use jogak_store::Save;
use parking_lot::Mutex;

use crate::storage::Storage;

const RETRY_AFTER: Duration = Duration::from_secs(2);
/// Android takes an app whose input waits for five seconds to be hung.
const LONGEST_WAIT_BEFORE_SHOWING: Duration = Duration::from_secs(2);

pub(crate) struct Writer {
    requests: Sender<Request>,
    failure: Arc<Mutex<Option<Failure>>>,
    thread: Option<JoinHandle<()>>,
}

enum Request {
    /// These go into one transaction.
    Save(Vec<Save>),
    /// Answered with whether all that came before is saved.
    Flush(Sender<bool>),
    Stop,
}

/// Lasts from a failed save to the next that works.
struct Failure {
    fault: Fault,
    told: bool,
}

impl Writer {
    pub fn spawn(storage: Arc<Storage>) -> Self {
        let (requests, inbox) = mpsc::channel();
        let failure = Arc::new(Mutex::new(None));
        let shared = failure.clone();
        Self { requests, failure, thread: Some(thread::spawn(move || run(&inbox, &storage, &shared))) }
    }

    /// Saves are written in the order of these calls.
    pub fn save(&self, save: Save) {
        self.save_together(vec![save]);
    }

    pub fn save_together(&self, saves: Vec<Save>) {
        self.request(Request::Save(saves));
    }

    /// True if every earlier save is written.
    pub fn flush(&self) -> bool {
        self.flush_within(Duration::MAX)
    }

    /// For a result, which is shown all the same if the disk stalls.
    pub fn flush_before_showing(&self) {
        self.flush_within(LONGEST_WAIT_BEFORE_SHOWING);
    }

    fn flush_within(&self, patience: Duration) -> bool {
        let (reply, answer) = mpsc::channel();
        self.request(Request::Flush(reply));
        answer.recv_timeout(patience).unwrap_or(false)
    }

    /// Why saving fails, if it does.
    pub fn trouble(&self) -> Option<Fault> {
        self.failure.lock().as_ref().map(|failure| failure.fault.clone())
    }

    /// The same, but only once until saving has worked again.
    pub fn take_news(&self) -> Option<Fault> {
        let mut failure = self.failure.lock();
        let news = failure.as_mut().filter(|failure| !failure.told)?;
        news.told = true;
        Some(news.fault.clone())
    }

    fn request(&self, request: Request) {
        if let Err(error) = self.requests.send(request) {
            note(&self.failure, Err(Fault::internal(error)));
        }
    }
}

impl Drop for Writer {
    /// The thread holds the data folder's lock, which the next app may want at once.
    fn drop(&mut self) {
        self.request(Request::Stop);
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

/// What fails to be written stays at the head of the backlog, so a log never has a gap.
fn run(inbox: &Receiver<Request>, storage: &Storage, failure: &Mutex<Option<Failure>>) {
    let mut backlog = Vec::new();
    let mut stopping = false;
    while !stopping {
        let first = if backlog.is_empty() {
            Ok(inbox.recv().unwrap_or(Request::Stop))
        } else {
            inbox.recv_timeout(RETRY_AFTER)
        };
        stopping = matches!(first, Err(RecvTimeoutError::Disconnected));
        let mut flushes = Vec::new();
        for request in first.into_iter().chain(inbox.try_iter()) {
            match request {
                Request::Save(saves) => saves.into_iter().for_each(|save| enqueue(&mut backlog, save)),
                Request::Flush(reply) => flushes.push(reply),
                Request::Stop => stopping = true,
            }
        }
        if !backlog.is_empty() {
            note(failure, storage.with(|store| store.save(&backlog)).map(|()| backlog.clear()));
        }
        for reply in flushes {
            let _ = reply.send(backlog.is_empty());
        }
    }
}

/// Joins the saves of one game, so that a backlog does not grow with every tick of the clock.
fn enqueue(backlog: &mut Vec<Save>, save: Save) {
    match (backlog.last_mut(), save) {
        (Some(Save::Game(earlier)), Save::Game(later)) if earlier.id == later.id => earlier.tail.extend(later.tail),
        (_, save) => backlog.push(save),
    }
}

fn note(failure: &Mutex<Option<Failure>>, written: Result<(), Fault>) {
    let mut failure = failure.lock();
    let told = failure.as_ref().is_some_and(|failure| failure.told);
    *failure = written.err().map(|fault| Failure { fault, told });
}
