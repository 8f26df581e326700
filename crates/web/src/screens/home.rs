//! The first screen: one tap from a board.

use graphe_core::{Language, Text};
use graphe_levels::GameKind;
use graphe_untangle::Point;

use super::{code, help, mine, settings, statistics};
use crate::collection::Collection;
use crate::dom::{El, action, el};
use crate::generated::{daily, endless};
use crate::pebble::Look;
use crate::preferences::{self, language};
use crate::route::{Route, Shelf};
use crate::text::Say;
use crate::widgets::{button, icon_link, icons, link_button, progress_bar};
use crate::{app, duel, pebble, players, untangle};

texts! {
    TAGLINE = "Two puzzles of dots and lines." | "Deux casse-tête de points et de traits.";
    OTHER_LANGUAGE = "Français" | "English";
    PEBBLE_PITCH = "Light the star, with few lamps lit at once." | "Allumez l’étoile, avec peu de lampes à la fois.";
    UNTANGLE_PITCH = "Move the pins until no threads cross." | "Déplacez les épingles pour démêler les fils.";
    PLAY = "Play" | "Jouer";
    CONTINUE = "Continue" | "Continuer";
    LEVELS = "Levels" | "Niveaux";
    MORE = "More ways to play" | "Autres façons de jouer";
    CREDIT = "Both games were designed by Neamar in 2008." | "Les deux jeux ont été conçus par Neamar en 2008.";
}

pub fn screen() -> El {
    let other_language = if language() == Language::French { "en" } else { "fr" };
    let tools = el("header bar")
        .child(
            button(icons::GLOBE, OTHER_LANGUAGE, action(switch_language))
                .class("language")
                .attr("lang", other_language),
        )
        .child(icon_link(icons::HELP, help::TITLE, &Route::Help))
        .child(icon_link(icons::SETTINGS, settings::TITLE, &Route::Settings));
    let modes = [
        (icons::CALENDAR, daily::TITLE, Route::Daily(String::new())),
        (icons::ENDLESS, endless::TITLE, Route::Endless(String::new())),
        (icons::PEOPLE, duel::TITLE, Route::Picker(Shelf::Duels)),
        (icons::EDIT, mine::TITLE, Route::Picker(Shelf::Mine)),
        (icons::CODE, code::TITLE, Route::Code),
        (icons::CHART, statistics::TITLE, Route::Statistics),
    ];
    let modes = modes.iter().fold(el("nav modes").label(MORE.say()), |nav, (icon, text, route)| {
        nav.child(link_button(*icon, text, route))
    });
    let counts = [el("small players"), el("small players")];
    players::show(counts.clone());
    el("main page home")
        .child(tools)
        .child(el("div masthead").child(el("h1").text("Graphe")).child(el("p").say(TAGLINE)))
        .child(
            el("div games")
                .child(game_card(GameKind::Pebble, PEBBLE_PITCH, lamps_poster(), &counts[0]))
                .child(game_card(GameKind::Untangle, UNTANGLE_PITCH, threads_poster(), &counts[1])),
        )
        .child(modes)
        .child(el("p credit").say(CREDIT))
}

fn switch_language() {
    let other = if language() == Language::French { "en" } else { "fr" };
    preferences::change(&|settings| settings.language = Some(other.to_owned()));
    app::redraw_focusing(".language");
}

fn game_card(game: GameKind, pitch: &Text, poster: Option<El>, players: &El) -> El {
    let campaign = Collection::on(Shelf::Campaign(game));
    let won = campaign.won_count();
    let onward = campaign
        .current()
        .map_or(Route::Picker(Shelf::Campaign(game)), |index| campaign.route(index));
    let buttons = el("div row")
        .child(
            link_button(icons::PLAY, if won == 0 { PLAY } else { CONTINUE }, &onward)
                .class("primary"),
        )
        .child(
            link_button(icons::LEVELS, LEVELS, &Route::Picker(Shelf::Campaign(game)))
                .class("levels"),
        );
    let words = el("div words")
        .child(el("h2").text(game.name()))
        .child(el("p").say(pitch))
        .child(progress_bar(won, campaign.entries().len()))
        .holding(players);
    let poster = poster.into_iter().fold(el("div poster"), El::child);
    el("section card game")
        .attr("data-game", game.letter())
        .child(poster)
        .child(words)
        .child(buttons)
}

/// A small pyramid, halfway lit.
fn lamps_poster() -> Option<El> {
    use Look::{Dark, Lit, Ready, Spent};
    let level = "null,null,null,0/1/,1/2/,3/4/".parse().ok()?;
    Some(pebble::thumbnail(&level, &|node| [Spent, Lit, Lit, Lit, Ready, Dark][node]))
}

/// A pentagonal antiprism, untangled.
fn threads_poster() -> Option<El> {
    let outer = [[0, -100], [95, -31], [59, 81], [-59, 81], [-95, -31]];
    let inner = [[26, -36], [42, 14], [0, 44], [-42, 14], [-26, -36]];
    let points: Vec<Point> = outer.iter().chain(&inner).map(|&[x, y]| Point { x, y }).collect();
    let edges = (0..5).flat_map(|i| {
        let j = (i + 1) % 5;
        [[i, j], [5 + i, 5 + j], [i, 5 + i], [j, 5 + i]]
    });
    Some(untangle::thumbnail(&graphe_untangle::Level::new(points.len(), edges).ok()?, &points))
}
