//! A browser that has the first release cached, with saves, gets this one and loses nothing.

use graphe_e2e::Options;
use graphe_e2e::{Browser, Network, Site};

use crate::offline::{
    assert_quiet_offline, open, play_until_cached, reload, running, wait_for_caches,
    wait_until_ready, wired,
};
use crate::player::{Pixel, Player, is_same_shape, pin};
use crate::release::Release;

const FIRST_RELEASE: &str = "1c80528";
/// The last release that kept its saves in local storage.
const SECOND_RELEASE: &str = "43aac02";
const HALF_TYPED: &str = "0,1|1,2|2";

/// What can only be known by playing.
struct Work {
    pins: Vec<Pixel>,
    match_address: String,
    draft_address: String,
}

/// These steps drive the released page, so they must not follow later changes to the screens.
fn work_in_the_release(browser: &Browser) -> Work {
    browser.goto("/settings");
    for choice in ["[name=language][value='2']", "[name=theme][value='2']", "[name=unlock-all]"] {
        browser.click(choice);
    }
    browser.goto("/a/first-light");
    browser.click_lamps(&[0, 1, 2, 3]);
    browser.wait_for(".victory");
    browser.goto("/a/pass-it-on");
    browser.click_lamps(&[0, 1, 0, 2]);
    browser.click(".undo");

    browser.goto("/b/dodecahedron");
    browser.drag(pin(3), ".surface");
    browser.click(".fit");
    let pins = browser.pins();

    browser.play_code("null,null,0/1/", Some(3));
    browser.choose(".duel");
    browser.click("[name=opponent][value='1']");
    browser.click(".primary");
    browser.wait_for(".duel .lamp");
    browser.click_lamps(&[0]);
    let match_address = browser.fragment();

    browser.goto("/mine");
    browser.click(".primary[data-game=b]");
    browser.fill("[name=title]", "Le mien");
    browser.fill("#code", "0,1|0,2|0,3|1,2|1,3|2,3");
    browser.wait_until("document.querySelectorAll('.pin').length === 4");
    browser.wait_for(".verdicts .good");
    browser.fill("#code", HALF_TYPED);
    browser.wait_for(".source mark");
    Work { pins, match_address, draft_address: browser.fragment() }
}

fn assert_all_is_there(browser: &Browser, work: &Work) {
    browser.goto("/settings");
    browser.wait_for_text("h1", "Réglages");
    browser.wait_for("html[data-theme=light] [name=unlock-all]:checked");

    browser.goto("/a");
    browser.wait_for(".level");
    assert_eq!((browser.count(".level.won"), browser.count(".level.won .earned")), (1, 3));
    browser.goto("/a/pass-it-on");
    browser.wait_for_text(".subtitle", "3 coups");
    assert_eq!(browser.lamps(), "slrd");
    assert_eq!(browser.attr(".redo", "aria-disabled").unwrap(), "false");

    browser.goto("/b/dodecahedron");
    browser.wait_for_text(".subtitle", "1 coup");
    let pins = browser.pins();
    assert!(pins.len() == 20 && is_same_shape(&pins, &work.pins), "{pins:?}");

    browser.goto(&work.match_address);
    browser.wait_for(".duel[data-turn='2']");
    assert_eq!(browser.nodes("[data-owner='1']"), [0]);

    browser.goto(&work.draft_address);
    browser.wait_for(".editor .pin");
    let fields = "['[name=title]', '#code'].map((field) => document.querySelector(field).value)";
    assert_eq!(browser.eval_as::<[String; 2]>(fields), ["Le mien", HALF_TYPED]);
    assert_eq!(browser.count(".pin"), 4);

    assert_eq!(browser.saves("damaged").len(), 0);
}

#[test]
fn the_first_release_and_its_saves_give_way_to_this_one_online_and_offline() {
    let (old, new) = (Release::committed(FIRST_RELEASE), Release::current());
    let folder = old.hosted();
    let (browser, cable) = wired(Site::folder(folder.path(), "/games/"));
    open(&browser);
    play_until_cached(&browser);
    let work = work_in_the_release(&browser);
    wait_for_caches(&browser, &[("/games/", &old)]);

    new.upload(folder.path());
    reload(&browser);
    assert_eq!(running(&browser), new.id());
    assert_all_is_there(&browser, &work);
    wait_until_ready(&browser);
    wait_for_caches(&browser, &[("/games/", &new)]);

    cable.set(Network::Down);
    reload(&browser);
    assert_eq!(running(&browser), new.id());
    assert_all_is_there(&browser, &work);
    assert_quiet_offline(&browser);
}

#[test]
fn a_tab_of_the_second_release_plays_on_beside_this_one() {
    let folder = Release::committed(SECOND_RELEASE).hosted();
    let browser = Browser::start_on(Site::folder(folder.path(), "/games/"), Options::desktop());
    let old = browser.tab();
    open(&browser);
    play_until_cached(&browser);
    browser.goto("/a/first-light");
    browser.click_lamps(&[0, 1, 2, 3]);
    browser.wait_for(".victory");
    browser.goto("/a/pass-it-on");
    browser.click_lamps(&[0, 1, 0]);

    let new = Release::current();
    new.upload(folder.path());
    let tab = browser.new_tab();
    open(&browser);
    reload(&browser);
    assert_eq!(running(&browser), new.id());
    browser.goto("/knots/kite");
    browser.choose(".solve");
    browser.wait_for(".victory");
    browser.goto("/a");
    browser.wait_for(".level.won");

    browser.switch_to(&old);
    assert_eq!(browser.lamps(), "slrd");
    browser.click_lamps(&[2, 1, 3]);
    browser.wait_for(".victory");
    browser.switch_to(&tab);
    browser.wait_until("document.querySelectorAll('.level.won').length === 2");
    browser.goto("/knots");
    browser.wait_for(".level.won");
}
