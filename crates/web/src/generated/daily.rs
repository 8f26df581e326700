//! The puzzle of the day. It follows from the date alone, so everyone has the same.

use std::rc::Rc;

use graphe_jobs::{Generate, Measure};
use graphe_levels::GameKind;
use graphe_levels::save::Progress;
use js_sys::Date;

use super::play_generated;
use crate::dom::{El, el};
use crate::play::{Epilogue, Stage, stars};
use crate::progress;
use crate::route::Route;
use crate::text::Say;
use crate::widgets::{icons, link_button, page};

texts! {
    pub TITLE = "Daily puzzle" | "Défi du jour";
    LEAD = "{0}. Difficulty {1} of 7: Monday’s is the gentlest, Sunday’s the hardest." | "{0}. Difficulté {1} sur 7 : du plus doux le lundi au plus dur le dimanche.";
    pub STREAK = "Days in a row: {0}" | "Jours d’affilée : {0}";
    PLAY = "Play" | "Jouer";
    AGAIN = "Play again" | "Rejouer";
}

const DAY: f64 = 86_400_000.0;

/// The families that take turns. Changing these lists would change past puzzles.
const PEBBLE_FAMILIES: &[&str] = &["shared", "crossed", "lit"];
const UNTANGLE_FAMILIES: &[&str] = &["lines", "mesh", "maximal", "sparse", "nested"];

/// Days since 1 January 1970, by the player's own calendar.
pub fn today() -> u32 {
    ((Date::now() - Date::new_0().get_timezone_offset() * 60_000.0) / DAY) as u32
}

/// `day` as `2008-08-03`.
pub fn date(day: u32) -> String {
    String::from(Date::new(&(f64::from(day) * DAY).into()).to_iso_string())
        .chars()
        .take(10)
        .collect()
}

/// From 1 on Monday to 7 on Sunday. Day 0 was a Thursday.
fn grade(day: u32) -> u8 {
    ((day + 3) % 7 + 1) as u8
}

fn key(game: GameKind, day: u32) -> String {
    format!("daily/{}/{day}", game.letter())
}

/// The run of days won that is still alive on `today`, and the longest ever.
pub fn streaks(progress: &Progress, game: GameKind, today: u32) -> [u32; 2] {
    let won = |day: u32| progress.best(&key(game, day)).is_some();
    let run_to = |last: u32| (0..=last).rev().take_while(|&day| won(day)).count() as u32;
    let prefix = format!("daily/{}/", game.letter());
    let days = progress
        .wins()
        .iter()
        .filter_map(|(key, _)| key.strip_prefix(&prefix)?.parse::<u32>().ok());
    let longest = days.filter(|&day| !won(day.wrapping_add(1))).map(run_to).max();
    [run_to(today).max(run_to(today.saturating_sub(1))), longest.unwrap_or(0)]
}

/// `address` is nothing, or `GAME/DATE`.
pub fn screen(address: &str) -> Option<El> {
    let today = today();
    let Some((letter, day)) = address.split_once('/') else {
        return address.is_empty().then(|| overview(today));
    };
    // A friend across the date line may be a day ahead.
    let day = Some((Date::parse(day) / DAY) as u32)
        .filter(|&parsed| date(parsed.min(today + 1)) == day)?;
    let game = GameKind::from_letter(letter)?;
    let families = if game == GameKind::Pebble { PEBBLE_FAMILIES } else { UNTANGLE_FAMILIES };
    let job = Generate {
        game: letter.to_owned(),
        family: families[day as usize % families.len()].to_owned(),
        measure: Measure::Grade(grade(day)),
        seed: day.into(),
    };
    let stage = move |entry| {
        let stage =
            Stage { caption: date(day), epilogue: Some(Epilogue::Daily), ..Stage::custom(entry) };
        // Older puzzles can be played, but do not mend a streak.
        if day + 1 >= today { Stage { key: key(game, day), ..stage } } else { stage }
    };
    Some(play_generated(&job, TITLE.say(), Route::Daily(String::new()), Rc::new(stage)))
}

fn overview(today: u32) -> El {
    let progress = progress::load();
    let root = page("daily", TITLE.say(), Some(&Route::Home))
        .class("narrow")
        .child(el("p lead").text(&LEAD.with(&[&date(today), &grade(today)])));
    GameKind::ALL.into_iter().fold(root, |root, game| {
        let best = progress.best(&key(game, today));
        let play = link_button(
            icons::PLAY,
            if best.is_some() { AGAIN } else { PLAY },
            &Route::Daily(format!("{}/{}", game.letter(), date(today))),
        );
        let week = (0..7).fold(el("span week").attr("aria-hidden", "true"), |week, ago| {
            let token = el("i token");
            token.toggle("used", progress.best(&key(game, today + ago - 6)).is_some());
            week.child(token)
        });
        let card = el("section card stack")
            .attr("data-game", game.letter())
            .child(
                el("div verdict")
                    .child(el("h2").text(game.name()))
                    .child(stars(best.map_or(0, |best| best.stars))),
            )
            .child(
                el("div verdict")
                    .child(
                        el("p streak").text(&STREAK.with(&[&streaks(&progress, game, today)[0]])),
                    )
                    .child(week),
            )
            .child(play.class("primary"));
        root.child(card)
    })
}

#[cfg(test)]
mod tests {
    use graphe_levels::save::Best;

    use super::*;

    #[test]
    fn a_streak_lives_until_a_whole_day_is_missed() {
        let mut progress = Progress::default();
        for day in [3, 4, 5, 9, 10] {
            progress.record(&key(GameKind::Pebble, day), Best { stars: 1, unaided: None });
        }
        assert_eq!(
            [10, 11, 12].map(|today| streaks(&progress, GameKind::Pebble, today)),
            [[2, 3], [2, 3], [0, 3]]
        );
        assert_eq!(streaks(&progress, GameKind::Untangle, 10), [0, 0]);
    }

    #[test]
    fn the_week_runs_from_monday_and_every_family_exists() {
        assert_eq!([4, 10, 11].map(grade), [1, 7, 1]);
        assert!(
            PEBBLE_FAMILIES.iter().all(|name| graphe_pebble::Family::from_name(name).is_some())
        );
        assert!(
            UNTANGLE_FAMILIES.iter().all(|name| graphe_untangle::Family::from_name(name).is_some())
        );
    }
}
