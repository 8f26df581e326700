//! What makes it look like a game: the font, the start and the reward.

use graphe_e2e::{Browser, Options};
use graphe_levels::GameKind;
use graphe_untangle::Point;

use crate::player::{Pixel, Player, drawing, entry, extent, is_same_shape, visit};

/// Notes where the pins are in the first frame that has colour.
const WATCH_FOR_COLOUR: &str = "(async () => {
    while (!document.querySelector('.pane[d^=M]')) await new Promise(requestAnimationFrame);
    window.coloured = [...document.querySelectorAll('.surface .head')]
        .map((head) => head.getBoundingClientRect()).map((box) => [box.x, box.y]);
})();";

#[test]
fn titles_are_set_in_the_font_that_the_site_ships() {
    let browser = visit(Options::desktop(), "");
    browser.wait_until("[...document.fonts].some((font) => font.status === 'loaded')");
    let [shipped, fallback]: [f64; 2] = browser.eval_as(
        "((title) => {
            const text = document.createRange();
            text.selectNodeContents(title);
            const width = text.getBoundingClientRect().width;
            title.style.fontFamily = getComputedStyle(title).fontFamily.replace(/^[^,]*,/, '');
            return [width, text.getBoundingClientRect().width];
        })(document.querySelector('h1'))",
    );
    assert_ne!(shipped, fallback);
}

#[test]
fn the_start_fills_a_tall_phone() {
    let browser = visit(Options::phone(), "");
    browser.play_code(&entry(GameKind::Untangle, "dodecahedron").level.to_string(), None);
    let (width, height) = extent(&browser.pins());
    let [left, top, right, bottom] = browser.boxes(".surface")[0];
    let shares = [width / (right - left), height / (bottom - top)];
    assert!(shares.iter().all(|share| (0.75..1.0).contains(share)), "{shares:?}");
}

#[test]
fn a_win_takes_colour_as_it_was_drawn_then_turns_into_the_figure() {
    let (browser, level) =
        (Browser::start(Options::desktop()), entry(GameKind::Untangle, "first-knot"));
    browser.goto("/b/first-knot");
    browser.run(WATCH_FOR_COLOUR);
    let upside_down: Vec<_> =
        drawing(&level).iter().map(|&Point { x, y }| Point { x, y: 1000 - y }).collect();
    browser.arrange(&upside_down, |from, to| browser.drag(from, to));
    browser.wait_until("window.coloured");
    let figure: Vec<Pixel> = drawing(&level).iter().map(|at| (at.x.into(), at.y.into())).collect();
    assert!(!is_same_shape(&browser.eval_as::<Vec<Pixel>>("window.coloured"), &figure));
    browser.wait_on("the figure", || is_same_shape(&browser.pins(), &figure));
    browser.wait_for(".pane[d^=M]");
    assert_eq!((browser.crossings(), browser.count(".victory")), (0, 1));
}
