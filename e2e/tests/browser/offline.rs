//! Playing without a network, and receiving a new release.

use std::fs;

use graphe_e2e::{Brand, Browser, Cable, Network, Options, Site};
use serde_json::json;

use crate::player::Player;
use crate::release::{Release, browser_for, leave_by};

const LEVEL: &str = "null,0/,0/,1/,2/,3/4/";

/// Each cache's path and release, in order.
const CACHES: &str =
    "(await caches.keys()).map((name) => name.replace(location.origin, '')).sort()";

pub fn wired(site: Site) -> (Browser, Cable) {
    let (site, cable) = site.wired();
    (Browser::start_on(site, Options::desktop().reduced_motion()), cable)
}

/// Makes a move, and waits until the site is kept for offline use.
pub fn play_until_cached(browser: &Browser) {
    make_a_move(browser);
    browser.wait_until(
        "navigator.serviceWorker.controller?.state === 'activated' &&
            navigator.serviceWorker.controller.scriptURL.endsWith(`${location.pathname}service-worker.js`)",
    );
}

/// Waits until the loader says that the site can be played offline.
pub fn wait_until_ready(browser: &Browser) {
    browser.wait_for("html[data-offline=ready]");
}

/// Asserts that nothing went wrong, but for the service worker's requests, which Firefox's driver
/// reports though no console shows them.
pub fn assert_quiet_offline(browser: &Browser) {
    let mut problems = browser.take_problems();
    problems.retain(|problem| !problem.contains("failed: NS_ERROR_NET"));
    assert_eq!(problems, [""; 0]);
}

fn make_a_move(browser: &Browser) {
    browser.run("location.hash = '/code'");
    browser.fill("[name=code]", LEVEL);
    browser.click(".primary");
    browser.click_lamps(&[0]);
    // The game is saved, and may be opened again.
    browser.click(".undo");
}

pub fn open(browser: &Browser) {
    browser.goto("");
    browser.wait_for("main:not(.splash)");
}

/// Firefox's driver would force the reload, past the service worker.
pub fn reload(browser: &Browser) {
    leave_by(browser, "location.reload()");
}

fn get_a_hint(browser: &Browser) {
    browser.click(".hint");
    browser.wait_for(".lamp.suggested");
}

pub fn running(browser: &Browser) -> String {
    browser.wait_for("main:not(.splash)");
    browser.attr("#release", "content").unwrap()
}

pub fn wait_for_caches(browser: &Browser, expected: &[(&str, &Release)]) {
    let mut names: Vec<_> =
        expected.iter().map(|(path, release)| format!("{path} {}", release.id())).collect();
    names.sort();
    browser.wait_until(&format!("{CACHES}.join() === {}", json!(names.join(","))));
}

/// Looks for a new release now, and tells whether it was `activated` or is `redundant`.
fn update(browser: &Browser) -> String {
    browser.eval_as(
        "navigator.serviceWorker.ready.then((kept) => new Promise((done) => {
            kept.onupdatefound = () => kept.installing.onstatechange = ({ target: { state } }) =>
                ['activated', 'redundant'].includes(state) && done(state);
            kept.update();
        }))",
    )
}

#[test]
fn after_one_visit_the_games_and_their_hints_work_offline() {
    let (browser, cable) = wired(Site::exported("/games/graphe/"));
    open(&browser);
    play_until_cached(&browser);
    let cached = "caches.keys().then(([name]) => caches.open(name)).then((cache) => cache.keys())";
    let cached: usize = browser.eval_as(&format!("(await {cached}).length"));
    assert_eq!(cached, Release::current().files_to_cache());
    for network in [Network::Down, Network::Stalled] {
        cable.set(network);
        reload(&browser);
        get_a_hint(&browser);
    }
    assert_quiet_offline(&browser);
}

#[test]
fn a_visit_without_a_move_keeps_the_site_but_only_once_it_can_be_played() {
    let (browser, cable) = wired(Site::usual());
    open(&browser);
    wait_until_ready(&browser);
    let requests = cable.requests();
    let first = |part: &str| requests.iter().position(|request| request.contains(part)).unwrap();
    assert!(first(".wasm") < first("service-worker") && first("service-worker") < first("engines"));

    cable.set(Network::Down);
    reload(&browser);
    wait_until_ready(&browser);
    make_a_move(&browser);
    get_a_hint(&browser);
    assert_quiet_offline(&browser);
}

#[test]
fn the_page_is_told_once_and_only_when_the_copy_is_whole() {
    let release = Release::current();
    let folder = release.hosted();
    fs::remove_file(folder.path().join(release.name("engines-", ".wasm"))).unwrap();
    let (browser, cable) = wired(Site::folder(folder.path(), "/"));
    open(&browser);
    browser.run("window.told = 0; addEventListener('offline-ready', () => window.told++);");
    while !cable.requests().iter().any(|request| request.contains("engines")) {
        browser.wait_until("performance.now() < 60_000");
    }
    browser.wait_until("!(await navigator.serviceWorker.getRegistration())?.installing");
    assert_eq!(browser.attr("html", "data-offline"), None);
    browser.take_problems();

    release.upload(folder.path());
    browser.run("await navigator.serviceWorker.register('service-worker.js')");
    wait_until_ready(&browser);
    assert_eq!(browser.eval("window.told"), 1);
}

