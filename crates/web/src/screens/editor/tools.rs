//! The editor's buttons for the selected node, and its menu of exports.

use graphe_jobs::FileFormat;
use graphe_levels::{GameKind, Level};
use graphe_play::{EditorCommand, EditorView, Mark};

use crate::platform::dom::{Action, El, el};
use crate::platform::events::sending;
use crate::platform::preferences::words;
use crate::ui::{Item, button, icons, open_menu};

pub struct NodeTools {
    pub root: El,
    /// Each button that needs a selected node, and its mark if it sets one.
    buttons: Vec<(El, Option<Mark>)>,
    several: El,
    delete: El,
}

impl NodeTools {
    pub fn new(game: GameKind, add: Action) -> Self {
        let words = words();
        let tool = |icon, text, class, command| button(icon, text, sending(command)).class(class);
        let mark = |icon, text, class, mark| {
            (tool(icon, text, class, EditorCommand::Mark(mark)), Some(mark))
        };
        let mut buttons = Vec::new();
        if game == GameKind::Pebble {
            buttons.extend([
                mark(icons::CLOSE, words.editor_crossed(), "cross-it", Mark::Crossed),
                mark(icons::HINT, words.editor_lit(), "light-it", Mark::Lit),
                mark(icons::ASH, words.editor_spent(), "spend-it", Mark::Spent),
                mark(icons::UP, words.editor_higher(), "raise-it", Mark::Higher),
                mark(icons::DOWN, words.editor_lower(), "lower-it", Mark::Lower),
                (tool(icons::STAR, words.editor_root(), "root-it", EditorCommand::MakeRoot), None),
            ]);
        } else {
            buttons.push((
                tool(icons::NAIL, words.editor_nail(), "nail-it", EditorCommand::Nail),
                None,
            ));
        }
        let delete = tool(icons::DELETE, words.editor_delete(), "delete", EditorCommand::Delete);
        let several =
            tool(icons::SELECT, words.editor_several(), "several", EditorCommand::PickSeveral);
        let root = el("div node-tools")
            .child(button(icons::ADD, words.editor_add(), add).class("add"))
            .children(buttons.iter().map(|(button, _)| button.clone()))
            .holding(&several)
            .holding(&delete);
        Self { root, buttons, several, delete }
    }

    pub fn show(&self, view: &EditorView<'_>) {
        let marks = match (&view.entry.level, view.selected) {
            (Level::Pebble(level), Some(node)) => level.marks(node),
            _ => Default::default(),
        };
        let has_none = view.selected.is_none() && view.picked.is_none_or(<[usize]>::is_empty);
        self.delete.set_bool("aria-disabled", has_none);
        self.several.set_bool("aria-pressed", view.picked.is_some());
        for (button, mark) in &self.buttons {
            button.set_bool("aria-disabled", view.selected.is_none());
            if let Some(mark) = mark {
                button.set_bool("aria-pressed", mark.is_in(marks));
            }
        }
    }
}

pub fn open_exports(game: GameKind) {
    let words = words();
    let formats = [
        (words.export_worksheet(), "svg", FileFormat::Worksheet),
        (words.export_solution(), "solved-svg", FileFormat::Solution),
        (words.export_drawing(), "fewest-crossings", FileFormat::Drawing),
        (words.export_pack(), "pack", FileFormat::Pack),
        (words.export_edges(), "edges", FileFormat::Edges),
        (words.export_dot(), "dot", FileFormat::Dot),
        (words.export_graphml(), "graphml", FileFormat::GraphMl),
        (words.export_graph6(), "graph6", FileFormat::Graph6),
        (words.export_untangle(), "untangle", FileFormat::Untangle),
    ];
    let suits = |format| format != FileFormat::Drawing || game == GameKind::Untangle;
    let items = formats.into_iter().filter(|it| suits(it.2)).map(|(text, class, format)| {
        Item::new(icons::SAVE, text, class, sending(EditorCommand::Export(format)))
    });
    open_menu(words.export(), &items.collect::<Vec<_>>());
}
