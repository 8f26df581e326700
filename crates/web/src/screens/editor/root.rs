//! The editor's screen: its drawing, and the panel around it.

use graphe_play::{BoardCue, Command, EditorCommand, EditorView, Travel, View};
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use super::canvas::Canvas;
use super::panel::Panel;
use crate::boards::Input;
use crate::platform::dom::{Action, El, Handle, document, is_typing, listen};
use crate::platform::events::send;
use crate::ui::{Build, Screen, SharedScreen, shortcut};

struct Editor {
    panel: Panel,
    canvas: Canvas,
}

impl Build for EditorView<'_> {
    fn build(&self) -> SharedScreen {
        Handle::create(|handle| {
            let canvas = Canvas::new(
                self,
                handle.callback(Editor::input),
                handle.action(|editor| editor.canvas.draw()),
            );
            let add = handle.action(|editor| send(EditorCommand::Add(editor.canvas.free_spot())));
            let panel = Panel::new(self, canvas.element(), add.clone());
            listen(
                &document(),
                "keydown",
                Box::new(move |event| press(event.unchecked_ref(), &add)),
            );
            Editor { panel, canvas }
        })
    }
}

fn press(event: &KeyboardEvent, add: &Action) {
    let command = match (shortcut(event), event.key().as_str()) {
        (Some(Command::Travel(Travel::Undo)), _) => EditorCommand::Undo,
        (Some(Command::Travel(Travel::Redo)), _) => EditorCommand::Redo,
        _ if is_typing() || event.ctrl_key() || event.meta_key() => return,
        (_, "Delete" | "Backspace") => EditorCommand::Delete,
        (_, "a" | "A") => return add(),
        _ => return,
    };
    send(command);
}

impl Editor {
    fn input(&mut self, input: Input) {
        if let Some(command) = self.canvas.input(input) {
            send(command);
        }
    }
}

impl Screen for Editor {
    fn root(&self) -> &El {
        &self.panel.root
    }

    fn show(&mut self, view: &View<'_>) {
        let View::Editor(view) = view else { return };
        self.canvas.show(view);
        self.panel.show(view);
    }

    fn cue(&mut self, cue: BoardCue) {
        if cue == BoardCue::Fit {
            self.canvas.input(Input::Fit);
        }
    }
}
