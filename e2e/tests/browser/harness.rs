//! The harness does what the other tests rely on.

use graphe_e2e::{Browser, Key, Options, Site};
use serde_json::json;

const RECORD_EVENTS: &str = "
    document.querySelector('svg').style.touchAction = 'none';
    window.seen = [];
    for (const type of ['pointerdown', 'pointerup', 'pointercancel', 'wheel']) {
        addEventListener(type, (event) => event.isTrusted &&
            seen.push(`${type} ${event.pointerType ?? event.deltaY} ${Math.round(event.clientX)}`));
    }";

const DEVICE: &str = "[innerWidth, innerHeight, navigator.language,
    ...['pointer: coarse', 'hover: hover', 'prefers-color-scheme: dark', 'prefers-reduced-motion']
        .filter((query) => matchMedia(`(${query})`).matches)]";

fn on_fixture(options: Options) -> Browser {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/browser/fixture");
    let browser = Browser::start_on(Site::folder(folder, "/sub/path/"), options);
    browser.goto("");
    browser.run(RECORD_EVENTS);
    browser
}

fn seen(browser: &Browser) -> Vec<String> {
    browser.eval_as("seen.splice(0).sort()")
}

#[test]
fn a_desktop_has_a_mouse_and_a_keyboard() {
    let browser = on_fixture(Options::desktop());
    assert_eq!(
        browser.eval(DEVICE),
        json!([1440, 900, "en-US", "hover: hover", "prefers-color-scheme: dark"])
    );
    browser.drag((500.0, 400.0), (600.0, 400.0));
    browser.wheel((550.0, 400.0), 120);
    assert_eq!(seen(&browser), ["pointerdown mouse 500", "pointerup mouse 600", "wheel 120 550"]);
    browser.click("input");
    browser.type_text("é|x");
    browser.press(Key::Backspace);
    assert_eq!(browser.eval("document.activeElement.value"), "é|");
    browser.fill("input", "0,1");
    browser.chord(&[Key::Shift], Key::Left);
    browser.press('2');
    assert_eq!(browser.eval("document.activeElement.value"), "0,2");
}

#[test]
fn a_phone_has_fingers_and_keeps_its_preferences_in_a_new_tab() {
    let browser = on_fixture(Options::phone().french().light().reduced_motion());
    browser.touch_drag((50.0, 200.0), (150.0, 200.0));
    assert_eq!(seen(&browser), ["pointerdown touch 50", "pointerup touch 150"]);
    browser.pinch((150.0, 200.0), 40.0, 100.0);
    let fingers = [
        "pointerdown touch 130",
        "pointerdown touch 170",
        "pointerup touch 100",
        "pointerup touch 200",
    ];
    assert_eq!(seen(&browser), fingers);
    browser.tap("input");
    browser.wait_for("input:focus");
    let first = browser.tab();
    browser.new_tab();
    browser.goto("#second");
    browser.resize(844, 390);
    assert_eq!(
        browser.eval(DEVICE),
        json!([844, 390, "fr-FR", "pointer: coarse", "prefers-reduced-motion"])
    );
    browser.switch_to(&first);
    assert_eq!((browser.fragment(), browser.eval("innerWidth")), (String::new(), json!(390)));
}

#[test]
#[should_panic(expected = "the browser reported problems")]
fn every_kind_of_problem_is_noticed_and_fails_the_test() {
    let browser = on_fixture(Options::desktop());
    for (mistake, reported) in [
        ("console.error('logged')", "logged"),
        ("setTimeout(() => { throw new Error('thrown') })", "thrown"),
        ("document.body.setAttribute('style', 'color: red')", "Content Security Policy"),
        ("await (await fetch('missing')).text()", "404"),
    ] {
        browser.run(mistake);
        let noticed = (0..100).any(|_| {
            browser.next_frame();
            browser.take_problems().concat().contains(reported)
        });
        assert!(noticed, "{mistake}");
    }
    browser.run("console.error('left')");
}
