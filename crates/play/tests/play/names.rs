//! Names in the editor, which no half-typed code destroys, and expressions.

use graphe_levels::GameKind;
use graphe_play::*;
use graphe_untangle::Point;

use crate::editing::{edit, new_level};
use crate::tab::*;

const NAMES: [&str; 4] = ["eggs", "flour", "Systems of equations", "milk"];

/// The first level of `game`, with every node named, and a pin moved.
fn named(game: GameKind) -> Tab {
    let mut tab = new_level(game);
    let count = tab.editor().entry.level.node_count();
    for (node, name) in NAMES.into_iter().enumerate().take(count) {
        edit(&mut tab, EditorCommand::Tap(node));
        edit(&mut tab, EditorCommand::TypeName(name.into()));
        edit(&mut tab, EditorCommand::Deselect);
    }
    edit(&mut tab, EditorCommand::Move(vec![(1, Point { x: 777, y: 33 })]));
    tab
}

fn type_code(tab: &mut Tab, text: &str) {
    edit(tab, EditorCommand::TypeCode(text.into()));
}

/// Adds `keys` at the end of the code, one at a time. `⌫` takes one away.
fn press_keys(tab: &mut Tab, keys: &str) {
    for key in keys.chars() {
        let mut code = tab.editor().code;
        if key == '⌫' {
            _ = code.pop()
        } else {
            code.push(key)
        }
        type_code(tab, &code);
    }
}

fn names(tab: &Tab) -> Vec<String> {
    tab.editor().entry.labels.clone()
}

fn drawn(tab: &Tab) -> (Vec<String>, Vec<Point>) {
    (names(tab), tab.editor().points.to_vec())
}

#[test]
fn a_mistyped_number_costs_no_name_and_no_place_even_across_a_reload() {
    let mut tab = named(GameKind::Untangle);
    let before = drawn(&tab);
    press_keys(&mut tab, "|3,45");
    assert_eq!(tab.editor().points.len(), 46);
    tab.reload();
    press_keys(&mut tab, "⌫");
    let (labels, points) = drawn(&tab);
    assert_eq!((labels.len(), &labels[..4]), (5, &before.0[..]));
    // The new thread may have to be untangled.
    assert!((0..4).filter(|&pin| points[pin] != before.1[pin]).count() <= 1);
    press_keys(&mut tab, "⌫⌫⌫⌫");
    assert_eq!(drawn(&tab), before);
}

#[test]
fn erasing_any_part_of_the_code_and_typing_it_again_changes_nothing() {
    for game in GameKind::ALL {
        let code = named(game).editor().code;
        for kept in 0..code.len() {
            let mut tab = named(game);
            let before = drawn(&tab);
            press_keys(&mut tab, &("⌫".repeat(code.len() - kept) + &code[kept..]));
            assert_eq!(drawn(&tab), before, "erased down to {}", &code[..kept]);
            type_code(&mut tab, &[&code[..kept], &code[kept + 1..]].concat());
            type_code(&mut tab, &code);
            assert_eq!(drawn(&tab), before, "without letter {kept} of {code}");
        }
    }
}

#[test]
fn names_stay_on_their_lamps_when_one_is_typed_under_the_star_or_over_it() {
    let [eggs, flour, star, _] = NAMES;
    let mut under = named(GameKind::Pebble);
    press_keys(&mut under, "⌫⌫⌫⌫null,0/1/2/");
    assert_eq!(names(&under), [eggs, flour, "", star]);
    let mut over = named(GameKind::Pebble);
    press_keys(&mut over, ",2/");
    assert_eq!(names(&over), [eggs, flour, star, ""]);
}

#[test]
fn another_level_pasted_over_the_code_takes_no_name_until_the_first_is_back() {
    for other in ["5,6|6,7|7,5", "ann bob\nbob cy\ncy ann"] {
        let mut tab = named(GameKind::Untangle);
        let (before, code) = (drawn(&tab), tab.editor().code);
        type_code(&mut tab, other);
        assert!(!names(&tab).contains(&"eggs".into()));
        type_code(&mut tab, &code);
        assert_eq!(drawn(&tab), before);
    }
}

#[test]
fn several_nodes_go_in_one_step_and_the_others_keep_their_names() {
    let mut tab = named(GameKind::Untangle);
    let before = drawn(&tab);
    edit(&mut tab, EditorCommand::PickSeveral);
    [0, 1, 2, 1].into_iter().for_each(|node| edit(&mut tab, EditorCommand::Tap(node)));
    assert_eq!(tab.editor().picked, Some(&[0, 2][..]));
    edit(&mut tab, EditorCommand::Delete);
    assert_eq!(drawn(&tab), (vec!["flour".into(), "milk".into()], vec![before.1[1], before.1[3]]));
    edit(&mut tab, EditorCommand::Undo);
    assert_eq!(drawn(&tab), before);
}

#[test]
fn deleting_every_node_is_refused_whole() {
    let mut tab = named(GameKind::Pebble);
    edit(&mut tab, EditorCommand::Pick(vec![0, 1, 2, 99]));
    edit(&mut tab, EditorCommand::Delete);
    assert!(tab.editor().is_refusal);
    assert_eq!(tab.editor().code, FORK);
}

#[test]
fn a_typed_expression_is_a_level_whose_names_outlast_its_text() {
    let mut tab = named(GameKind::Pebble);
    type_code(&mut tab, "");
    press_keys(&mut tab, "(a+b)*(c-");
    assert!(tab.editor().notes.problem.is_some());
    press_keys(&mut tab, "d)");
    let labels = names(&tab);
    assert_eq!((labels.len(), &*tab.editor().verdict[0].1), (7, "Impossible: it takes 4 tokens."));
    edit(&mut tab, EditorCommand::Remedy);
    press_keys(&mut tab, ",6/");
    assert_eq!(names(&tab)[..7], labels);
}
