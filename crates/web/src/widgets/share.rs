//! Handing out a link, or any text.

use graphe_core::Text;
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{HtmlDocument, HtmlInputElement};

use super::{Sheet, button, choice, code_area, field, icons};
use crate::dom::{action, document, el, window};
use crate::route::Route;
use crate::text::Say;

texts! {
    pub SHARE = "Share" | "Partager";
    WHAT = "What to share" | "Quoi partager";
    COPY = "Copy" | "Copier";
    COPIED = "Copied." | "Copié.";
    NOT_COPIED = "It is selected: copy it from there." | "C’est sélectionné : copiez-le depuis le champ.";
    TO_SEND = "To send" | "À envoyer";
}

/// The whole address of `route`, on whatever host serves this page.
pub fn address(route: &Route) -> String {
    let here = window().location().href().unwrap_throw();
    [here.split('#').next().unwrap_or_default(), &route.href()].concat()
}

/// Opens a sheet from which one of `offers`, each a name and a text, can be copied.
pub fn share(offers: Vec<(&'static Text, String)>) {
    let sheet = Sheet::new(SHARE);
    let (text, result) = (
        code_area().attr("name", "shared").attr("readonly", "").attr("rows", "4"),
        el("p").attr("role", "status"),
    );
    text.set_value(&offers[0].1);
    let label = if offers.len() > 1 { TO_SEND } else { offers[0].0 };
    if offers.len() > 1 {
        let (names, text, result): (Vec<_>, _, _) =
            (offers.iter().map(|(name, _)| name.say()).collect(), text.clone(), result.clone());
        sheet.body.append(&choice("offer", WHAT, &names, 0, move |index| {
            text.set_value(&offers[index].1);
            result.clear();
        }));
    }
    sheet.body.append(&field(label, &text));
    sheet.body.append(&result);
    let copy = action(move || {
        // Unlike the clipboard API, this also works over plain HTTP, as in a classroom.
        text.cast::<HtmlInputElement>().select();
        let copied = document().unchecked_into::<HtmlDocument>().exec_command("copy") == Ok(true);
        result.set_text(if copied { COPIED } else { NOT_COPIED }.say());
    });
    sheet.body.append(&button(icons::COPY, COPY, copy).class("primary").attr("autofocus", ""));
    sheet.open();
}
