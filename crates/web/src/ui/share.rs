//! Handing out a link, or any text.

use std::rc::Rc;

use graphe_live::Code;
use graphe_play::{RoomRoute, Route, Shareable};
use wasm_bindgen::JsCast;
use web_sys::{HtmlDocument, HtmlInputElement};

use super::buttons::button;
use super::fields::{choice, code_area, field};
use super::qr::qr_code;
use super::sheet::Sheet;
use super::{files, icons};
use crate::platform::address;
use crate::platform::dom::{El, action, document, el};
use crate::platform::preferences::words;

/// Opens a sheet from which one of `offers`, each with its name, can be copied or scanned.
pub fn share(offers: Vec<(&'static str, Shareable)>) {
    let (words, sheet) = (words(), Sheet::new(words().share()));
    let text = code_area().attr("name", "shared").attr("readonly", "").attr("rows", "3");
    let (extras, result) = (el("div stack"), el("p").attr("role", "status"));
    let (names, file): (Vec<_>, _) =
        (offers.iter().map(|(name, _)| *name).collect(), offers[0].1.file.clone());
    let show = Rc::new({
        let (text, extras, result) = (text.clone(), extras.clone(), result.clone());
        move |index: usize| {
            let offer = &offers[index].1;
            let link = link_of(offer);
            text.set_value(&[&offer.text, link.as_deref().unwrap_or_default()].concat());
            result.clear();
            extras.clear();
            extras.clone().children(link.map(|link| beside(offer, &link)).unwrap_or_default());
        }
    });
    show(0);
    if names.len() > 1 {
        let options = names.iter().copied().enumerate();
        sheet
            .body
            .append(&choice("offer", words.share_what(), options, 0, move |index| show(index)));
    }
    let label = if names.len() > 1 { words.share_to_send() } else { names[0] };
    let save = file.map(|name| {
        let text = text.clone();
        let save = action(move || files::download(&name, &(text.value() + "\n")));
        button(icons::SAVE, words.share_save(), save).class("save")
    });
    let (area, said) = (text.clone(), result.clone());
    let copy = action(move || {
        // Unlike the clipboard API, this also works over plain HTTP, as in a classroom.
        area.cast::<HtmlInputElement>().select();
        let copied = document().unchecked_into::<HtmlDocument>().exec_command("copy") == Ok(true);
        said.set_text(if copied { words.share_copied() } else { words.share_not_copied() });
    });
    let copy = button(icons::COPY, words.share_copy(), copy).class("primary").attr("autofocus", "");
    sheet.body.clone().children([
        extras,
        field(label, &text),
        result,
        el("div row").children(save).child(copy),
    ]);
    sheet.open();
}

fn link_of(offer: &Shareable) -> Option<String> {
    Some(offer.base.clone().unwrap_or_else(address::base) + &offer.route.as_ref()?.href())
}

/// Why others could not open the link of `offer`, or nothing.
pub fn reach(offer: &Shareable) -> &'static str {
    match offer.route {
        _ if offer.base.is_some() || !address::is_loopback() => "",
        Some(Route::Live(_)) => words().room_loopback(),
        _ => words().share_loopback(),
    }
}

/// The warnings about `link`, and its QR code. A hand-in is read from its text, wherever it leads.
fn beside(offer: &Shareable, link: &str) -> Vec<El> {
    if matches!(offer.route, Some(Route::HandIn(_))) {
        return Vec::new();
    }
    let warnings = [&*offer.warning, reach(offer)].into_iter().filter(|it| !it.is_empty());
    let mut parts: Vec<El> =
        warnings.map(|warning| el("p problem caution").text(warning)).collect();
    parts.extend(offer.code.map(room_code));
    parts.push(match qr_code(link, words().share_qr()) {
        None => el("p figure").text(words().share_no_qr()),
        // A key is not for a projector.
        Some(code) if matches!(offer.route, Some(Route::Live(RoomRoute::Private(..)))) => {
            el("div scan private").child(code)
        }
        Some(code) => {
            let offer = offer.clone();
            let enlarge =
                el("button scan").attr("type", "button").on_click(action(move || project(&offer)));
            enlarge.child(code).child(el("span figure").text(words().share_project()))
        }
    });
    parts
}

pub fn room_code(code: Code) -> El {
    el("p room-code").attr("translate", "no").text(&code.spaced())
}

/// Fills the screen with the QR code of `offer`, and its room's code if it has one.
pub fn project(offer: &Shareable) {
    let title = if offer.code.is_some() { words().live_invitation() } else { words().share_qr() };
    let by_hand = offer.code.map(|code| {
        let base = offer.base.clone().unwrap_or_else(address::base);
        let warning = Some(reach(offer)).filter(|warning| !warning.is_empty());
        el("div by-hand")
            .child(el("p").text(&words().room_address(&base)))
            .child(room_code(code))
            .children(warning.map(|warning| el("p problem caution").text(warning)))
    });
    let scanned = link_of(offer).and_then(|link| qr_code(&link, words().share_qr()));
    let sheet = Sheet::new(title);
    sheet.body.clone().class("projected").children(scanned).children(by_hand);
    sheet.open();
}
