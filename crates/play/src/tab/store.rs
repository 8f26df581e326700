//! Saves, on a storage that other tabs write to and that may refuse.
//!
//! Nothing is cached: each change reads, alters and writes one key. A change that cannot be stored
//! is held in memory as the change itself, not only as its result. If another tab then writes the
//! key, the change is made again on what that tab wrote, so neither erases the other's.

use std::mem;
use std::rc::Rc;

use graphe_levels::stored;
use graphe_levels::stored::{Condition, Stored};

use super::host::{Host, Storage};

const PREFIX: &str = "graphe.";

/// What the player must be told about a save.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Trouble {
    /// The storage refused it.
    NotStored,
    /// The save was damaged, and a copy was kept.
    SetAside,
    /// The save is damaged, and stays where it is for want of room for a copy.
    LeftDamaged,
    /// A later release wrote it.
    Newer,
}

/// Makes a key's new text from the one before.
type Rewrite = Rc<dyn Fn(Option<&str>) -> String>;

/// Tells the condition of a text, for one kind of save.
type Inspect = fn(&str) -> Condition;

/// Tells whether another tab's change, from one text to another, is too small to give way to.
type IsSlight = fn(&str, &str) -> bool;

/// What a key should hold, and the storage does not.
struct Held {
    /// What the storage held when `text` was made.
    base: Option<String>,
    /// `None` for a removal.
    text: Option<String>,
    /// The changes that lead from `base` to `text`. With none, `text` gives way to another tab's.
    rewrites: Vec<Rewrite>,
    is_slight: IsSlight,
    inspect: Inspect,
}

/// What a tab remembers of a key that has given trouble.
#[derive(Default)]
struct Memo {
    key: String,
    held: Option<Held>,
    /// A stored text that reads well but makes no sense.
    rejected: Option<String>,
    /// The last damaged text that was copied.
    copied: Option<String>,
    /// The trouble that was last reported.
    reported: Option<Trouble>,
}

pub struct Store {
    storage: Box<dyn Storage>,
    host: Rc<dyn Host>,
    memos: Vec<Memo>,
    troubles: Vec<Trouble>,
    changes: u64,
}

fn inspect<T: Stored>(text: &str) -> Condition {
    stored::decode::<T>(text).1
}

fn full(key: &str) -> String {
    [PREFIX, key].concat()
}

impl Store {
    pub fn new(storage: Box<dyn Storage>, host: Rc<dyn Host>) -> Self {
        Self { storage, host, memos: Vec::new(), troubles: Vec::new(), changes: 0 }
    }

    /// What is saved under `key`, if anything that this release can read.
    pub fn find<T: Stored + Clone>(&mut self, key: &str) -> Option<T> {
        let (value, condition) = stored::decode::<T>(&self.text(key)?);
        match condition {
            Condition::Whole => {}
            Condition::Damaged => self.put(key, &value),
            Condition::Newer => self.report(key, Trouble::Newer),
        }
        (condition != Condition::Newer).then_some(value)
    }

    /// What is saved under `key`, or the default.
    pub fn load<T: Stored + Clone>(&mut self, key: &str) -> T {
        self.find(key).unwrap_or_default()
    }

    /// Changes what is saved under `key`. `change` may be run again, on another tab's version.
    pub fn update<T: Stored>(&mut self, key: &str, change: impl Fn(&mut T) + 'static) {
        let rewrite = move |text: Option<&str>| {
            let mut opened = stored::open::<T>(text.unwrap_or_default());
            change(&mut opened.value);
            opened.encode()
        };
        self.rewrite(key, Rc::new(rewrite), inspect::<T>);
    }

    /// Replaces what is saved under `key`.
    pub fn put<T: Stored + Clone>(&mut self, key: &str, value: &T) {
        self.put_over(key, value, |_, _| false);
    }

    /// Replaces what is saved under `key`. If `value` has to be held,
    /// it outlasts another tab's change that `is_slight`.
    pub fn put_over<T: Stored + Clone>(&mut self, key: &str, value: &T, is_slight: IsSlight) {
        let mut opened = stored::open::<T>(&self.text(key).unwrap_or_default());
        opened.value = value.clone();
        self.replace(key, Some(opened.encode()), inspect::<T>, is_slight);
    }

    /// Forgets what is saved under `key`.
    pub fn remove<T: Stored>(&mut self, key: &str) {
        self.replace(key, None, inspect::<T>, |_, _| false);
    }

    /// Sets aside a save that was read, but turned out to make no sense.
    pub fn reject<T: Stored>(&mut self, key: &str) {
        self.memo(key).rejected = self.storage.get(&full(key));
        self.remove::<T>(key);
    }

    /// Leaves a mark under `key`, and tells whether it is new. One that cannot be stored never is.
    pub fn mark(&mut self, key: &str) -> bool {
        self.storage.get(&full(key)).is_none() && self.storage.set(&full(key), "1").is_ok()
    }

