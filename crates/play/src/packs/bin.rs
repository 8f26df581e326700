//! Deleted levels, which can be restored after a reload too.

use graphe_levels::{Entry, Pack};
use graphe_records::{Bin, Deleted};

use super::drafts::draft_key;
use crate::tab::context::Context;

pub const KEY: &str = "bin";

/// How many are kept: enough for a whole pack.
pub const KEPT: usize = Pack::MOST_LEVELS;

pub fn load(cx: &mut Context) -> Vec<Deleted> {
    cx.store.load::<Bin>(KEY).0
}

/// Keeps those levels of `pack` that are about to go. Restored latest first, they come in order.
pub fn throw(cx: &mut Context, pack: &Pack, goes: impl Fn(&Entry) -> bool) {
    let going = pack.entries.iter().enumerate().rev().filter(|(_, entry)| goes(entry));
    let deleted = going.map(|(index, entry)| {
        let draft = cx.store.find(&draft_key(&entry.id));
        Deleted { pack: pack.id.clone(), index, entry: entry.clone(), draft }
    });
    let deleted = deleted.collect();
    add(cx, deleted);
    // Deleting is how room is made, so it is not refused.
    if !cx.store.is_stored(KEY) {
        cx.toast(cx.words.mine_bin_not_stored());
    }
}

pub fn add(cx: &mut Context, deleted: Vec<Deleted>) {
    if deleted.is_empty() {
        return;
    }
    cx.store.update(KEY, move |Bin(bin)| {
        bin.retain(|known| !deleted.contains(known));
        bin.extend(deleted.iter().cloned());
        bin.drain(..bin.len().saturating_sub(KEPT));
    });
}

pub fn forget(cx: &mut Context, restored: Deleted) {
    cx.store.update(KEY, move |Bin(bin)| bin.retain(|known| *known != restored));
}
