//! Saves, on a storage that answers later, that other tabs write to, and that may refuse.
//!
//! A change is seen at once in this tab, and is held until the storage has it. It is held as the
//! change itself, not only as its result. If another tab writes the key first, the change is made
//! again on what that tab wrote, so neither erases the other's.

use std::any::Any;
use std::collections::{BTreeMap, BTreeSet};
use std::mem;
use std::rc::Rc;

use graphe_levels::stored::{self, Condition, Stored};

use super::held::{Held, Inspect, IsSlight};
use super::host::{Storage, Text, Write, Written};
use super::keys;

/// What the player must be told about a save.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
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

/// Its methods take keys. Its tables are by [place](keys::place).
pub struct Store {
    storage: Box<dyn Storage>,
    /// The slot of the player whose saves the personal keys lead to.
    pub slot: u32,
    held: BTreeMap<String, Held>,
    /// The text that was last decoded, and its value.
    decoded: BTreeMap<String, (Text, Rc<dyn Any>)>,
    /// Stored texts that read well but make no sense.
    rejected: BTreeMap<String, Text>,
    /// The trouble that was last reported.
    reported: BTreeMap<String, Trouble>,
    troubles: Vec<(String, Trouble)>,
    /// The places that the present event has changed.
    touched: BTreeSet<String>,
    changes: u64,
}

fn inspect<T: Stored>(text: &str) -> Condition {
    stored::decode::<T>(text).1
}

