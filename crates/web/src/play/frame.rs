//! What surrounds a board: the bar above, the coach and the controls below.

use std::rc::Rc;

use graphe_core::{Game, Rules, Text};
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use super::{Coach, Stage, Travel};
use crate::dom::{El, action, document, el, listen};
use crate::route::Route;
use crate::screens::{help, settings};
use crate::text::{Say, moves};
use crate::widgets::icons::{self, Icon};
use crate::widgets::{Sheet, back_button, button, link_button};

texts! {
    UNDO = "Undo" | "Annuler";
    REDO = "Redo" | "Rétablir";
    RESTART = "Restart" | "Recommencer";
    MORE = "More" | "Plus";
    CONTROLS = "Game controls" | "Commandes du jeu";
}

/// What the controls ask of a game's screen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Travel(Travel),
}

type Commands = Rc<dyn Fn(Command)>;

pub struct Frame {
    pub root: El,
    pub coach: Coach,
    caption: String,
    subtitle: El,
    history_buttons: [El; 3],
    ending: El,
}

impl Frame {
    /// `status` goes top right.
    pub fn new(stage: &Stage, board: &El, status: &El, commands: Commands) -> Self {
        let control = |icon: Icon, text: &Text, name: &str, command: Command| {
            let commands = Rc::clone(&commands);
            button(icon, text, action(move || commands(command))).class(name)
        };
        let history_buttons = [
            control(icons::UNDO, UNDO, "undo", Command::Travel(Travel::Undo)),
            control(icons::REDO, REDO, "redo", Command::Travel(Travel::Redo)),
            control(icons::RESTART, RESTART, "restart", Command::Travel(Travel::Restart)),
        ];
        let dock = history_buttons.iter().fold(el("nav dock").label(CONTROLS.say()), El::holding);
        dock.append(&button(icons::MORE, MORE, action(open_menu)).class("more"));

        let (coach, subtitle, ending) = (Coach::new(), el("p subtitle"), el("div ending"));
        let titles = el("div titles").child(el("h1").text(stage.title())).holding(&subtitle);
        let root = el("main play")
            .attr("data-game", stage.entry.challenge.game().letter())
            .child(
                el("header bar")
                    .child(back_button(stage.back.as_ref()))
                    .child(titles)
                    .holding(status),
            )
            .holding(board)
            .child(el("div controls").holding(&coach.root).child(dock).holding(&ending));
        listen(
            &document(),
            "keydown",
            Box::new(move |event| shortcut(event.unchecked_ref(), &commands)),
        );
        Self { root, coach, caption: stage.caption.clone(), subtitle, history_buttons, ending }
    }

    /// Shows the move count, and which ways through the history are open.
    pub fn show_history<R: Rules>(&self, game: &Game<R>) {
        self.show_moves(
            game.move_count(),
            [game.can_undo(), game.can_redo(), game.move_count() > 0],
        );
    }

    fn show_moves(&self, count: usize, enabled: [bool; 3]) {
        self.subtitle.set_text(&format!("{} · {}", self.caption, moves(count)));
        for (button, enabled) in self.history_buttons.iter().zip(enabled) {
            // A truly disabled button would drop the keyboard's focus.
            button.set_bool("aria-disabled", !enabled);
        }
    }

    /// Puts the card of a finished game in place of the controls, or brings them back.
    pub fn show_ending(&self, card: Option<El>) {
        self.root.toggle("finished", card.is_some());
        self.ending.clear();
        if let Some(card) = card {
            self.ending.append(&card);
            card.find(".primary").inspect(|onward| onward.focus());
        }
    }
}

fn open_menu() {
    let sheet = Sheet::new(MORE);
    let menu = el("div menu")
        .child(link_button(icons::HELP, help::TITLE, &Route::Help))
        .child(link_button(icons::SETTINGS, settings::TITLE, &Route::Settings));
    sheet.body.append(&menu);
    sheet.open();
}

fn shortcut(event: &KeyboardEvent, commands: &Commands) {
    if event.alt_key() || matches!(document().query_selector("dialog[open]"), Ok(Some(_))) {
        return;
    }
    let travel =
        match (event.key().to_ascii_lowercase().as_str(), event.ctrl_key() || event.meta_key()) {
            ("z", _) if event.shift_key() => Travel::Redo,
            ("z", _) => Travel::Undo,
            ("y", _) => Travel::Redo,
            ("r", false) => Travel::Restart,
            _ => return,
        };
    event.prevent_default();
    commands(Command::Travel(travel));
}
