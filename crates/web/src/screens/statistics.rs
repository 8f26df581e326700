//! What the player has done so far.

use graphe_play::wording::duration;
use graphe_play::{GameStatistics, MatchStatistics, Route, Statistics};

use crate::platform::dom::{El, el};
use crate::platform::preferences::words;
use crate::ui::{Draw, page, stars};

/// Stands where there is no figure.
const NONE: &str = "–";

impl Draw for Statistics {
    fn draw(&self) -> El {
        page("statistics", words().statistics_title(), Some(&Route::Home))
            .class("narrow")
            .children(self.games.iter().map(game_card))
            .child(matches_card(&self.matches))
    }
}

fn game_card(GameStatistics { game, figures, records }: &GameStatistics) -> El {
    let words = words();
    let figures = figures
        .iter()
        .map(|(name, value)| el("div").child(el("dt").text(name)).child(el("dd").text(value)));
    let rows = records.iter().map(|(title, best)| {
        let unaided = best.unaided.map(|[moves, seconds]| [moves.to_string(), duration(seconds)]);
        let figures = unaided.unwrap_or([NONE; 2].map(str::to_owned)).map(|figure| cell(&figure));
        el("tr").child(cell(title)).child(el("td").child(stars(best.stars))).children(figures)
    });
    let headings = [
        words.statistics_level(),
        words.statistics_stars(),
        words.statistics_moves(),
        words.statistics_time(),
    ];
    let records = (!records.is_empty()).then(|| {
        el("details note")
            .child(el("summary").text(words.statistics_records()))
            .child(table(&headings).children(rows))
    });
    el("section card prose")
        .attr("data-game", game.letter())
        .child(el("h2").text(game.name()))
        .child(el("dl figures").children(figures))
        .children(records)
}

fn matches_card(matches: &[MatchStatistics]) -> El {
    let words = words();
    let rows = matches.iter().map(|MatchStatistics { opponent, played, won }| {
        let won = won.map_or(NONE.to_owned(), |won| won.to_string());
        el("tr").children([opponent, &played.to_string(), &won].map(|text| cell(text)))
    });
    let results =
        table(&[words.match_opponent(), words.statistics_played(), words.statistics_won()]);
    el("section card prose").child(el("h2").text(words.match_title())).child(results.children(rows))
}

fn table(headings: &[&str]) -> El {
    el("table").child(
        el("tr")
            .children(headings.iter().map(|heading| el("th").attr("scope", "col").text(heading))),
    )
}

fn cell(text: &str) -> El {
    el("td").text(text)
}
