//! The thread that fills the box, one photo at a time and on one core, so that play goes on beside it.

use std::{
    collections::VecDeque,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::SeqCst},
    },
    thread::{self, JoinHandle},
};

use jogak_api::{Fault, Filling, MAX_IN_BOX, PassedOver};
use jogak_photo::Fingerprint;
use parking_lot::Mutex;
use rand::seq::SliceRandom;

use super::sieve::sift;
use crate::{
    PickedFile,
    events::{Signals, Topic},
    storage::Storage,
};

pub(crate) struct Filler {
    shared: Arc<Shared>,
    thread: Mutex<Option<JoinHandle<()>>>,
}

struct Shared {
    storage: Arc<Storage>,
    signals: Arc<Signals>,
    /// The thread runs for as long as the filling has any waiting, which counts the file in hand too.
    work: Mutex<(VecDeque<PickedFile>, Filling)>,
    must_stop: AtomicBool,
}

impl Filler {
    /// Goes on with the files that waited when the app last ran.
    pub fn start(storage: Arc<Storage>, signals: Arc<Signals>) -> Self {
        let waiting = storage.with(|store| store.box_queue()).unwrap_or_default();
        let shared = Arc::new(Shared { storage, signals, work: Mutex::default(), must_stop: AtomicBool::default() });
        let filler = Self { shared, thread: Mutex::default() };
        filler.enqueue(waiting.iter().map(|path| PickedFile::at(path)).collect(), 0);
        filler
    }

    pub fn filling(&self) -> Filling {
        self.shared.work.lock().1.clone()
    }

    /// In a random order, so that the first surprises are not all of one day.
    pub fn take(&self, mut files: Vec<PickedFile>, most: usize) -> Result<(), Fault> {
        files.shuffle(&mut rand::rng());
        let too_many = files.drain(most.min(files.len())..).count();
        self.shared.storage.with(|store| store.queue_for_box(files.iter().filter_map(|file| file.path.as_deref())))?;
        self.enqueue(files, too_many);
        Ok(())
    }

    /// What is in stays in.
    pub fn stop(&self) -> Result<(), Fault> {
        self.pause();
        self.shared.storage.with(|store| store.unqueue(None))
    }

    /// The counts of the last filling.
    pub fn forget(&self) {
        self.shared.work.lock().1 = Filling::default();
        self.shared.signals.raise(Topic::PhotoBox);
    }

    fn enqueue(&self, files: Vec<PickedFile>, too_many: usize) {
        if files.is_empty() {
            return;
        }
        let (mut thread, mut work) = (self.thread.lock(), self.shared.work.lock());
        let (queue, filling) = &mut *work;
        if filling.waiting == 0 {
            let shared = self.shared.clone();
            (*filling, *thread) = (Filling::default(), Some(thread::spawn(move || shared.run())));
        }
        (0..too_many).for_each(|_| count(filling, Err(PassedOver::TooMany)));
        filling.waiting += files.len();
        queue.extend(files);
        self.shared.signals.raise(Topic::PhotoBox);
    }

    fn pause(&self) {
        let mut thread = self.thread.lock();
        self.shared.must_stop.store(true, SeqCst);
        let _ = thread.take().map(JoinHandle::join);
        self.shared.must_stop.store(false, SeqCst);
    }
}

impl Drop for Filler {
    fn drop(&mut self) {
        self.pause();
    }
}

impl Shared {
    fn run(&self) {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build().map_err(Fault::internal);
        let Err(end) = pool.map_err(Some).and_then(|pool| pool.install(|| self.fill())) else { return };
        let (queue, filling) = &mut *self.work.lock();
        queue.clear();
        (filling.left, filling.trouble) = (std::mem::take(&mut filling.waiting), end);
        self.signals.raise(Topic::PhotoBox);
    }

    /// Fails if files are left: with no fault, if it was told to stop.
    fn fill(&self) -> Result<(), Option<Fault>> {
        let mut known =
            Vec::from_iter(self.storage.with(|store| store.box_fingerprints())?.into_iter().map(Fingerprint));
        let (mut photos, _) = self.storage.with(|store| store.box_size())?;
        loop {
            let file = self.work.lock().0.pop_front().ok_or(None)?;
            let (path, is_cancelled) = (file.path.clone(), || self.must_stop.load(SeqCst));
            let sifted = if photos < MAX_IN_BOX { sift(file, &known, &is_cancelled) } else { Err(PassedOver::TooMany) };
            if is_cancelled() {
                return Err(None);
            }
            if let Ok((photo, picture)) = &sifted {
                self.storage.with(|store| store.add_to_box(photo, picture))?;
                known.push(Fingerprint(photo.fingerprint));
                photos += 1;
            }
            path.map_or(Ok(()), |path| self.storage.with(|store| store.unqueue(Some(&path))))?;
            let filling = &mut self.work.lock().1;
            count(filling, sifted.map(drop));
            filling.waiting -= 1;
            self.signals.raise(Topic::PhotoBox);
            if filling.waiting == 0 {
                return Ok(());
            }
        }
    }
}

fn count(filling: &mut Filling, sifted: Result<(), PassedOver>) {
    let Err(reason) = sifted else { return filling.added += 1 };
    match filling.passed_over.iter_mut().find(|(known, _)| *known == reason) {
        Some((_, count)) => *count += 1,
        None => filling.passed_over.push((reason, 1)),
    }
}
