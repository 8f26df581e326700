//! A campaign's levels, as cards.

use graphe_core::Rules;
use graphe_levels::{Challenge, Entry, Solution};

use crate::campaign::Campaign;
use crate::dom::{El, el};
use crate::pebble::Look;
use crate::play::stars;
use crate::preferences::language;
use crate::route::Route;
use crate::text::Say;
use crate::widgets::{icons, page, progress_bar};
use crate::{pebble, untangle};

texts! {
    PEBBLE_SIZE = "{0} lamps · {1} tokens" | "{0} lampes · {1} jetons";
    UNTANGLE_SIZE = "{0} pins · {1} threads" | "{0} épingles · {1} fils";

    LOCKED = "Locked" | "Verrouillé";
}

pub fn screen(campaign: &Campaign) -> El {
    let count = campaign.entries().len();
    let cards = (0..count)
        .fold(el("ol levels"), |list, index| list.child(el("li").child(card(campaign, index))));
    page("picker", campaign.game.name(), Some(&Route::Home))
        .attr("data-game", campaign.game.letter())
        .child(progress_bar(campaign.won_count(), count))
        .child(cards)
}

fn card(campaign: &Campaign, index: usize) -> El {
    let entry = &campaign.entries()[index];
    let (won, open) = (campaign.best(index).is_some(), campaign.is_open(index));
    let card = if open {
        el("a card level").attr("href", &campaign.route(index).href())
    } else {
        el("div card level locked")
    };
    card.toggle("won", won);
    card.toggle("current", campaign.current() == Some(index));
    card.append(&el("span number").text(&(index + 1).to_string()));
    match campaign.best(index) {
        Some(best) => card.append(&stars(best.stars).class("badge")),
        None if open => {}
        None => card.append(
            &el("span badge").attr("role", "img").label(LOCKED.say()).child(icons::LOCK.draw()),
        ),
    }
    card.child(thumbnail(entry, won))
        .child(el("strong").text(entry.title.get(language())))
        .child(el("span size").text(&size(&entry.challenge)))
}

/// A level that is won shows lit, or untangled.
fn thumbnail(entry: &Entry, won: bool) -> El {
    match (&entry.challenge, &entry.solution) {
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

fn size(challenge: &Challenge) -> String {
    match challenge {
        Challenge::Pebble(puzzle) => PEBBLE_SIZE.with(&[&challenge.node_count(), &puzzle.tokens()]),
        Challenge::Untangle(level) => {
            UNTANGLE_SIZE.with(&[&level.node_count(), &level.edge_count()])
        }
    }
}
