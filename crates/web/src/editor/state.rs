//! The editor's state, and editing by drawing.

use graphe_levels::Challenge;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use super::canvas::{Canvas, Touch};
use super::edits::{Edit, Refused, Work};
use super::history::History;
use super::panel::Panel;
use super::verdict::Verdict;
use crate::board::{Input, Key};
use crate::dom::{El, Handle, document, listen};
use crate::engine::Ticket;
use crate::play::{Command, Frame, Stage, Travel, is_typing, shortcut};
use crate::screens::picker;
use crate::text::{Say, name_of};
use crate::widgets::announce;

texts! {
    CYCLE = "That link would make a cycle: {0}." | "Ce lien créerait un cycle : {0}.";
    FULL = "A level has at most {0} nodes in the browser." | "Un niveau a au plus {0} nœuds dans le navigateur.";
    LAST_NODE = "A level needs at least one node." | "Il faut au moins un nœud à un niveau.";
}

pub struct Editor {
    pub(super) handle: Handle<Self>,
    pub(super) history: History,
    pub(super) panel: Panel,
    pub(super) canvas: Canvas,
    pub(super) selected: Option<usize>,
    pub(super) verdict: Verdict,
    /// The level that the verdict is about, and the questions still out about it.
    pub(super) judged: Option<(Challenge, Vec<Ticket>)>,
    /// A text being read, or a drawing being made.
    pub(super) question: Option<Ticket>,
    /// Whether the text being read is to be replaced by its code. One being typed is left alone.
    pub(super) converting: bool,
}

pub fn screen(history: History) -> El {
    Handle::screen(|handle| {
        let canvas = Canvas::new(
            history.work(),
            handle.callback(Editor::input),
            handle.action(|editor| editor.canvas.draw()),
        );
        let panel = Panel::new(handle, history.work(), canvas.element());
        let keyed = handle.clone();
        listen(
            &document(),
            "keydown",
            Box::new(move |event| keyed.with(|editor| editor.key(event.unchecked_ref()))),
        );
        let mut editor = Editor {
            handle: handle.clone(),
            history,
            panel,
            canvas,
            selected: None,
            verdict: Verdict::default(),
            judged: None,
            question: None,
            converting: false,
        };
        editor.restore();
        (editor.panel.root.clone(), editor)
    })
}

impl Editor {
    pub(super) fn work(&self) -> &Work {
        self.history.work()
    }

    fn input(&mut self, input: Input) {
        if matches!(input, Input::Key(Key::Escape)) {
            self.select(None);
        }
        match (self.canvas.input(input), self.selected) {
            (Some(Touch::Node(node)), None) => self.select(Some(node)),
            (Some(Touch::Node(node)), Some(selected)) if node == selected => self.select(None),
            (Some(Touch::Node(node)), Some(selected)) => self.edit(Edit::Link(selected, node)),
            (Some(Touch::Spot(at)), to) => self.edit(Edit::Add { to, at }),
            (Some(Touch::Moved(moved)), _) => self.change(false, &|work| {
                moved.iter().for_each(|&(node, to)| work.draft.points[node] = to);
            }),
            (None, _) => {}
        }
    }

    fn key(&mut self, event: &KeyboardEvent) {
        match (shortcut(event), event.key().as_str()) {
            (Some(Command::Travel(Travel::Undo)), _) => self.step(false),
            (Some(Command::Travel(Travel::Redo)), _) => self.step(true),
            _ if is_typing() || event.ctrl_key() || event.meta_key() => {}
            (_, "Delete" | "Backspace") => self.edit_selected(&Edit::Delete),
            (_, "a" | "A") => self.add(),
            _ => {}
        }
    }

    pub fn add(&mut self) {
        self.edit(Edit::Add { to: self.selected, at: self.canvas.free_spot() });
    }

    pub fn edit_selected(&mut self, edit: &dyn Fn(usize) -> Edit) {
        self.selected.into_iter().for_each(|node| self.edit(edit(node)));
    }

    fn edit(&mut self, edit: Edit) {
        let work = match self.work().edited(edit) {
            Ok(work) => work,
            Err(refused) => return self.refuse(refused),
        };
        let last = work.entry.challenge.node_count() - 1;
        // A parent stays selected, for more children; a new pin is, to go on with a path.
        self.selected = match (edit, &work.entry.challenge) {
            (Edit::Add { to: Some(to), .. }, Challenge::Pebble(_)) => {
                Some(if to + 1 == last { last } else { to })
            }
            (Edit::Add { to: Some(_), .. } | Edit::MakeRoot(_), _) => Some(last),
            (Edit::Mark(node, _), _) => Some(node),
            _ => None,
        };
        announce(&picker::size(&work.entry.challenge));
        self.history.push(work, false);
        self.restore();
    }

    fn refuse(&mut self, refused: Refused) {
        let message = match refused {
            Refused::Cycle(nodes) => {
                let names: Vec<String> = nodes
                    .iter()
                    .chain(nodes.first())
                    .map(|&node| name_of(&self.work().entry.labels, node))
                    .collect();
                self.select(None);
                self.canvas.show_cycle(nodes);
                CYCLE.with(&[&names.join(" → ")])
            }
            Refused::Full(limit) => FULL.with(&[&limit]),
            Refused::LastNode => LAST_NODE.with(&[]),
        };
        self.panel.advice.set_text(&message);
        self.panel.advice.toggle("warning", true);
    }

    pub(super) fn select(&mut self, node: Option<usize>) {
        self.selected = node.filter(|&node| node < self.work().entry.challenge.node_count());
        self.canvas.select(self.selected);
        self.panel.show_selection(self.work(), self.selected);
    }

    pub fn step(&mut self, forward: bool) {
        self.history.step(forward);
        self.selected = None;
        self.restore();
    }

    pub fn share(&mut self) {
        Frame::share_level(&Stage::custom(self.work().entry.clone()));
    }
}
