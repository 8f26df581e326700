//! What the host of a live class sees of the room itself: its invitation, its state and its keys.

use graphe_live::Presence;
use graphe_play::{Connection, Event, RoomCommand, RoomPanel, Route, Row, Shareable};
use web_sys::HtmlInputElement;

use crate::platform::dom::{El, action, el};
use crate::platform::events::send;
use crate::platform::preferences::words;
use crate::ui::rooms::{asking, join_form, signal};
use crate::ui::{Part, button, confirm, icons, link_button, project, reach, room_code, switch};

pub struct Panel {
    /// It stands above the table.
    pub head: El,
    /// And this below.
    pub foot: El,
    line: Part<Connection>,
    summary: El,
    lock: El,
    /// The last that the server said of the lock.
    is_locked: bool,
    correct: Part<Option<usize>>,
    own_pack: Part<Option<Route>>,
}

impl Panel {
    pub fn new(room: &RoomPanel) -> Self {
        let (words, offer) = (words(), Shareable::invitation(room.code, room.base.clone()));
        let caution = Some(reach(&offer)).filter(|warning| !warning.is_empty());
        let ways = el("div row")
            .child(
                button(icons::SHARE, words.live_invite(), asking(RoomCommand::Invite))
                    .class("invite"),
            )
            .child(
                button(icons::FIT, words.class_project(), action(move || project(&offer)))
                    .class("primary project"),
            );
        let lock = switch("lock", words.class_lock(), room.state.is_locked, |is_on| {
            send(Event::Room(RoomCommand::Lock(is_on)))
        });
        let (correct, summary) = (Part::new(el("div stack")), el("p tally"));
        let line = Part::new(el("div room-state").attr("role", "status"));
        let own_pack = Part::new(el("div stack"));
        let head = el("section card room-panel")
            .child(el("div stack").child(room_code(room.code)).child(ways))
            .child(
                el("div stack")
                    .holding(&line.root)
                    .holding(&summary)
                    .holding(&lock)
                    .holding(&correct.root),
            )
            .children(room.state.is_race.then(|| own_pack.root.clone()))
            .children(caution.map(|warning| el("p problem caution").text(warning)));
        let ask = action(move || {
            confirm(words.class_delete(), words.class_delete_what(), asking(RoomCommand::Delete))
        });
        let foot = el("div row minor")
            .child(el("p figure").text(&room.privacy))
            .child(button(icons::DELETE, words.class_delete(), ask).class("delete-room"));
        Self { head, foot, line, summary, lock, is_locked: room.state.is_locked, correct, own_pack }
    }

    pub fn show(&mut self, room: &RoomPanel, rows: &[Row]) {
        let words = words();
        self.line.show(&room.connection, |&connection| {
            let trouble = connection.trouble(words).map(|why| el("p").text(&why));
            [signal(connection)].into_iter().chain(trouble).collect()
        });
        let here = rows.iter().filter(|row| row.presence > Some(Presence::Gone)).count();
        let stuck = rows.iter().filter(|row| row.is_stuck).count();
        self.summary.update_text(&match rows.len() {
            0 => words.class_empty().to_owned(),
            joined => words.class_summary(joined, here, stuck),
        });
        // Until the server answers, the switch stays as the host has set it.
        if std::mem::replace(&mut self.is_locked, room.state.is_locked) != self.is_locked
            && let Some(input) = self.lock.find("input")
        {
            input.cast::<HtmlInputElement>().set_checked(self.is_locked);
        }
        self.correct.root.set_flag("hidden", room.correction.is_none());
        self.correct.show(&room.correction, |it| it.iter().copied().map(correct).collect());
        self.own_pack.show(&room.own_pack, |pack| {
            vec![match pack {
                Some(route) => {
                    link_button(icons::PLAY, words.play(), route).class("primary own-pack")
                }
                None => join_form(&room.own_name, words.class_take_part()),
            }]
        });
    }
}

/// The button that sends a correction. It asks first if `wins` would be lost.
fn correct(wins: usize) -> El {
    let (deed, send) = (words().class_correct(), asking(RoomCommand::Correct));
    let press = match wins {
        0 => send,
        _ => action(move || confirm(deed, &words().class_correct_what(wins), send.clone())),
    };
    button(icons::EDIT, deed, press).class("correct")
}
