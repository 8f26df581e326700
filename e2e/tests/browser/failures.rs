//! What the page shows before its module runs, and when the module cannot.

use std::fs;

use graphe_e2e::{Browser, Options};
use tempfile::TempDir;

use crate::player::{Player, visit};
use crate::release::{Release, browser_for, leave_by};

/// A module whose start function is `unreachable`, as when memory runs out.
const TRAP: &[u8] =
    b"\0asm\x01\0\0\0\x01\x04\x01\x60\0\0\x03\x02\x01\0\x08\x01\0\x0a\x05\x01\x03\0\0\x0b";

/// The site, with `edit` made to the file whose name starts and ends so.
fn edited(start: &str, end: &str, edit: impl Fn(Vec<u8>) -> Vec<u8>) -> TempDir {
    let release = Release::current();
    let folder = release.hosted();
    let path = folder.path().join(release.name(start, end));
    fs::write(&path, edit(fs::read(&path).unwrap())).unwrap();
    folder
}

fn expect_failure(browser: &Browser, message: &str) {
    browser.wait_for_text(".failure [role=alert]", message);
    browser.take_problems();
}

#[test]
fn without_webassembly_the_page_says_so_in_the_browsers_language() {
    let folder =
        edited("loader-", ".js", |loader| [b"delete window.WebAssembly;", &loader[..]].concat());
    for (language, message) in [("de", "needs WebAssembly"), ("fr-CA", "besoin de WebAssembly")] {
        let browser = browser_for(&folder, Options::phone().language(language));
        browser.goto("");
        browser.wait_for_text(".failure", message);
    }
}

#[test]
fn a_module_that_cannot_be_fetched_is_reported_and_tried_again() {
    let release = Release::current();
    let folder = release.hosted();
    let browser = browser_for(&folder, Options::desktop().french());
    for extension in [".js", ".wasm"] {
        fs::remove_file(folder.path().join(release.name("page-", extension))).unwrap();
        browser.goto("");
        expect_failure(&browser, "n’a pas pu être chargé");
        release.upload(folder.path());
        leave_by(&browser, "document.querySelector('.failure button').click()");
    }
}

#[test]
fn a_panic_at_the_start_shows_a_way_back() {
    let folder = edited("page-", ".wasm", |_| TRAP.to_vec());
    let browser = browser_for(&folder, Options::desktop());
    browser.goto("");
    expect_failure(&browser, "Something went wrong");
}

#[test]
fn a_panic_during_a_game_leads_back_to_it_or_home() {
    // In a script of the site's, since Firefox hides from the page what its driver's scripts throw.
    let saboteur = format!(
        "window.sabotage = (traps) => Element.prototype.setAttribute = () => traps
            ? new WebAssembly.Instance(new WebAssembly.Module(new Uint8Array({TRAP:?})))
            : JSON.parse('');"
    );
    let folder = edited("loader-", ".js", |loader| [saboteur.as_bytes(), &loader].concat());
    let browser = browser_for(&folder, Options::desktop());
    browser.play_code("null,0/,0/,1/,2/,3/4/", Some(3));
    browser.click_lamps(&[0, 1]);
    let before = browser.lamps();
    let crash = |traps: bool| {
        browser.run(&format!("window.sabotage({traps}); location.hash = '/help'"));
        expect_failure(&browser, "progress is saved");
    };

    crash(true);
    leave_by(&browser, "history.back()");
    assert_eq!(browser.lamps(), before);
    crash(false);
    leave_by(&browser, "document.querySelector('.failure a').click()");
    assert_eq!(browser.fragment(), "");
}

#[test]
fn a_panic_tells_its_message_and_its_place() {
    // No vector can hold an answer of this length.
    let saboteur = "Worker.prototype.postMessage = function () {
        const data = Object.defineProperty(new Uint8Array(), 'length', { value: 2 ** 31 });
        setTimeout(() => this.dispatchEvent(new MessageEvent('message', { data })));
    };";
    let folder = edited("loader-", ".js", |loader| [saboteur.as_bytes(), &loader].concat());
    let browser = browser_for(&folder, Options::desktop());
    browser.goto("/a/first-light");
    browser.click(".hint");
    let shown = browser.text(".failure .cause");
    for report in [shown, browser.take_problems().concat()] {
        let parts = ["panicked at", ".rs:", "capacity overflow"];
        assert!(parts.iter().all(|part| report.contains(part)), "{report}");
    }
}

#[test]
fn an_error_from_another_script_leaves_the_page_alone() {
    let browser = visit(Options::desktop(), "");
    browser.run(
        "setTimeout(() => { throw new Error('an extension') });
        await new Promise((done) => setTimeout(done, 50));",
    );
    assert_eq!(browser.count(".failure"), 0);
    browser.take_problems();
}

#[test]
fn the_theme_is_right_before_the_module_runs() {
    let release = Release::current();
    let folder = release.hosted();
    let browser = browser_for(&folder, Options::desktop().light());
    let scheme_without_module = || {
        fs::write(
            folder.path().join(release.name("page-", ".js")),
            "export default () => {}; export const start = () => {};",
        )
        .unwrap();
        browser.reload();
        release.upload(folder.path());
        browser.eval_as::<String>("getComputedStyle(document.documentElement).colorScheme")
    };
    browser.goto("/settings");
    browser.wait_for("main:not(.splash)");
    assert_eq!(scheme_without_module(), "light");
    browser.reload();
    browser.click("[name=theme][value='1']");
    assert_eq!(scheme_without_module(), "dark");
}
