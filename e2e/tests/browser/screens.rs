//! Everything around the boards.

use graphe_e2e::{Browser, Options};

use crate::player::{Player, visit};

#[test]
fn a_win_opens_a_level_and_a_confirmed_reset_closes_it() {
    let browser = visit(Options::desktop(), "/a");
    let open = browser.count("a.level");
    browser.click("a.level");
    browser.click_lamps(&[0, 1, 2, 3]);
    browser.wait_for(".victory");
    browser.back();
    browser.wait_for(".level.won");
    assert_eq!(browser.count("a.level"), open + 1);

    for (answer, wins) in [(".sheet .row .button", 1), (".sheet .danger", 0)] {
        browser.goto("/settings");
        browser.click(".reset");
        browser.click(answer);
        browser.goto("/a");
        browser.wait_for(".level");
        assert_eq!(browser.count(".level.won"), wins);
    }
}

#[test]
fn a_locked_level_opens_by_its_link_or_with_the_setting() {
    let browser = visit(Options::desktop(), "/a/crossed");
    browser.wait_for(".lamp.crossed");
    browser.goto("/a");
    browser.wait_for(".level.locked");
    browser.goto("/settings");
    browser.click("[name=unlock-all]");
    browser.click(".back");
    browser.wait_for(".level");
    assert_eq!(browser.count(".level.locked"), 0);
}

#[test]
fn language_theme_and_effects_follow_the_browser_until_they_are_chosen() {
    let browser = Browser::start(Options::phone().french().light().reduced_motion());
    let applied = || {
        ["lang", "data-theme", "data-effects"]
            .map(|name| browser.attr("html[data-theme]", name).unwrap())
    };
    browser.goto("/settings");
    browser.wait_for_text("h1", "Réglages");
    assert_eq!(applied(), ["fr", "light", "reduced"]);
    for name in ["language", "theme", "effects"] {
        browser.tap(format!("[name={name}][value='1']"));
    }
    browser.reload();
    browser.wait_for_text("h1", "Settings");
    assert_eq!(applied(), ["en", "dark", "full"]);
}

#[test]
fn a_bad_code_is_located_in_french_and_stays_in_its_field() {
    let browser = visit(Options::phone().french(), "/code");
    let code = "null,\nnull,0/7/";
    browser.fill("[name=code]", code);
    browser.tap(".primary");
    browser.wait_for_text(".problem", "Ligne 2, colonne 8");
    assert_eq!(browser.text(".problem mark"), "7");
    assert_eq!(browser.eval("document.querySelector('[name=code]').value"), code);
}
