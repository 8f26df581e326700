//! The state of the annex's screens, and their events.

use super::previews::Previews;
use super::routes::{self, Memory};
use super::{Extension, arrivals, classwork, games, refresh};
use crate::context::Context;
use crate::effect::{Alarm, Effect};
use crate::event::Event;
use crate::generating::{Generated, LastEndless};
use crate::pages::code::CodeForm;
use crate::pages::daily::{Bookmark, DailyCommand};
use crate::pages::endless::EndlessForm;
use crate::pages::lesson::Attendance;
use crate::pages::mine;
use crate::pages::results::Class;
use crate::reading::File;
use crate::room_route::RoomRoute;
use crate::route::Route;
use crate::saves::{self, backup, received, tickets};
use crate::screen::{Page, Screen};
use crate::view::View;
use crate::{matches, sharing, shipped};

#[derive(Default)]
pub struct Screens {
    code: CodeForm,
    endless: EndlessForm,
    last_endless: Option<LastEndless>,
    previews: Previews,
    memory: Memory,
    /// A file, on its way to the screen that reads it, and the key of the pack that it is for.
    incoming: Option<(File, String)>,
    /// How the pupil stands in the live room whose level is on the screen.
    attendance: Option<Attendance>,
}

impl Screens {
    /// Gives a screen the pictures that are made, and asks for those that it lacks.
    fn illustrate(&mut self, screen: &mut Screen, cx: &mut Context) {
        match screen {
            Screen::Page(Page::Daily(daily)) => {
                self.previews.want(&daily.games.each_ref().map(|game| game.recipe), cx);
            }
            Screen::Endless => self.previews.want(self.endless.recipe().as_slice(), cx),
            _ => {}
        }
        self.show_previews(screen);
    }

    fn show_previews(&mut self, screen: &mut Screen) {
        match screen {
            Screen::Page(Page::Daily(daily)) => {
                for game in &mut daily.games {
                    game.preview = self.previews.get(game.recipe);
                }
            }
            Screen::Endless => {
                self.endless.preview = self.endless.recipe().and_then(|it| self.previews.get(it));
            }
            _ => {}
        }
    }
}

impl Extension for Screens {
    fn install(&self, cx: &mut Context) {
        cx.shipped = shipped::every_campaign;
    }

    fn arrive(&mut self, route: &Route, cx: &mut Context) {
        if let Some((file, key)) = self.incoming.take().filter(|_| *route == Route::Code) {
            self.code.import(file, key, cx);
        }
        self.memory.just_deleted = 0;
        self.memory.live.arrive(route, cx);
        match route {
            Route::Home => self.memory.bookmark = Bookmark::default(),
            Route::Endless => self.endless.draw_seed(cx),
            Route::Link(link, _) => arrivals::pack(link, cx),
            Route::HandIn(_) => self.memory.desk.intake = arrivals::hand_in(route, cx),
            Route::Results(..) | Route::Live(RoomRoute::Room(_) | RoomRoute::Replay(..)) => {}
            _ => (self.memory.desk.intake, self.memory.desk.first_column) = (None, 0),
        }
    }

    fn open(&mut self, route: &Route, cx: &mut Context) -> Screen {
        let screen = routes::find(route, &mut self.memory, cx);
        let mut screen = screen.unwrap_or_else(|| Screen::not_found(cx));
        self.illustrate(&mut screen, cx);
        screen
    }

    fn close(&mut self, screen: Screen) {
        self.previews.cancel();
        self.memory.desk.cancel();
        match screen {
            Screen::Editor(editor) => self.memory.history = Some(editor.close()),
            Screen::Code => self.code.close(),
            _ => {}
        }
    }

