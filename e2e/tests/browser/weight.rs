//! What is really fetched before the first move, and that the rest comes when it is needed.

use std::io::Write;

use graphe_e2e::{Browser, Options};
use graphe_levels::{GameKind, Pack};

use crate::player::{Player, visit};
use crate::release::leave_by;

const FIRST_MOVE_BUDGET: usize = 150_000;

/// The names of the files that the page has asked for.
fn fetched(browser: &Browser) -> Vec<String> {
    browser.next_frame();
    browser.eval_as(
        "performance.getEntriesByType('resource').map((file) => file.name.split('/').pop())",
    )
}

fn contents(browser: &Browser, name: &str) -> Vec<u8> {
    browser.eval_as(&format!(
        "fetch('./{name}').then((file) => file.arrayBuffer()).then((bytes) => [...new Uint8Array(bytes)])"
    ))
}

fn brotli_size(contents: &[u8]) -> usize {
    let mut encoder = brotli::CompressorWriter::new(Vec::new(), 4096, 11, 22);
    encoder.write_all(contents).unwrap();
    encoder.into_inner().len()
}

#[test]
fn the_first_move_of_either_game_is_within_its_budget() {
    let browser = visit(Options::desktop(), "");
    browser.click("[data-game=a] .primary");
    let before = browser.lamps();
    let mut names = fetched(&browser);
    browser.click(".surface [data-state=ready] .bulb");
    assert_ne!(browser.lamps(), before);

    browser.goto(&format!("/b/{}", Pack::campaign(GameKind::Untangle).entries[0].id));
    browser.reload();
    let before = browser.pins();
    names.extend(fetched(&browser));
    browser.drag(before[0], (before[0].0 + 40.0, before[0].1));
    assert_ne!(browser.pins(), before);

    // The player count is no file.
    names.retain(|name| name.contains('.'));
    names.push("index.html".to_owned());
    names.sort();
    names.dedup();
    let is_late = |name: &String| name.starts_with("rest-") || name.starts_with("worker-");
    assert!(!names.iter().any(is_late), "{names:?}");

    // A quick build is neither shrunk nor cut in two: its second half is only a header.
    if contents(&browser, &browser.attr("#rest", "content").unwrap()).len() > 8 {
        let weight: usize = names.iter().map(|name| brotli_size(&contents(&browser, name))).sum();
        assert!(weight <= FIRST_MOVE_BUDGET, "{weight} bytes for {names:?}");
    }
}

#[test]
fn other_screens_fetch_the_rest_once() {
    let browser = visit(Options::desktop(), "/help");
    browser.goto("/code");
    browser.wait_for("[name=code]");
    assert_eq!(fetched(&browser).iter().filter(|name| name.starts_with("rest-")).count(), 1);
}

#[test]
fn a_rest_that_cannot_be_fetched_is_said_and_a_reload_mends_it() {
    let browser = visit(Options::desktop(), "");
    browser.run("window.fetch = async () => new Response('', { status: 404 });");
    browser.goto("/code");
    browser.wait_for_text(".failure", "Check your connection");
    leave_by(&browser, "document.querySelector('.failure .primary').click()");
    browser.wait_for("[name=code]");
}
