//! What the screens of live rooms have in common.

use graphe_live::Presence;
use graphe_play::wording::duration;
use graphe_play::{
    Attendance, Connection, Event, LessonCommand, Rank, RoomCommand, Route, StartingLine,
};

use super::buttons::{button, link_button};
use super::fields::{field, input};
use super::icons;
use super::sheet::{Sheet, confirm};
use crate::platform::dom::{Action, El, action, el};
use crate::platform::events::{send, sending};
use crate::platform::preferences::words;

pub fn asking(command: RoomCommand) -> Action {
    sending(Event::Room(command))
}

/// How the line to the server is.
pub fn signal(connection: Connection) -> El {
    let state = match connection {
        Connection::Up => "up",
        Connection::Polling => "polling",
        Connection::Connecting => "connecting",
        Connection::Down(_) | Connection::Ended(_) => "down",
    };
    el("span signal").attr("data-line", state).text(connection.name(words()))
}

/// Its name, and a dot whose shape tells it.
pub fn presence(presence: Presence) -> (&'static str, El) {
    let (state, name) = match presence {
        Presence::Here => ("here", words().presence_here()),
        Presence::Away => ("away", words().presence_away()),
        Presence::Gone => ("gone", words().presence_gone()),
    };
    (name, el("i presence").attr("data-presence", state))
}

/// The field of the name that others will see.
pub fn name_input(name: &str) -> El {
    input("text", "pupil").attr("value", name).attr("maxlength", "60").attr("autocomplete", "off")
}

/// A name, and the button that joins the room under it.
pub fn join_form(name: &str, deed: &str) -> El {
    let name = name_input(name).attr("enterkeyhint", "go");
    let typed = name.clone();
    let join = action(move || send(Event::Room(RoomCommand::Join(typed.value()))));
    el("div stack join")
        .child(field(words().lesson_name(), &name.on_enter(join.clone())))
        .child(button(icons::PLAY, deed, join).class("primary"))
}

/// The field of a room's code, with what was `typed` before, and the button that goes there.
pub fn code_form(typed: &str) -> El {
    let code = input("text", "room")
        .class("room-code")
        .attr("value", typed)
        .attr("autocapitalize", "characters")
        .attr("autocomplete", "off")
        .attr("spellcheck", "false")
        .attr("enterkeyhint", "go");
    let typed = code.clone();
    let enter = action(move || send(Event::Room(RoomCommand::Enter(typed.value()))));
    el("section stack")
        .child(field(words().lobby_code(), &code.on_enter(enter.clone())))
        .child(button(icons::NEXT, words().lobby_enter(), enter).class("primary enter"))
}

/// A paragraph for each of `notes`, such as those on what waits for the line.
pub fn notes(notes: &[String]) -> Vec<El> {
    notes.iter().map(|note| el("p room-note").text(note)).collect()
}

/// The button that corrects a pupil's `name`.
pub fn rename_button(name: &str) -> El {
    let name = name.to_owned();
    let ask = action(move || {
        let (sheet, name) = (Sheet::new(words().class_rename()), name_input(&name));
        let typed = name.clone();
        let rename = action(move || send(Event::Room(RoomCommand::Rename(typed.value()))));
        let rename = sheet.then(rename);
        let name = name.attr("autofocus", "").on_enter(rename.clone());
        sheet.body.append(&field(words().lesson_name(), &name));
        sheet.body.append(&button(icons::CHECK, words().class_rename(), rename).class("primary"));
        sheet.open();
    });
    button(icons::EDIT, words().class_rename(), ask).class("rename")
}

/// How a pupil stands in a class or a race.
pub fn attendance(class: &Attendance) -> Vec<El> {
    let words = words();
    let state = el("div room-state")
        .attr("role", "status")
        .child(signal(class.connection))
        .child(el("p").text(&class.report))
        .children(notes(&class.notes));
    let ranks = (!class.ranks.is_empty()).then(|| {
        el("ol ranks").label(words.class_standings()).children(class.ranks.iter().map(rank))
    });
    let table_or_link = if class.is_host {
        link_button(icons::GRID, words.class_table(), &Route::room(class.code))
    } else {
        button(icons::SHARE, words.class_other_device(), asking(RoomCommand::Invite))
            .class("private")
    };
    let (stakes, forget) = (class.leaving.clone(), sending(LessonCommand::Forget));
    let ask = action(move || confirm(words.class_leave(), &stakes, forget.clone()));
    let leave = button(icons::DELETE, words.class_leave(), ask).class("forget");
    let ways = [rename_button(&class.name), table_or_link, leave];
    let ways = class.is_member.then(|| el("div row minor").children(ways));
    [state].into_iter().chain(ranks).chain(ways).collect()
}

fn rank(Rank { place, name, won, seconds, is_own, .. }: &Rank) -> El {
    let row = el("li")
        .child(el("span place").text(&place.to_string()))
        .child(el("bdi").text(name))
        .child(el("b").text(&format!("{won} ✓")))
        .child(el("span figure").text(&duration(*seconds)));
    row.toggle("own", *is_own);
    row
}

/// The countdown of a race, and who has joined it.
pub fn starting_line(StartingLine { countdown, racers }: &StartingLine) -> Vec<El> {
    let words = words();
    let countdown = countdown.map(|seconds| {
        let number = if seconds > 0 { seconds.to_string() } else { words.race_go().to_owned() };
        el("p countdown").attr("role", "alert").text(&number)
    });
    let names = racers.iter().map(|name| el("li").child(el("bdi").text(name)));
    let count = el("p figure").text(&words.race_racers(racers.len()));
    countdown.into_iter().chain([count, el("ul racers").children(names)]).collect()
}
