//! Taking over the saves that earlier releases kept in local storage.
//!
//! A tab of such a release may still be open, and write there. So each save is taken again whenever
//! it has changed, and none is erased until all have been in the storage, unchanged, for a week.

use graphe_levels::stored::{Stored, decode};
use graphe_records::{Backup, TakenOver};

use crate::backup::{self, Brought};
use crate::packs::{library, received};
use crate::tab::context::Context;
use crate::tab::effect::Effect;
use crate::tab::keys::{self, IMPORTED};
use crate::unfinished;

/// In milliseconds.
const KEPT_FOR: u64 = 7 * 24 * 3600 * 1000;

/// FNV-1a, which is the same in every release.
fn digest(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

/// Takes in those of `saves` that are new, and tells whether there were any. They are the first
/// player's.
pub fn import(cx: &mut Context, saves: &[(String, String)]) -> bool {
    let known: TakenOver = cx.store.load(IMPORTED);
    let mut new: Vec<_> = saves.iter().map(|(key, text)| (key, text, digest(text))).collect();
    new.retain(|(key, _, digest)| known.digests.get(*key) != Some(digest));
    if new.is_empty() {
        if cx.store.is_stored(IMPORTED) && cx.host.now() > known.time + KEPT_FOR {
            cx.emit(Effect::ForgetLegacy);
        }
        return false;
    }
    cx.as_player(0, |cx| {
        let mut changed_in_both = Backup::default();
        for &(key, text, _) in &new {
            let own = cx.store.text(key).map(|own| digest(&own));
            if own.is_none_or(|own| known.digests.get(key) == Some(&own)) {
                cx.store.put_text(key, Some(text));
                // A glance may be of the game as it was.
                if let Some(game) = key.strip_prefix(keys::GAME) {
                    cx.store.put_text(&[keys::GLANCE, game].concat(), None);
                }
            } else {
                add_part(&mut changed_in_both, key, text, cx);
            }
        }
        cx.load_settings();
        if changed_in_both != Backup::default() {
            backup::merge_shared(cx, &changed_in_both, &mut Brought::default());
            backup::merge_personal(cx, &changed_in_both, &mut Brought::default());
        }
        unfinished::index_large_games(cx);
    });
    let digests: Vec<_> = new.into_iter().map(|(key, _, digest)| (key.clone(), digest)).collect();
    cx.when_stored(move |is_stored, cx| {
        if !is_stored {
            return cx.toast(cx.words.store_not_saved());
        }
        let time = cx.host.now();
        cx.store.update(IMPORTED, move |imported: &mut TakenOver| {
            imported.time = time;
            imported.digests.extend(digests.iter().cloned());
        });
    });
    true
}

/// Puts a save in `backup`, with the pack that it belongs to if a merge needs that.
fn add_part(backup: &mut Backup, key: &str, text: &str, cx: &mut Context) {
    fn read<T: Stored>(text: &str) -> T {
        decode(text).0
    }
    let (kind, id) = key.find('.').map_or((key, ""), |dot| key.split_at(dot + 1));
    match kind {
        keys::PROGRESS => backup.progress = read(text),
        keys::SETTINGS => backup.settings = read(text),
        keys::BIN => backup.bin = read(text),
        keys::FIRST_PACK | keys::PACK => backup.packs.push(read(text)),
        keys::DRAFT => backup.drafts.push((id.to_owned(), read(text))),
        keys::GAME => backup.games.push((id.to_owned(), read(text))),
        keys::RECEIVED => backup.received.push(read(text)),
        keys::ROOM => backup.tickets.push(read(text)),
        keys::WORK => {
            backup.received.extend(received::find(cx, id));
            backup.work.push(read(text));
        }
        keys::REGISTER => {
            backup.packs.extend(library::with_id(cx, id).map(|(_, pack)| pack));
            backup.registers.push((id.to_owned(), read(text)));
        }
        _ => {}
    }
}