impl Store {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self {
            storage,
            slot: 0,
            held: BTreeMap::new(),
            decoded: BTreeMap::new(),
            rejected: BTreeMap::new(),
            reported: BTreeMap::new(),
            troubles: Vec::new(),
            touched: BTreeSet::new(),
            changes: 0,
        }
    }

    /// What is saved under `key`, if anything that this release can read. It is decoded only once.
    pub fn read<T: Stored + Clone + 'static>(&mut self, key: &str) -> Option<Rc<T>> {
        let (text, place) = (self.text(key)?, keys::place(key, self.slot));
        if let Some((_, value)) = self.decoded.get(&place).filter(|(known, _)| *known == text) {
            return Rc::clone(value).downcast().ok();
        }
        let (value, condition) = stored::decode::<T>(&text);
        let value = Rc::new(value);
        match condition {
            Condition::Whole => _ = self.decoded.insert(place, (text, value.clone())),
            Condition::Damaged => self.put(key, &*value),
            Condition::Newer => self.report(&place, Trouble::Newer),
        }
        (condition != Condition::Newer).then_some(value)
    }

    /// A copy of what is saved under `key`, if anything that this release can read.
    pub fn find<T: Stored + Clone + 'static>(&mut self, key: &str) -> Option<T> {
        self.read(key).map(Rc::unwrap_or_clone)
    }

    /// A copy of what is saved under `key`, or the default.
    pub fn load<T: Stored + Clone + 'static>(&mut self, key: &str) -> T {
        self.find(key).unwrap_or_default()
    }

    /// Changes what is saved under `key`. `change` may be run again, on another tab's version.
    pub fn update<T: Stored>(&mut self, key: &str, change: impl Fn(&mut T) + 'static) {
        self.hold(key, inspect::<T>).rewrite(Rc::new(move |text| {
            let mut opened = stored::open::<T>(text.unwrap_or_default());
            change(&mut opened.value);
            opened.encode()
        }));
    }

    /// Replaces what is saved under `key`.
    pub fn put<T: Stored + Clone>(&mut self, key: &str, value: &T) {
        self.put_over(key, value, |_, _| false);
    }

    /// Replaces what is saved under `key`, even after another tab's change that `is_slight`.
    pub fn put_over<T: Stored + Clone>(&mut self, key: &str, value: &T, is_slight: IsSlight) {
        let held = self.hold(key, inspect::<T>);
        let mut opened = stored::open::<T>(held.text.as_deref().unwrap_or_default());
        opened.value = value.clone();
        held.replace(Some(opened.encode().into()), is_slight);
    }

    /// Replaces the text under `key`, or removes it, whatever either holds.
    pub fn put_text(&mut self, key: &str, text: Option<&str>) {
        self.hold(key, |_| Condition::Whole).replace(text.map(Text::from), |_, _| false);
    }

    /// Forgets what is saved under `key`.
    pub fn remove<T: Stored>(&mut self, key: &str) {
        self.hold(key, inspect::<T>).replace(None, |_, _| false);
    }

    /// Sets aside a save that was read, but turned out to make no sense.
    pub fn reject<T: Stored>(&mut self, key: &str) {
        let place = keys::place(key, self.slot);
        self.rejected.extend(self.storage.get(&place).map(|text| (place, text)));
        self.remove::<T>(key);
    }

    /// The text of `key`, with the changes that are held.
    pub fn text(&mut self, key: &str) -> Option<Text> {
        let place = keys::place(key, self.slot);
        let stored = self.storage.get(&place);
        let Some(held) = self.held.get_mut(&place) else { return stored };
        held.rebase(stored);
        held.text.clone()
    }

    /// What follows `prefix` in each key that starts with it, in order.
    pub fn names(&self, prefix: &str) -> Vec<String> {
        let prefix = keys::place(prefix, self.slot);
        let mut places = BTreeSet::from_iter(self.storage.keys(&prefix));
        for (place, held) in &self.held {
            if held.text.is_some() {
                places.insert(place.clone())
            } else {
                places.remove(place)
            };
        }
        places.iter().filter_map(|place| place.strip_prefix(&prefix)).map(str::to_owned).collect()
    }

    /// Each stored key, of every player, and about how many bytes it takes.
    pub fn sizes(&self) -> Vec<(String, usize)> {
        let size = |place: &String| (keys::at(place).to_owned(), self.storage.size(place));
        self.storage.keys("").iter().map(size).collect()
    }

    /// Whether the storage has all that `key` should hold.
    pub fn is_stored(&self, key: &str) -> bool {
        self.held.get(&keys::place(key, self.slot)).is_none_or(Held::is_settled)
    }

    /// Whether the storage lacks a change that it has refused.
    pub fn has_refusals(&self) -> bool {
        self.held.values().any(|held| held.is_refused)
    }

    /// Whether the shell is carrying out writes.
    pub fn is_writing(&self) -> bool {
        self.held.values().any(|held| held.sent.is_some())
    }

    /// How many changes this tab has made.
    pub fn changes(&self) -> u64 {
        self.changes
    }

    /// Counts `key` among what the present event has changed.
    pub fn touch(&mut self, key: &str) {
        self.touched.insert(keys::place(key, self.slot));
    }

    /// The places that the present event has changed so far.
    pub fn touched(&self) -> BTreeSet<String> {
        self.touched.clone()
    }

    /// Whether the storage has the changes at these `places`, once it has answered for all of them.
    pub fn verdict(&self, places: &BTreeSet<String>) -> Option<bool> {
        let mut is_stored = true;
        for (place, held) in self.held.iter().filter(|(place, _)| places.contains(*place)) {
            // An earlier refusal says nothing of a change that has not been offered yet.
            let is_refused =
                held.is_refused && held.sent.is_none() && !self.touched.contains(place);
            if !held.is_settled() && !is_refused {
                return None;
            }
            is_stored &= held.is_settled();
        }
        Some(is_stored)
    }

    /// Ends an event, and tells what the shell is to write. One batch is on its way at a time.
    /// What was refused is offered again if it `retries`.
    pub fn take_writes(&mut self, retries: bool, now: u64) -> Vec<Write> {
        let touched = mem::take(&mut self.touched);
        if self.is_writing() {
            return Vec::new();
        }
        let (mut writes, mut newer) = (Vec::new(), Vec::new());
        for (place, held) in &mut self.held {
            held.rebase(self.storage.get(place));
            if held.is_settled() || held.is_refused && !retries && !touched.contains(place) {
                continue;
            }
            match write_for(place, &held.base, held, self.rejected.get(place), now) {
                Some(write) => {
                    held.sent = Some((write.clone(), held.rewrites.len()));
                    writes.push(write);
                }
                None => {
                    held.is_refused = true;
                    newer.push(place.clone());
                }
            }
        }
        self.held.retain(|_, held| !held.is_settled());
        newer.iter().for_each(|place| self.report(place, Trouble::Newer));
        writes
    }

    /// Takes in what came of each of the writes that were last taken.
    pub fn confirm(&mut self, outcomes: &[Written]) {
        let sent = self.held.iter_mut().filter_map(|(_, held)| Some((held.sent.take()?, held)));
        let mut reports = Vec::new();
        for (((write, rewrites), held), outcome) in sent.zip(outcomes) {
            held.is_refused = *outcome == Written::Refused;
            if *outcome == Written::Done {
                held.base = write.after;
                held.rewrites.drain(..rewrites);
                self.reported.remove(&write.key);
            }
            match (outcome, write.aside) {
                (Written::Done, Some(_)) => reports.push((write.key, Trouble::SetAside)),
                (Written::Refused, Some(_)) => reports.push((write.key, Trouble::LeftDamaged)),
                (Written::Refused, None) => reports.push((write.key, Trouble::NotStored)),
                (Written::Done, None) | (Written::Overtaken, _) => {}
            }
        }
        reports.iter().for_each(|(place, trouble)| self.report(place, *trouble));
    }

    /// The writes that would, in this order, give the storage all that it may lack.
    pub fn unstored(&self, now: u64) -> Vec<Write> {
        let writes = |(place, held): (&String, &Held)| {
            let sent = held.sent.as_ref().map(|(write, _)| write);
            let before = sent.map_or(&held.base, |write| &write.after);
            let rest = write_for(place, before, held, self.rejected.get(place), now);
            [sent.cloned(), rest.filter(|write| write.before != write.after)]
        };
        self.held.iter().flat_map(writes).flatten().collect()
    }

    /// Leaves it to the caller to tell that the changes at these `places` were refused.
    pub fn hush(&mut self, places: &BTreeSet<String>) {
        self.troubles.retain(|(place, it)| *it != Trouble::NotStored || !places.contains(place));
    }

    /// What went wrong since this was last asked.
    pub fn take_troubles(&mut self) -> BTreeSet<Trouble> {
        self.troubles.drain(..).map(|(_, trouble)| trouble).collect()
    }

    fn hold(&mut self, key: &str, inspect: Inspect) -> &mut Held {
        let place = keys::place(key, self.slot);
        let stored = self.storage.get(&place);
        self.changes += 1;
        self.touched.insert(place.clone());
        self.decoded.remove(&place);
        let held = self.held.entry(place).or_insert_with(|| Held::new(stored.clone()));
        held.rebase(stored);
        held.inspect = inspect;
        held
    }

    /// A trouble is told once for each key, until that key is stored again.
    fn report(&mut self, place: &str, trouble: Trouble) {
        if self.reported.insert(place.to_owned(), trouble) != Some(trouble) {
            self.troubles.push((place.to_owned(), trouble));
        }
    }
}

/// The write that leads from `before` to what is `held`, unless a later release wrote `before`.
fn write_for(
    place: &str,
    before: &Option<Text>,
    held: &Held,
    rejected: Option<&Text>,
    now: u64,
) -> Option<Write> {
    let condition = match before {
        Some(text) if Some(text) == rejected => Condition::Damaged,
        Some(text) => (held.inspect)(text),
        None => Condition::Whole,
    };
    (condition != Condition::Newer).then(|| Write {
        key: place.to_owned(),
        before: before.clone(),
        after: held.text.clone(),
        aside: (condition == Condition::Damaged).then(|| format!("{}{place}.{now}", keys::DAMAGED)),
    })
}
