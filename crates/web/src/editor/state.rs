//! The editor's state: the code and the drawing each edit the level, and the worker judges it.

use graphe_core::{Limits, Localize, Located};
use graphe_jobs::{Draw, Forecast, Import, Imported, Place, Played, Proof, Prove, Reading, Weigh};
use graphe_levels::{Challenge, Level, Pack, save};
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use super::canvas::{Canvas, Touch};
use super::edits::{Edit, Refused, Work};
use super::history::History;
use super::panel::Panel;
use super::verdict::Verdict;
use crate::board::{Input, Key};
use crate::dom::{El, Handle, document, el, listen};
use crate::engine::{self, NO_ANSWER, Ticket};
use crate::play::{Command, Frame, Stage, Travel, is_typing, shortcut};
use crate::preferences::language;
use crate::screens::{code, mine, picker};
use crate::text::{Say, name_of};
use crate::untangle::points;
use crate::widgets::{announce, button, icons, toast};

texts! {
    CYCLE = "That link would make a cycle: {0}." | "Ce lien créerait un cycle : {0}.";
    FULL = "A level has at most {0} nodes in the browser." | "Un niveau a au plus {0} nœuds dans le navigateur.";
    LAST_NODE = "A level needs at least one node." | "Il faut au moins un nœud à un niveau.";
    TIGHTEN = "Set the tokens to {0}" | "Passer à {0} jetons";
    UNTANGLE = "Untangle the drawing" | "Démêler le dessin";
}

