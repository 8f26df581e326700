//! What stands before a live room: an invitation, a wait or a refusal.

use std::cell::RefCell;
use std::rc::Rc;

use graphe_levels::isolate_label;
use graphe_live::Code;
use graphe_play::{Connection, Door, Invitation, RoomCommand, RoomKind, RoomRoute, Route, View};

use crate::boards::thumbnail::thumbnail;
use crate::platform::dom::{El, el};
use crate::platform::preferences::words;
use crate::ui::rooms::{asking, code_form, join_form, signal};
use crate::ui::{Build, Part, Screen, SharedScreen, button, icons, link_button, page};

struct Entrance {
    root: El,
    invitation: Part<Option<Invitation>>,
    state: Part<(Connection, Option<String>)>,
    mistyped: Part<Option<Code>>,
    rival: Part<Option<String>>,
}

impl Build for Door {
    fn build(&self) -> SharedScreen {
        let invitation = Part::new(el("div stack"));
        let state = Part::new(el("div stack").attr("role", "status"));
        let (mistyped, rival) = (Part::new(el("div stack")), Part::new(el("div stack rival")));
        let parts = [&state.root, &invitation.root, &mistyped.root, &rival.root];
        let card = el("section card stack").children(parts.map(El::clone));
        let root =
            page("door", words().lobby_title(), Some(&Route::Home)).class("narrow").child(card);
        Rc::new(RefCell::new(Entrance { root, invitation, state, mistyped, rival }))
    }
}

impl Screen for Entrance {
    fn root(&self) -> &El {
        &self.root
    }

    fn is_stale(&self, _: &View<'_>, _: bool) -> bool {
        false
    }

    fn show(&mut self, view: &View<'_>) {
        let View::Door(door) = view else { return };
        self.invitation.show(&door.invitation, |it| it.as_ref().map(invite).unwrap_or_default());
        self.mistyped
            .show(&door.mistyped, |it| it.iter().map(|it| code_form(&it.spaced())).collect());
        self.rival.show(&door.rival, |it| it.as_deref().map(ask_which_place).unwrap_or_default());
        self.state.show(&(door.connection, door.problem.clone()), |(connection, problem)| {
            let has_ended = matches!(connection, Connection::Ended(_));
            let way_out = (has_ended && door.mistyped.is_none()).then(|| {
                link_button(icons::BACK, words().lobby_title(), &Route::Live(RoomRoute::Lobby))
            });
            let signal = (!has_ended).then(|| signal(*connection));
            let problem = problem.as_ref().map(|problem| el("p problem").text(problem));
            signal.into_iter().chain(problem).chain(way_out).collect()
        });
    }
}

fn ask_which_place(question: &str) -> Vec<El> {
    let answer =
        |icon, name, is_taken| button(icon, name, asking(RoomCommand::TakePlace(is_taken)));
    let answers = el("div row")
        .child(answer(icons::BACK, words().room_keep_place(), false).class("primary"))
        .child(answer(icons::NEXT, words().room_take_place(), true).class("danger"));
    vec![el("p").text(question), answers]
}

fn invite(Invitation { kind, title, name, privacy }: &Invitation) -> Vec<El> {
    let words = words();
    let (heading, about) = match kind {
        RoomKind::Match { host, entry, terms } => {
            let rule = el("div stack")
                .child(el("strong").text(title))
                .child(el("p").text(&[words.match_rule(), terms].join(" ")));
            (words.live_invites(host), el("div preview").child(thumbnail(entry, false)).child(rule))
        }
        RoomKind::Class => (title.clone(), el("p").text(words.class_invites())),
        RoomKind::Race => (
            format!("{} · {}", words.class_race(), isolate_label(title)),
            el("p").text(words.lobby_race_pitch()),
        ),
    };
    vec![
        el("h2").text(&heading),
        about,
        join_form(name, words.lobby_enter()),
        el("p figure").text(privacy),
    ]
}
