//! Screens for an address that leads nowhere.

use graphe_core::Text;

use crate::dom::{El, el};
use crate::route::{Route, Shelf};
use crate::text::Say;
use crate::widgets::{icons, link_button, page};

texts! {
    LOCKED = "Level locked" | "Niveau verrouillé";
    LOCKED_WHY = "Win the levels before this one, or open them all in the settings."
        | "Gagnez les niveaux qui précèdent, ou ouvrez-les tous dans les réglages.";
    NOT_FOUND = "Nothing here" | "Rien ici";
    NOT_FOUND_WHY = "This address leads to no screen. If it is a link, it may have been cut short or altered."
        | "Cette adresse ne mène à aucun écran. Si c’est un lien, il a pu être tronqué ou modifié.";
    BAD_LINK = "Unreadable link" | "Lien illisible";
    NO_LEVEL = "No such level" | "Niveau introuvable";
    CHOOSE = "Choose another" | "En choisir un autre";
    HOME = "Home" | "Accueil";
    LEVELS = "All levels" | "Tous les niveaux";
}

pub fn locked(shelf: Shelf) -> El {
    notice(LOCKED, LOCKED_WHY.say(), LEVELS, &Route::Picker(shelf))
}

pub fn not_found() -> El {
    notice(NOT_FOUND, NOT_FOUND_WHY.say(), HOME, &Route::Home)
}

pub fn no_level(why: &str, back: &Route) -> El {
    notice(NO_LEVEL, why, CHOOSE, back)
}

pub fn bad_link(why: &str) -> El {
    notice(BAD_LINK, why, HOME, &Route::Home)
}

fn notice(title: &Text, why: &str, way_out: &Text, route: &Route) -> El {
    let card = el("section card stack")
        .child(el("p").text(why))
        .child(link_button(icons::NEXT, way_out, route).class("primary"));
    page("notice", title.say(), Some(route)).class("narrow").child(card)
}
