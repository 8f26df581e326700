//! Saves, in the browser's local storage.
//!
//! Nothing is cached: each change reads, alters and writes one key, so two tabs keep each other's
//! wins. What the browser will not store is kept in memory until the page closes.

use std::cell::{Cell, RefCell};

use graphe_levels::save::{self, Condition, Stored};
use web_sys::Storage;

use crate::dom::window;
use crate::text::Say;
use crate::widgets::toast;

texts! {
    NOT_SAVED = "This browser is not saving your progress: its storage is full or forbidden. You can go on playing."
        | "Ce navigateur n’enregistre pas votre progression : son stockage est plein ou interdit. Vous pouvez continuer à jouer.";
    DAMAGED = "Part of a save was unreadable. It was set aside, and the rest recovered."
        | "Une partie d’une sauvegarde était illisible. Elle a été mise de côté, et le reste récupéré.";
    NEWER = "A save comes from a newer Graphe. It is left untouched: reload the page to use it."
        | "Une sauvegarde vient d’un Graphe plus récent. Elle reste intacte : rechargez la page pour l’utiliser.";
}

const PREFIX: &str = "graphe.";

thread_local! {
    static UNSTORED: RefCell<Vec<(String, String)>> = const { RefCell::new(Vec::new()) };
    /// Keys whose stored text must not be overwritten.
    static PROTECTED: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
    static WARNED: Cell<bool> = const { Cell::new(false) };
}

/// What is saved under `key`, or the default.
pub fn load<T: Stored>(key: &str) -> T {
    let Some(text) = read(key) else { return T::default() };
    let (value, condition) = save::decode::<T>(&text);
    if condition != Condition::Whole {
        recover(key, &text, condition, save::encode(&value));
    }
    value
}

/// Saves `value` under `key`, which must have been loaded first.
pub fn save<T: Stored>(key: &str, value: &T) {
    write(key, save::encode(value));
}

/// Changes what is saved under `key`.
pub fn update<T: Stored>(key: &str, change: impl FnOnce(&mut T)) {
    let mut value = load(key);
    change(&mut value);
    save(key, &value);
}

/// Forgets what is saved under `key`.
pub fn remove(key: &str) {
    release(key);
    if let Some(storage) = storage().filter(|_| !is_protected(key)) {
        let _ = storage.remove_item(&full_key(key));
    }
}

/// Leaves a mark under `key`, and tells whether it is new. One that cannot be stored never is.
pub fn first_time(key: &str) -> bool {
    read(key).is_none() && store(key, "1")
}

/// The keys that start with `prefix`.
pub fn keys(prefix: &str) -> Vec<String> {
    let mut keys: Vec<String> =
        UNSTORED.with_borrow(|unstored| unstored.iter().map(|(key, _)| key.clone()).collect());
    if let Some(storage) = storage() {
        for index in 0..storage.length().unwrap_or(0) {
            let key = storage.key(index).ok().flatten();
            keys.extend(key.and_then(|key| Some(key.strip_prefix(PREFIX)?.to_owned())));
        }
    }
    keys.retain(|key| key.starts_with(prefix));
    keys
}

/// Sets aside a save that was read, but turned out to make no sense.
pub fn reject(key: &str) {
    read(key).inspect(|text| recover(key, text, Condition::Damaged, String::new()));
    remove(key);
}

/// Keeps a copy of a save that cannot be read whole. What was `recovered` takes its place, in
/// memory only if the original must stay where it is.
fn recover(key: &str, original: &str, condition: Condition, recovered: String) {
    let aside = format!("damaged.{key}.{}", js_sys::Date::now() as u64);
    if condition == Condition::Damaged && store(&aside, original) {
        write(key, recovered);
    } else {
        hold(key, recovered);
        PROTECTED.with_borrow_mut(|keys| keys.push(key.to_owned()));
    }
    toast(if condition == Condition::Newer { NEWER } else { DAMAGED }.say());
}

fn is_protected(key: &str) -> bool {
    PROTECTED.with_borrow(|keys| keys.iter().any(|protected| protected == key))
}

fn read(key: &str) -> Option<String> {
    let unstored = UNSTORED
        .with_borrow(|unstored| Some(unstored.iter().find(|(held, _)| held == key)?.1.clone()));
    unstored.or_else(|| storage()?.get_item(&full_key(key)).ok()?)
}

fn write(key: &str, text: String) {
    release(key);
    if is_protected(key) {
        hold(key, text);
    } else if !store(key, &text) {
        hold(key, text);
        if !WARNED.replace(true) {
            toast(NOT_SAVED.say());
        }
    }
}

fn store(key: &str, text: &str) -> bool {
    storage().is_some_and(|storage| storage.set_item(&full_key(key), text).is_ok())
}

fn hold(key: &str, text: String) {
    UNSTORED.with_borrow_mut(|unstored| unstored.push((key.to_owned(), text)));
}

fn release(key: &str) {
    UNSTORED.with_borrow_mut(|unstored| unstored.retain(|(held, _)| held != key));
}

fn full_key(key: &str) -> String {
    [PREFIX, key].concat()
}

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}
