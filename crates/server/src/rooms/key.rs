//! The secrets that give a seat, a row or the teacher's view.

use sha2::{Digest, Sha256};

/// The hash of a key, which is all that the server keeps of it. Keys are long and random, so a fast hash is enough.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct KeyHash(pub(super) [u8; 32]);

impl KeyHash {
    /// The hash of `text`, if that has the shape of a key.
    pub fn read(text: &str) -> Option<Self> {
        let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-_".contains(&byte);
        ((32..=64).contains(&text.len()) && text.bytes().all(is_plain)).then(|| Self::of(text))
    }

    /// A new key for a script, and its hash.
    pub fn make() -> (String, Self) {
        let text = format!("{:016x}{:016x}{:016x}", random(), random(), random());
        let key = Self::of(&text);
        (text, key)
    }

    fn of(text: &str) -> Self {
        Self(Sha256::digest(text).into())
    }
}

pub fn random() -> u64 {
    getrandom::u64().expect("the system gives random numbers")
}
