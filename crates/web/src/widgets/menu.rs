//! Menus of things to do.

use graphe_core::Text;

use super::icons::Icon;
use super::{Sheet, button};
use crate::dom::{Action, action, el};
use crate::route::Route;

#[derive(Clone)]
pub struct Item {
    pub icon: Icon,
    pub text: &'static Text,
    /// Its class, by which tests find it in any language.
    pub name: &'static str,
    pub action: Action,
}

impl Item {
    pub fn new(icon: Icon, text: &'static Text, name: &'static str, action: Action) -> Self {
        Self { icon, text, name, action }
    }

    pub fn leading(icon: Icon, text: &'static Text, name: &'static str, route: Route) -> Self {
        Self::new(icon, text, name, action(move || route.go()))
    }
}

pub fn open_menu(title: &Text, items: &[Item]) {
    let (sheet, menu) = (Sheet::new(title), el("div menu"));
    for item in items {
        menu.append(
            &button(item.icon, item.text, sheet.then(item.action.clone())).class(item.name),
        );
    }
    sheet.body.append(&menu);
    sheet.open();
}
