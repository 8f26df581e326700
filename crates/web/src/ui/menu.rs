//! Menus of things to do.

use graphe_play::{Event, Route};

use super::buttons::button;
use super::icons::Icon;
use super::sheet::Sheet;
use crate::platform::dom::{Action, el};
use crate::platform::events::sending;

#[derive(Clone)]
pub struct Item {
    pub icon: Icon,
    pub text: &'static str,
    /// Its class, by which tests find it in any language.
    pub name: &'static str,
    pub action: Action,
}

impl Item {
    pub fn new(icon: Icon, text: &'static str, name: &'static str, action: Action) -> Self {
        Self { icon, text, name, action }
    }

    pub fn leading(icon: Icon, text: &'static str, name: &'static str, route: Route) -> Self {
        Self::new(icon, text, name, sending(Event::Go(route)))
    }
}

pub fn open_menu(title: &str, items: &[Item]) {
    let (sheet, menu) = (Sheet::new(title), el("div menu"));
    for item in items {
        menu.append(
            &button(item.icon, item.text, sheet.then(item.action.clone())).class(item.name),
        );
    }
    sheet.body.append(&menu);
    sheet.open();
}
