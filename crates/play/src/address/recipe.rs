//! Levels made from a seed: endless play, and the puzzle of the day.

use std::fmt;

use graphe_jobs::{Family, Generate, Measure};
use graphe_levels::GameKind;
use graphe_words::Locale;

use super::day::Day;

/// The families that take turns from day to day. Changing these lists would change past puzzles.
const DAILY_LAMPS: &[&str] = &["shared", "crossed", "lit"];
const DAILY_PINS: &[&str] = &["lines", "mesh", "maximal", "sparse", "nested"];
const DAILY_KNOTS: &[&str] = &["knot", "knot", "nailed"];

/// The moves of the daily knot, from Monday to Sunday.
const DAILY_MOVES: [u8; 7] = [2, 2, 3, 3, 4, 4, 5];

/// One of the puzzles that each day has.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DailyKind {
    /// The classic puzzle of one game.
    Classic(GameKind),
    /// The knot.
    Knot,
}

impl DailyKind {
    /// All of them.
    pub const ALL: [Self; 3] =
        [Self::Classic(GameKind::Pebble), Self::Classic(GameKind::Untangle), Self::Knot];

    /// Its name in addresses and saves.
    pub fn name(self) -> &'static str {
        match self {
            Self::Classic(game) => game.letter(),
            Self::Knot => "knot",
        }
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.name() == name)
    }

    /// The game that it belongs to.
    pub fn game(self) -> GameKind {
        match self {
            Self::Classic(game) => game,
            Self::Knot => GameKind::Untangle,
        }
    }

    /// What players call it.
    pub fn title(self, words: Locale) -> &'static str {
        match self {
            Self::Classic(game) => game.name(),
            Self::Knot => words.knot_title(),
        }
    }
}

/// An endless level. It displays as `1/GAME/FAMILY/MEASURE/SEED`, which gives the same level for
/// ever. The measure is a number of nodes, or `d1` to `d7` for a difficulty. That of a knot is its
/// moves, up to `d6`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Recipe(pub Generate);

impl Recipe {
    /// The recipe that displays as `text`.
    pub fn parse(text: &str) -> Option<Self> {
        let ["1", letter, family, measure, seed] = text.split('/').collect::<Vec<_>>()[..] else {
            return None;
        };
        let family = Family::named(GameKind::from_letter(letter)?, family)?;
        let measure = match measure.strip_prefix('d') {
            Some(grade) => Measure::Grade(
                grade.parse().ok().filter(|grade| (1..=family.hardest()).contains(grade))?,
            ),
            None if family.is_knot() => return None,
            None => Measure::Nodes(measure.parse::<u32>().ok()? as usize),
        };
        Some(Self(Generate { family, measure, seed: seed.parse().ok()? }))
    }

    /// The puzzle of `day`. It follows from the date alone, so everyone has the same.
    pub(crate) fn daily(kind: DailyKind, day: Day) -> Self {
        let names = match kind {
            DailyKind::Classic(GameKind::Pebble) => DAILY_LAMPS,
            DailyKind::Classic(GameKind::Untangle) => DAILY_PINS,
            DailyKind::Knot => DAILY_KNOTS,
        };
        let grade = match kind {
            DailyKind::Knot => DAILY_MOVES[usize::from(day.weekday()) - 1],
            DailyKind::Classic(_) => day.weekday(),
        };
        let family = Family::named(kind.game(), names[day.0 as usize % names.len()]);
        let family = family.expect("the daily families exist");
        Self(Generate { family, measure: Measure::Grade(grade), seed: day.0.into() })
    }

    /// Its size or its difficulty, in words.
    pub(crate) fn measure(self, words: Locale) -> String {
        match (self.0.measure, self.0.family.game()) {
            (Measure::Grade(moves), _) if self.0.family.is_knot() => {
                words.knot_in(u32::from(moves))
            }
            (Measure::Grade(grade), _) => words.endless_grade(u32::from(grade)),
            (Measure::Nodes(nodes), GameKind::Pebble) => words.lamps(nodes),
            (Measure::Nodes(nodes), GameKind::Untangle) => words.pins(nodes),
        }
    }

    /// The next level of the same kind.
    pub(crate) fn next(self) -> Self {
        Self(Generate { seed: self.0.seed.wrapping_add(1), ..self.0 })
    }

    /// The next difficulty or size of the family, going round after the last.
    pub(crate) fn harder(self) -> Self {
        let family = self.0.family;
        let measure = match self.0.measure {
            Measure::Grade(grade) => Measure::Grade(grade % family.hardest() + 1),
            Measure::Nodes(nodes) => {
                let sizes = (nodes..=family.node_limit()).map(|wanted| family.nearest_size(wanted));
                let larger = sizes
                    .take_while(|&size| size <= family.node_limit())
                    .find(|&size| size > nodes);
                Measure::Nodes(larger.unwrap_or(family.nearest_size(0)))
            }
        };
        Self(Generate { measure, ..self.0 })
    }
}

impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Generate { family, measure, seed } = self.0;
        write!(f, "1/{}/{}/", family.game().letter(), family.name())?;
        match measure {
            Measure::Nodes(nodes) => write!(f, "{nodes}/{seed}"),
            Measure::Grade(grade) => write!(f, "d{grade}/{seed}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_day_keeps_its_puzzle() {
        let recipes =
            |game| (20_812..20_817).map(move |day| Recipe::daily(game, Day(day)).to_string());
        let lamps = ["crossed/d5/20812", "lit/d6/20813", "shared/d7/20814"];
        assert!(
            recipes(DailyKind::ALL[0])
                .zip(lamps)
                .all(|(made, known)| made == format!("1/a/{known}"))
        );
        let pins = [
            "maximal/d5/20812",
            "sparse/d6/20813",
            "nested/d7/20814",
            "lines/d1/20815",
            "mesh/d2/20816",
        ];
        assert!(recipes(DailyKind::ALL[1]).eq(pins.map(|known| format!("1/b/{known}"))));
        let knots = ["knot/d4/20812", "nailed/d4/20813", "knot/d5/20814"];
        assert!(recipes(DailyKind::Knot).take(3).eq(knots.map(|known| format!("1/b/{known}"))));
    }
}
