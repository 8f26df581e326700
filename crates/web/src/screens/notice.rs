//! Screens with nothing to play yet, or nothing at all.

use graphe_play::{Notice, Route};

use crate::platform::dom::{El, el};
use crate::platform::preferences::words;
use crate::ui::{icons, link_button, page};

pub fn screen(Notice { title, why, way_out, route }: &Notice) -> El {
    let card = el("section card stack")
        .child(el("p").text(why))
        .child(link_button(icons::NEXT, way_out, route).class("primary"));
    page("notice", title, Some(route)).class("narrow").child(card)
}

pub fn waiting(title: &str, back: &Route) -> El {
    page("waiting", title, Some(back)).child(el("p lead").text(words().thinking()))
}
