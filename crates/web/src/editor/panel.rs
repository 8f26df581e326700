//! The editor's controls, around its drawing.

use std::rc::Rc;

use graphe_core::{Limits, Text};
use graphe_levels::{Challenge, GameKind, Pack};
use graphe_pebble::Marks;
use web_sys::Event;

use super::edits::{Edit, Work};
use super::source::Source;
use super::state::Editor;
use crate::dom::{El, Handle, action, el};
use crate::play::{REDO, UNDO};
use crate::preferences::language;
use crate::route::{Route, Shelf};
use crate::screens::{code, help, mine};
use crate::text::{Say, name_of};
use crate::widgets::icons::{self, Icon};
use crate::widgets::{Item, SHARE, back_button, button, field, input, link_button, open_menu};
use crate::{files, library};

texts! {
    TITLE = "{0} editor" | "Éditeur {0}";
    TEST = "Test" | "Tester";
    EXPORT = "Export" | "Exporter";
    ADD = "Add" | "Ajouter";
    DELETE = "Delete" | "Effacer";
    ROOT = "Star" | "Étoile";
    CROSSED = "Crossed" | "Croix";
    LIT = "Lit" | "Allumée";
    SPENT = "Spent" | "Consumée";
    HIGHER = "Higher" | "Haut";
    LOWER = "Lower" | "Bas";
    NOTHING_SELECTED = "Tap a node to select it, or an empty spot to add one." | "Touchez un nœud pour le choisir, ou un endroit vide pour en ajouter un.";
    LAMP_SELECTED = "Tap a lamp that {0} should need, or no longer need. An empty spot adds one."
        | "Touchez une lampe dont {0} doit dépendre, ou ne plus dépendre. Un endroit vide en ajoute une.";
    PIN_SELECTED = "Tap a pin to tie it to {0}, or to untie it. An empty spot adds one."
        | "Touchez une épingle pour la relier à {0}, ou la délier. Un endroit vide en ajoute une.";
    WORKSHEET = "Worksheet (SVG)" | "Fiche (SVG)";
    SOLUTION = "Solution (SVG)" | "Solution (SVG)";
    PACK = "Pack (TOML)" | "Recueil (TOML)";
    EDGES = "Edge list" | "Liste d’arêtes";
    DOT = "Graphviz DOT" | "Graphviz DOT";
    GRAPHML = "GraphML" | "GraphML";
    GRAPH6 = "graph6" | "graph6";
    UNTANGLE = "Untangle ID" | "Identifiant Untangle";
    CONTROLS = "Editor controls" | "Commandes de l’éditeur";
}

/// Each export: its name, its format, and its files' extension.
const EXPORTS: [(&Text, &str, &str); 8] = [
    (WORKSHEET, "svg", "svg"),
    (SOLUTION, "solved-svg", "solution.svg"),
    (PACK, "pack", "toml"),
    (EDGES, "edges", "txt"),
    (DOT, "dot", "dot"),
    (GRAPHML, "graphml", "graphml"),
    (GRAPH6, "graph6", "g6"),
    (UNTANGLE, "untangle", "txt"),
];

/// A button for a mark: its icon, its name, its class, whether it is set, and how it changes.
type MarkTool = (Icon, &'static Text, &'static str, fn(Marks) -> bool, fn(&mut Marks));

const MARK_TOOLS: [MarkTool; 5] = [
    (icons::CLOSE, CROSSED, "cross-it", |marks| marks.crossed, |marks| marks.crossed ^= true),
    (
        icons::HINT,
        LIT,
        "light-it",
        |marks| marks.lit,
        |marks| (marks.lit, marks.spent) = (!marks.lit, false),
    ),
    (
        icons::ASH,
        SPENT,
        "spend-it",
        |marks| marks.spent,
        |marks| (marks.spent, marks.lit) = (!marks.spent, false),
    ),
    (
        icons::UP,
        HIGHER,
        "raise-it",
        |marks| marks.shift < 0,
        |marks| marks.shift = (marks.shift - 1).max(-Marks::MAX_SHIFT),
    ),
    (
        icons::DOWN,
        LOWER,
        "lower-it",
        |marks| marks.shift > 0,
        |marks| marks.shift = (marks.shift + 1).min(Marks::MAX_SHIFT),
    ),
];

pub struct Panel {
    pub root: El,
    pub title: El,
    pub tokens: El,
    pub source: Source,
    pub verdict: El,
    /// A button that acts on the verdict.
    pub remedy: El,
    /// What a tap on the drawing does now, or why one was refused.
    pub advice: El,
    /// The buttons that need a selected node, the marks first.
    node_tools: Vec<El>,
    history_buttons: [El; 2],
}

