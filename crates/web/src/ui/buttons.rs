//! Buttons act; links lead somewhere. They look alike.

use graphe_play::Route;

use super::icons::Icon;
use crate::platform::dom::{Action, El, el};

pub fn button(icon: Icon, text: &str, action: Action) -> El {
    worded(acting(action), icon, text)
}

pub fn link_button(icon: Icon, text: &str, route: &Route) -> El {
    worded(leading(route), icon, text)
}

/// A button whose words show only as a tooltip.
pub fn icon_button(icon: Icon, text: &str, action: Action) -> El {
    wordless(acting(action), icon, text)
}

/// A link whose words show only as a tooltip.
pub fn icon_link(icon: Icon, text: &str, route: &Route) -> El {
    wordless(leading(route), icon, text)
}

fn acting(action: Action) -> El {
    el("button button").attr("type", "button").on_click(action)
}

fn leading(route: &Route) -> El {
    el("a button").attr("href", &route.href())
}

fn worded(button: El, icon: Icon, text: &str) -> El {
    button.child(icon.draw()).child(el("span").text(text))
}

fn wordless(button: El, icon: Icon, text: &str) -> El {
    button.class("round").label(text).attr("title", text).child(icon.draw())
}
