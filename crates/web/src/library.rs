//! "My levels", as stored. The editor works straight on them, so there is nothing to save.

use graphe_core::Language;
use graphe_levels::save::Draft;
use graphe_levels::{Entry, Pack, Words};

use crate::dom::random_seed;
use crate::preferences::language;
use crate::route::Route;
use crate::store;

const KEY: &str = "levels";

pub fn load() -> Pack {
    store::load(KEY)
}

pub fn update(change: &mut dyn FnMut(&mut Pack)) {
    store::update(KEY, change);
}

/// Adds the levels and chapters of `other` that are not there yet, and tells how many levels.
pub fn merge(other: &Pack) -> usize {
    let mut added = 0;
    update(&mut |pack| {
        let before = pack.entries.len();
        other.entries.iter().for_each(|entry| _ = find_or_add(pack, before, entry));
        added = pack.entries.len() - before;
        for chapter in &other.chapters {
            if pack.chapters.iter().all(|known| known.id != chapter.id) {
                pack.chapters.push(chapter.clone());
            }
        }
        if before == 0 {
            pack.title = other.title.clone();
        }
    });
    added
}

/// Opens a copy of `entry` in the editor: the one that is already there, if it is unchanged.
pub fn edit(entry: &Entry) {
    let mut entry = entry.clone();
    entry.chapter.clear();
    update(&mut |pack| Route::Edit(find_or_add(pack, pack.entries.len(), &entry)).go());
}

/// Changes the name that the player sees, and leaves the other language's.
pub fn rename(title: &mut Words, name: &str) {
    let is_french =
        !title.french.is_empty() && (language() == Language::French || title.english.is_empty());
    *if is_french { &mut title.french } else { &mut title.english } = name.to_owned();
    if name.is_empty() {
        *title = Words::default();
    }
}

/// Puts a copy of a level after it.
pub fn duplicate(pack: &mut Pack, index: usize) {
    let entry = pack.entries[index].clone();
    let draft: Draft = store::load(&draft_key(&entry.id));
    store::save(&draft_key(&insert(pack, index + 1, entry)), &draft);
}

/// What the editor keeps beside the level with this `id`.
pub fn draft_key(id: &str) -> String {
    format!("draft.{id}")
}

/// Looks for `entry` among the first `searched` levels, adds it if it is not there, and tells its id.
fn find_or_add(pack: &mut Pack, searched: usize, entry: &Entry) -> String {
    let is_same = |known: &&Entry| {
        known.title == entry.title
            && known.labels == entry.labels
            && known.challenge == entry.challenge
    };
    if let Some(known) = pack.entries[..searched].iter().find(is_same) {
        return known.id.clone();
    }
    let id = insert(pack, pack.entries.len(), entry.clone());
    // A deleted level may have had this id.
    store::remove(&draft_key(&id));
    id
}

/// Inserts `entry`, under a new id if its own is taken or unfit for an address, and tells the id.
pub fn insert(pack: &mut Pack, index: usize, mut entry: Entry) -> String {
    let is_fit = |id: &str| {
        !id.is_empty()
            && id.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
    };
    while !is_fit(&entry.id) || pack.entries.iter().any(|known| known.id == entry.id) {
        entry.id = format!("level-{}", random_seed() % 1_000_000);
    }
    let id = entry.id.clone();
    pack.entries.insert(index.min(pack.entries.len()), entry);
    id
}
