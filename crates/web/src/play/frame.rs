//! What surrounds a board: the bar above, the coach and the controls below.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use graphe_core::{Game, Rules, Text};
use graphe_levels::{Link, SharedGame};
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use super::{Coach, Mode, Stage, Travel};
use crate::dom::{Action, El, Timer, action, document, el, listen};
use crate::library;
use crate::route::Route;
use crate::screens::{help, settings};
use crate::text::{Say, moves};
use crate::widgets::icons::{self, Icon};
use crate::widgets::{Item, SHARE, address, back_button, button, open_menu, share};

texts! {
    pub UNDO = "Undo" | "Annuler";
    pub REDO = "Redo" | "Rétablir";
    RESTART = "Restart" | "Recommencer";
    HINT = "Hint" | "Indice";
    MORE = "More" | "Plus";
    EDIT = "Open in the editor" | "Ouvrir dans l’éditeur";
    CONTROLS = "Game controls" | "Commandes du jeu";
    LEVEL = "The level" | "Le niveau";
    POSITION = "This position" | "Cette position";
    REPLAY = "My win" | "Ma victoire";
    CODE = "Its code" | "Son code";
}

/// Milliseconds between the moves of a replay.
const REPLAY_PACE: i32 = 650;

/// What the controls ask of a game's screen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Travel(Travel),
    Hint,
    Share,
}

type Commands = Rc<dyn Fn(Command)>;

pub struct Frame {
    pub root: El,
    pub coach: Coach,
    commands: Commands,
    caption: String,
    subtitle: El,
    history_buttons: [El; 3],
    ending: El,
    /// For a replay: how many steps it has shown, and the wait for the next.
    replay: Option<(Cell<usize>, RefCell<Option<Timer>>)>,
}

impl Frame {
    /// `status` goes top right, and `menu` at the head of the "More" menu.
    pub fn new(
        stage: &Stage,
        board: &El,
        status: &El,
        commands: Commands,
        mut menu: Vec<Item>,
    ) -> Self {
        let control = |icon: Icon, text: &Text, name: &str, command| {
            button(icon, text, send(&commands, command)).class(name)
        };
        let history_buttons = [
            control(icons::UNDO, UNDO, "undo", Command::Travel(Travel::Undo)),
            control(icons::REDO, REDO, "redo", Command::Travel(Travel::Redo)),
            control(icons::RESTART, RESTART, "restart", Command::Travel(Travel::Restart)),
        ];
        let dock = history_buttons.iter().fold(el("nav dock").label(CONTROLS.say()), El::holding);
        if stage.mode == Mode::Solo {
            dock.append(&control(icons::HINT, HINT, "hint", Command::Hint));
        }
        let entry = stage.entry.clone();
        if stage.mode == Mode::Replay {
            menu.clear();
        }
        menu.extend([
            Item::new(icons::EDIT, EDIT, "edit", action(move || library::edit(&entry))),
            Item::new(icons::SHARE, SHARE, "share", send(&commands, Command::Share)),
            Item::leading(icons::HELP, help::TITLE, "help", Route::Help),
            Item::leading(icons::SETTINGS, settings::TITLE, "settings", Route::Settings),
        ]);
        dock.append(
            &button(icons::MORE, MORE, action(move || open_menu(MORE, &menu))).class("more"),
        );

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
        let keyed = Rc::clone(&commands);
        listen(
            &document(),
            "keydown",
            Box::new(move |event| shortcut(event.unchecked_ref()).into_iter().for_each(&*keyed)),
        );
        let replay = (stage.mode == Mode::Replay).then(Default::default);
        Self {
            root,
            coach,
            commands,
            caption: stage.caption.clone(),
            subtitle,
            history_buttons,
            ending,
            replay,
        }
    }

    pub fn command(&self, command: Command) -> Action {
        send(&self.commands, command)
    }

    /// Shows the move count and which ways through the history are open, and runs a replay.
    pub fn show_history<R: Rules>(&self, game: &Game<R>) {
        self.show_progress(
            &moves(game.move_count()),
            [game.can_undo(), game.can_redo(), game.move_count() > 0],
        );
        self.run_replay(game.cursor(), game.can_redo());
    }

    /// `enabled` is for undo, redo and restart.
    pub fn show_progress(&self, progress: &str, enabled: [bool; 3]) {
        self.subtitle.set_text(&format!("{} · {progress}", self.caption));
        for (button, enabled) in self.history_buttons.iter().zip(enabled) {
            // A truly disabled button would drop the keyboard's focus.
            button.set_bool("aria-disabled", !enabled);
        }
    }

    /// Stepping back pauses a replay, and stepping forward resumes it.
    fn run_replay(&self, cursor: usize, has_more: bool) {
        if let Some((shown, wait)) = &self.replay {
            let running = has_more && (shown.replace(cursor) <= cursor || cursor == 0);
            wait.replace(
                running.then(|| {
                    Timer::after(REPLAY_PACE, self.command(Command::Travel(Travel::Redo)))
                }),
            );
        }
    }

    /// Puts the card of a finished game in place of the controls, or brings them back.
    pub fn show_ending(&self, card: Option<El>) {
        let had_focus = self.ending.find(":focus").is_some();
        self.ending.toggle("updated", self.ending.find(".card").is_some());
        self.root.toggle("finished", card.is_some());
        self.ending.clear();
        match card {
            Some(card) => {
                self.ending.append(&card);
                // The computer may end a match under a finger that is about to press Enter.
                let selector = if self.root.find(".review").is_some() { "h2" } else { ".primary" };
                card.find(selector).inspect(|first| first.focus());
            }
            None if had_focus => self.history_buttons[0].focus(),
            None => {}
        }
    }

    /// Offers the level, and the game as it stands or, once `won`, its replay.
    pub fn share(stage: &Stage, mut shared: SharedGame, won: bool) {
        let mut offers = level_offers(stage);
        if won {
            shared.game.history = shared.game.history.rewound();
            offers.insert(0, (REPLAY, address(&Route::link(&Link::Replay(shared)))));
        } else if shared.game.history.cursor() > 0 {
            offers.insert(1, (POSITION, address(&Route::link(&Link::Position(shared)))));
        }
        share(offers);
    }

    pub fn share_level(stage: &Stage) {
        share(level_offers(stage));
    }
}

fn level_offers(stage: &Stage) -> Vec<(&'static Text, String)> {
    vec![(LEVEL, address(&stage.level_route())), (CODE, stage.entry.challenge.code())]
}

/// Whether keys belong to a field or a dialog.
pub fn is_typing() -> bool {
    matches!(document().query_selector("dialog[open], textarea:focus, input:focus"), Ok(Some(_)))
}

fn send(commands: &Commands, command: Command) -> Action {
    let commands = Rc::clone(commands);
    action(move || commands(command))
}

/// The command that a key stands for, if any.
pub fn shortcut(event: &KeyboardEvent) -> Option<Command> {
    if event.alt_key() || is_typing() {
        return None;
    }
    let command =
        match (event.key().to_ascii_lowercase().as_str(), event.ctrl_key() || event.meta_key()) {
            ("z", _) if event.shift_key() => Command::Travel(Travel::Redo),
            ("z", _) => Command::Travel(Travel::Undo),
            ("y", _) => Command::Travel(Travel::Redo),
            ("r", false) => Command::Travel(Travel::Restart),
            ("h", false) => Command::Hint,
            _ => return None,
        };
    event.prevent_default();
    Some(command)
}
