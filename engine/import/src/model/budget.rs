//! A ceiling on what one import may allocate. A few bytes of glTF can ask for gigabytes: an accessor needs no data,
//! and any number of primitives may share one.

use std::sync::atomic::{AtomicU64, Ordering};

use crate::Fallible;

const FLOOR: u64 = 512 << 20;
const CEILING: u64 = 16 << 30;
/// Well above what Draco or sparse morph targets unpack to.
const GROWTH: u64 = 512;

pub struct Budget {
    limit: u64,
    spent: AtomicU64,
}

impl Budget {
    pub fn for_input(bytes: usize) -> Self {
        Self { limit: (FLOOR + bytes as u64 * GROWTH).min(CEILING), spent: AtomicU64::new(0) }
    }

    pub fn limit(&self) -> u64 {
        self.limit
    }

    /// Call before allocating. After one refusal every later call is refused.
    pub fn spend(&self, bytes: usize) -> Fallible<()> {
        let bytes = (bytes as u64).min(self.limit + 1);
        if self.spent.fetch_add(bytes, Ordering::Relaxed) + bytes > self.limit { Err(self.excess()) } else { Ok(()) }
    }

    pub fn spend_on<T>(&self, count: usize) -> Fallible<()> {
        self.spend(count.saturating_mul(size_of::<T>()))
    }

    pub fn check(&self) -> Fallible<()> {
        self.spend(0)
    }

    /// Which thread runs out first is chance, so that failure gets one message wherever it surfaced.
    pub fn explain(&self, cause: String) -> String {
        self.check().err().unwrap_or(cause)
    }

    fn excess(&self) -> String {
        format!("it would unpack to more than {} MiB, so it is damaged or needs splitting", self.limit >> 20)
    }
}
