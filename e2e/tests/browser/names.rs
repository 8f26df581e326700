//! Lamps' names can be read on a phone. `GRAPHE_PICTURES=DIR` also saves a picture of each board.

use std::env;

use graphe_e2e::{Browser, Options};

use crate::player::{Player, lamp, visit};

const EXPRESSION: &str = "((a+b)*(c-d)+(e*f-g)/(h+i))*((j-k)*(l+m)-n/(o+p))";
const COURSE: &str = r#"digraph {
    "Differential equations" -> { "Integral calculus" "Linear algebra" }
    "Integral calculus" -> { "Limits and continuity" "Trigonometry" }
    "Linear algebra" -> { "Systems of equations" "Vectors in the plane" }
    "Limits and continuity" -> "Functions and graphs"
    "Trigonometry" -> { "Functions and graphs" "Similar triangles" }
    "Systems of equations" -> "Fractions"
    "Vectors in the plane" -> "Similar triangles"
}"#;

const SHOWN: &str = "[...document.querySelectorAll('.surface .name')]
    .filter((name) => name.checkVisibility({ visibilityProperty: true }))";

fn shown(browser: &Browser) -> Vec<String> {
    browser.next_frame();
    browser.eval_as(&format!("{SHOWN}.map((name) => name.textContent)"))
}

/// What makes a name hard to read: its size, its place, or a wire that shows between its letters.
fn faults(browser: &Browser) -> Vec<String> {
    browser.eval_as(&format!(
        "{SHOWN}.flatMap((name, _, names) => {{
            const [box, style] = [name.getBoundingClientRect(), getComputedStyle(name)];
            const board = name.closest('.surface').getBoundingClientRect();
            const pixels = (length) => parseFloat(length) * name.getScreenCTM().a;
            // A box holds the name's outline, and some air above and below the letters.
            const covers = (other) => ((it) =>
                Math.min(box.right, it.right) - Math.max(box.left, it.left) > 6 &&
                Math.min(box.bottom, it.bottom) - Math.max(box.top, it.top) > 6
            )(other.getBoundingClientRect());
            return [
                pixels(style.fontSize) < 12 && 'is small',
                pixels(style.strokeWidth) < 5 && 'lets wires through',
                (box.left < board.left - 3 || box.right > board.right + 3) && 'is off the board',
                names.some((other) => other !== name && covers(other)) && 'covers a name',
                [...document.querySelectorAll('.surface .bulb')].some(covers) && 'covers a lamp',
            ].filter(Boolean).map((fault) => `${{name.textContent}} ${{fault}}`);
        }})"
    ))
}

/// Checks the board in both themes, and that at least `least` of its lamps show a name.
fn assert_readable(browser: &Browser, board: &str, least: usize) {
    for theme in ["light", "dark"] {
        browser.run(&format!("document.documentElement.dataset.theme = '{theme}'"));
        let shown = shown(browser);
        if let Ok(folder) = env::var("GRAPHE_PICTURES") {
            browser.screenshot(format!("{folder}/names/{board}-{theme}.png"));
        }
        assert_eq!(faults(browser), [""; 0], "{board}");
        assert!(shown.len() >= least, "{board} shows only {shown:?}");
    }
}

fn edit(source: &str, lamps: usize) -> Browser {
    let browser = visit(Options::phone(), "/mine");
    browser.click(".primary[data-game=a]");
    browser.fill("#code", source);
    browser.wait_for(&lamp(lamps - 1));
    browser.click(".tighten");
    browser.wait_for(".verdicts .good");
    browser
}

fn play(browser: &Browser) {
    browser.click(".test");
    browser.wait_for(".play .lamp");
}

#[test]
fn a_large_expression_is_readable_in_the_editor_and_in_play() {
    let browser = edit(EXPRESSION, 31);
    assert_readable(&browser, "expression-editor", 31);
    play(&browser);
    assert_readable(&browser, "expression-play", 31);
}

#[test]
fn long_names_are_readable_and_a_shortened_one_shows_whole_on_demand() {
    let browser = edit(COURSE, 10);
    assert_readable(&browser, "course-editor", 10);
    browser.turn((320, 568));
    let shortened: usize = browser.eval_as(
        "[...document.querySelectorAll('.lamp-caption')].findIndex((it) => it.dataset.shown !== 'whole')",
    );
    let name = browser.text(&format!(".lamp-caption:nth-child({}) .whole", shortened + 1));
    let is_shown = || shown(&browser).iter().any(|shown| shown.trim() == name);
    assert!(!is_shown());
    browser.hover(lamp(shortened));
    assert!(is_shown());
    browser.turn((390, 844));
    play(&browser);
    assert_readable(&browser, "course-play", 10);
    assert!(!shown(&browser).concat().contains('…'));
}
