//! The frame of every screen that scrolls.

use super::{icon_button, icon_link, icons};
use crate::app;
use crate::dom::{El, action, el};
use crate::route::Route;

texts! {
    BACK = "Back" | "Retour";
}

/// A screen with a title and a way back.
pub fn page(name: &str, title: &str, back: Option<&Route>) -> El {
    let bar = el("header bar").child(back_button(back)).child(el("h1").text(title));
    el("main page").class(name).child(bar)
}

/// Leads to `route`, or else to wherever the player came from.
pub fn back_button(route: Option<&Route>) -> El {
    match route {
        Some(route) => icon_link(icons::BACK, BACK, route),
        None => icon_button(icons::BACK, BACK, action(app::go_back)),
    }
    .class("back")
}
