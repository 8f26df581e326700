//! Every screen can be used by everyone, and costs nothing while it rests.

use graphe_e2e::{Browser, Options};

use crate::player::{Player, visit};

const AXE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../node_modules/axe-core/axe.min.js");

const VIOLATIONS: &str = "axe.run({ runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'] })
    .then(({ violations }) => violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`)))";

/// Lamps and pins are left out: a tap goes to the nearest one within 26 px or more.
const SMALL_TARGETS: &str = "[...document.querySelectorAll('a, button, summary, textarea, input')]
    .map((control) => [control, (control.closest('.switch') ?? control).getBoundingClientRect()])
    .filter(([, box]) => box.width > 0 && Math.min(box.width, box.height) < 43.5)
    .map(([control]) => `small: ${control.outerHTML.slice(0, 120)}`)";

const OVERFLOW: &str =
    "document.documentElement.scrollWidth > innerWidth ? ['scrolls sideways'] : []";

/// Brings up each screen and each of its states, and calls `inspect` on it.
pub fn tour(browser: &Browser, inspect: &dyn Fn(&str)) {
    let at = |fragment: &str, css: &str| {
        browser.goto(fragment);
        inspect(css);
    };
    let after = |control: &str, css: &str| {
        browser.click(control);
        inspect(css);
    };
    for page in ["daily", "endless", "statistics", "help", "mine", "settings"] {
        at(&format!("/{page}"), &format!(".page.{page}"));
    }
    after(".reset", ".sheet");
    at("/", ".home");
    at("/nowhere", ".notice");
    at("/b", ".picker");
    at("/code", ".code-page");
    browser.fill("[name=code]", "null,7/");
    after(".primary", ".problem");

    at("/a/first-light", ".lamp");
    after(".more", ".menu");
    after(".menu .share", "[name=shared]");
    browser.click(".sheet-head .button");
    browser.click_lamps(&[3]);
    inspect(".warning");
    browser.click_lamps(&[0, 1, 2, 3]);
    inspect(".victory");
    at("/b/first-knot", ".pin");
    after(".hint", ".hinted");
    browser.choose(".edit");
    inspect(".editor .good");
    at("/endless/1/b/mesh/300/1", "canvas");
    browser.play_code("0,3|0,4|0,5|1,3|1,4|1,5|2,3|2,4|2,5", None);
    inspect(".sheet");

    at("/mine", ".shelf");
    after(".primary[data-game=a]", ".editor .lamp");
    browser.fill("#code", "null,,");
    inspect(".problem");
    at("/duel", ".picker");
    after("a.level", ".setup");
    after(".primary", ".speech.turn");
    at("/", ".home .continue");
    at("/games", ".games-page");
}

#[test]
fn no_screen_breaks_wcag_or_has_a_small_target() {
    let axe = std::fs::read_to_string(AXE).expect("axe-core is missing: run `npm ci`");
    for options in [Options::phone().french().light(), Options::desktop()] {
        let browser = visit(options, "");
        browser.run(&axe);
        tour(&browser, &|css| {
            browser.wait_for(css);
            let faults: Vec<String> = [VIOLATIONS, SMALL_TARGETS, OVERFLOW]
                .iter()
                .flat_map(|check| browser.eval_as::<Vec<String>>(check))
                .collect();
            assert!(faults.is_empty(), "{css}: {faults:#?}");
        });
    }
}

#[test]
fn a_screen_reader_hears_each_node_and_each_move() {
    let browser = visit(Options::desktop(), "");
    browser.play_code("nullX,null,0/1/", Some(3));
    assert_eq!(
        browser.attr("[data-node='2']", "aria-label").unwrap(),
        "Star lamp 2, dark, needs 0, 1"
    );
    browser.click_lamps(&[0]);
    assert_eq!(browser.text("#announcer"), "Lamp 0, lit, crossed. 1 of 3 tokens in use");
    browser.play_code("0,1|2,3", None);
    assert_eq!(
        browser.attr("[data-node='2']", "aria-label").unwrap(),
        "Pin 2, tied to 3, crossed threads: 1"
    );
    browser.drag(browser.pins()[0], (100.0, 100.0));
    assert!(browser.text("#announcer").contains("crossing"));
}

#[test]
fn an_idle_board_asks_for_no_frame_and_runs_no_timer_or_animation() {
    let browser = Browser::start(Options::desktop());
    for level in ["/a/first-light", "/b/first-knot"] {
        browser.goto(level);
        browser.hover(".surface [data-node='0']");
        browser.wait_until("document.getAnimations().length === 0");
        let wakings = browser.eval_as::<u32>(
            "new Promise((done) => {
                const [frame, timer] = [requestAnimationFrame, setTimeout];
                let count = 0;
                window.requestAnimationFrame = (...given) => (count++, frame(...given));
                window.setTimeout = (...given) => (count++, timer(...given));
                timer(() => { [window.requestAnimationFrame, window.setTimeout] = [frame, timer]; done(count); }, 700);
            })",
        );
        assert_eq!(wakings, 0, "{level}");
    }
}

#[test]
fn sound_is_off_until_it_is_asked_for() {
    let browser = visit(Options::desktop(), "/a/first-light");
    browser.run("window.notes = 0; OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => window.notes++;");
    browser.click_lamps(&[0]);
    assert_eq!(browser.eval("window.notes"), 0);
    browser.goto("/settings");
    browser.click("[name=sound]");
    browser.back();
    browser.click_lamps(&[1]);
    assert_ne!(browser.eval("window.notes"), 0);
}
