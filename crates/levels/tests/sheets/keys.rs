//! The search for whether a level can be won.

use graphe_core::Budget;
use graphe_levels::{Effort, Key, Pack};

use crate::worksheets::{K33, entry};

/// A pyramid that needs 5 tokens, which only a search proves.
const PYRAMID: &str = "code = 'null,null,null,null,0/1/,1/2/,2/3/,4/5/,5/6/,7/8/'";
const CROSSES: &str = "code = '0,1|2,3|4,5|6,7'
start = [[0,0], [90,90], [90,0], [0,90], [200,0], [290,90], [290,0], [200,90]]";

#[test]
fn every_effort_gives_the_same_verdict_and_a_play_that_bears_it_out() {
    for (keys, is_winnable) in [
        (format!("{PYRAMID}\ntokens = 4"), false),
        (format!("{PYRAMID}\ntokens = 7"), true),
        (format!("{PYRAMID}\ntokens = 1\nquestion = 'fewest-tokens'"), true),
        ("code = 'null!,0/'\ntokens = 2".to_owned(), false),
        (format!("code = '{K33}'"), false),
        (format!("code = '{K33}'\ncrossings = 0"), false),
        (format!("code = '{K33}'\ncrossings = 2"), true),
        (CROSSES.to_owned(), true),
        (format!("{CROSSES}\nmoves = 1"), false),
        (format!("{CROSSES}\nmoves = 3"), true),
        (format!("{CROSSES}\nnailed = [0, 1, 2, 3]"), false),
    ] {
        let entry = entry(&keys);
        for effort in [Effort::Verdict, Effort::Win, Effort::Best] {
            let key = Key::search(&entry, effort, &mut Budget::work(50_000_000));
            assert_eq!(key.is_winnable, Some(is_winnable), "{effort:?}: {keys}");
            let wins = key.best.is_some_and(|best| best.check(&entry).is_ok());
            assert!(wins == is_winnable || effort == Effort::Verdict, "{effort:?}: {keys}");
        }
    }
}

#[test]
fn a_search_for_a_win_does_not_count_the_fewest_tokens() {
    let entry = entry(&format!("{PYRAMID}\ntokens = 7"));
    let mut reports = 0;
    let key =
        Key::search_reporting(&entry, Effort::Win, &mut Budget::unlimited(), |_, _| reports += 1);
    assert_eq!((key.is_winnable, reports), (Some(true), 0));
    let best = Key::search(&entry, Effort::Best, &mut Budget::unlimited());
    assert_eq!((best.cost, best.is_least()), (Some(5), true));
}

#[test]
fn a_level_with_its_own_solution_is_won_without_any_budget() {
    let knots =
        Pack::from_toml(include_str!("../../campaigns/knots.toml"), graphe_core::Limits::BROWSER);
    for entry in knots.unwrap().entries {
        assert_eq!(Key::find(&entry, &mut Budget::work(0)).best, entry.solution);
    }
}

#[test]
fn an_untangled_start_gives_away_whether_a_level_is_planar() {
    let square = "code = '0,1|1,2|2,3|3,0'";
    for (keys, gives_away) in [
        (format!("{square}\nstart = [[0,0], [9,0], [9,9], [0,9]]"), true),
        (format!("{square}\nstart = [[0,0], [9,9], [9,0], [0,9]]"), false),
        (square.to_owned(), false),
        // No order on the circle tangles a star.
        ("code = '0,1|0,2|0,3'".to_owned(), true),
    ] {
        assert_eq!(entry(&format!("question = 'planar'\n{keys}")).gives_answer_away(), gives_away);
        assert!(!entry(&keys).gives_answer_away());
    }
}
