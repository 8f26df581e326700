//! Deleted levels, which can be restored after a reload too.

use graphe_levels::{Entry, Pack};
use graphe_records::{Bin, Deleted};

use super::drafts::draft_key;
use crate::tab::context::Context;
use crate::tab::keys::BIN;

pub fn load(cx: &mut Context) -> Vec<Deleted> {
    cx.store.load::<Bin>(BIN).0
}

/// Keeps those levels of `pack` that are about to go. Restored latest first, they come in order.
pub fn throw(cx: &mut Context, pack: &Pack, goes: impl Fn(&Entry) -> bool) {
    let going = pack.entries.iter().enumerate().rev().filter(|(_, entry)| goes(entry));
    let deleted = going.map(|(index, entry)| {
        let draft = cx.store.find(&draft_key(&entry.id));
        Deleted { pack: pack.id.clone(), index, entry: entry.clone(), draft }
    });
    let deleted: Vec<_> = deleted.collect();
    if deleted.is_empty() {
        return;
    }
    add(cx, deleted);
    // Deleting is how room is made, so it is not refused.
    cx.when_stored(|is_stored, cx| {
        if !is_stored {
            cx.toast(cx.words.mine_bin_not_stored());
        }
    });
}

/// Adds those of another browser's deleted levels that are not here yet.
pub fn merge(cx: &mut Context, theirs: &[Deleted]) {
    let known = load(cx);
    add(cx, theirs.iter().filter(|deleted| !known.contains(deleted)).cloned().collect());
}

fn add(cx: &mut Context, deleted: Vec<Deleted>) {
    if deleted.is_empty() {
        return;
    }
    cx.store.update(BIN, move |Bin(bin)| {
        bin.retain(|known| !deleted.contains(known));
        bin.extend(deleted.iter().cloned());
    });
}

pub fn empty(cx: &mut Context) {
    cx.store.remove::<Bin>(BIN);
}

pub fn forget(cx: &mut Context, restored: Deleted) {
    cx.store.update(BIN, move |Bin(bin)| bin.retain(|known| *known != restored));
}
