//! The levels of a campaign or a pack, as cards.

use graphe_core::Rules;
use graphe_levels::{Challenge, Entry, Solution};

use crate::collection::Collection;
use crate::dom::{El, action, el};
use crate::pebble::Look;
use crate::play::{NOTE, stars};
use crate::preferences::language;
use crate::route::{Route, Shelf};
use crate::text::{Say, counted, tokens};
use crate::widgets::{button, icons, page, progress_bar};
use crate::{duel, pebble, untangle};

texts! {
    LAMP = "{0} lamp" | "{0} lampe";
    LAMPS = "{0} lamps" | "{0} lampes";
    PIN = "{0} pin" | "{0} épingle";
    PINS = "{0} pins" | "{0} épingles";
    THREAD = "{0} thread" | "{0} fil";
    THREADS = "{0} threads" | "{0} fils";
    LOCKED = "Locked" | "Verrouillé";
    KEEP = "Add to My levels" | "Ajouter à Mes niveaux";
}

/// A larger level would be a blot, and slow to draw.
const LARGEST_THUMBNAIL: usize = 150;

pub fn screen(collection: &Collection) -> El {
    let (root, count) =
        (page("picker", collection.title(), Some(&Route::Home)), collection.entries().len());
    match collection.shelf() {
        Some(Shelf::Duels) => root.append(&el("p lead").say(duel::RULE)),
        Some(shelf) => root.set("data-game", shelf.name()),
        None => {
            let pack = collection.pack.clone();
            root.append(
                &button(icons::EDIT, KEEP, action(move || super::mine::keep(&pack))).class("keep"),
            );
        }
    }
    if collection.shelf() != Some(Shelf::Duels) {
        root.append(&progress_bar(collection.won_count(), count));
    }
    let mut list = None;
    for index in 0..count {
        if let Some(chapter) = collection.chapter_from(index) {
            root.append(&el("h2").text(chapter.title.get(language())));
            list = None;
        }
        let cards = list.get_or_insert_with(|| el("ul levels"));
        root.append(cards);
        cards.append(&el("li").child(card(collection, index)));
        if let Some(chapter) = collection.chapter_until(index) {
            list = None;
            let note = chapter.note.get(language());
            if !note.is_empty() {
                root.append(
                    &el("details note").child(el("summary").say(NOTE)).child(el("p").text(note)),
                );
            }
        }
    }
    root
}

fn card(collection: &Collection, index: usize) -> El {
    let entry = &collection.entries()[index];
    let (best, open) = (collection.best(index), collection.is_open(index));
    let card = if open {
        el("a card level").attr("href", &collection.route(index).href())
    } else {
        el("div card level locked")
    };
    card.toggle("won", best.is_some());
    card.toggle(
        "current",
        collection.current() == Some(index) && collection.shelf() != Some(Shelf::Duels),
    );
    card.append(&el("span number").text(&(index + 1).to_string()));
    match best {
        Some(best) => card.append(&stars(best.stars).class("badge")),
        None if open => {}
        None => card.append(
            &el("span badge").attr("role", "img").label(LOCKED.say()).child(icons::LOCK.draw()),
        ),
    }
    card.child(thumbnail(entry, best.is_some()))
        .child(el("strong").text(entry.title.get(language())))
        .child(el("span size").text(&size(&entry.challenge)))
}

/// A level that is `won` shows lit, or untangled.
pub fn thumbnail(entry: &Entry, won: bool) -> El {
    match (&entry.challenge, &entry.solution) {
        (challenge, _) if challenge.node_count() > LARGEST_THUMBNAIL => {
            icons::SPREAD.draw().class("thumbnail")
        }
        (Challenge::Pebble(puzzle), _) => {
            let start = puzzle.start();
            pebble::thumbnail(puzzle.level(), &|node| {
                if won { Look::Lit } else { start.state(node).into() }
            })
        }
        (Challenge::Untangle(level), Some(Solution::Drawing(points))) if won => {
            untangle::thumbnail(level, points)
        }
        (Challenge::Untangle(level), _) => {
            untangle::thumbnail(level, &graphe_untangle::Puzzle::shuffled(level.clone(), 0).start())
        }
    }
}

pub fn size(challenge: &Challenge) -> String {
    let nodes = challenge.node_count() as u64;
    match challenge {
        Challenge::Pebble(puzzle) => [counted(nodes, [LAMP, LAMPS]), tokens(puzzle.tokens())],
        Challenge::Untangle(level) => {
            [counted(nodes, [PIN, PINS]), counted(level.edge_count() as u64, [THREAD, THREADS])]
        }
    }
    .join(" · ")
}
