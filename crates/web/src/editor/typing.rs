//! Editing by typing, or by opening a file.

use graphe_core::{Limits, Localize, Located};
use graphe_jobs::{Import, Imported, Reading};
use graphe_levels::{Challenge, Level, Pack, save};

use super::edits::Work;
use super::history::is_retouch;
use super::state::Editor;
use crate::engine::{self, NO_ANSWER};
use crate::library;
use crate::preferences::language;
use crate::screens::{code, mine};
use crate::text::Say;
use crate::widgets::{button, icons, toast};

impl Editor {
    pub(super) fn change(&mut self, typed: bool, change: &dyn Fn(&mut Work)) {
        let mut work = self.work().clone();
        change(&mut work);
        self.history.push(work, typed);
        self.refresh();
    }

    pub fn title_typed(&mut self) {
        let title = self.panel.title.value();
        self.change(true, &|work| library::rename(&mut work.entry.title, &title));
    }

    pub fn tokens_typed(&mut self) {
        match code::read_tokens(&self.panel.tokens.value()) {
            Some(tokens) => self.set_tokens(tokens, true),
            None => self.panel.tokens.set_bool("aria-invalid", true),
        }
    }

    pub(super) fn set_tokens(&mut self, tokens: usize, typed: bool) {
        let is_foreign = self.question.is_some() && self.panel.source.is_valid();
        self.change(typed, &|work| {
            // A text in another format may name tokens, which would come back when it is read again.
            work.draft.typed.take_if(|_| is_foreign);
            if let Challenge::Pebble(puzzle) = &mut work.entry.challenge {
                *puzzle = graphe_pebble::Puzzle::new(puzzle.level().clone(), tokens);
            }
        });
        self.read();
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
    pub(super) fn restore(&mut self) {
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
                let (count, mut labels) = (parsed.value.node_count(), entry.labels);
                let keeps_labels = !labels.is_empty() && is_retouch(labels.len(), count);
                labels.resize(if keeps_labels { count } else { 0 }, String::new());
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
            Ok(Imported { pack, is_pack: true, .. }) => {
                work.draft.typed = None;
                self.history.amend(work);
                mine::keep(&save::decode(&pack).0);
            }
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
        let keeps_drawing = !self.is_tangled()
            && is_retouch(work.entry.challenge.node_count(), challenge.node_count());
        (work.entry.challenge, work.entry.labels) = (challenge, labels);
        self.history.amend(work);
        self.refresh();
        if self.is_tangled() {
            self.untangle(keeps_drawing);
        }
    }
}
