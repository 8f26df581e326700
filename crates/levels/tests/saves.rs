//! What players have stored opens, whole. A sample is never edited once its version is released.

use graphe_core::{Game, Language};
use graphe_levels::save::{
    Backup, Best, Condition, Draft, History, Progress, SavedGame, Settings, Stored, Theme, decode,
    encode,
};
use graphe_levels::{GameKind, Pack};
use graphe_untangle::Point;
use proptest::prelude::*;

const PROGRESS: &str = include_str!("samples/progress-1.txt");

fn whole<T: Stored + PartialEq + std::fmt::Debug>(text: &str) -> T {
    let (value, condition) = decode::<T>(text);
    assert_eq!(condition, Condition::Whole);
    assert_eq!(decode::<T>(&encode(&value)).0, value);
    value
}

#[test]
fn settings_of_version_1_open() {
    let settings: Settings = whole(include_str!("samples/settings-1.txt"));
    assert_eq!(
        (settings.language, settings.theme, settings.unlock_all),
        (Some(Language::French), Some(Theme::Light), true)
    );
}

#[test]
fn progress_of_version_1_opens() {
    let progress: Progress = whole(PROGRESS);
    assert_eq!(progress.best("b/first-knot"), Some(Best { stars: 2, unaided: Some([3, 41]) }));
    assert_eq!(progress.best("a/moth"), Some(Best { stars: 1, unaided: None }));
    assert_eq!(
        progress.matches().iter().map(|result| result.won).collect::<Vec<_>>(),
        [true, false]
    );
}

#[test]
fn games_of_version_1_open() {
    let saved: SavedGame = whole(include_str!("samples/game-a-1.txt"));
    let game = saved
        .history
        .replay(graphe_pebble::Puzzle::new("null,0/,1/,2/".parse().unwrap(), 2))
        .unwrap();
    assert_eq!(game.moves().collect::<Vec<_>>(), [&0, &1]);
    assert!(game.can_redo());

    let saved: SavedGame = whole(include_str!("samples/game-b-1.txt"));
    let puzzle = graphe_untangle::Puzzle::new("0,1|2,3".parse().unwrap(), saved.start).unwrap();
    assert_eq!(saved.history.replay(puzzle).unwrap().position()[2], Point { x: -40, y: 7 });
}

#[test]
fn levels_drafts_and_backups_of_version_1_open() {
    let levels: Pack = whole(include_str!("samples/levels-1.txt"));
    assert_eq!(
        levels.entries.iter().map(|entry| entry.challenge.code()).collect::<Vec<_>>(),
        ["null", "0,1"]
    );
    let draft: Draft = whole(include_str!("samples/draft-1.txt"));
    assert_eq!((draft.typed.as_deref(), draft.points.len()), (Some("0,1|\n2"), 2));
    let backup: Backup = whole(include_str!("samples/backup-1.txt"));
    assert_eq!((backup.progress.wins().len(), backup.levels), (1, levels));
}

#[test]
fn a_campaign_survives_as_a_save() {
    let pack = Pack::campaign(GameKind::Untangle);
    assert_eq!(whole::<Pack>(&encode(&pack)), pack);
}

#[test]
fn a_history_is_refused_on_another_level() {
    let puzzle = |code: &str| graphe_pebble::Puzzle::new(code.parse().unwrap(), 3);
    let mut game = Game::new(puzzle("null,null,0/1/"));
    game.play(1).unwrap();
    assert!(History::of(&game).replay(puzzle("null,0/,1/")).is_none());
}

#[test]
fn a_damaged_line_costs_only_itself() {
    let (progress, condition) = decode::<Progress>(&PROGRESS.replacen("won 3", "won ?", 1));
    assert_eq!(condition, Condition::Damaged);
    assert!(progress.best("a/first-light").is_none() && progress.best("b/first-knot").is_some());
}

#[test]
fn a_save_cut_anywhere_is_known_to_be_damaged() {
    for length in 0..PROGRESS.len() {
        assert_eq!(decode::<Progress>(&PROGRESS[..length]).1, Condition::Damaged);
    }
}

#[test]
fn a_later_version_is_not_read() {
    assert_eq!(
        decode::<Progress>(&PROGRESS.replacen(" 1\n", " 2\n", 1)),
        (Progress::default(), Condition::Newer)
    );
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn whatever_is_recovered_is_saved_whole(body in "((won|level|drawing|title|start|steps|id) [0-9,|/nul \\\\-]{0,12}\n){0,6}") {
        fn check<T: Stored + PartialEq + std::fmt::Debug>(body: &str) {
            whole::<T>(&encode(&decode::<T>(&format!("graphe {} 1\n{body}end\n", T::KIND)).0));
        }
        check::<Progress>(&body);
        check::<Pack>(&body);
        check::<SavedGame>(&body);
    }
}
