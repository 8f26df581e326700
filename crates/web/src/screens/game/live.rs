//! A live match: a game's screen, with the players and the connection above its board.

use std::cell::RefCell;
use std::rc::Rc;

use graphe_play::{BoardCue, Command, Connection, LiveMatchView, Plate, View, player_number};
use web_sys::HtmlDialogElement;

use crate::platform::dom::{El, action, by_id, document, el};
use crate::platform::events::sending;
use crate::platform::preferences::words;
use crate::ui::rooms::{presence, signal};
use crate::ui::{Build, Part, Screen, SharedScreen, button, confirm, icons};

struct LiveMatch {
    root: El,
    game: SharedScreen,
    plates: Part<[Plate; 2]>,
    line: Part<(Connection, u32)>,
    resign: El,
    has_free_seat: bool,
}

impl Build for LiveMatchView<'_> {
    fn build(&self) -> SharedScreen {
        let game = self.game.build();
        let (words, root) = (words(), game.borrow().root().clone().class("live"));
        let plates = Part::new(el("div plates"));
        let line = Part::new(el("div line figure").attr("role", "status"));
        if let Some(bar) = root.find(".bar") {
            bar.append(&el("div table-top").holding(&plates.root).holding(&line.root));
        }
        let resign =
            button(icons::FLAG, words.live_resign(), action(ask_to_resign)).class("resign");
        resign.set_flag("hidden", !self.can_resign);
        let invite = button(icons::SHARE, words.live_invite(), sending(Command::Share));
        // They take the place of what a live match has no use for.
        for (selector, replacement) in
            [(".redo", invite.class("invite")), (".restart", resign.clone())]
        {
            if let Some(control) = root.find(selector) {
                control.replace_with(&replacement);
            }
        }
        Rc::new(RefCell::new(LiveMatch { root, game, plates, line, resign, has_free_seat: false }))
    }
}

fn ask_to_resign() {
    confirm(words().live_resign(), words().live_resign_what(), sending(Command::Resign));
}

/// Closes the invitations, which would hide the board from a player whose friend has come.
fn close_invitations() {
    while let Some(sheet) = by_id("app").find("dialog[open]:has(.room-code)") {
        sheet.cast::<HtmlDialogElement>().close();
    }
}

impl Screen for LiveMatch {
    fn root(&self) -> &El {
        &self.root
    }

    fn show(&mut self, view: &View<'_>) {
        let (View::LiveMatch(view), words) = (view, words()) else { return };
        self.game.borrow_mut().show(&View::Game(view.game.clone()));
        self.plates.show(&view.plates, |plates| plates.iter().map(plate).collect());
        self.line.show(&(view.connection, view.spectators), |&(connection, spectators)| {
            let watchers =
                (spectators > 0).then(|| el("span").text(&words.live_watchers(spectators)));
            [signal(connection)].into_iter().chain(watchers).collect()
        });
        let has_free_seat = view.plates.iter().any(|plate| plate.name.is_empty());
        if std::mem::replace(&mut self.has_free_seat, has_free_seat) && !has_free_seat {
            close_invitations();
        }
        self.resign.set_flag("hidden", !view.can_resign);
        self.root.toggle("unsent", view.is_unsent);
        // A tab in the background has only its title to call the player with.

        let call = view.is_own_turn.then(|| format!("● {} · ", words.seat_turn("you")));
        document().set_title(&format!("{}{} · Graphe", call.unwrap_or_default(), view.game.title));
    }

    fn cue(&mut self, cue: BoardCue) {
        self.game.borrow_mut().cue(cue);
    }
}

fn plate(plate: &Plate) -> El {
    let words = words();
    let name = if plate.name.is_empty() { words.live_free_seat() } else { &plate.name };
    let presence = plate
        .presence
        .map(presence)
        .map(|(state, dot)| el("span figure").child(dot).child(el("span").text(state)));
    let score = el("b score").attr("role", "img").label(&words.live_score(plate.score));
    let root = el("div plate")
        .attr("data-player", player_number(plate.player))
        .child(el("span lines").child(el("bdi").text(name)).children(presence))
        .child(score.text(&plate.score.to_string()));
    root.toggle("to-move", plate.is_to_move);
    root
}