#[test]
fn a_host_that_has_lost_the_site_does_not_replace_the_copy() {
    let folder = Release::current().hosted();
    let browser = browser_for(&folder, Options::desktop());
    open(&browser);
    wait_until_ready(&browser);
    fs::remove_dir_all(folder.path()).unwrap();
    for _ in 0..2 {
        reload(&browser);
        make_a_move(&browser);
        get_a_hint(&browser);
    }
    browser.take_problems();
}

#[test]
fn a_release_arrives_at_the_next_load_and_leaves_an_open_game_alone() {
    let old = Release::current();
    let (new, folder) = (old.next(), old.hosted());
    let (browser, cable) = wired(Site::folder(folder.path(), "/"));
    open(&browser);
    play_until_cached(&browser);
    // A game that has not needed its worker yet.
    open(&browser);
    browser.run("window.untouched = true");
    let old_tab = browser.tab();

    new.upload(folder.path());
    browser.new_tab();
    open(&browser);
    assert_eq!(running(&browser), new.id());
    make_a_move(&browser);
    wait_for_caches(&browser, &[("/", &old), ("/", &new)]);
    browser.wait_until(
        "navigator.serviceWorker.ready.then((kept) =>
            !kept.installing && !kept.waiting && kept.active.state === 'activated')",
    );

    cable.set(Network::Down);
    browser.switch_to(&old_tab);
    make_a_move(&browser);
    get_a_hint(&browser);
    assert!(browser.eval_as::<bool>("window.untouched"));
    reload(&browser);
    assert_eq!(running(&browser), new.id());
    get_a_hint(&browser);
    make_a_move(&browser);
    wait_for_caches(&browser, &[("/", &new)]);
    assert_quiet_offline(&browser);
}

#[test]
fn a_release_is_cached_whole_or_not_at_all() {
    let old = Release::current();
    let (new, folder) = (old.next(), old.hosted());
    let browser = browser_for(&folder, Options::desktop());
    open(&browser);
    play_until_cached(&browser);
    let (page, solver) = ("index.html", new.name("engines-", ".wasm"));
    let old_page = fs::read(folder.path().join(page)).unwrap();
    // A file is missing, the host sends a page in its place, or the page is not uploaded yet.
    for (name, contents) in [(solver, None), (solver, Some(&old_page)), (page, Some(&old_page))] {
        new.upload(folder.path());
        let path = folder.path().join(name);
        contents.map_or_else(|| fs::remove_file(&path), |bytes| fs::write(&path, bytes)).unwrap();
        assert_eq!(update(&browser), "redundant");
        wait_for_caches(&browser, &[("/games/", &old)]);
    }
    browser.take_problems();
    new.upload(folder.path());
    assert_eq!(update(&browser), "activated");
}

#[test]
fn sites_on_one_origin_leave_each_other_alone() {
    let outer = Release::current();
    let (inner, folder) = (outer.next(), outer.hosted());
    inner.upload(&folder.path().join("beta"));
    let (browser, cable) = wired(Site::folder(folder.path(), "/"));
    let visit = |path: &str, release: &Release| {
        leave_by(&browser, &format!("location.href = '{path}'"));
        assert_eq!(running(&browser), release.id());
        play_until_cached(&browser);
    };
    open(&browser);
    play_until_cached(&browser);
    for network in [Network::Up, Network::Down] {
        cable.set(network);
        visit("/beta/", &inner);
        visit("/", &outer);
        wait_for_caches(&browser, &[("/", &outer), ("/beta/", &inner)]);
    }
    assert_quiet_offline(&browser);
}

#[test]
fn a_cleared_cache_is_filled_again() {
    let browser = Browser::start(Options::desktop().reduced_motion());
    open(&browser);
    play_until_cached(&browser);
    browser.run("await caches.delete((await caches.keys())[0])");
    open(&browser);
    make_a_move(&browser);
    browser.wait_until("caches.match('./', { ignoreVary: true })");
}

#[test]
fn the_site_can_be_installed_from_a_sub_path() {
    let browser = Browser::start_on(Site::exported("/games/graphe/"), Options::phone());
    open(&browser);
    let (start, widths): (String, Vec<u32>) = browser.eval_as(
        "(async (link) => {
            const manifest = await (await fetch(link('manifest'))).json();
            const icons = [...[...manifest.icons, ...manifest.screenshots].map((icon) => icon.src), link('apple-touch-icon')];
            const images = icons.map((src) => Object.assign(new Image(), { src }));
            await Promise.all(images.map((image) => image.decode()));
            return [new URL(manifest.start_url, link('manifest')).href, images.slice(1).map((image) => image.width)];
        })((relation) => document.querySelector(`[rel=${relation}]`).href)",
    );
    assert_eq!((&*start, widths), (browser.site().url(), vec![192, 512, 512, 390, 390, 1280, 180]));
    if Brand::chosen() == Brand::Chromium {
        let answer = browser.cdp("Page.getInstallabilityErrors", json!({}));
        assert_eq!(answer["installabilityErrors"], json!([]));
    }
}

#[test]
fn a_screen_that_was_never_opened_opens_offline() {
    let (browser, cable) = wired(Site::usual());
    open(&browser);
    wait_until_ready(&browser);
    cable.set(Network::Down);
    reload(&browser);
    browser.click(".today");
    browser.wait_for("[data-kind=knot] .thumbnail");
    assert_quiet_offline(&browser);
}
