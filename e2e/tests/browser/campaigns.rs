//! Both campaigns, from the first level to the last, by the engines' solutions.

use graphe_core::{Budget, Rules};
use graphe_e2e::{Browser, Options};
use graphe_levels::{Challenge, Entry, GameKind, Pack};
use graphe_pebble::Outlook;

use crate::player::{Player, visit};

fn finish(game: GameKind, win: impl Fn(&Browser, &Entry)) {
    let (browser, campaign) = (visit(Options::desktop(), ""), Pack::campaign(game));
    browser.click(format!("[data-game={}] .primary", game.letter()));
    for entry in &campaign.entries {
        browser.wait_for_text("h1", &entry.title.english);
        win(&browser, entry);
        browser.wait_for(".victory");
        browser.click(".victory .primary");
    }
    browser.wait_for(".picker");
    assert_eq!((browser.count(".level.won"), browser.count(".note")), (36, 6));
}

#[test]
fn a_graphe_is_finished() {
    finish(GameKind::Pebble, |browser, entry| {
        let Challenge::Pebble(puzzle) = &entry.challenge else { unreachable!() };
        let Outlook::Winnable(clicks) = puzzle.outlook(&puzzle.start(), &mut Budget::unlimited())
        else {
            panic!("{}", entry.id)
        };
        browser.wait_for(".lamp");
        let lamps = browser.centres(".surface .bulb");
        browser.click_each(clicks.into_iter().map(|node| lamps[node]));
    });
}

#[test]
fn b_graphe_is_finished() {
    finish(GameKind::Untangle, |browser, entry| {
        // Small levels are won by following the hints, and the others by their solutions.
        if entry.challenge.node_count() > 10 {
            return browser.choose(".solve");
        }
        while browser.count(".victory") == 0 {
            browser.press('h');
            browser.wait_for(".pin.hinted");
            browser.press('h');
            browser.wait_gone(".pin.hinted");
        }
    });
}
