//! Double taps and held keys do what was meant.

use graphe_e2e::{Browser, Key, Options};
use serde_json::json;

use crate::player::{Player, lamp, visit};

/// Presses a key, and lets it repeat a few times.
fn hold(browser: &Browser, key: &str, code: u32, text: &str) {
    for (kind, repeats) in [
        ("keyDown", false),
        ("keyDown", true),
        ("keyDown", true),
        ("keyDown", true),
        ("keyUp", false),
    ] {
        let event = json!({ "type": kind, "key": key, "windowsVirtualKeyCode": code, "text": text, "autoRepeat": repeats });
        browser.cdp("Input.dispatchKeyEvent", event);
    }
    browser.next_frame();
}

#[test]
fn a_double_tap_on_next_level_takes_no_hint_there() {
    let browser = visit(Options::phone(), "/a/first-light");
    [0, 1, 2, 3].into_iter().for_each(|node| browser.tap(lamp(node)));
    // Where Next level lies over Hint.
    let (x, _) = browser.eval_as::<(f64, f64)>("((box) => [box.x + box.width / 2, 0])(document.querySelector('.hint').getBoundingClientRect())");
    let (_, y) = browser.centre(".next");
    browser.double_tap((x, y), 80);
    browser.wait_for_text("h1", "Pass it on");
    assert_eq!(
        browser.eval(&format!("document.elementFromPoint({x}, {y}).closest('.hint') !== null")),
        true
    );
    [0, 1, 0, 2, 1, 3].into_iter().for_each(|node| browser.tap(lamp(node)));
    browser.wait_for(".victory");
    assert_eq!(browser.count(".feats .earned"), 3);
}

#[test]
fn a_double_tap_lights_one_lamp_and_deletes_one_level() {
    let browser = visit(Options::phone(), "/a/first-light");
    browser.double_tap(lamp(0), 80);
    assert_eq!(browser.lamps(), "lrrd");
    browser.choose(".edit");
    browser.click(".editor .back");
    for _ in 0..3 {
        browser.tap(".duplicate");
    }
    // From the second deletion on, the next row slides under the finger.
    browser.tap(".delete");
    browser.double_tap(".delete", 80);
    assert_eq!(browser.count(".shelf li"), 2);
}

#[test]
fn a_held_enter_lights_a_lamp_and_stays_on_the_winning_card() {
    let browser = visit(Options::desktop(), "/a/first-light");
    browser.wait_for(".lamp");
    [Key::Tab, Key::Tab].into_iter().for_each(|key| browser.press(key));
    browser.wait_for_text(".coach", "press Enter");
    hold(&browser, "Enter", 13, "\r");
    assert_eq!(browser.lamps(), "lrrd");
    [Key::Right, Key::Enter, Key::Right, Key::Enter, Key::Up]
        .into_iter()
        .for_each(|key| browser.press(key));
    hold(&browser, "Enter", 13, "\r");
    assert_eq!((browser.count(".victory"), browser.text("h1").as_str()), (1, "First light"));
}
