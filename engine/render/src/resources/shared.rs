//! A cache that keeps nothing alive.

use std::hash::{Hash, Hasher};
use std::sync::{Arc, Weak};

use rustc_hash::FxHashMap;

pub struct Shared<K, V> {
    entries: FxHashMap<K, Weak<V>>,
    prune_at: usize,
}

impl<K, V> Default for Shared<K, V> {
    fn default() -> Self {
        Self { entries: FxHashMap::default(), prune_at: 0 }
    }
}

impl<K: Eq + Hash, V> Shared<K, V> {
    pub fn get(&self, key: &K) -> Option<Arc<V>> {
        self.entries.get(key)?.upgrade()
    }

    pub fn insert(&mut self, key: K, value: V) -> Arc<V> {
        if self.entries.len() >= self.prune_at {
            self.entries.retain(|_, value| value.strong_count() > 0);
            self.prune_at = self.entries.len() * 2 + 16;
        }
        let value = Arc::new(value);
        self.entries.insert(key, Arc::downgrade(&value));
        value
    }
}

/// A key that stands for one allocation. It holds the address, so no other can take it, but not the contents.
pub struct ByAddress<T>(Weak<T>);

impl<T> ByAddress<T> {
    pub fn of(value: &Arc<T>) -> Self {
        Self(Arc::downgrade(value))
    }
}

impl<T> Clone for ByAddress<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T> PartialEq for ByAddress<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0.ptr_eq(&other.0)
    }
}

impl<T> Eq for ByAddress<T> {}

impl<T> Hash for ByAddress<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.as_ptr().hash(state);
    }
}
