//! The sheet in which a teacher removes many pupils at once.

use std::rc::Rc;

use graphe_live::Presence;
use graphe_play::{Event, RoomCommand, Row};
use web_sys::HtmlInputElement;

use crate::platform::dom::{El, action, el};
use crate::platform::events::send;
use crate::platform::preferences::words;
use crate::ui::{Sheet, button, icons, input};

/// Lets the teacher tick some of `rows`, or whole kinds of them, and remove those.
pub fn choose_pupils(rows: &[Row]) {
    let (words, sheet) = (words(), Sheet::new(words().class_remove_many()));
    let live = rows.iter().filter(|row| row.presence.is_some());
    let boxes: Rc<[(Row, El)]> =
        live.map(|row| (row.clone(), input("checkbox", "pupil"))).collect();
    let ticker = |name, class, is_chosen: fn(&Row) -> bool| {
        let boxes = Rc::clone(&boxes);
        let tick = action(move || {
            for (row, tick) in boxes.iter() {
                tick.cast::<HtmlInputElement>().set_checked(is_chosen(row));
            }
        });
        el("button button").class(class).attr("type", "button").on_click(tick).text(name)
    };
    let kinds = el("div row courses").children([
        ticker(words.class_tick_no_win(), "no-win", |row| row.won == 0),
        ticker(words.class_tick_gone(), "gone", |row| row.presence == Some(Presence::Gone)),
        ticker(words.class_tick_all(), "all", |_| true),
        ticker(words.class_tick_none(), "none", |_| false),
    ]);
    let list = el("div pupil-list").children(boxes.iter().map(|(row, tick)| {
        let wins = el("span figure").text(&format!("{} ✓", row.won));
        el("label").holding(tick).child(el("bdi").text(&row.name)).child(wins)
    }));
    let remove = sheet.then(action(move || {
        let ticked = boxes.iter().filter(|(_, tick)| tick.cast::<HtmlInputElement>().checked());
        send(Event::Room(RoomCommand::RemoveMany(ticked.map(|(row, _)| row.id).collect())));
    }));
    sheet.body.clone().children([
        el("p").text(words.class_remove_many_what()),
        kinds,
        list,
        button(icons::DELETE, words.class_remove_ticked(), remove).class("danger"),
    ]);
    sheet.open();
}
