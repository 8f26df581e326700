//! "My levels": making, ordering and handing out one's own.

use std::cell::RefCell;
use std::rc::Rc;

use graphe_core::{Limits, Text};
use graphe_levels::{Entry, GameKind, Link, Pack};
use web_sys::Event;

use super::{code, picker};
use crate::dom::{El, action, el};
use crate::preferences::language;
use crate::route::{Route, Shelf};
use crate::text::Say;
use crate::widgets::icons::{self, Icon};
use crate::widgets::{
    SHARE, address, button, field, icon_button, icon_link, input, page, share, toast,
};
use crate::{app, editor, files, library};

texts! {
    pub TITLE = "My levels" | "Mes niveaux";
    NEW_PEBBLE = "New A-Graphe level" | "Nouvel A-Graphe";
    NEW_UNTANGLE = "New B-Graphe level" | "Nouveau B-Graphe";
    EMPTY = "Levels that you make are kept here, in this browser. Together they form a pack, which you can hand to a class as a link or a file."
        | "Les niveaux que vous créez sont gardés ici, dans ce navigateur. Ensemble ils forment un recueil, à donner à une classe en lien ou en fichier.";
    PACK_NAME = "Name of the pack" | "Nom du recueil";
    PACK_LINK = "Link to the pack" | "Lien vers le recueil";
    IMPORT = "Import" | "Importer";
    EXPORT = "Export" | "Exporter";
    pub NAME = "Name" | "Nom";
    pub UNTITLED = "Untitled" | "Sans titre";
    PLAY = "Play" | "Jouer";
    pub EDIT = "Edit" | "Modifier";
    UP = "Move up" | "Monter";
    DOWN = "Move down" | "Descendre";
    DUPLICATE = "Duplicate" | "Dupliquer";
    DELETE = "Delete" | "Supprimer";
    DELETED = "Levels deleted: {0}" | "Niveaux supprimés : {0}";
    RESTORE = "Undo" | "Annuler";
    ADDED = "Levels added: {0}. Already there: {1}." | "Niveaux ajoutés : {0}. Déjà présents : {1}.";
}

thread_local! {
    /// The levels deleted since the page opened, and where each stood.
    static BIN: RefCell<Vec<(usize, Entry)>> = const { RefCell::new(Vec::new()) };
}

/// Adds `pack` to "My levels", and goes there.
pub fn keep(pack: &Pack) {
    let added = library::merge(pack);
    toast(&ADDED.with(&[&added, &(pack.entries.len() - added)]));
    Route::Picker(Shelf::Mine).go();
}

pub fn screen() -> El {
    let pack = library::load();
    let new = |text, game: GameKind| {
        button(
            icons::ADD,
            text,
            action(move || editor::starter(game).iter().for_each(library::edit)),
        )
        .class("primary")
        .attr("data-game", game.letter())
    };
    let root = page("mine", TITLE.say(), Some(&Route::Home)).class("narrow").child(
        el("div row")
            .child(new(NEW_PEBBLE, GameKind::Pebble))
            .child(new(NEW_UNTANGLE, GameKind::Untangle)),
    );
    let deleted = BIN.with_borrow(Vec::len);
    if deleted > 0 {
        let restore = button(icons::UNDO, RESTORE, action(restore)).class("restore");
        root.append(
            &el("div speech")
                .attr("role", "status")
                .child(el("p").text(&DELETED.with(&[&deleted])))
                .child(restore),
        );
    }
    let buttons = el("div row").child(files::opener(
        IMPORT,
        Limits::BROWSER.input_bytes,
        Rc::new(code::import_to_library),
    ));
    if pack.entries.is_empty() {
        return root.child(el("section card stack").child(el("p").say(EMPTY)).child(buttons));
    }
    let named_pack = || {
        let pack = library::load();
        (pack.title.get(language()).to_owned(), pack)
    };
    let link =
        action(|| share(vec![(PACK_LINK, address(&Route::link(&Link::Pack(library::load()))))]));
    let buttons = buttons
        .child(
            button(icons::SAVE, EXPORT, files::exporter("pack", "toml", Rc::new(named_pack)))
                .class("export"),
        )
        .child(button(icons::SHARE, SHARE, link).class("share"));
    let name = name_field(
        "pack",
        pack.title.get(language()),
        Rc::new(|pack, name| library::rename(&mut pack.title, name)),
    );
    root.child(pack.entries.iter().fold(el("ol shelf"), |list, entry| list.child(row(entry))))
        .child(el("section card stack").child(field(PACK_NAME, &name)).child(buttons))
}

type Rename = Rc<dyn Fn(&mut Pack, &str)>;

fn name_field(name: &str, value: &str, rename: Rename) -> El {
    let field = input("text", name).attr("value", value).attr("placeholder", UNTITLED.say());
    let typed = field.clone();
    field.on("input", move |_: &Event| library::update(&mut |pack| rename(pack, &typed.value())))
}

fn row(entry: &Entry) -> El {
    // Another tab may have reordered the list, so a level is found by its id each time.
    let id: Rc<str> = entry.id.as_str().into();
    let tool = |icon: Icon, text: &Text, class: &'static str, change: fn(&mut Pack, usize)| {
        let id = Rc::clone(&id);
        let run = move || {
            library::update(&mut |pack| {
                index_of(pack, &id).into_iter().for_each(|index| change(pack, index));
            });
            app::redraw_focusing(&format!("[data-id='{id}'] .{class}, .restore"));
        };
        icon_button(icon, text, action(run)).class(class)
    };
    let tools = el("div level-tools")
        .child(icon_link(icons::PLAY, PLAY, &Route::Level(Shelf::Mine, entry.id.clone())))
        .child(icon_link(icons::EDIT, EDIT, &Route::Edit(entry.id.clone())).class("edit"))
        .child(tool(icons::UP, UP, "up", |pack, index| {
            pack.entries.swap(index, index.saturating_sub(1));
        }))
        .child(tool(icons::DOWN, DOWN, "down", |pack, index| {
            let below = (index + 1).min(pack.entries.len() - 1);
            pack.entries.swap(index, below);
        }))
        .child(tool(icons::COPY, DUPLICATE, "duplicate", library::duplicate))
        .child(tool(icons::DELETE, DELETE, "delete", |pack, index| {
            BIN.with_borrow_mut(|bin| bin.push((index, pack.entries.remove(index))));
        }));
    let rename = move |pack: &mut Pack, name: &str| {
        index_of(pack, &id)
            .into_iter()
            .for_each(|index| library::rename(&mut pack.entries[index].title, name));
    };
    let name = name_field("title", entry.title.get(language()), Rc::new(rename)).label(NAME.say());
    el("li card")
        .attr("data-id", &entry.id)
        .child(picker::thumbnail(entry, true))
        .child(
            el("div field").child(name).child(el("p figure").text(&picker::size(&entry.challenge))),
        )
        .child(tools)
}

fn index_of(pack: &Pack, id: &str) -> Option<usize> {
    pack.entries.iter().position(|entry| entry.id == id)
}

fn restore() {
    if let Some((index, entry)) = BIN.with_borrow_mut(Vec::pop) {
        library::update(&mut |pack| _ = library::insert(pack, index, entry.clone()));
    }
    app::redraw_focusing(".restore, h1");
}
