//! Screens with nothing to play yet, or nothing at all.

use std::cell::RefCell;
use std::rc::Rc;

use graphe_play::{NoticePage, View, Waiting};

use crate::platform::dom::{El, el};
use crate::platform::preferences::words;
use crate::ui::{Build, Draw, Screen, SharedScreen, icons, link_button, page};

impl Draw for NoticePage {
    fn draw(&self) -> El {
        let Self { title, why, way_out, route } = self;
        let card = el("section card stack")
            .child(el("p").text(why))
            .child(link_button(icons::NEXT, way_out, route).class("primary"));
        page("notice", title, Some(route)).class("narrow").child(card)
    }
}

struct Wait {
    root: El,
    has_failed: bool,
}

impl Build for Waiting {
    fn build(&self) -> SharedScreen {
        let root = self.failure.as_ref().map(NoticePage::draw).unwrap_or_else(|| {
            page("waiting", self.title, Some(&self.back))
                .child(el("p lead").text(words().thinking()))
        });
        Rc::new(RefCell::new(Wait { root, has_failed: self.failure.is_some() }))
    }
}

impl Screen for Wait {
    fn root(&self) -> &El {
        &self.root
    }

    fn is_stale(&self, view: &View<'_>, _: bool) -> bool {
        matches!(view, View::Waiting(wait) if wait.failure.is_some() != self.has_failed)
    }
}
