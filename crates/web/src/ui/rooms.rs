//! What the screens of live rooms have in common.

use graphe_live::Presence;
use graphe_play::{Connection, Event, RoomCommand};

use super::buttons::button;
use super::fields::{field, input};
use super::icons;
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