pub struct Editor {
    handle: Handle<Self>,
    history: History,
    panel: Panel,
    canvas: Canvas,
    selected: Option<usize>,
    verdict: Verdict,
    /// The level that the verdict is about, and the questions still out about it.
    judged: Option<(Challenge, Vec<Ticket>)>,
    /// A text being read, or a drawing being made.
    question: Option<Ticket>,
    /// Whether the text being read is to be replaced by its code. One being typed is left alone.
    converting: bool,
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

/// Editing by drawing.
impl Editor {
    fn work(&self) -> &Work {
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

    fn select(&mut self, node: Option<usize>) {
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

/// Editing by typing.
impl Editor {
    fn change(&mut self, typed: bool, change: &dyn Fn(&mut Work)) {
        let mut work = self.work().clone();
        change(&mut work);
        self.history.push(work, typed);
        self.refresh();
    }

    pub fn title_typed(&mut self) {
        let title = self.panel.title.value();
        self.change(true, &|work| work.entry.title = title.as_str().into());
    }

    pub fn tokens_typed(&mut self) {
        match code::read_tokens(&self.panel.tokens.value()) {
            Some(tokens) => self.set_tokens(tokens, true),
            None => self.panel.tokens.set_bool("aria-invalid", true),
        }
    }

    fn set_tokens(&mut self, tokens: usize, typed: bool) {
        self.change(typed, &|work| {
            if let Challenge::Pebble(puzzle) = &mut work.entry.challenge {
                *puzzle = graphe_pebble::Puzzle::new(puzzle.level().clone(), tokens);
            }
        });
    }

    pub fn code_typed(&mut self) {
        let text = self.panel.source.area.value();
        self.change(true, &|work| work.draft.typed = Some(text.clone()));
        self.read();
    }

    pub fn file_opened(&mut self, file: Vec<u8>) {
        self.change(false, &|_| {});
        self.import(file, false);
    }

    /// Shows the present state, and reads its code again for the errors in it.
    fn restore(&mut self) {
        self.refresh();
        self.read();
    }

    fn read(&mut self) {
        self.question = None;
        let Work { entry, draft } = self.work().clone();
        let Some(text) = draft.typed else {
            return self.panel.source.show(&entry.challenge.code());
        };
        self.panel.source.show(&text);
        match Level::parse(&text, Some(entry.challenge.game()), Limits::BROWSER) {
            Ok(parsed) => {
                self.panel.source.warn(
                    &parsed
                        .warnings
                        .iter()
                        .map(|warning| warning.localize(language()))
                        .collect::<Vec<_>>(),
                );
                let same_nodes = parsed.value.node_count() == entry.challenge.node_count();
                let labels = if same_nodes { entry.labels } else { Vec::new() };
                Challenge::new(parsed.value, entry.challenge.tokens())
                    .into_iter()
                    .for_each(|challenge| self.adopt(challenge, labels.clone()));
            }
            // It may be in another format. If not, the worker gives the same error.
            Err(_) => self.import(text.into_bytes(), false),
        }
    }

    fn import(&mut self, bytes: Vec<u8>, join_roots: bool) {
        self.converting = join_roots || bytes != self.panel.source.area.value().as_bytes();
        let challenge = &self.work().entry.challenge;
        let job = Import {
            bytes,
            game: challenge.game().letter().to_owned(),
            reverse: false,
            join_roots,
            tokens: challenge.tokens(),
        };
        self.question = Some(engine::ask(&job, self.handle.callback(Self::hear_reading)));
    }

    fn hear_reading(&mut self, reading: Option<Reading>) {
        let Some(Reading { text, result }) = reading else { return toast(NO_ANSWER.say()) };
        let mut work = self.work().clone();
        let text = if text.is_empty() { self.panel.source.area.value() } else { text };
        match result {
            Ok(Imported { pack, is_pack: true, .. }) => mine::keep(&save::decode(&pack).0),
            Ok(Imported { pack, warnings, .. }) => {
                let Some(entry) = save::decode::<Pack>(&pack).0.entries.pop() else { return };
                if self.converting {
                    work.draft.typed = None;
                    self.history.amend(work);
                    self.panel.source.show(&entry.challenge.code());
                }
                self.panel.source.warn(&warnings);
                self.adopt(entry.challenge, entry.labels);
            }
            Err(problem) => {
                work.draft.typed = Some(text.clone());
                self.history.amend(work);
                self.panel.source.show(&text);
                self.panel.source.complain(
                    &text,
                    &Located::new(problem.span.0..problem.span.1, problem.message),
                );
                if problem.several_roots {
                    let join = self.handle.action(|editor| {
                        editor.import(editor.panel.source.area.value().into_bytes(), true);
                    });
                    self.panel
                        .source
                        .notes
                        .append(&button(icons::STAR, code::JOIN, join).class("join"));
                }
            }
        }
    }

    /// Makes what was read the level, and draws it well if it is B-Graphe's.
    fn adopt(&mut self, challenge: Challenge, labels: Vec<String>) {
        let mut work = self.work().clone();
        if (&work.entry.challenge, &work.entry.labels) == (&challenge, &labels)
            || challenge.game() != work.entry.challenge.game()
        {
            return;
        }
        (work.entry.challenge, work.entry.labels) = (challenge, labels);
        self.history.amend(work);
        self.refresh();
        if self.is_tangled() {
            self.untangle();
        }
    }
}

/// Showing and judging.
impl Editor {
    fn refresh(&mut self) {
        self.canvas.show(self.history.work());
        self.panel.show(self.work(), self.history.ways());
        self.select(self.selected);
        if self.judged.as_ref().is_none_or(|(judged, _)| *judged != self.work().entry.challenge) {
            self.judge();
        }
        self.show_verdict();
    }

    fn judge(&mut self) {
        let challenge = self.work().entry.challenge.clone();
        (self.verdict, self.judged) = (Verdict::default(), None);
        let (code, handle) = (challenge.code(), &self.handle);
        let questions = match challenge.tokens() {
            None => vec![engine::ask(&Prove(code), handle.callback(Self::hear_proof))],
            tokens => vec![
                engine::ask(
                    &Weigh(code.clone()),
                    handle.callback(|editor, weight| {
                        editor.verdict.weight = weight;
                        editor.show_verdict();
                    }),
                ),
                engine::ask(
                    &Forecast(Played { code, tokens, clicks: Vec::new() }),
                    handle.callback(|editor, forecast| {
                        editor.verdict.forecast = forecast;
                        editor.show_verdict();
                    }),
                ),
            ],
        };
        self.judged = Some((challenge, questions));
    }

    fn hear_proof(&mut self, proof: Option<Option<Proof>>) {
        self.verdict.proof = proof;
        self.show_verdict();
    }

    fn show_verdict(&mut self) {
        let entry = &self.history.work().entry;
        self.verdict.write(entry, &self.panel.verdict);
        self.canvas.show_proof(self.verdict.proof.as_ref().and_then(Option::as_ref));
        self.panel.remedy.clear();
        if let Some(tokens) = self.verdict.tight_tokens(&entry.challenge) {
            let tighten = self.handle.action(|editor| {
                editor
                    .verdict
                    .tight_tokens(&editor.work().entry.challenge)
                    .into_iter()
                    .for_each(|tokens| editor.set_tokens(tokens, false));
                editor.panel.tokens.focus();
            });
            self.panel.remedy.append(
                &el("button button tighten").text(&TIGHTEN.with(&[&tokens])).on_click(tighten),
            );
        } else if self.is_tangled() && matches!(self.verdict.proof, Some(None)) {
            let untangle = self.handle.action(|editor| {
                editor.change(false, &|_| {});
                editor.untangle();
            });
            self.panel.remedy.append(&button(icons::SPREAD, UNTANGLE, untangle).class("untangle"));
        }
    }

    fn is_tangled(&self) -> bool {
        let entry = &self.work().entry;
        matches!(entry.challenge, Challenge::Untangle(_)) && entry.solution.is_none()
    }

    fn untangle(&mut self) {
        self.question = Some(engine::ask(
            &Draw(self.work().entry.challenge.code()),
            self.handle.callback(Self::hear_drawing),
        ));
    }

    fn hear_drawing(&mut self, drawing: Option<Vec<Place>>) {
        if let Some(drawing) = drawing {
            let mut work = self.work().clone();
            work.draft.points = points(&drawing);
            self.history.amend(work);
            self.refresh();
            self.canvas.input(Input::Fit);
        }
    }
}
