//! What follows from the player's attempts: wins, scores and streaks.

use std::collections::BTreeSet;
use std::rc::Rc;

use graphe_levels::Entry;
use graphe_records::HelpSeen;
use graphe_records::Win;
use graphe_records::{Best, MatchResult, Progress};

use crate::address::day::Day;
use crate::address::level_key::LevelKey;
use crate::address::recipe::DailyKind;
use crate::tab::context::Context;
use crate::tab::effect::Effect;
use crate::tab::keys::PROGRESS;

pub fn load(cx: &mut Context) -> Rc<Progress> {
    cx.store.read(PROGRESS).unwrap_or_default()
}

pub fn update(cx: &mut Context, change: impl Fn(&mut Progress) + 'static) {
    cx.store.update(PROGRESS, change);
}

pub fn record_match(cx: &mut Context, result: MatchResult) {
    update(cx, move |progress| progress.record_match(result));
    cx.emit(Effect::AskToPersist);
}

pub fn best(progress: &Progress, key: &LevelKey) -> Option<Best> {
    progress.best(&key.to_string())
}

/// `key`, and the keys that its level has had in other layouts of the same `rules`.
pub fn layouts(progress: &Progress, key: &LevelKey, rules: u32) -> Vec<LevelKey> {
    let others = progress.keys_of(rules).filter_map(LevelKey::parse);
    others.filter(|other| other != key && other.is_played_with(key)).chain([key.clone()]).collect()
}

/// What was achieved on the level of `entry`, which a correction may have laid out anew.
pub fn best_in_any_layout(progress: &Progress, key: &LevelKey, entry: &Entry) -> Option<Best> {
    if matches!(key, LevelKey::Campaign(..)) {
        return best(progress, key);
    }
    let keys = layouts(progress, key, entry.rules_id());
    keys.iter().filter_map(|key| best(progress, key)).max_by_key(|it| (it.stars, it.has_medal))
}

/// The moves and the seconds of the best game that was played and won before any help. Its stars
/// count first, since they are shared with it.
pub fn score_to_share(progress: &Progress, key: &LevelKey) -> Option<[u32; 2]> {
    let key = key.to_string();
    let stars = progress.best(&key)?.stars;
    let games = progress.unaided_wins(&key).filter(|win| !win.is_summary() && win.stars == stars);
    games.filter_map(|win| win.score).min()
}

/// The key of each level that was won.
pub fn won(progress: &Progress) -> impl Iterator<Item = LevelKey> {
    progress.won().filter_map(LevelKey::parse)
}

/// What was achieved on a daily puzzle, and whether a win counts towards the streak: one that was
/// on time, and came before the solution was seen.
pub fn daily(progress: &Progress, kind: DailyKind, day: Day) -> Option<(Best, bool)> {
    let key = LevelKey::Daily(kind, day).to_string();
    let counts =
        |(win, help): (Win, HelpSeen)| is_on_time(day, Day(win.day)) && help.solved_at.is_none();
    Some((progress.best(&key)?, progress.wins(&key).any(counts)))
}

/// Whether the solution of a daily puzzle was seen, so that no further win of it counts.
pub fn is_spoiled(progress: &Progress, kind: DailyKind, day: Day) -> bool {
    let key = LevelKey::Daily(kind, day).to_string();
    progress.attempts(&key).iter().any(|it| progress.help(&key, it.rules).solved_at.is_some())
}

/// The days on which the puzzle of one `kind` was won, and counts.
pub fn counted_days(progress: &Progress, kind: DailyKind) -> BTreeSet<Day> {
    let counted = |key| match key {
        LevelKey::Daily(won_kind, day) if won_kind == kind => {
            daily(progress, kind, day)?.1.then_some(day)
        }
        _ => None,
    };
    won(progress).filter_map(counted).collect()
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
    let days = counted_days(progress, kind);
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
            let wins = vec![Win { score: None, at: 1, day, stars: 1, has_medal: false }];
            let attempt = graphe_records::Attempt { wins, ..Default::default() };
            progress.record(&format!("daily/a/{day}"), &attempt);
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
