//! The editor and "My levels".

use graphe_levels::{GameKind, Pack, Question};
use graphe_play::*;

use crate::tab::*;

pub fn new_level(game: GameKind) -> Tab {
    let mut tab = Tab::alone("#/mine");
    tab.send(MineCommand::New(game));
    tab
}

pub fn edit(tab: &mut Tab, command: EditorCommand) {
    tab.send(command);
}

#[test]
fn two_editors_follow_each_other_and_can_undo_to_either_version() {
    let mut first = new_level(GameKind::Pebble);
    let mut second = Tab::open(&first.device, &first.address);
    edit(&mut second, EditorCommand::TypeCode(PYRAMID.into()));
    edit(&mut first, EditorCommand::Add(Default::default()));
    assert_eq!(first.editor().code, PYRAMID);
    edit(&mut first, EditorCommand::TypeTitle("Mine".into()));
    second.send(Event::StorageChanged);
    assert_eq!(
        (second.editor().entry.title.original.as_str(), second.editor().code.as_str()),
        ("Mine", PYRAMID)
    );
    edit(&mut first, EditorCommand::Undo);
    edit(&mut first, EditorCommand::Undo);
    assert_eq!(first.editor().code, FORK);
}

#[test]
fn a_tab_that_follows_writes_nothing() {
    let mut first = new_level(GameKind::Untangle);
    let mut second = Tab::open(&first.device, &first.address);
    for text in ["a b\nb c\nc a\nc d\nd e\ne f", "0,1|"] {
        edit(&mut first, EditorCommand::TypeCode(text.into()));
        let stored = first.device.0.texts.borrow().clone();
        second.send(Event::StorageChanged);
        assert_eq!(
            (second.editor().points, &second.editor().notes),
            (first.editor().points, &first.editor().notes)
        );
        assert_eq!(*first.device.0.texts.borrow(), stored);
    }
}

#[test]
fn levels_made_in_two_tabs_on_a_full_storage_all_arrive() {
    let mut first = Tab::alone("#/mine");
    let mut second = Tab::open(&first.device, "#/mine");
    first.device.fill(true);
    first.send(MineCommand::New(GameKind::Pebble));
    first.device.fill(false);
    second.send(MineCommand::New(GameKind::Untangle));
    first.send(Event::StorageChanged);
    assert_eq!(first.device.stored::<Pack>("levels").entries.len(), 2);
}

#[test]
fn a_verdict_and_its_remedy_follow_each_change() {
    let mut tab = new_level(GameKind::Pebble);
    edit(&mut tab, EditorCommand::TypeTokens("2".into()));
    assert_eq!(tab.editor().verdict[0], (Grade::Bad, "Impossible: it takes 3 tokens.".into()));
    edit(&mut tab, EditorCommand::TypeTokens("x".into()));
    assert!(!tab.editor().are_tokens_valid);
    edit(&mut tab, EditorCommand::Remedy);
    assert_eq!((tab.editor().verdict[0].0, tab.editor().tokens.as_str()), (Grade::Good, "3"));
}

#[test]
fn a_deleted_level_comes_back_with_its_draft() {
    let mut tab = new_level(GameKind::Pebble);
    edit(&mut tab, EditorCommand::TypeCode("null,".into()));
    let (address, id) = (tab.address.clone(), tab.editor().entry.id.clone());
    tab.go("#/mine");
    tab.send(MineCommand::Delete(id));
    tab.send(MineCommand::Restore);
    assert_eq!(Tab::open(&tab.device, &address).editor().code, "null,");
}

#[test]
fn an_expression_stays_when_the_tokens_are_set_unless_it_names_others() {
    let mut tab = new_level(GameKind::Pebble);
    for (text, stays) in [("(a+b)*(c-d)", true), ("digraph { tokens=2; a -> b }", false)] {
        edit(&mut tab, EditorCommand::TypeCode(text.into()));
        edit(&mut tab, EditorCommand::TypeTokens("5".into()));
        tab.reload();
        assert_eq!((tab.editor().code == text, tab.editor().entry.tokens), (stays, Some(5)));
    }
}

#[test]
fn a_pasted_link_keeps_its_question_and_its_instructions() {
    let mut tab = new_level(GameKind::Untangle);
    let link = described(&format!("code = '{K5}'\nquestion = 'planar'\ninstructions = 'Why?'"));
    edit(&mut tab, EditorCommand::TypeCode(link));
    let entry = tab.editor().entry;
    assert_eq!((entry.question, &*entry.instructions.original), (Question::Planarity, "Why?"));
}

#[test]
fn planar_or_not_on_an_untangled_start_is_no_question() {
    let mut tab = new_level(GameKind::Untangle);
    edit(&mut tab, EditorCommand::Goal(GoalKind::Planarity));
    assert_eq!(tab.editor().verdict[0].0, Grade::Good);
    edit(&mut tab, EditorCommand::StartAsDrawn(true));
    assert_eq!(tab.editor().verdict[0].0, Grade::Bad);
}
