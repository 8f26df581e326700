//! The frame of every screen that scrolls.

use graphe_play::Route;

use super::buttons::{icon_button, icon_link};
use super::icons;
use crate::platform::address;
use crate::platform::dom::{El, action, el};
use crate::platform::preferences::words;

/// A screen with a title and a way back.
pub fn page(name: &str, title: &str, back: Option<&Route>) -> El {
    let bar = el("header bar").child(back_button(back)).child(el("h1").text(title));
    el("main page").class(name).child(bar)
}

/// Leads to `route`, or else to wherever the player came from.
pub fn back_button(route: Option<&Route>) -> El {
    match route {
        Some(route) => icon_link(icons::BACK, words().back(), route),
        None => icon_button(icons::BACK, words().back(), action(address::go_back)),
    }
    .class("back")
}
