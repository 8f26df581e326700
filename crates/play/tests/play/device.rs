//! A storage and a clock that tabs share, and that a test controls.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use graphe_core::Rng;
use graphe_levels::stored::Stored;
use graphe_levels::{SavedGame, stored};
use graphe_play::{Host, Storage, Text, Write, Written};
use graphe_records::Best;
use graphe_records::Progress;

pub const DAY: u64 = 86_400_000;
/// Noon on 25 December 2026.
pub const NOON: u64 = 20_812 * DAY + DAY / 2;

pub struct State {
    pub texts: RefCell<BTreeMap<String, Text>>,
    /// Whether the storage refuses whatever would make it grow.
    pub is_full: Cell<bool>,
    pub now: Cell<u64>,
    /// When the clocks are put forward.
    pub summer_time: Cell<u64>,
    pub is_reloading: Cell<bool>,
    pub is_safari: Cell<bool>,
    pub has_rooms: Cell<bool>,
    /// The board's height, divided by its width.
    pub shape: Cell<f64>,
    seeds: RefCell<Rng>,
}

#[derive(Clone)]
pub struct Device(pub Rc<State>);

impl Device {
    /// Devices with different `seed`s shuffle differently.
    pub fn new(seed: u64) -> Self {
        Self(Rc::new(State {
            texts: RefCell::default(),
            is_full: Cell::new(false),
            now: Cell::new(NOON),
            summer_time: Cell::new(u64::MAX),
            is_reloading: Cell::new(false),
            is_safari: Cell::new(false),
            has_rooms: Cell::new(false),
            shape: Cell::new(1.0),
            seeds: RefCell::new(Rng::new(seed)),
        }))
    }

    /// One whose board is tall.
    pub fn phone(seed: u64) -> Self {
        let phone = Self::new(seed);
        phone.0.shape.set(1.6);
        phone
    }

    /// One on which an earlier release has stored three stars under each of these `keys`.
    pub fn having_won(keys: impl IntoIterator<Item = String>) -> Self {
        let wins: String = keys.into_iter().map(|key| format!("won 3 {key}\n")).collect();
        let device = Self::new(1);
        device.plant("progress", &format!("graphe progress 1\n{wins}end\n"));
        device
    }

    pub fn fill(&self, is_full: bool) {
        self.0.is_full.set(is_full);
    }

    pub fn wait(&self, milliseconds: u64) {
        self.0.now.set(self.0.now.get() + milliseconds);
    }

    pub fn plant(&self, key: &str, text: &str) {
        self.0.texts.borrow_mut().insert(key.to_owned(), text.into());
    }

    pub fn text(&self, key: &str) -> Option<String> {
        self.get(key).map(|text| text.to_string())
    }

    /// Carries out a write as the shell does.
    pub fn write(&self, Write { key, before, after, aside }: &Write) -> Written {
        let length = |text: &Option<Text>| text.as_ref().map_or(0, |text| text.len());
        if self.get(key) != *before {
            return if self.get(key) == *after { Written::Done } else { Written::Overtaken };
        }
        if self.0.is_full.get() && (aside.is_some() || length(after) > length(before)) {
            return Written::Refused;
        }
        let mut texts = self.0.texts.borrow_mut();
        texts.extend(aside.clone().zip(before.clone()));
        match after {
            Some(text) => texts.insert(key.clone(), text.clone()),
            None => texts.remove(key),
        };
        Written::Done
    }

    /// What is really stored, whatever a tab holds in memory.
    pub fn stored<T: Stored>(&self, key: &str) -> T {
        stored::decode(&self.text(key).unwrap_or_default()).0
    }

    pub fn wins(&self) -> Vec<String> {
        let progress = self.stored::<Progress>("progress");
        let mut keys: Vec<String> = progress.won().map(str::to_owned).collect();
        keys.sort_by_key(|key| progress.best(key).unwrap().first_won);
        keys
    }

    pub fn best(&self, key: &str) -> Best {
        self.stored::<Progress>("progress").best(key).unwrap()
    }

    /// Another device with the same storage and the same time.
    pub fn copy(&self, seed: u64) -> Self {
        let copy = Self::new(seed);
        copy.0.now.set(self.now());
        copy.0.texts.replace(self.0.texts.borrow().clone());
        copy
    }

    pub fn has_medal(&self, key: &str) -> bool {
        self.stored::<Progress>("progress").best(key).is_some_and(|best| best.has_medal)
    }

    /// Whether each match that has counted was won.
    pub fn results(&self) -> Vec<bool> {
        self.stored::<Progress>("progress").matches().iter().map(|result| result.won).collect()
    }

    pub fn games(&self) -> BTreeMap<String, SavedGame> {
        let names = self.keys("game.").into_iter().map(|key| key["game.".len()..].to_owned());
        names.map(|name| (name.clone(), self.stored(&format!("game.{name}")))).collect()
    }
}

impl Storage for Device {
    fn get(&self, key: &str) -> Option<Text> {
        self.0.texts.borrow().get(key).cloned()
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        self.0.texts.borrow().keys().filter(|key| key.starts_with(prefix)).cloned().collect()
    }

    fn size(&self, key: &str) -> usize {
        self.get(key).map_or(0, |text| text.len())
    }
}

impl Host for Device {
    fn elapsed(&self) -> f64 {
        self.now() as f64
    }

    fn now(&self) -> u64 {
        self.0.now.get()
    }

    fn utc_offset(&self, time: u64) -> i32 {
        if time >= self.0.summer_time.get() { 60 } else { 0 }
    }

    fn was_reloaded(&self) -> bool {
        self.0.is_reloading.get()
    }

    fn counts_players(&self) -> bool {
        false
    }

    fn seed(&self) -> u64 {
        self.0.seeds.borrow_mut().next_u64()
    }

    fn board_shape(&self) -> f64 {
        self.0.shape.get()
    }

    fn languages(&self) -> Vec<String> {
        vec!["tlh".into(), "en-GB".into()]
    }

    fn erases_idle_storage(&self) -> bool {
        self.0.is_safari.get()
    }

    fn has_rooms(&self) -> bool {
        self.0.has_rooms.get()
    }

    fn secret(&self) -> [u8; 16] {
        std::array::from_fn(|_| self.seed() as u8)
    }
}
