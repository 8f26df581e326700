//! The sets of open nodes that are known to lose, in bounded memory.

/// 32 MiB in a browser and 256 MiB elsewhere. A full table forgets, which only costs time.
const MAX_BUCKETS: usize = if cfg!(target_family = "wasm") { 1 << 19 } else { 1 << 22 };
const FIRST_BUCKETS: usize = 16;
/// The bits of an entry that hold a number of tokens. The other 104 are those of its key.
const TOKENS: u128 = (1 << 24) - 1;

/// Entries from the newest to the oldest, then zeros.
type Bucket = [u128; 4];

pub(super) struct Memo {
    buckets: Vec<Bucket>,
    len: usize,
}

impl Memo {
    pub fn new() -> Self {
        Self { buckets: vec![Bucket::default(); FIRST_BUCKETS], len: 0 }
    }

    /// Whether the set named `key` is known to lose with so many tokens, or with more.
    #[inline]
    pub fn loses(&self, key: u128, tokens: usize) -> bool {
        let bucket = &self.buckets[self.index(key)];
        bucket.iter().any(|&entry| entry ^ key <= TOKENS && entry & TOKENS >= tokens as u128)
    }

    pub fn record_loss(&mut self, key: u128, tokens: usize) {
        if self.len > 2 * self.buckets.len() && self.buckets.len() < MAX_BUCKETS {
            self.grow();
        }
        self.insert(key & !TOKENS | TOKENS.min(tokens as u128));
    }

    fn insert(&mut self, entry: u128) {
        let index = self.index(entry);
        let bucket = &mut self.buckets[index];
        if let Some(known) = bucket.iter_mut().find(|known| **known ^ entry <= TOKENS) {
            *known = entry.max(*known);
        } else {
            *bucket = [entry, bucket[0], bucket[1], bucket[2]];
            self.len = self.len.saturating_add(1);
        }
    }

    fn grow(&mut self) {
        let doubled = vec![Bucket::default(); 2 * self.buckets.len()];
        self.len = 0;
        for bucket in std::mem::replace(&mut self.buckets, doubled) {
            for &entry in bucket.iter().rev().filter(|&&entry| entry != 0) {
                self.insert(entry);
            }
        }
    }

    fn index(&self, key: u128) -> usize {
        (key >> 64) as usize & (self.buckets.len() - 1)
    }
}
