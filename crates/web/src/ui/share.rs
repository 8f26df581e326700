//! Handing out a link, or any text.

use wasm_bindgen::JsCast;
use web_sys::{HtmlDocument, HtmlInputElement};

use super::buttons::button;
use super::dialog::Sheet;
use super::fields::{choice, code_area, field};
use super::icons;
use crate::platform::address;
use crate::platform::dom::{action, document, el};
use crate::platform::preferences::words;
use graphe_play::Shareable;

/// Opens a sheet from which one of `offers`, each with its name, can be copied.
pub fn share(offers: Vec<(&'static str, Shareable)>) {
    let whole =
        |Shareable { text, route }| text + &route.as_ref().map(address::whole).unwrap_or_default();
    let offers: Vec<_> = offers.into_iter().map(|(name, offer)| (name, whole(offer))).collect();
    let sheet = Sheet::new(words().share());
    let (text, result) = (
        code_area().attr("name", "shared").attr("readonly", "").attr("rows", "4"),
        el("p").attr("role", "status"),
    );
    text.set_value(&offers[0].1);
    let label = if offers.len() > 1 { words().share_to_send() } else { offers[0].0 };
    if offers.len() > 1 {
        let (names, text, result): (Vec<_>, _, _) = (
            offers.iter().map(|(name, _)| *name).enumerate().collect(),
            text.clone(),
            result.clone(),
        );
        sheet.body.append(&choice("offer", words().share_what(), names, 0, move |index| {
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
        result.set_text(if copied { words().share_copied() } else { words().share_not_copied() });
    });
    sheet.body.append(
        &button(icons::COPY, words().share_copy(), copy).class("primary").attr("autofocus", ""),
    );
    sheet.open();
}
