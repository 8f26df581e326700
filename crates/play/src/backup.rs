//! Carrying all that a player has to another device.

use graphe_levels::stored::Condition;
use graphe_levels::{Pack, SavedGame, stored};
use graphe_records::{Backup, Bin, Settings};

use crate::address::level_key::LevelKey;
use crate::packs::drafts::draft_key;
use crate::packs::{bin, library, received, registers};
use crate::progress::{games, wins};
use crate::tab::context::Context;
use crate::tab::effect::Effect;
use crate::tickets;

pub fn save(cx: &mut Context) {
    games::store_paused(cx);
    let mut packs: Vec<Pack> = library::all(cx).into_iter().map(|(_, pack)| pack).collect();
    let draft = |id: &String| Some((id.clone(), cx.store.find(&draft_key(id))?));
    let ids = packs.iter().flat_map(|pack| &pack.entries).map(|entry| &entry.id);
    let drafts = ids.filter_map(draft).collect();
    let register = |pack: &Pack| Some((pack.id.clone(), cx.store.find(&registers::key(&pack.id))?));
    let registers = packs.iter().filter_map(register).collect();
    let received = received::all(cx);
    let backup = Backup {
        progress: wins::load(cx),
        levels: packs.remove(0),
        settings: cx.settings.clone(),
        games: games::all(cx).into_iter().map(|(key, game)| (key.to_string(), game)).collect(),
        drafts,
        packs,
        work: received.iter().map(|pack| received::work(cx, &pack.id)).collect(),
        received,
        registers,
        bin: Bin(bin::load(cx)),
        tickets: tickets::all(cx).into_iter().map(|(_, ticket)| ticket).collect(),
    };
    cx.emit(Effect::Download {
        name: format!("graphe-{}.txt", cx.today()),
        text: stored::encode(&backup),
    });
}

/// Whether `text` begins as a backup does.
pub fn is_one(text: &str) -> bool {
    text.trim_start_matches(graphe_core::is_blank).starts_with("graphe backup ")
}

/// Adds what `text` holds to what is here, and says what came of it. Nothing here is lost.
pub fn merge(cx: &mut Context, text: &str) {
    // Mail and text editors add blank lines, and change line ends.
    let text = text.trim_matches(graphe_core::is_blank).replace('\r', "") + "\n";
    let (backup, condition) = stored::decode::<Backup>(&text);
    match condition {
        Condition::Newer => return cx.toast(cx.words.backup_newer()),
        Condition::Damaged if !is_one(&text) || backup == Backup::default() => {
            return cx.toast(cx.words.backup_not_one());
        }
        _ => {}
    }
    let wins = backup.progress.wins().len();
    let new_levels = merge_packs(cx, &backup);
    tickets::merge(cx, &backup.tickets);
    let Backup { progress: their_progress, settings, games, .. } = backup;
    wins::update(cx, move |progress| progress.merge(&their_progress));
    if cx.settings == Settings::default() && settings != cx.settings {
        cx.change_settings(move |own| *own = settings.clone());
    }
    let (taken, diverged) = merge_games(cx, games);
    if cx.store.is_all_stored() {
        cx.toast(&cx.words.backup_merged(wins, new_levels, taken));
    } else {
        cx.store.take_troubles();
        cx.toast(cx.words.backup_not_stored());
    }
    if diverged > 0 {
        cx.toast(&cx.words.backup_games_kept(diverged));
    }
    if condition == Condition::Damaged {
        cx.toast(cx.words.backup_partly());
    }
}

/// Takes in the packs of both kinds, and what goes with them. Tells how many own levels are new.
fn merge_packs(cx: &mut Context, backup: &Backup) -> usize {
    let mut added = 0;
    for pack in
        [&backup.levels].into_iter().chain(&backup.packs).filter(|&it| *it != Pack::default())
    {
        // A backup from before there were several packs holds the first.
        let key =
            if pack.id.is_empty() { library::KEY.to_owned() } else { library::place_for(cx, pack) };
        added += library::merge(cx, &key, pack, &backup.drafts);
        let id = cx.store.load::<Pack>(&key).id;
        for (_, register) in backup.registers.iter().filter(|(of, _)| *of == pack.id) {
            registers::enter(cx, &id, register.pupils.clone());
        }
    }
    for pack in &backup.received {
        let Some(kept) = received::receive(cx, pack) else { continue };
        for work in backup.work.iter().filter(|work| work.pack == pack.id) {
            received::merge_work(cx, &kept, work.clone());
        }
    }
    bin::add(cx, backup.bin.0.clone());
    added
}

/// Takes each game that is new here, or further on. Tells how many, and how many differ otherwise.
fn merge_games(cx: &mut Context, theirs: Vec<(String, SavedGame)>) -> (usize, usize) {
    let (mut taken, mut diverged) = (0, 0);
    for (key, game) in theirs {
        let Some(key) = LevelKey::parse(&key) else { continue };
        let own = games::find(cx, &key);
        let goes_on = |later: &SavedGame, earlier: &SavedGame| {
            (later.level, &later.start) == (earlier.level, &earlier.start)
                && later.history.extends(&earlier.history)
        };
        match own {
            Some(own) if own.history == game.history || goes_on(&own, &game) => {}
            Some(own) if !goes_on(&game, &own) => diverged += 1,
            // Past the bound if need be: a merge removes nothing.
            _ => {
                cx.store.put(&games::slot(&key), &game);
                taken += 1;
            }
        }
    }
    (taken, diverged)
}
