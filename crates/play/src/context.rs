//! What every screen works with.

use std::rc::Rc;

use graphe_jobs::Job;
use graphe_levels::SavedGame;
use graphe_records::Settings;
use graphe_words::Locale;

use crate::day::{DAY, Day};
use crate::effect::{Dialog, Effect, Sound};
use crate::host::{Host, Storage};
use crate::key::LevelKey;
use crate::queue::{Question, Queue};
use crate::route::Route;
use crate::shipped::{self, Shipped};
use crate::store::Store;

const SETTINGS_KEY: &str = "settings";

/// Work that outlives the screen that began it. It is polled after each answer of the worker, until
/// it says that it is done.
pub type Errand = Box<dyn FnMut(&mut Context) -> bool>;

/// The game that was last left, with the time that its save does not have yet.
pub struct Paused {
    pub key: LevelKey,
    /// Its text in the store when it was left. If that changes, another tab has gone on.
    pub stored: Option<String>,
    pub game: SavedGame,
    /// Milliseconds of play that do not make a whole second yet.
    pub spare: f64,
}

/// The outside world, the settings in force, and what the present event has led to so far.
pub struct Context {
    pub host: Rc<dyn Host>,
    pub store: Store,
    pub queue: Queue,
    pub shipped: Shipped,
    pub settings: Settings,
    pub words: Locale,
    /// Whether the last thing that the player did was to press a key.
    pub uses_keyboard: bool,
    /// Whether the page is out of sight.
    pub is_hidden: bool,
    pub effects: Vec<Effect>,
    /// The screen to open next, in place of the present one and of its address.
    pub redirection: Option<Route>,
    /// What was said of the level that is about to open, when its text was read.
    pub remarks: Vec<String>,
    /// The moves and the seconds that the present address sets as a challenge.
    pub to_beat: Option<[u32; 2]>,
    pub errands: Vec<Errand>,
    pub paused: Option<Paused>,
}

impl Context {
    pub fn new(storage: Box<dyn Storage>, host: Rc<dyn Host>) -> Self {
        let mut context = Self {
            store: Store::new(storage, Rc::clone(&host)),
            host,
            queue: Queue::default(),
            shipped: shipped::first_campaigns,
            settings: Settings::default(),
            words: Locale::default(),
            uses_keyboard: false,
            is_hidden: false,
            effects: Vec::new(),
            redirection: None,
            remarks: Vec::new(),
            to_beat: None,
            errands: Vec::new(),
            paused: None,
        };
        context.load_settings();
        context
    }

    /// Puts the stored settings in force.
    pub fn load_settings(&mut self) {
        self.settings = self.store.load(SETTINGS_KEY);
        let mut tags = self.settings.language.iter().cloned().chain(self.host.languages());
        self.words = tags.find_map(|tag| Locale::matching(&tag)).unwrap_or_default();
    }

    pub fn change_settings(&mut self, change: impl Fn(&mut Settings) + 'static) {
        self.store.update(SETTINGS_KEY, change);
        self.load_settings();
    }

    pub fn today(&self) -> Day {
        Day((self.local_time() / DAY) as u32)
    }

    pub fn milliseconds_to_midnight(&self) -> u32 {
        (DAY - self.local_time() % DAY) as u32
    }

    fn local_time(&self) -> i64 {
        (self.host.now() as i64 + i64::from(self.host.utc_offset()) * 60_000).max(0)
    }

    pub fn ask<J: Job>(&mut self, job: &J) -> Question<J> {
        self.queue.ask(job, self.words)
    }

    pub fn emit(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn go(&mut self, route: Route) {
        self.emit(Effect::Go(route));
    }

    /// Shows `message`, after any other that the same event has led to.
    pub fn toast(&mut self, message: &str) {
        let shown = self.effects.iter_mut().find_map(|effect| match effect {
            Effect::Toast(shown) => Some(shown),
            _ => None,
        });
        match shown {
            _ if message.is_empty() => {}
            Some(shown) => shown.extend([" ", message]),
            None => self.emit(Effect::Toast(message.to_owned())),
        }
    }

    /// Shows paragraphs to read, under a `heading` if there is one.
    pub fn note(&mut self, title: &'static str, heading: String, paragraphs: Vec<String>) {
        self.emit(Effect::Dialog(Dialog::Note { title, heading, paragraphs }));
    }

    pub fn sound(&mut self, sound: Sound) {
        if self.settings.sound {
            self.emit(Effect::Sound(sound));
        }
    }
}
