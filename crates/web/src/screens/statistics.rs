//! What the player has done so far.

use graphe_core::Text;
use graphe_levels::GameKind;
use graphe_levels::save::{Opponent, Progress};

use crate::collection::Collection;
use crate::dom::{El, el};
use crate::duel::{self, BY_LINK, EASY, HERE, MEDIUM, STRONGEST};
use crate::generated::daily;
use crate::play::stars;
use crate::preferences::language;
use crate::progress;
use crate::route::{Route, Shelf};
use crate::text::{Say, duration};
use crate::widgets::page;

texts! {
    pub TITLE = "Statistics" | "Statistiques";
    LEVELS = "Levels won" | "Niveaux gagnés";
    STARS = "Stars" | "Étoiles";
    ENDLESS = "Endless wins" | "Victoires sans fin";
    DAILIES = "Dailies won" | "Défis gagnés";
    STREAK = "Streak" | "Série en cours";
    BEST_STREAK = "Best streak" | "Meilleure série";
    RECORDS = "Best moves and times, without hints" | "Meilleurs coups et temps, sans indice";
    LEVEL = "Level" | "Niveau";
    MOVES = "Moves" | "Coups";
    TIME = "Time" | "Temps";
    OPPONENT = "Opponent" | "Adversaire";
    COMPUTER = "Computer: {0}" | "Ordinateur : {0}";
    PLAYED = "Played" | "Jouées";
    WON = "Won" | "Gagnées";
}

const OPPONENTS: [(Opponent, &Text); 5] = [
    (Opponent::Easy, EASY),
    (Opponent::Medium, MEDIUM),
    (Opponent::Strongest, STRONGEST),
    (Opponent::ByLink, BY_LINK),
    (Opponent::Here, HERE),
];

pub fn screen() -> El {
    let progress = progress::load();
    let root = page("statistics", TITLE.say(), Some(&Route::Home)).class("narrow");
    GameKind::ALL
        .into_iter()
        .fold(root, |root, game| root.child(game_card(game, &progress)))
        .child(matches_card(&progress))
}

fn game_card(game: GameKind, progress: &Progress) -> El {
    let campaign = Collection::on(Shelf::Campaign(game));
    let count = campaign.entries().len();
    let (records, mut star_count) = (table(&[LEVEL, STARS, MOVES, TIME]), 0);
    for (index, best) in (0..count).filter_map(|index| Some((index, campaign.best(index)?))) {
        star_count += best.stars;
        let [moves, time] =
            best.unaided.map_or(["–".to_owned(), "–".to_owned()], |[moves, seconds]| {
                [moves.to_string(), duration(seconds)]
            });
        let title = campaign.entries()[index].title.get(language());
        records.append(
            &el("tr")
                .child(cell(title))
                .child(el("td").child(stars(best.stars)))
                .child(cell(&moves))
                .child(cell(&time)),
        );
    }
    let won_under = |source: &str| {
        let prefix = format!("{source}/{}/", game.letter());
        progress.wins().iter().filter(|(key, _)| key.starts_with(&prefix)).count().to_string()
    };
    let [streak, best_streak] = daily::streaks(progress, game, daily::today());
    let figures = [
        (LEVELS, format!("{} / {count}", campaign.won_count())),
        (STARS, format!("{star_count} / {}", 3 * count)),
        (ENDLESS, won_under("endless/1")),
        (DAILIES, won_under("daily")),
        (STREAK, streak.to_string()),
        (BEST_STREAK, best_streak.to_string()),
    ];
    let figures = figures.iter().fold(el("dl figures"), |list, (name, value)| {
        list.child(el("div").child(el("dt").say(name)).child(el("dd").text(value)))
    });
    let card = el("section card prose")
        .attr("data-game", game.letter())
        .child(el("h2").text(game.name()))
        .child(figures);
    if star_count > 0 {
        card.append(&el("details note").child(el("summary").say(RECORDS)).child(records));
    }
    card
}

fn matches_card(progress: &Progress) -> El {
    let results = table(&[OPPONENT, PLAYED, WON]);
    for (opponent, name) in OPPONENTS {
        let against = || progress.matches().iter().filter(|result| result.opponent == opponent);
        let is_person = matches!(opponent, Opponent::Here | Opponent::ByLink);
        let name = if is_person { name.with(&[]) } else { COMPUTER.with(&[&name.say()]) };
        // At one screen, somebody always wins.
        let won = if opponent == Opponent::Here {
            "–".to_owned()
        } else {
            against().filter(|result| result.won).count().to_string()
        };
        results.append(
            &el("tr")
                .child(cell(&name))
                .child(cell(&against().count().to_string()))
                .child(cell(&won)),
        );
    }
    el("section card prose").child(el("h2").say(duel::TITLE)).child(results)
}

fn table(headings: &[&Text]) -> El {
    el("table").child(
        headings
            .iter()
            .fold(el("tr"), |row, heading| row.child(el("th").attr("scope", "col").say(heading))),
    )
}

fn cell(text: &str) -> El {
    el("td").text(text)
}
