//! The page as a whole: events in, effects out, and a view of the screen.

use std::mem;
use std::rc::Rc;

use graphe_levels::GameKind;
use graphe_levels::save::Settings;
use graphe_words::Locale;

use crate::command::Command;
use crate::context::Context;
use crate::editor::{EditorView, History};
use crate::effect::{Alarm, Effect};
use crate::event::Event;
use crate::generating::{Generated, LastEndless};
use crate::host::{Host, Storage};
use crate::matches;
use crate::midend::view::GameView;
use crate::pages::code::CodeForm;
use crate::pages::endless::EndlessForm;
use crate::pages::mine::{self, Bin};
use crate::pages::notice::Notice;
use crate::queue::WorkerEvent;
use crate::reading::File;
use crate::route::{Route, Shelf};
use crate::saves::{backup, games, library};
use crate::screen::{Page, Screen};
use crate::store::Trouble;

/// What the screen shows.
pub enum View<'a> {
    /// A screen that follows from the saves, and how many deleted levels can be restored.
    Page(&'a Page, usize),
    /// The form of endless play.
    Endless(&'a EndlessForm),
    /// "Play a code".
    Code(&'a CodeForm),
    /// The wait for a level that is made from a seed.
    Generating {
        /// What is waited for.
        title: &'static str,
        /// Where leaving leads.
        back: Route,
    },
    /// A game.
    Game(Box<GameView<'a>>),
    /// The editor.
    Editor(Box<EditorView<'a>>),
}

/// One tab.
pub struct App {
    cx: Context,
    route: Route,
    screen: Screen,
    code: CodeForm,
    endless: EndlessForm,
    last_endless: Option<LastEndless>,
    bin: Bin,
    /// The history of the editor that was left last.
    editor_history: Option<History>,
    /// A file for "My levels", on its way to the screen that reads it.
    incoming: Option<File>,
    has_asked_to_persist: bool,
}

impl App {
    /// A tab that shows nothing until it has [arrived](Event::Arrived) somewhere.
    pub fn new(storage: Box<dyn Storage>, host: Rc<dyn Host>) -> Self {
        Self {
            cx: Context::new(storage, host),
            route: Route::Help,
            screen: Screen::Page(Page::Help),
            code: CodeForm::default(),
            endless: EndlessForm::default(),
            last_endless: None,
            bin: Bin::default(),
            editor_history: None,
            incoming: None,
            has_asked_to_persist: false,
        }
    }

    /// The player's choices.
    pub fn settings(&self) -> &Settings {
        &self.cx.settings
    }

    /// The language in force.
    pub fn words(&self) -> Locale {
        self.cx.words
    }

    /// Whether the storage has all that the player did.
    pub fn is_all_stored(&self) -> bool {
        self.cx.store.is_all_stored()
    }

    /// What the screen shows. Looking changes nothing.
    pub fn view(&self) -> View<'_> {
        match &self.screen {
            Screen::Page(page) => View::Page(page, self.bin.count()),
            Screen::Endless => View::Endless(&self.endless),
            Screen::Code => View::Code(&self.code),
            Screen::Generating(wait) => {
                View::Generating { title: wait.title(self.cx.words), back: wait.back() }
            }
            Screen::Game(game) => View::Game(Box::new(game.view(&self.cx))),
            Screen::Editor(editor) => View::Editor(Box::new(editor.view(&self.cx))),
        }
    }

    /// Takes in one event, and tells what the shell must do about it.
    pub fn handle(&mut self, event: Event) -> Vec<Effect> {
        let words = self.cx.words;
        self.dispatch(event);
        while let Some(route) = self.cx.redirection.take() {
            self.cx.emit(Effect::ReplaceAddress(route.clone()));
            self.open(route);
        }
        if self.cx.words != words {
            self.cx.emit(Effect::Redraw);
        }
        if self.cx.effects.contains(&Effect::Redraw) {
            self.remake_page();
        }
        self.cx.store.retry();
        self.tell_troubles();
        self.cx.queue.advance(&mut self.cx.effects);
        self.take_effects()
    }

    fn dispatch(&mut self, event: Event) {
        let cx = &mut self.cx;
        match (event, &mut self.screen) {
            (Event::Arrived(route), _) => self.open(route),
            (Event::Game(command), Screen::Game(game)) => game.command(command, cx),
            (Event::Editor(command), Screen::Editor(editor)) => editor.command(command, cx),
            (Event::Code(command), Screen::Code) => self.code.command(command, cx),
            (Event::Endless(command), Screen::Endless) => self.endless.command(command, cx),
            (Event::Mine(command), Screen::Page(Page::Mine(_))) => {
                mine::command(command, &mut self.bin, cx)
            }
            (Event::ImportFile(file), _) => {
                self.incoming = Some(file);
                cx.go(Route::Code);
            }
            (Event::KeepPack, Screen::Page(Page::Levels(levels, _))) => {
                library::keep(cx, &levels.pack);
                cx.go(Route::Shelf(Shelf::Mine));
            }
            (Event::StartMatch(terms), Screen::Page(Page::Setup(setup))) => {
                cx.redirection = Some(matches::begin(cx, &setup.entry, terms));
            }
            (Event::Discard(key), _) => {
                games::discard(cx, &key);
                cx.emit(Effect::Redraw);
            }
            (Event::Set(setting), _) => cx.change_settings(move |settings| setting.apply(settings)),
            (Event::ResetProgress, _) => {
                games::reset(cx);
                if cx.store.is_all_stored() {
                    cx.toast(cx.words.settings_reset_done());
                }
            }
            (Event::SaveBackup, _) => backup::save(cx),
            (Event::MergeBackup(file), _) => {
                backup::merge(cx, &String::from_utf8_lossy(&file.bytes));
                cx.emit(Effect::Redraw);
            }
            (Event::UsesKeyboard(uses_keyboard), _) => cx.uses_keyboard = uses_keyboard,
            (Event::Hidden(is_hidden), _) => self.set_hidden(is_hidden),
            (Event::StorageChanged | Event::Alarm(Alarm::Midnight), _) => self.follow(),
            (Event::Worker(event), _) => self.hear_worker(event),
            (Event::Alarm(Alarm::Watchdog), _) => self.hear_worker(WorkerEvent::Failed),
            (Event::Alarm(Alarm::Pace), Screen::Game(game)) => game.pace(cx),
            (Event::Alarm(Alarm::Retry), Screen::Game(game)) => game.command(Command::Retry, cx),
            (Event::Alarm(Alarm::Retry), Screen::Editor(editor)) => editor.judge(cx),
            // A level that could not be made may now be.
            (Event::Alarm(Alarm::Retry), Screen::Page(Page::Notice(_)))
                if self.route.is_generated() =>
            {
                self.open(self.route.clone())
            }
            _ => {}
        }
    }

    fn open(&mut self, route: Route) {
        let cx = &mut self.cx;
        match mem::replace(&mut self.screen, Screen::Page(Page::Help)) {
            Screen::Game(game) => game.close(matches!(route, Route::Help | Route::Settings), cx),
            Screen::Editor(editor) => self.editor_history = Some(editor.close()),
            Screen::Code => self.code.close(),
            _ => {}
        }
        cx.load_settings();
        self.screen = Screen::open(&route, &mut self.editor_history, cx);
        cx.remarks.clear();
        if let (Screen::Code, Some(file)) = (&self.screen, self.incoming.take()) {
            self.code.import(file, cx);
        }
        self.route = route;
        cx.emit(Effect::NewScreen);
        self.watch_for_midnight();
    }

    fn watch_for_midnight(&mut self) {
        self.cx.emit(match self.screen {
            Screen::Page(Page::Daily(_) | Page::Statistics(_)) => {
                Effect::SetAlarm(Alarm::Midnight, self.cx.milliseconds_to_midnight())
            }
            _ => Effect::CancelAlarm(Alarm::Midnight),
        });
    }

    /// Makes a page again from the saves, and has it redrawn if it changed. It may turn into a
    /// game, as a level that was locked does.
    fn remake_page(&mut self) {
        let Screen::Page(shown) = &self.screen else { return };
        if self.route.is_generated() {
            return;
        }
        let screen = Screen::open(&self.route, &mut self.editor_history, &mut self.cx);
        if !matches!(&screen, Screen::Page(page) if page == shown) {
            self.cx.emit(Effect::Redraw);
        }
        self.screen = screen;
        self.watch_for_midnight();
    }

    /// Catches up with the other tabs, and with the date.
    fn follow(&mut self) {
        let settings = self.cx.settings.clone();
        self.cx.load_settings();
        match &mut self.screen {
            Screen::Game(game) => _ = game.follow(&mut self.cx),
            Screen::Editor(editor) => _ = editor.follow(&mut self.cx),
            Screen::Page(Page::Settings { .. }) if self.cx.settings != settings => {
                self.cx.emit(Effect::Redraw)
            }
            Screen::Page(_) => self.remake_page(),
            _ => {}
        }
    }

    /// Going out of sight only writes: the page may be closing, with nobody left to tell.
    fn set_hidden(&mut self, is_hidden: bool) {
        self.cx.is_hidden = is_hidden;
        if let Screen::Game(game) = &mut self.screen {
            game.visibility_changed(&mut self.cx);
        }
        if is_hidden { games::store_paused(&mut self.cx) } else { self.follow() }
    }

    fn hear_worker(&mut self, event: WorkerEvent) {
        let cx = &mut self.cx;
        let has_news = event != WorkerEvent::Started;
        cx.queue.receive(event, &mut cx.effects);
        if !has_news {
            return;
        }
        let mut errands = mem::take(&mut cx.errands);
        let count = errands.len();
        errands.retain_mut(|errand| !errand(cx));
        let has_finished_one = errands.len() < count;
        cx.errands.append(&mut errands);
        match &mut self.screen {
            // A star may have come late.
            Screen::Page(Page::Levels(..) | Page::Statistics(_) | Page::Daily(_))
                if has_finished_one =>
            {
                self.remake_page()
            }
            Screen::Game(game) => game.take_replies(cx),
            Screen::Editor(editor) => editor.take_replies(cx),
            Screen::Code => self.code.take_replies(cx),
            Screen::Generating(wait) => {
                let screen = match wait.take_reply(&mut self.last_endless, cx) {
                    None => return,
                    Some(Generated::Repeat(route)) => return cx.redirection = Some(route),
                    Some(Generated::Failed(notice)) => Some(Screen::Page(Page::Notice(notice))),
                    Some(Generated::Level(stage)) => Screen::game(*stage, cx),
                };
                self.screen = screen
                    .unwrap_or_else(|| Screen::Page(Page::Notice(Notice::not_found(cx.words))));
                cx.emit(Effect::NewScreen);
            }
            _ => {}
        }
    }

    fn tell_troubles(&mut self) {
        for trouble in self.cx.store.take_troubles() {
            let words = self.cx.words;
            self.cx.toast(match trouble {
                Trouble::NotStored => words.store_not_saved(),
                Trouble::SetAside => words.store_set_aside(),
                Trouble::LeftDamaged => words.store_left_damaged(),
                Trouble::Newer => words.store_newer(),
            });
        }
    }

    fn take_effects(&mut self) -> Vec<Effect> {
        let mut effects = mem::take(&mut self.cx.effects);
        effects.retain(|effect| match effect {
            Effect::AskToPersist => !mem::replace(&mut self.has_asked_to_persist, true),
            Effect::ReplaceAddress(route) => {
                self.route = route.clone();
                true
            }
            _ => true,
        });
        effects
    }

    /// Notes that this browser is in the server's count of the players of `game`, and tells whether
    /// it is new to it. A browser that could not remember never is.
    pub fn mark_as_counted(&mut self, game: GameKind) -> bool {
        self.cx.store.mark(&format!("counted.{}", game.letter()))
    }
}