    /// The text of `key`, with the changes that are held.
    pub fn text(&mut self, key: &str) -> Option<String> {
        let stored = self.storage.get(&full(key));
        let Some(mut held) = self.release(key) else { return stored };
        if held.base != stored {
            let change = held.base.as_deref().zip(stored.as_deref());
            if !held.rewrites.is_empty() {
                let remake =
                    |text: Option<String>, rewrite: &Rewrite| Some(rewrite(text.as_deref()));
                held.text = held.rewrites.iter().fold(stored.clone(), remake);
            } else if !change.is_some_and(|(before, after)| (held.is_slight)(before, after)) {
                return stored;
            }
            held.base = stored;
        }
        self.memo(key).held.insert(held).text.clone()
    }

    /// What follows `prefix` in each key that starts with it.
    pub fn names(&self, prefix: &str) -> Vec<String> {
        let stored = self.storage.keys();
        let stored = stored.iter().filter_map(|key| key.strip_prefix(PREFIX));
        let keys = stored.filter(|key| self.is_stored(key)).chain(self.held_keys());
        keys.filter_map(|key| key.strip_prefix(prefix)).map(str::to_owned).collect()
    }

    /// Whether the storage has all that `key` should hold.
    pub fn is_stored(&self, key: &str) -> bool {
        self.held_keys().all(|held| held != key)
    }

    /// Whether the storage has every change.
    pub fn is_all_stored(&self) -> bool {
        self.held_keys().next().is_none()
    }

    /// Offers the storage again what it refused.
    pub fn retry(&mut self) {
        for key in self.held_keys().map(str::to_owned).collect::<Vec<_>>() {
            self.text(&key);
            if let Some(held) = self.release(&key) {
                self.commit(&key, held);
            }
        }
    }

    /// How many changes this tab has made.
    pub fn changes(&self) -> u64 {
        self.changes
    }

    /// What went wrong since this was last asked.
    pub fn take_troubles(&mut self) -> Vec<Trouble> {
        mem::take(&mut self.troubles)
    }

    fn held_keys(&self) -> impl Iterator<Item = &str> {
        self.memos.iter().filter(|memo| memo.held.is_some()).map(|memo| memo.key.as_str())
    }

    fn memo(&mut self, key: &str) -> &mut Memo {
        let index = self.memos.iter().position(|memo| memo.key == key).unwrap_or_else(|| {
            self.memos.push(Memo { key: key.to_owned(), ..Memo::default() });
            self.memos.len() - 1
        });
        &mut self.memos[index]
    }

    fn release(&mut self, key: &str) -> Option<Held> {
        self.memos.iter_mut().find(|memo| memo.key == key)?.held.take()
    }

    fn rewrite(&mut self, key: &str, rewrite: Rewrite, inspect: Inspect) {
        let text = Some(rewrite(self.text(key).as_deref()));
        let mut rewrites = self.release(key).map(|held| held.rewrites).unwrap_or_default();
        rewrites.push(rewrite);
        let base = self.storage.get(&full(key));
        self.commit(key, Held { base, text, rewrites, is_slight: |_, _| false, inspect });
    }

    fn replace(&mut self, key: &str, text: Option<String>, inspect: Inspect, is_slight: IsSlight) {
        let base = self.storage.get(&full(key));
        self.commit(key, Held { base, text, rewrites: Vec::new(), is_slight, inspect });
    }

    fn commit(&mut self, key: &str, held: Held) {
        self.changes += 1;
        match self.write(key, &held) {
            Ok(()) => self.memos.retain(|memo| memo.key != key),
            Err(trouble) => {
                self.report(key, trouble);
                self.memo(key).held = Some(held);
            }
        }
    }

    fn write(&mut self, key: &str, held: &Held) -> Result<(), Trouble> {
        if held.text == held.base {
            return Ok(());
        }
        if let Some(base) = &held.base {
            let is_rejected = self.memo(key).rejected == held.base;
            match if is_rejected { Condition::Damaged } else { (held.inspect)(base) } {
                Condition::Whole => {}
                Condition::Damaged => self.set_aside(key, base)?,
                Condition::Newer => return Err(Trouble::Newer),
            }
        }
        match &held.text {
            Some(text) => self.storage.set(&full(key), text).map_err(|_| Trouble::NotStored)?,
            None => self.storage.remove(&full(key)),
        }
        Ok(())
    }

    fn set_aside(&mut self, key: &str, text: &str) -> Result<(), Trouble> {
        if self.memo(key).copied.as_deref() != Some(text) {
            let aside = full(&format!("damaged.{key}.{}", self.host.now()));
            self.storage.set(&aside, text).map_err(|_| Trouble::LeftDamaged)?;
            self.memo(key).copied = Some(text.to_owned());
            self.report(key, Trouble::SetAside);
        }
        Ok(())
    }

    /// A trouble is told once for each key, until that key is stored again.
    fn report(&mut self, key: &str, trouble: Trouble) {
        let is_news = self.memo(key).reported.replace(trouble) != Some(trouble);
        if is_news && !self.troubles.contains(&trouble) {
            self.troubles.push(trouble);
        }
    }
}
