//! The page as a whole: events in, effects out, and a view of the screen.

use std::mem;
use std::rc::Rc;

use graphe_levels::GameKind;
use graphe_records::Settings;
use graphe_words::Locale;

use crate::annex::{Annex, Extension};
use crate::command::Command;
use crate::context::Context;
use crate::effect::{Alarm, Effect};
use crate::event::Event;
use crate::host::{Host, Storage};
use crate::pages::home::Home;
use crate::queue::WorkerEvent;
use crate::route::Route;
use crate::saves::games;
use crate::screen::{Page, Screen};
use crate::store::Trouble;
use crate::view::View;

/// Milliseconds before the annex is asked for again.
const ANNEX_RETRY: u32 = 4000;

/// One tab.
pub struct App {
    cx: Context,
    route: Route,
    screen: Screen,
    annex: Option<Box<dyn Extension>>,
    /// What the player asked of a game, while the annex that does it is fetched.
    held: Option<Command>,
    has_asked_to_persist: bool,
}

impl App {
    /// A tab that shows nothing until it has [arrived](Event::Arrived) somewhere.
    pub fn new(storage: Box<dyn Storage>, host: Rc<dyn Host>) -> Self {
        Self {
            cx: Context::new(storage, host),
            route: Route::Help,
            screen: Screen::Page(Page::Help),
            annex: None,
            held: None,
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

    /// Whether the next screen waits for the annex.
    pub fn is_loading(&self) -> bool {
        matches!(self.screen, Screen::Loading { has_failed: false })
    }

    /// What the screen shows. Looking changes nothing.
    pub fn view(&self) -> View<'_> {
        let annexed = self.annex.as_ref().and_then(|annex| annex.view(&self.screen, &self.cx));
        annexed.unwrap_or_else(|| match &self.screen {
            Screen::Page(page) => View::Page(page),
            Screen::Game(game) => View::Game(Box::new(game.view(&self.cx))),
            _ => View::Loading,
        })
    }

    /// Takes in the annex, which the shell has [fetched](Effect::FetchAnnex). An
    /// [`Event::AnnexFetched`] is then due.
    pub fn extend(&mut self, Annex(annex): Annex) {
        if self.annex.is_none() {
            self.annex.insert(annex).install(&mut self.cx);
        }
    }

    /// Takes in one event, and tells what the shell must do about it.
    pub fn handle(&mut self, event: Event) -> Vec<Effect> {
        let words = self.cx.words;
        let is_back = matches!(event, Event::Hidden(false) | Event::Alarm(Alarm::Retry));
        self.dispatch(event);
        self.redirect();
        if let Some(annex) = &mut self.annex {
            annex.tend(is_back, &self.route, &mut self.screen, &mut self.cx);
            self.redirect();
        }
        if self.cx.words != words {
            self.cx.emit(Effect::Redraw);
        }
        if self.cx.effects.iter().any(|effect| matches!(effect, Effect::Redraw)) {
            self.remake_page();
        }
        self.cx.store.retry();
        self.tell_troubles();
        self.cx.queue.advance(&mut self.cx.effects);
        self.take_effects()
    }

    fn redirect(&mut self) {
        while let Some(route) = self.cx.redirection.take() {
            self.cx.emit(Effect::ReplaceAddress(route.clone()));
            self.open(route);
        }
    }

    fn dispatch(&mut self, event: Event) {
        let cx = &mut self.cx;
        match (event, &mut self.screen) {
            (Event::Arrived(route), _) => self.open(route),
            (Event::Game(command), Screen::Game(game)) if !command.needs_annex() => {
                game.command(command, cx)
            }
            (Event::Game(command), Screen::Game(_)) if self.annex.is_none() => {
                self.held = Some(command);
                cx.emit(Effect::FetchAnnex);
            }
            (Event::Set(setting), _) => cx.change_settings(move |settings| setting.apply(settings)),
            (Event::AnnexFetched, screen @ Screen::Loading { .. })
                if self.annex.is_none() && self.route == Route::Home =>
            {
                *screen = Screen::Page(Page::Home(Box::new(Home::plain(cx))));
                cx.emit(Effect::NewScreen);
            }
            (Event::AnnexFetched, Screen::Loading { has_failed }) if self.annex.is_none() => {
                cx.emit(Effect::SetAlarm(Alarm::Retry, ANNEX_RETRY));
                if !mem::replace(has_failed, true) {
                    cx.emit(Effect::NewScreen);
                }
            }
            (Event::AnnexFetched, Screen::Loading { .. }) => self.open(self.route.clone()),
            (Event::AnnexFetched, _) => match self.held.take() {
                Some(command) if self.annex.is_some() => self.dispatch(Event::Game(command)),
                Some(_) => cx.toast(cx.words.notice_unreachable()),
                None => {}
            },
            (Event::Alarm(Alarm::Retry), Screen::Loading { .. }) => cx.emit(Effect::FetchAnnex),
            (Event::UsesKeyboard(uses_keyboard), _) => cx.uses_keyboard = uses_keyboard,
            (Event::Hidden(is_hidden), _) => self.set_hidden(is_hidden),
            (Event::StorageChanged | Event::Alarm(Alarm::Midnight), _) => self.follow(),
            (Event::Worker(event), _) => self.hear_worker(event),
            (Event::Alarm(Alarm::Watchdog), _) => self.hear_worker(WorkerEvent::Failed),
            (Event::Alarm(Alarm::Pace), Screen::Game(game)) => game.pace(cx),
            (Event::Alarm(Alarm::Reward), Screen::Game(game)) => game.command(Command::Reward, cx),
            (Event::Alarm(Alarm::Retry), Screen::Game(game)) => game.command(Command::Retry, cx),
            // A level that could not be made may now be.
            (Event::Alarm(Alarm::Retry), Screen::Page(Page::Notice(_)))
                if self.route.is_generated() =>
            {
                self.open(self.route.clone())
            }
            (event, screen) => {
                if let Some(annex) = &mut self.annex {
                    annex.handle(event, screen, cx);
                }
            }
        }
    }

    fn open(&mut self, route: Route) {
        let cx = &mut self.cx;
        match (mem::replace(&mut self.screen, Screen::Page(Page::Help)), &mut self.annex) {
            (Screen::Game(game), _) => {
                game.close(matches!(route, Route::Help | Route::Settings), cx)
            }
            (screen, Some(annex)) => annex.close(screen),
            (_, None) => {}
        }
        cx.load_settings();
        self.held = None;
        if let Some(annex) = &mut self.annex {
            annex.arrive(&route, cx);
        }
        self.screen = Self::screen_of(&route, &mut self.annex, cx);
        cx.remarks.clear();
        self.route = route;
        cx.emit(Effect::NewScreen);
        self.watch_for_midnight();
    }

    fn screen_of(
        route: &Route,
        annex: &mut Option<Box<dyn Extension>>,
        cx: &mut Context,
    ) -> Screen {
        let (route, to_beat) = route.without_challenge();
        cx.to_beat = to_beat;
        if let Some(annex) = annex {
            return annex.open(route, cx);
        }
        Screen::essential(route, cx).unwrap_or_else(|| {
            cx.emit(Effect::FetchAnnex);
            Screen::Loading { has_failed: false }
        })
    }

    fn watch_for_midnight(&mut self) {
        self.cx.emit(match self.screen {
            Screen::Page(Page::Daily(_) | Page::Statistics(_) | Page::Home(_)) => {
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
        let screen = Self::screen_of(&self.route, &mut self.annex, &mut self.cx);
        let is_same = |page| match &self.annex {
            Some(annex) => annex.are_same(page, shown),
            None => page.is_same_essential(shown),
        };
        if !matches!(&screen, Screen::Page(page) if is_same(page)) {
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
            Screen::Page(Page::Settings { .. }) if self.cx.settings != settings => {
                self.cx.emit(Effect::Redraw)
            }
            Screen::Page(_) => self.remake_page(),
            screen => {
                if let Some(annex) = &mut self.annex {
                    annex.follow(screen, &mut self.cx);
                }
            }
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
            Screen::Page(Page::Levels(..) | Page::Lesson(_) | Page::Statistics(_))
                if has_finished_one =>
            {
                self.remake_page()
            }
            Screen::Game(game) => game.take_replies(cx),
            screen => {
                if let Some(annex) = &mut self.annex {
                    annex.take_replies(screen, cx);
                }
            }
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
