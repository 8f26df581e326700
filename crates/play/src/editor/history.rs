//! The editor's undo and redo, and the saving of each state.

use graphe_core::Rules;
use graphe_levels::Pack;
use graphe_levels::{Level, Solution};
use graphe_untangle::Puzzle;

use super::edits::Work;
use crate::packs::drafts::draft_key;
use crate::packs::library;
use crate::packs::registers;
use crate::tab::context::Context;
use crate::tab::effect::Dialog;
use crate::tab::effect::Effect;
use crate::tab::host::Text;

/// Keys typed within this many milliseconds of each other are undone together.
const TYPING_PAUSE: f64 = 800.0;
const LONGEST: usize = 300;

pub struct History {
    /// The key of the level's pack.
    pub(super) pack: String,
    states: Vec<Work>,
    cursor: usize,
    last_typed: Option<f64>,
    /// Whether the last edit was held back.
    pub(super) is_asking: bool,
    /// The texts of the levels and of the draft, as this tab last saw them.
    seen: [Option<Text>; 2],
}

impl History {
    /// Opens the level of "My levels" that has this `id`. If it is the one that `earlier` is about,
    /// that history goes on, so that a test-play does not cost it.
    pub(super) fn open(id: &str, earlier: Option<Self>, cx: &mut Context) -> Option<Self> {
        let (pack, work) = Work::load(id, cx)?;
        if let Some(mut history) = earlier.filter(|earlier| earlier.work().entry.id == id) {
            history.follow(cx);
            return Some(history);
        }
        let seen = stored_texts(&pack, id, cx);
        Some(Self { pack, states: vec![work], cursor: 0, last_typed: None, is_asking: false, seen })
    }

    pub(super) fn work(&self) -> &Work {
        &self.states[self.cursor]
    }

    pub(super) fn can_undo(&self) -> bool {
        self.cursor > 0
    }

    pub(super) fn can_redo(&self) -> bool {
        self.cursor + 1 < self.states.len()
    }

    /// Takes in what another tab has stored, as a step that can be undone. Tells whether it is new.
    pub(super) fn follow(&mut self, cx: &mut Context) -> bool {
        let id = self.work().entry.id.clone();
        let texts = stored_texts(&self.pack, &id, cx);
        if std::mem::replace(&mut self.seen, texts) == self.seen {
            return false;
        }
        let Some((_, stored)) = Work::load(&id, cx).filter(|(_, stored)| stored != self.work())
        else {
            return false;
        };
        self.last_typed = None;
        self.add(stored);
        true
    }

    pub(super) fn step(&mut self, forward: bool, cx: &mut Context) {
        self.cursor = if forward {
            (self.cursor + 1).min(self.states.len() - 1)
        } else {
            self.cursor.saturating_sub(1)
        };
        self.last_typed = None;
        self.save(cx);
    }

    /// Adds a state that can be undone. One that is `typed` may join the one before.
    pub(super) fn push(&mut self, mut work: Work, typed: bool, cx: &mut Context) {
        if self.holds_back(&mut work, cx) {
            return;
        }
        let now = cx.host.elapsed();
        if !(typed && self.last_typed.is_some_and(|last| now - last < TYPING_PAUSE)) {
            self.add(work.clone());
        }
        self.last_typed = typed.then_some(now);
        self.amend(work, cx);
    }

    /// Whether `work` would take wins out of the class's table. If so, the author is asked, and it
    /// waits as the step that Redo takes.
    fn holds_back(&mut self, work: &mut Work, cx: &mut Context) -> bool {
        work.place_pins();
        let pack = cx.store.read::<Pack>(&self.pack).unwrap_or_default();
        let others = pack.entries.iter().filter(|entry| entry.id != work.entry.id);
        let wins = registers::wins_detached(cx, &pack, others.chain([&work.entry]));
        if wins > 0 {
            self.states.truncate(self.cursor + 1);
            self.states.push(work.clone());
            cx.emit(Effect::Dialog(Dialog::ChangeLevel(cx.words.detach_wins(wins))));
        }
        self.is_asking = wins > 0;
        self.is_asking
    }

    /// Replaces the present state, as when the worker completes it.
    pub(super) fn amend(&mut self, mut work: Work, cx: &mut Context) {
        if !self.holds_back(&mut work, cx) {
            self.states[self.cursor] = work;
            self.save(cx);
        }
    }

    fn add(&mut self, work: Work) {
        self.states.truncate(self.cursor + 1);
        self.states.push(work);
        self.states.drain(..self.states.len().saturating_sub(LONGEST));
        self.cursor = self.states.len() - 1;
    }

    /// A level that another tab has deleted comes back.
    fn save(&mut self, cx: &mut Context) {
        let Work { entry, draft } = self.work().clone();
        cx.store.put(&draft_key(&entry.id), &draft);
        library::update(cx, &self.pack, move |pack| {
            match pack.entries.iter_mut().find(|known| known.id == entry.id) {
                // Its chapter is the list's to change, and no undo's.
                Some(known) => {
                    let chapter = std::mem::take(&mut known.chapter);
                    *known = entry.clone();
                    known.chapter = chapter;
                }
                None => pack.entries.push(entry.clone()),
            }
        });
        self.seen = stored_texts(&self.pack, &self.work().entry.id, cx);
    }
}

fn stored_texts(pack: &str, id: &str, cx: &mut Context) -> [Option<Text>; 2] {
    [pack, &draft_key(id)].map(|key| cx.store.text(key))
}

/// Whether a typed change in the number of nodes leaves it the same level, rather than a new one.
pub(super) fn is_retouch(before: usize, after: usize) -> bool {
    before.abs_diff(after) <= 1
}

impl Work {
    /// The level that has this `id`, and the key of its pack.
    fn load(id: &str, cx: &mut Context) -> Option<(String, Self)> {
        let (pack, entry) = library::find(cx, id)?;
        let mut work = Self { entry, draft: cx.store.load(&draft_key(id)) };
        work.place_pins();
        Some((pack, work))
    }

    /// Gives each pin a place, and the level its start or its solution.
    fn place_pins(&mut self) {
        let Level::Untangle(level) = &self.entry.level else { return };
        let (points, count) = (&mut self.draft.points, level.node_count());
        // New pins start on top of an old one, until the worker finds them a place.
        if let Some(&first) = points.first().filter(|_| is_retouch(points.len(), count)) {
            points.resize(count, first);
        } else {
            let setup = &mut self.entry.setup;
            if setup.start.len() != count {
                setup.nailed.clear();
            }
            *points = match self.entry.solution.clone() {
                _ if setup.start.len() == count => setup.start.clone(),
                Some(Solution::Drawing(drawing)) if drawing.len() == count => drawing,
                _ => Puzzle::shuffled(level.clone(), 0).start(),
            };
        }
        self.settle_setup();
    }

    /// Whether the drawing is meant to be the level's solution, and is not.
    pub(super) fn is_tangled(&self) -> bool {
        matches!(self.entry.level, Level::Untangle(_))
            && !self.has_start()
            && self.entry.solution != Some(Solution::Drawing(self.draft.points.clone()))
    }
}