impl Panel {
    pub fn new(handle: &Handle<Editor>, work: &Work, board: &El) -> Self {
        let game = work.entry.challenge.game();
        let typing = |control: El, method| {
            let typed = handle.action(method);
            control.on("input", move |_: &Event| typed())
        };
        let (source, id) = (Source::new(), work.entry.id.clone());
        typing(source.area.clone(), Editor::code_typed as fn(&mut Editor));
        let panel = Self {
            root: el("main editor named").attr("data-game", game.letter()),
            title: typing(
                input("text", "title").attr("placeholder", mine::UNTITLED.say()),
                Editor::title_typed,
            ),
            tokens: typing(input("number", "tokens").attr("min", "1"), Editor::tokens_typed),
            source,
            verdict: el("div verdicts").attr("role", "status"),
            remedy: el("div row"),
            advice: el("p advice").attr("role", "status"),
            node_tools: node_tools(handle, game),
            history_buttons: [
                button(icons::UNDO, UNDO, handle.action(|editor| editor.step(false))).class("undo"),
                button(icons::REDO, REDO, handle.action(|editor| editor.step(true))).class("redo"),
            ],
        };
        let tools = el("div node-tools")
            .child(button(icons::ADD, ADD, handle.action(Editor::add)).class("add"));
        let dock = panel
            .history_buttons
            .iter()
            .fold(el("nav dock").label(CONTROLS.say()), El::holding)
            .child(
                link_button(icons::PLAY, TEST, &Route::Level(Shelf::Mine, id.clone()))
                    .class("test"),
            )
            .child(button(icons::SHARE, SHARE, handle.action(Editor::share)).class("share"))
            .child(button(icons::SAVE, EXPORT, action(move || open_exports(&id))).class("export"));
        panel
            .root
            .clone()
            .child(
                el("header bar")
                    .child(back_button(Some(&Route::Picker(Shelf::Mine))))
                    .child(el("h1").text(&TITLE.with(&[&game.name()]))),
            )
            .child(
                el("div drawing")
                    .holding(board)
                    .holding(&panel.advice)
                    .child(panel.node_tools.iter().fold(tools, El::holding)),
            )
            .child(panel.form(handle, game))
            .child(el("div controls").child(dock));
        panel
    }

    fn form(&self, handle: &Handle<Editor>, game: GameKind) -> El {
        let names = el("div names").child(field(mine::NAME, &self.title));
        if game == GameKind::Pebble {
            names.append(&field(code::TOKENS, &self.tokens));
        }
        el("div form stack")
            .holding(&self.verdict)
            .holding(&self.remedy)
            .holding(&self.source.root)
            .holding(&self.source.notes)
            .child(names)
            .child(
                el("details note")
                    .child(el("summary").say(code::NOTATION))
                    .child(help::notation(game)),
            )
            .child(files::opener(
                code::OPEN,
                Limits::BROWSER.input_bytes,
                handle.callback(Editor::file_opened),
            ))
    }

    /// Brings the fields other than the code up to date, sparing the one being typed in.
    pub fn show(&self, Work { entry, .. }: &Work, ways: [bool; 2]) {
        let tokens = entry.challenge.tokens().unwrap_or(0);
        if self.title.value() != entry.title.get(language()) {
            self.title.set_value(entry.title.get(language()));
        }
        if code::read_tokens(&self.tokens.value()) != Some(tokens) {
            self.tokens.set_value(&tokens.to_string());
        }
        self.tokens.set_bool("aria-invalid", false);
        self.history_buttons
            .iter()
            .zip(ways)
            .for_each(|(button, enabled)| button.set_bool("aria-disabled", !enabled));
    }

    pub fn show_selection(&self, Work { entry, .. }: &Work, selected: Option<usize>) {
        self.node_tools.iter().for_each(|tool| tool.set_bool("aria-disabled", selected.is_none()));
        let mut advice = PIN_SELECTED;
        if let Challenge::Pebble(puzzle) = &entry.challenge {
            advice = LAMP_SELECTED;
            let marks = selected.map(|node| puzzle.level().marks(node)).unwrap_or_default();
            self.node_tools
                .iter()
                .zip(MARK_TOOLS)
                .for_each(|(tool, (.., is_set, _))| tool.set_bool("aria-pressed", is_set(marks)));
        }
        self.advice.toggle("warning", false);
        self.advice.set_text(&selected.map_or_else(
            || NOTHING_SELECTED.with(&[]),
            |node| advice.with(&[&name_of(&entry.labels, node)]),
        ));
    }
}

fn node_tools(handle: &Handle<Editor>, game: GameKind) -> Vec<El> {
    let tool = |icon, text, class, edit: Rc<dyn Fn(usize) -> Edit>| {
        let handle = handle.clone();
        button(icon, text, action(move || handle.with(|editor| editor.edit_selected(&*edit))))
            .class(class)
    };
    let mut tools = Vec::new();
    if game == GameKind::Pebble {
        tools.extend(MARK_TOOLS.map(|(icon, text, class, _, change)| {
            tool(icon, text, class, Rc::new(move |node| Edit::Mark(node, change)))
        }));
        tools.push(tool(icons::STAR, ROOT, "root-it", Rc::new(Edit::MakeRoot)));
    }
    tools.push(tool(icons::DELETE, DELETE, "delete", Rc::new(Edit::Delete)));
    tools
}

fn open_exports(id: &str) {
    let id = id.to_owned();
    let level: Rc<dyn Fn() -> (String, Pack)> = Rc::new(move || {
        let mut pack = Pack::default();
        pack.entries.extend(library::load().entries.into_iter().find(|entry| entry.id == id));
        pack.entries.iter_mut().for_each(|entry| entry.chapter.clear());
        (
            pack.entries
                .first()
                .map(|entry| entry.title.get(language()).to_owned())
                .unwrap_or_default(),
            pack,
        )
    });
    open_menu(
        EXPORT,
        &EXPORTS.map(|(text, format, extension)| {
            Item::new(
                icons::SAVE,
                text,
                format,
                files::exporter(format, extension, Rc::clone(&level)),
            )
        }),
    );
}
