use std::{
    collections::{HashMap, hash_map::Entry},
    hash::Hash,
    sync::Arc,
};

use parking_lot::Mutex;

/// Lets each key have so many of something at a time. The key `()` makes it a limit in all.
pub(crate) struct Slots<K> {
    limit: usize,
    taken: Arc<Mutex<HashMap<K, usize>>>,
}

/// Dropping it frees it.
pub(crate) struct Slot<K: Hash + Eq + Copy> {
    key: K,
    taken: Arc<Mutex<HashMap<K, usize>>>,
}

impl<K: Hash + Eq + Copy> Slots<K> {
    pub fn new(limit: usize) -> Self {
        Self { limit, taken: Arc::default() }
    }

    /// The error is the limit.
    pub fn take(&self, key: K) -> Result<Slot<K>, usize> {
        let mut taken = self.taken.lock();
        let count = taken.get(&key).copied().unwrap_or(0);
        if count >= self.limit {
            return Err(self.limit);
        }
        taken.insert(key, count + 1);
        Ok(Slot { key, taken: self.taken.clone() })
    }

    pub fn count(&self) -> usize {
        self.taken.lock().values().sum()
    }
}

impl<K: Hash + Eq + Copy> Drop for Slot<K> {
    fn drop(&mut self) {
        if let Entry::Occupied(mut count) = self.taken.lock().entry(self.key) {
            *count.get_mut() -= 1;
            if *count.get() == 0 {
                count.remove();
            }
        }
    }
}
