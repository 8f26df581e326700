//! The packs that the player was given, and the wins to hand in.

use graphe_levels::{Entry, History, Pack, Question, SavedGame, Tally};
pub use graphe_live::for_players;
use graphe_records::hand_in::{HandIn, judge};

use crate::address::room_route;
use crate::tab::context::Context;
use crate::tab::effect::Effect;
use crate::tickets;

pub const PREFIX: &str = "received.";
const WORK: &str = "work.";

pub fn find(cx: &mut Context, id: &str) -> Option<Pack> {
    cx.store.find(&[PREFIX, id].concat())
}

pub fn all(cx: &mut Context) -> Vec<Pack> {
    cx.store.names(PREFIX).iter().filter_map(|id| find(cx, id)).collect()
}

/// The edition of `pack` that the player has, if any.
pub fn edition_of(cx: &mut Context, pack: &Pack) -> Option<Pack> {
    let is_free = |pack: &Pack| room_route::room_of(&pack.id).is_none();
    let is_alike = |known: &Pack| is_free(pack) && is_free(known) && pack.is_edition_of(known);
    find(cx, &pack.identity()).or_else(|| all(cx).into_iter().find(is_alike))
}

/// Whether `pack` has answers that its players are not to see.
pub fn keeps_answers(pack: &Pack) -> bool {
    pack.withheld.is_any() || pack.entries.iter().any(|entry| entry.question != Question::Win)
}

/// Keeps `pack`, in place of an earlier edition, and tells the one that then stands. One that is too
/// large is not kept.
pub fn receive(cx: &mut Context, pack: &Pack) -> Option<Pack> {
    if pack.entries.len() > Pack::MOST_LEVELS {
        cx.toast(&cx.words.pack_too_large(Pack::MOST_LEVELS));
        return None;
    }
    let mut kept = for_players(pack.clone());
    kept.id = pack.identity();
    if let Some(known) = edition_of(cx, pack) {
        if pack.compare_edition(&known) == Some(std::cmp::Ordering::Less) {
            cx.toast(cx.words.pack_old_link());
            return Some(known);
        }
        if Pack::is_unnamed(&kept.id) {
            kept.id.clone_from(&known.id);
        }
        if known.id != kept.id {
            let wins = work(cx, &known.id);
            remove(cx, &known.id);
            merge_work(cx, &kept, wins);
        }
        let content =
            |pack: &Pack| (pack.entries.clone(), pack.instructions.clone(), pack.withheld);
        if content(&known) != content(&kept) {
            cx.toast(cx.words.pack_updated());
        }
    }
    cx.store.put(&[PREFIX, &kept.id].concat(), &kept);
    cx.emit(Effect::AskToPersist);
    Some(kept)
}

pub fn remove(cx: &mut Context, id: &str) {
    cx.store.remove::<Pack>(&[PREFIX, id].concat());
    cx.store.remove::<HandIn>(&[WORK, id].concat());
}

/// The player's name and wins in the pack that has this `id`.
pub fn work(cx: &mut Context, id: &str) -> HandIn {
    cx.store.load(&[WORK, id].concat())
}

pub fn update_work(cx: &mut Context, id: &str, change: impl Fn(&mut HandIn) + 'static) {
    let (pack, device) = (id.to_owned(), cx.host.seed() as u32 | 1);
    cx.store.update(&[WORK, id].concat(), move |work: &mut HandIn| {
        change(work);
        work.pack.clone_from(&pack);
        if work.device == 0 {
            work.device = device;
        }
    });
}

/// Forgets the wins in every pack.
pub fn reset_work(cx: &mut Context) {
    for id in cx.store.names(WORK) {
        update_work(cx, &id, |work| work.answers.clear());
    }
}

/// Keeps a win of `entry` by these `moves`, unless a better one is kept, or in a race any.
/// Help that a win took is not washed out by playing the level again.
pub fn record(cx: &mut Context, id: &str, entry: &Entry, game: &SavedGame, moves: History) {
    let ticket = room_route::room_of(id).and_then(|code| tickets::find(cx, code));
    let known = work(cx, id).answer(game.level).map(|known| known.attempt.hinted);
    if known.is_some() && ticket.is_some_and(|ticket| ticket.is_race) {
        return;
    }
    let (seconds, hinted) = (game.attempt.seconds, game.attempt.hinted || known == Some(true));
    let answer = SavedGame {
        level: game.level,
        start: game.start.clone(),
        history: moves,
        marked: game.marked.clone(),
        attempt: Tally { seconds, hinted, ..Tally::default() },
        ..SavedGame::default()
    };
    let entry = entry.clone();
    update_work(cx, id, move |work| keep_better(work, Some(&entry), &answer));
}

/// Adds the wins of `other`, in `pack`, to the player's own.
pub fn merge_work(cx: &mut Context, pack: &Pack, other: HandIn) {
    let entries = pack.entries.clone();
    update_work(cx, &pack.id, move |work| {
        if work.name.is_empty() {
            (work.name, work.device) = (other.name.clone(), other.device);
        }
        for answer in &other.answers {
            keep_better(work, entries.iter().find(|it| it.fingerprint() == answer.level), answer);
        }
    });
}

fn keep_better(work: &mut HandIn, entry: Option<&Entry>, answer: &SavedGame) {
    match work.answers.iter_mut().find(|known| known.level == answer.level) {
        Some(known) if entry.is_some_and(|entry| judge(entry, answer) < judge(entry, known)) => {
            *known = answer.clone()
        }
        Some(_) => {}
        None => work.answers.push(answer.clone()),
    }
}