    fn handle(&mut self, event: Event, screen: &mut Screen, cx: &mut Context) {
        match (event, screen) {
            (Event::Editor(command), Screen::Editor(editor)) => editor.command(command, cx),
            (Event::Alarm(Alarm::Retry), Screen::Editor(editor)) => editor.judge(cx),
            (Event::Code(command), Screen::Code) => self.code.command(command, cx),
            (Event::Endless(command), screen @ Screen::Endless) => {
                self.endless.command(command, cx);
                self.illustrate(screen, cx);
            }
            (Event::Daily(command), Screen::Page(Page::Daily(daily))) => {
                match command {
                    DailyCommand::ShowDay(day) => {
                        self.memory.bookmark =
                            Bookmark { day: (day != daily.today).then_some(day), month: None }
                    }
                    DailyCommand::ShowMonth(day) => self.memory.bookmark.month = Some(day),
                    DailyCommand::ShareResult(kind) => {
                        return sharing::daily_result(kind, daily.day, cx);
                    }
                }
                cx.emit(Effect::Redraw);
            }
            (Event::Game(command), Screen::Game(game)) => games::command(command, &mut **game, cx),
            (Event::Mine(command), Screen::Page(Page::Mine(page))) => {
                mine::command(command, &page.key, &mut self.memory.just_deleted, cx)
            }
            (Event::Lesson(command), Screen::Page(Page::Lesson(lesson))) => {
                lesson.command(command, cx)
            }
            (Event::Results(command), Screen::Page(Page::Results(results))) => {
                let Memory { desk, live, .. } = &mut self.memory;
                let class = match &results.room {
                    Some(room) => live.class(room.code, cx),
                    None => Class::of_hand_ins(&results.id, cx),
                };
                if let Some(class) = class {
                    desk.command(command, class, cx);
                }
            }
            (Event::Live(command), _) => self.memory.live.command(command, cx),
            (Event::StartLiveMatch(terms, name), Screen::Page(Page::Setup(setup))) => {
                self.memory.live.open_match(&setup.entry, terms, &name, cx)
            }
            (Event::Game(command), Screen::LiveMatch) => self.memory.live.play(command, cx),
            (Event::Socket(socket, event), _) => self.memory.live.hear(socket, event, cx),
            (Event::ImportFile(file), Screen::Page(Page::Mine(page))) => {
                self.incoming = Some((file, page.key.clone()));
                cx.go(Route::Code);
            }
            (Event::StartMatch(terms), Screen::Page(Page::Setup(setup))) => {
                cx.redirection = Some(matches::begin(cx, &setup.entry, terms));
            }
            (Event::Discard(key), _) => {
                saves::games::discard(cx, &key);
                cx.emit(Effect::Redraw);
            }
            (Event::ResetProgress, _) => {
                saves::games::reset(cx);
                received::reset_work(cx);
                if cx.store.is_all_stored() {
                    cx.toast(cx.words.settings_reset_done());
                }
            }
            (Event::SaveBackup, _) => backup::save(cx),
            (Event::MergeBackup(file), _) => {
                backup::merge(cx, &String::from_utf8_lossy(&file.bytes));
                cx.emit(Effect::Redraw);
            }
            _ => {}
        }
    }

    fn tend(&mut self, is_back: bool, route: &Route, screen: &mut Screen, cx: &mut Context) {
        let has_news = self.memory.live.tend(is_back, route, screen, cx);
        if has_news {
            refresh::screen(route, screen, &mut self.memory, cx);
            self.memory.live.invite(cx);
        }
        self.attendance = None;
        if let (Route::Received(id, Some(place)), Screen::Game(game)) = (route, screen)
            && let Some(code) = tickets::room_of(id)
        {
            self.attendance = Some(self.memory.live.attendance(code, cx));
            if has_news && cx.redirection.is_none() {
                cx.redirection = classwork::corrected(id, *place, &game.record(cx).0.stage, cx);
            }
        }
    }

    fn follow(&mut self, screen: &mut Screen, cx: &mut Context) {
        match screen {
            Screen::Editor(editor) => _ = editor.follow(cx),
            _ => self.memory.live.refresh(),
        }
    }

    fn take_replies(&mut self, screen: &mut Screen, cx: &mut Context) {
        if self.memory.desk.take_replies() {
            cx.emit(Effect::Redraw);
        }
        self.previews.take_replies();
        self.show_previews(screen);
        match screen {
            Screen::Editor(editor) => editor.take_replies(cx),
            Screen::Code => self.code.take_replies(cx),
            Screen::LiveMatch => self.memory.live.take_replies(),
            Screen::Generating(wait) => {
                let next = match wait.take_reply(&mut self.last_endless, cx) {
                    None => return,
                    Some(Generated::Repeat(route)) => return cx.redirection = Some(route),
                    Some(Generated::Failed(notice)) => Some(Screen::Page(Page::Notice(notice))),
                    Some(Generated::Level(stage)) => Screen::game(*stage, cx),
                };
                *screen = next.unwrap_or_else(|| Screen::not_found(cx));
                cx.emit(Effect::NewScreen);
            }
            _ => {}
        }
    }

    fn are_same(&self, one: &Page, other: &Page) -> bool {
        one == other
    }

    fn view<'a>(&'a self, screen: &'a Screen, cx: &Context) -> Option<View<'a>> {
        Some(match screen {
            Screen::Page(page) => View::Page(page),
            Screen::Endless => View::Endless(&self.endless),
            Screen::Code => View::Code(&self.code),
            Screen::Generating(wait) => {
                View::Generating { title: wait.title(cx.words), back: wait.back() }
            }
            Screen::Editor(editor) => View::Editor(Box::new(editor.view(cx))),
            Screen::LiveMatch => self.memory.live.view(cx)?,
            Screen::Game(game) => {
                let (attendance, mut view) = (self.attendance.as_ref()?, game.view(cx));
                classwork::annotate(&mut view, attendance, cx.words);
                View::Game(Box::new(view))
            }
            Screen::Loading { .. } => return None,
        })
    }
}
