//! Dialogs: a sheet that rises over the screen, and a question to confirm.

use wasm_bindgen::UnwrapThrowExt;
use web_sys::{Event, HtmlDialogElement};

use super::buttons::{button, icon_button};
use super::icons;
use crate::platform::dom::{Action, El, action, by_id, el};
use crate::platform::preferences::words;

/// A modal dialog. The browser keeps the focus in it, and closes it on Escape.
#[derive(Clone)]
pub struct Sheet {
    dialog: El,
    pub body: El,
}

impl Sheet {
    pub fn new(title: &str) -> Self {
        let sheet = Self { dialog: el("dialog sheet").label(title), body: el("div sheet-body") };
        let header = el("div sheet-head").child(el("h2").text(title)).child(icon_button(
            icons::CLOSE,
            words().close(),
            sheet.closing(),
        ));
        let (clicked, closed) = (sheet.clone(), sheet.dialog.clone());
        sheet
            .dialog
            .clone()
            .child(header)
            .holding(&sheet.body)
            .on("click", move |event: &Event| {
                // The dialog has no padding: a click on it, and not on a child, is on its backdrop.
                if event.target().is_some_and(|target| target == *clicked.dialog.cast()) {
                    clicked.close();
                }
            })
            .on("close", move |_: &Event| closed.remove());
        sheet
    }

    pub fn open(&self) {
        by_id("app").append(&self.dialog);
        self.dialog.cast::<HtmlDialogElement>().show_modal().unwrap_throw();
    }

    pub fn close(&self) {
        self.dialog.cast::<HtmlDialogElement>().close();
    }

    pub fn closing(&self) -> Action {
        let sheet = self.clone();
        action(move || sheet.close())
    }

    /// An action that closes the sheet, then does `next`.
    pub fn then(&self, next: Action) -> Action {
        let sheet = self.clone();
        action(move || {
            sheet.close();
            next();
        })
    }
}

/// Asks before doing something that cannot be undone.
pub fn confirm(deed: &str, consequence: &str, proceed: Action) {
    let sheet = Sheet::new(deed);
    let answers = el("div row")
        .child(button(icons::CLOSE, words().cancel(), sheet.closing()).attr("autofocus", ""))
        .child(button(icons::CHECK, deed, sheet.then(proceed)).class("danger"));
    sheet.body.append(&el("p").text(consequence));
    sheet.body.append(&answers);
    sheet.open();
}
