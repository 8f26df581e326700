//! Endless play. A puzzle's address is `1/GAME/FAMILY/MEASURE/SEED`, and gives the same level for
//! ever. The measure is a number of nodes, or `d1` to `d7` for a difficulty.

use std::cell::Cell;
use std::rc::Rc;

use graphe_core::{Limits, Localize};
use graphe_jobs::{Generate, Measure};
use graphe_levels::GameKind;
use web_sys::Event;

use super::play_generated;
use crate::app;
use crate::dom::{El, action, el, random_seed};
use crate::play::Stage;
use crate::preferences::language;
use crate::route::Route;
use crate::text::Say;
use crate::widgets::{button, choice, field, icons, input, page};

texts! {
    pub TITLE = "Endless" | "Sans fin";
    GAME = "Game" | "Jeu";
    FAMILY = "Family" | "Famille";
    MEASURE = "Choose by" | "Choisir par";
    DIFFICULTY = "Difficulty" | "Difficulté";
    SIZE = "Size" | "Taille";
    NODES = "Lamps or pins, as near as the family allows" | "Lampes ou épingles, au plus près pour cette famille";
    PLAY = "Play" | "Jouer";
}

/// A family of levels, of either game.
pub struct Family {
    pub name: &'static str,
    title: String,
    nearest_size: Box<dyn Fn(usize) -> usize>,
}

pub fn families(game: GameKind) -> Vec<Family> {
    macro_rules! of {
        ($engine:ident) => {
            $engine::Family::ALL
                .iter()
                .map(|&family| Family {
                    name: family.name(),
                    title: family.localize(language()),
                    nearest_size: Box::new(move |nodes| family.nearest_size(nodes)),
                })
                .collect()
        };
    }
    match game {
        GameKind::Pebble => of!(graphe_pebble),
        GameKind::Untangle => of!(graphe_untangle),
    }
}

#[derive(Clone, Copy)]
struct Choices {
    game: usize,
    family: usize,
    by_size: bool,
    grade: usize,
    nodes: usize,
}

thread_local! {
    static CHOSEN: Cell<Choices> = const { Cell::new(Choices { game: 0, family: 0, by_size: false, grade: 2, nodes: 20 }) };
}

pub fn screen(address: &str) -> Option<El> {
    if address.is_empty() {
        return Some(form());
    }
    let ["1", letter, family, measure, seed] = address.split('/').collect::<Vec<_>>()[..] else {
        return None;
    };
    let (game, seed) = (GameKind::from_letter(letter)?, seed.parse::<u64>().ok()?);
    let title = families(game).into_iter().find(|known| known.name == family)?.title;
    let job = Generate {
        game: letter.to_owned(),
        family: family.to_owned(),
        measure: match measure.strip_prefix('d') {
            Some(grade) => Measure::Grade(
                grade.parse::<u32>().ok().filter(|grade| (1..=7).contains(grade))? as u8,
            ),
            None => Measure::Nodes(measure.parse::<u32>().ok()? as usize),
        },
        seed,
    };
    let (key, next) =
        (format!("endless/{address}"), route(game, family, measure, seed.wrapping_add(1)));
    let stage = move |entry| Stage {
        key: key.clone(),
        caption: title.clone(),
        next: Some(next.clone()),
        ..Stage::custom(entry)
    };
    Some(play_generated(&job, TITLE.say(), Route::Endless(String::new()), Rc::new(stage)))
}

fn route(game: GameKind, family: &str, measure: &str, seed: u64) -> Route {
    Route::Endless(format!("1/{}/{family}/{measure}/{seed}", game.letter()))
}

fn form() -> El {
    let chosen = CHOSEN.get();
    let game = GameKind::ALL[chosen.game];
    let pick =
        |name: &'static str, legend, options: &[&str], index, set: fn(&mut Choices, usize)| {
            choice(name, legend, options, index, move |index| {
                remember(&|chosen| set(chosen, index));
                app::redraw_focusing(&format!("[name={name}]:checked"));
            })
        };
    let families = families(game);
    let titles: Vec<&str> = families.iter().map(|family| family.title.as_str()).collect();
    let measure = if chosen.by_size {
        let nodes =
            input("number", "nodes").attr("min", "2").attr("value", &chosen.nodes.to_string());
        let typed = nodes.clone();
        field(
            NODES,
            &nodes.on("input", move |_: &Event| {
                remember(&|chosen| {
                    chosen.nodes = typed.value().parse::<u32>().unwrap_or(2) as usize;
                });
            }),
        )
    } else {
        pick(
            "grade",
            DIFFICULTY,
            &["1", "2", "3", "4", "5", "6", "7"],
            chosen.grade,
            |chosen, grade| chosen.grade = grade,
        )
    };
    let card = el("section card stack")
        .child(pick(
            "game",
            GAME,
            &GameKind::ALL.map(GameKind::name),
            chosen.game,
            |chosen, game| (chosen.game, chosen.family) = (game, 0),
        ))
        .child(pick("family", FAMILY, &titles, chosen.family, |chosen, family| {
            chosen.family = family;
        }))
        .child(pick(
            "measure",
            MEASURE,
            &[DIFFICULTY.say(), SIZE.say()],
            chosen.by_size.into(),
            |chosen, index| chosen.by_size = index == 1,
        ))
        .child(measure)
        .child(button(icons::PLAY, PLAY, action(play)).class("primary"));
    page("endless", TITLE.say(), Some(&Route::Home))
        .class("narrow")
        .attr("data-game", game.letter())
        .child(card)
}

fn remember(change: &dyn Fn(&mut Choices)) {
    let mut chosen = CHOSEN.get();
    change(&mut chosen);
    CHOSEN.set(chosen);
}

fn play() {
    let chosen = CHOSEN.get();
    let game = GameKind::ALL[chosen.game];
    let family = &families(game)[chosen.family];
    let limit = if game == GameKind::Pebble {
        Limits::BROWSER.pebble_nodes
    } else {
        Limits::BROWSER.untangle_nodes
    };
    // The size nearest to the limit may lie past it.
    let nodes = (2..=chosen.nodes.clamp(2, limit))
        .rev()
        .map(&family.nearest_size)
        .find(|&nodes| nodes <= limit)
        .unwrap_or(limit);
    let measure = if chosen.by_size { nodes.to_string() } else { format!("d{}", chosen.grade + 1) };
    route(game, family.name, &measure, random_seed() % 1_000_000_000).go();
}
