//! The names that a file gives its nodes.

use std::borrow::Cow;
use std::collections::hash_map::Entry;
use std::hash::BuildHasher;

use foldhash::HashMap;
use foldhash::fast::RandomState;
use graphe_core::is_blank;
use indexmap::IndexSet;
use unicode_normalization::{UnicodeNormalization, is_nfc};

/// Distinct names, in their order of appearance.
pub type Names = IndexSet<Box<str>, RandomState>;

/// `name` in NFC, so that `é` is the same name whether it was typed as one character or as two.
pub fn composed(name: &str) -> Cow<'_, str> {
    if name.is_ascii() || is_nfc(name) {
        name.into()
    } else {
        name.nfc().collect::<String>().into()
    }
}

/// The value of a name made of digits alone. One that is too large gives `usize::MAX`.
pub fn number(name: &str) -> Option<usize> {
    let digit = |byte: u8| byte.is_ascii_digit().then(|| usize::from(byte - b'0'));
    let append = |value: usize, byte| Some(value.saturating_mul(10).saturating_add(digit(byte)?));
    name.bytes().try_fold(0, append).filter(|_| !name.is_empty())
}

/// The value of a name that is written as a level writes numbers: digits, with no zero in front.
pub fn plain_number(name: &str) -> Option<usize> {
    number(name).filter(|_| name.len() == 1 || !name.starts_with('0'))
}

/// Each name that differs from an earlier one only by case, width, spaces or a final full stop,
/// after that earlier one.
pub fn lookalikes(names: &Names) -> Vec<[usize; 2]> {
    if names.iter().all(|name| number(name).is_some()) {
        return Vec::new();
    }
    // Hashes stand for the folded names, which would take as much room again as the names.
    let mut first_with_hash = HashMap::default();
    let mut pairs = Vec::new();
    for (index, name) in names.iter().enumerate() {
        let key = folded(name);
        match first_with_hash.entry(names.hasher().hash_one(&key)) {
            Entry::Vacant(entry) => drop(entry.insert(index)),
            Entry::Occupied(first) if folded(&names[*first.get()]) == key => {
                pairs.push([*first.get(), index]);
            }
            Entry::Occupied(_) => {}
        }
    }
    pairs
}

/// What names that look alike have in common.
fn folded(name: &str) -> String {
    let mut key = match name.is_ascii() {
        true => name.to_ascii_lowercase(),
        false => name.nfkc().flat_map(char::to_lowercase).collect(),
    };
    key.retain(|character| !is_blank(character));
    if key.ends_with(['.', '。']) {
        key.pop();
    }
    key
}
