//! What the player has done so far.

use std::convert::Infallible;

use graphe_levels::{GameKind, Opponent};
use graphe_records::{Best, Progress};

use crate::address::level_key::LevelKey;
use crate::address::recipe::DailyKind;
use crate::address::route::Route;
use crate::address::shelf::Shelf;
use crate::campaigns::collection::Collection;
use crate::matches::opponent_name;
use crate::progress::{games, wins};
use crate::tab::context::Context;
use crate::tab::model::Page;

/// `None` is whoever was met in a live room.
const OPPONENTS: [Option<Opponent>; 6] = [
    Some(Opponent::Easy),
    Some(Opponent::Medium),
    Some(Opponent::Strongest),
    Some(Opponent::ByLink),
    None,
    Some(Opponent::Here),
];

/// What the statistics page shows.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Statistics {
    /// Each game, for one player.
    pub games: [GameStatistics; 2],
    /// The matches against each kind of opponent.
    pub matches: [MatchStatistics; 6],
}

/// What the player has done in one game.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct GameStatistics {
    /// The game.
    pub game: GameKind,
    /// Each figure's name, and its value.
    pub figures: Vec<(&'static str, String)>,
    /// The title of each campaign level that was won, and the best results on it.
    pub records: Vec<(String, Best)>,
}

/// The matches against one kind of opponent.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct MatchStatistics {
    /// The opponent.
    pub opponent: String,
    /// How many were finished.
    pub played: usize,
    /// How many were won. At one screen somebody always wins, so there it is not told.
    pub won: Option<usize>,
}

impl Statistics {
    fn new(cx: &mut Context) -> Self {
        cx.watch_for_midnight();
        let progress = wins::load(cx);
        let matches = OPPONENTS.map(|opponent| {
            let against = || progress.matches().iter().filter(|result| result.opponent == opponent);
            MatchStatistics {
                opponent: opponent.map_or(cx.words.statistics_live().to_owned(), |it| {
                    opponent_name(it, cx.words)
                }),
                played: against().count(),
                won: (opponent != Some(Opponent::Here))
                    .then(|| against().filter(|result| result.won).count()),
            }
        });
        Self { games: GameKind::ALL.map(|game| GameStatistics::new(game, &progress, cx)), matches }
    }
}

impl GameStatistics {
    fn new(game: GameKind, progress: &Progress, cx: &mut Context) -> Self {
        let (words, mut records, mut total, mut levels) = (cx.words, Vec::new(), 0, [0, 0]);
        for shelf in Shelf::CAMPAIGNS.into_iter().filter(|shelf| shelf.game() == game) {
            let campaign = Collection::on(cx, shelf);
            total += campaign.pack.entries.len();
            levels = [levels[0] + campaign.won_count(), levels[1] + campaign.active().len()];
            records.extend(campaign.pack.entries.iter().enumerate().filter_map(
                |(index, entry)| Some((entry.title.get(words).to_owned(), campaign.best(index)?)),
            ));
        }
        let stars: u32 = records.iter().map(|(_, best)| best.stars).sum();
        let is_endless = |key: &LevelKey| key.game() == game && matches!(key, LevelKey::Endless(_));
        let mut figures = vec![
            (words.statistics_levels(), format!("{} / {}", levels[0], levels[1])),
            (words.statistics_stars(), format!("{stars} / {}", 3 * total)),
            (
                words.statistics_endless(),
                wins::won(progress).filter(is_endless).count().to_string(),
            ),
        ];
        for kind in DailyKind::ALL.into_iter().filter(|kind| kind.game() == game) {
            let names = match kind {
                DailyKind::Classic(_) => [
                    words.statistics_dailies(),
                    words.statistics_streak(),
                    words.statistics_best_streak(),
                ],
                DailyKind::Knot => [
                    words.statistics_knots(),
                    words.statistics_knot_streak(),
                    words.statistics_best_knot_streak(),
                ],
            };
            let (days, streaks) = (wins::counted_days(progress, kind), games::streaks(cx, kind));
            let counts = [days.len() as u32, streaks.current, streaks.longest];
            figures.extend(names.into_iter().zip(counts.map(|count| count.to_string())));
        }
        Self { game, figures, records }
    }
}

impl Page for Statistics {
    type Command = Infallible;

    fn at(route: &Route, cx: &mut Context) -> Option<Self> {
        (*route == Route::Statistics).then(|| Self::new(cx))
    }
}
