//! Nodes with the same components look the same, so what those components come to is worked out once and shared.

use std::hash::BuildHasher;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use diorama_assets::Assets;
use diorama_schema::{AssetRef, Record};
use rustc_hash::FxBuildHasher;

use crate::resources::Shared;

pub struct Look<T> {
    pub parts: T,
    records: Vec<Option<Record>>,
    sources: Vec<AssetRef>,
    /// The last revision of the assets at which it was known to be right.
    current_at: AtomicU64,
}

impl<T> Look<T> {
    pub fn is_current(&self, assets: &Assets) -> bool {
        let known = self.current_at.load(Relaxed);
        let current =
            known == assets.revision() || !self.sources.iter().any(|source| assets.changed_since(source, known));
        if current {
            self.current_at.store(assets.revision(), Relaxed);
        }
        current
    }
}

pub struct Looks<T>(Shared<u64, Look<T>>);

impl<T> Default for Looks<T> {
    fn default() -> Self {
        Self(Shared::default())
    }
}

impl<T> Looks<T> {
    /// `make` also lists the assets that it looked for.
    pub fn get(
        &mut self,
        assets: &Assets,
        records: &[Option<&Record>],
        make: impl FnOnce(&mut Vec<AssetRef>) -> T,
    ) -> Arc<Look<T>> {
        let hash = FxBuildHasher.hash_one(records);
        let matches = |look: &Arc<Look<T>>| look.records.iter().map(Option::as_ref).eq(records.iter().copied());
        self.0.get(&hash).filter(|look| matches(look) && look.is_current(assets)).unwrap_or_else(|| {
            let mut sources = Vec::new();
            let parts = make(&mut sources);
            let records = records.iter().map(|record| record.cloned()).collect();
            self.0.insert(hash, Look { parts, records, sources, current_at: assets.revision().into() })
        })
    }
}
