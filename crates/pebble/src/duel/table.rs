//! A bounded memory of answers.

/// 16 MiB in a browser, 128 MiB elsewhere.
const MOST_SLOTS: usize = if cfg!(target_family = "wasm") { 1 << 20 } else { 1 << 23 };
const FIRST_SLOTS: usize = 1 << 8;
/// Set in every slot that is in use.
const USED: u128 = 1 << 127;

/// Numbers filed under the top 95 bits of a fingerprint. A newer one may evict an older one.
pub(super) struct Table {
    slots: Vec<u128>,
    insertions: usize,
}

impl Table {
    pub fn new() -> Self {
        Self { slots: vec![0; FIRST_SLOTS], insertions: 0 }
    }

    pub fn get(&self, fingerprint: u128) -> Option<u32> {
        let slot = self.slots[self.index(fingerprint)];
        (slot >> 32 == (fingerprint | USED) >> 32).then_some(slot as u32)
    }

    pub fn insert(&mut self, fingerprint: u128, answer: u32) {
        self.insertions = self.insertions.saturating_add(1);
        if self.slots.len() < MOST_SLOTS && self.insertions > self.slots.len() / 4 {
            // Of the two copies of a slot, one is where the longer index will look for it.
            self.slots.extend_from_within(..);
        }
        let index = self.index(fingerprint);
        self.slots[index] = ((fingerprint | USED) >> 32 << 32) | u128::from(answer);
    }

    fn index(&self, fingerprint: u128) -> usize {
        (fingerprint >> 64) as usize & (self.slots.len() - 1)
    }
}
