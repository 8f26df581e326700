//! The player's wins and matches.

use graphe_records::{Best, MatchResult, Progress};

use crate::address::day::Day;
use crate::address::level_key::LevelKey;
use crate::address::recipe::DailyKind;
use crate::tab::context::Context;
use crate::tab::effect::Effect;

pub const KEY: &str = "progress";

pub fn load(cx: &mut Context) -> Progress {
    cx.store.load(KEY)
}

pub fn update(cx: &mut Context, change: impl Fn(&mut Progress) + 'static) {
    cx.store.update(KEY, change);
    cx.emit(Effect::AskToPersist);
}

pub fn record_win(cx: &mut Context, key: &LevelKey, best: Best) {
    let key = key.to_string();
    update(cx, move |progress| progress.record(&key, best));
}

pub fn record_medal(cx: &mut Context, key: &LevelKey) {
    let key = key.to_string();
    update(cx, move |progress| progress.record_medal(&key));
}

pub fn record_match(cx: &mut Context, result: MatchResult) {
    update(cx, move |progress| progress.record_match(result));
}

pub fn best(progress: &Progress, key: &LevelKey) -> Option<Best> {
    progress.best(&key.to_string())
}

/// The key of each level that was won, the latest first win last.
pub fn won(progress: &Progress) -> impl DoubleEndedIterator<Item = LevelKey> {
    progress.wins().iter().filter_map(|(key, _)| LevelKey::parse(key))
}

/// The best win of a daily puzzle, and whether one counts towards the streak.
pub fn daily(progress: &Progress, kind: DailyKind, day: Day) -> Option<(Best, bool)> {
    let [counted, extra] =
        [LevelKey::Daily, LevelKey::Extra].map(|key| best(progress, &key(kind, day)));
    let best = extra.into_iter().chain(counted).max_by_key(|best| best.stars)?;
    Some((best, counted.is_some()))
}

/// Whether a win of the puzzle of `day` counts towards the streak on `today`.
pub fn is_on_time(day: Day, today: Day) -> bool {
    day >= today.before(1)
}

/// Runs of days on which a game's puzzle was won.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Streaks {
    /// The run that can still go on.
    pub current: u32,
    /// The longest ever.
    pub longest: u32,
}

/// A run lives until a whole day is missed. A day whose puzzle was begun, and is still on time, is
/// not missed yet.
pub fn streaks(
    progress: &Progress,
    kind: DailyKind,
    today: Day,
    is_yesterday_begun: bool,
) -> Streaks {
    let days: Vec<Day> = won(progress)
        .filter_map(|key| match key {
            LevelKey::Daily(won_kind, day) if won_kind == kind => Some(day),
            _ => None,
        })
        .collect();
    let run_to =
        |last: Day| (0..=last.0).rev().take_while(|&day| days.contains(&Day(day))).count() as u32;
    let ends = days.iter().filter(|day| !days.contains(&Day(day.0.wrapping_add(1))));
    let alive = (0..=1 + u32::from(is_yesterday_begun)).map(|ago| run_to(today.before(ago)));
    Streaks {
        current: alive.max().unwrap_or(0),
        longest: ends.map(|&day| run_to(day)).max().unwrap_or(0),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_streak_lives_until_a_whole_day_is_missed() {
        let mut progress = Progress::default();
        for day in [3, 4, 5, 9, 10] {
            progress.record(&format!("daily/a/{day}"), Best { stars: 1, unaided: None });
        }
        let on = |game, today, begun| {
            let Streaks { current, longest } = streaks(&progress, game, Day(today), begun);
            [current, longest]
        };
        assert_eq!(
            [10, 11, 12].map(|today| on(DailyKind::ALL[0], today, false)),
            [[2, 3], [2, 3], [0, 3]]
        );
        assert_eq!([12, 13].map(|today| on(DailyKind::ALL[0], today, true)), [[2, 3], [0, 3]]);
        assert_eq!(on(DailyKind::ALL[1], 10, false), [0, 0]);
    }
}
