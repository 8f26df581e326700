//! Large boards, and their tools.

use graphe_e2e::Options;
use graphe_levels::GameKind;
use graphe_untangle::{Family, generate};

use crate::player::{Player, entry, visit};

#[test]
fn a_lasso_selects_pins_that_then_move_as_one_undoable_move() {
    for options in [Options::desktop(), Options::phone()] {
        let browser = visit(options, "");
        browser.play_code(&entry(GameKind::Untangle, "dodecahedron").level.to_string(), None);
        let (before, [left, top, right, bottom]) = (browser.pins(), browser.boxes(".surface")[0]);
        browser.choose(".select");
        // Half of the board, cut from corner to corner: a box around that would hold every pin.
        let [left, top, right, bottom] = [left + 4.0, top + 4.0, right - 4.0, bottom - 4.0];
        browser.touch_trace((left, top), &[(right, top), (left, bottom), (left, top + 20.0)]);
        let group = browser.nodes("[data-state=selected]");
        for (node, (x, y)) in before.iter().enumerate() {
            let beyond = (x - left) / (right - left) + (y - top) / (bottom - top) - 1.0;
            assert!(beyond.abs() < 0.01 || group.contains(&node) == (beyond < 0.0), "{node}");
        }
        let (pin_x, pin_y) = before[group[0]];
        browser.touch_drag((pin_x, pin_y), (pin_x + 30.0, pin_y + 40.0));
        for (node, (old, new)) in before.iter().zip(browser.pins()).enumerate() {
            let (right, down) = if group.contains(&node) { (30.0, 40.0) } else { (0.0, 0.0) };
            assert!((new.0 - old.0 - right).abs() <= 1.0 && (new.1 - old.1 - down).abs() <= 1.0);
        }
        browser.press('z');
        assert_eq!(browser.pins(), before);
    }
}

#[test]
fn making_room_and_spreading_are_moves_and_the_grid_aligns_pins() {
    let browser = visit(Options::desktop(), "");
    browser.play_code(&entry(GameKind::Untangle, "dodecahedron").level.to_string(), None);
    browser.choose(".snap");
    let (x, y) = browser.centre(".surface");
    browser.drag(browser.pins()[0], (x + 3.0, y + 2.0));
    browser.drag(browser.pins()[1], (x - 4.0, y + 120.0));
    assert_eq!(browser.pins()[0].0, browser.pins()[1].0);
    browser.choose(".make-room");
    browser.wait_for_text(".subtitle", "3 moves");
    browser.choose(".spread");
    browser.wait_for_text(".subtitle", "4 moves");
    browser.choose(".find");
    browser.wait_for(".spots[d^=M]");
}

#[test]
fn a_thousand_pins_are_painted_dragged_and_solved() {
    let browser = visit(Options::desktop(), "");
    browser.play_code(&generate(Family::Mesh, 1000, 1).unwrap().to_string(), None);
    let picture = || {
        browser.next_frame();
        browser.eval_as::<String>("document.querySelector('canvas').toDataURL()")
    };
    let (crossings, tangled) = (browser.crossings(), picture());
    browser.drag(browser.pins()[0], ".surface");
    assert!(browser.crossings() != crossings && picture() != tangled);
    browser.press('z');
    assert_eq!(browser.crossings(), crossings);
    browser.choose(".solve");
    browser.wait_for(".victory");
}
