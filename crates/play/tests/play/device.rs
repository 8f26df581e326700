//! A storage and a clock that tabs share, and that a test controls.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use graphe_core::Rng;
use graphe_levels::stored::Stored;
use graphe_levels::{SavedGame, stored};
use graphe_play::{Host, Storage, StorageRefused};
use graphe_records::Progress;

pub const DAY: u64 = 86_400_000;
/// Noon on 25 December 2026.
pub const NOON: u64 = 20_812 * DAY + DAY / 2;

pub struct State {
    pub texts: RefCell<BTreeMap<String, String>>,
    /// Whether the storage refuses whatever would make it grow.
    pub is_full: Cell<bool>,
    pub now: Cell<u64>,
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
        self.0.texts.borrow_mut().insert(format!("graphe.{key}"), text.to_owned());
    }

    pub fn text(&self, key: &str) -> Option<String> {
        self.get(&format!("graphe.{key}"))
    }

    /// What is really stored, whatever a tab holds in memory.
    pub fn stored<T: Stored>(&self, key: &str) -> T {
        stored::decode(&self.text(key).unwrap_or_default()).0
    }

    pub fn wins(&self) -> Vec<String> {
        self.stored::<Progress>("progress").wins().iter().map(|(key, _)| key.clone()).collect()
    }

    pub fn has_medal(&self, key: &str) -> bool {
        self.stored::<Progress>("progress").has_medal(key)
    }

    /// Whether each match that has counted was won.
    pub fn results(&self) -> Vec<bool> {
        self.stored::<Progress>("progress").matches().iter().map(|result| result.won).collect()
    }

    pub fn games(&self) -> BTreeMap<String, SavedGame> {
        let names = self
            .keys()
            .into_iter()
            .filter_map(|key| Some(key.strip_prefix("graphe.game.")?.to_owned()));
        names.map(|name| (name.clone(), self.stored(&format!("game.{name}")))).collect()
    }
}

impl Storage for Device {
    fn get(&self, key: &str) -> Option<String> {
        self.0.texts.borrow().get(key).cloned()
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), StorageRefused> {
        if self.0.is_full.get() && self.get(key).is_none_or(|old| old.len() < text.len()) {
            return Err(StorageRefused);
        }
        self.0.texts.borrow_mut().insert(key.to_owned(), text.to_owned());
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        self.0.texts.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.0.texts.borrow().keys().cloned().collect()
    }
}

impl Host for Device {
    fn elapsed(&self) -> f64 {
        self.now() as f64
    }

    fn now(&self) -> u64 {
        self.0.now.get()
    }

    fn utc_offset(&self) -> i32 {
        0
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
