//! Numbers for names, in their order of appearance.

/// A set of names. It weighs a tenth of the standard hash map in WebAssembly.
#[derive(Debug, Default)]
pub struct Names {
    /// All the names, end to end.
    text: String,
    ends: Vec<usize>,
    /// Open addressing: a name's number plus 1, or 0. Never more than half full.
    slots: Vec<u32>,
}

impl Names {
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn get(&self, number: usize) -> &str {
        let start = number.checked_sub(1).map_or(0, |previous| self.ends[previous]);
        &self.text[start..self.ends[number]]
    }

    pub fn find(&self, name: &str) -> Option<usize> {
        (*self.slots.get(self.slot(name))? as usize).checked_sub(1)
    }

    /// The number of `name`, and whether it is new.
    pub fn add(&mut self, name: &str) -> (usize, bool) {
        if 2 * self.len() >= self.slots.len() {
            self.grow();
        }
        let slot = self.slot(name);
        let is_new = self.slots[slot] == 0;
        if is_new {
            self.text.push_str(name);
            self.ends.push(self.text.len());
            self.slots[slot] = self.len() as u32;
        }
        (self.slots[slot] as usize - 1, is_new)
    }

    fn grow(&mut self) {
        self.slots = vec![0; (2 * self.slots.len()).max(16)];
        for number in 0..self.len() {
            let slot = self.slot(self.get(number));
            self.slots[slot] = number as u32 + 1;
        }
    }

    /// The slot that holds `name`, or the free one where it belongs.
    fn slot(&self, name: &str) -> usize {
        let mix = |hash: u64, byte| {
            (hash.rotate_left(23) ^ u64::from(byte)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        let mask = self.slots.len().saturating_sub(1);
        let mut slot = (name.bytes().fold(1, mix) >> 32) as usize & mask;
        while self.slots.get(slot).is_some_and(|&n| n > 0 && self.get(n as usize - 1) != name) {
            slot = (slot + 1) & mask;
        }
        slot
    }
}

/// The value of a name made of digits alone. One that is too large gives `usize::MAX`.
pub fn number(name: &str) -> Option<usize> {
    let digit = |byte: u8| byte.is_ascii_digit().then(|| usize::from(byte - b'0'));
    let append = |value: usize, byte| Some(value.saturating_mul(10).saturating_add(digit(byte)?));
    name.bytes().try_fold(0, append).filter(|_| !name.is_empty())
}

/// Whether `word` is among `words`, which spaces separate, whatever its case in ASCII.
pub fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|known| known.eq_ignore_ascii_case(word))
}
