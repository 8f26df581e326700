//! Answers about A-Graphe.

use graphe_core::{Budget, Game, Rules, Step};
use graphe_jobs::{
    ChooseTurn, CountTokens, FindMatchWinners, MatchWinners, Played, Prospect, ReviewMatch,
    SolvePosition, TokenBounds, Turn, TurningPoint,
};
use graphe_levels::{Effort, Entry, Level};
use graphe_pebble::{DeadEnd, Duel, Outlook, Player, Puzzle, Review, solve};
use graphe_words::Locale;

use crate::context::Context;
use crate::remarks;

/// A short reason is looked for in so many positions, from the first that is lost.
const EXPLAINED: usize = 40;

pub fn solve_position(SolvePosition(played): SolvePosition, cx: Context<'_>) -> Option<Prospect> {
    let mut game = replay(Puzzle::new(played.level, played.tokens?), &played.clicks)?;
    Some(match cx.within(2.0, |budget| game.rules().outlook(game.position(), budget)) {
        Outlook::Winnable(clicks) => {
            let why = cx.within(1.0, |budget| game.rules().why(game.position(), &clicks, budget));
            Prospect::Winnable { clicks, reason: remarks::good(why, cx.locale) }
        }
        Outlook::Lost => cx.within(3.0, |budget| look_back(&mut game, cx.locale, budget)),
        Outlook::Unknown => Prospect::Unknown,
    })
}

/// Finds where a lost game went wrong. A lost position stays lost, so halving will do.
fn look_back(game: &mut Game<Puzzle>, words: Locale, budget: &mut Budget<'_>) -> Prospect {
    let played = game.cursor();
    let mut outlook_after = |clicks| {
        game.seek(clicks);
        game.rules().outlook(game.position(), budget)
    };
    if matches!(outlook_after(0), Outlook::Lost) {
        return Prospect::Impossible { enough: solve(game.rules().level(), budget).min_tokens };
    }
    let (mut hopeful, mut lost) = (0, played);
    while lost > hopeful + 1 {
        let middle = hopeful.midpoint(lost);
        match outlook_after(middle) {
            Outlook::Winnable(_) => hopeful = middle,
            _ => lost = middle,
        }
    }
    // That a player is stuck later on is no news, and says nothing of the mistake.
    let reason = (lost..=played).take(EXPLAINED).find_map(|clicks| {
        game.seek(clicks);
        let dead_end = game.rules().dead_end(game.position(), budget)?;
        if clicks > lost && matches!(dead_end, DeadEnd::Stuck(_)) {
            return None;
        }
        Some((remarks::lost(dead_end, game.rules().tokens(), words), played - clicks))
    });
    Prospect::Lost { take_back: played - hopeful, reason }
}

pub fn count_tokens(CountTokens(level): CountTokens, cx: Context<'_>) -> Option<TokenBounds> {
    let key = cx.key(&Entry::new(Level::Pebble(level)), Effort::Best, 4.0);
    Some(TokenBounds { enough: key.cost.map(|cost| cost as usize), needed: key.bound as usize })
}

pub fn find_match_winners(
    FindMatchWinners(played): FindMatchWinners,
    cx: Context<'_>,
) -> Option<MatchWinners> {
    let [limited, unlimited] = [played.tokens, None].map(|tokens| {
        let duel = Duel::new(played.level.clone(), tokens);
        let first_wins = cx.within(1.5, |budget| duel.best_turn(&duel.start(), budget)).wins?;
        Some(if first_wins { Player::First } else { Player::Second })
    });
    Some(MatchWinners { limited, unlimited })
}

pub fn choose_turn(
    ChooseTurn { played, strength, seed }: ChooseTurn,
    cx: Context<'_>,
) -> Option<Turn> {
    let Played { level, tokens, clicks } = played;
    let game = replay(Duel::new(level, tokens), &clicks)?;
    let advice = cx
        .within(1.5, |budget| game.rules().computer_turn(game.position(), strength, seed, budget));
    Some(Turn {
        clicks: advice.clicks,
        solved: advice.wins.is_some(),
        wins: advice.wins == Some(true),
    })
}

pub fn review_match(ReviewMatch(played): ReviewMatch, cx: Context<'_>) -> Option<TurningPoint> {
    let duel = Duel::new(played.level, played.tokens);
    Some(match cx.within(4.0, |budget| duel.review(&played.clicks, budget)) {
        Review::LostAt { turn, click, better, .. } => TurningPoint::At { turn, click, better },
        Review::LostFromTheStart => TurningPoint::FromTheStart,
        Review::Unknown => TurningPoint::Unknown,
    })
}

fn replay<R: Rules<Move = usize>>(rules: R, clicks: &[usize]) -> Option<Game<R>> {
    Game::replay(rules, clicks.iter().copied().map(Step::Play).collect(), clicks.len()).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn looked_back(code: &str, tokens: usize, clicks: &[usize]) -> Prospect {
        let mut game = replay(Puzzle::new(code.parse().unwrap(), tokens), clicks).unwrap();
        look_back(&mut game, Locale::default(), &mut Budget::unlimited())
    }

    #[test]
    fn the_way_back_ends_just_before_the_mistake() {
        let prospect = looked_back("null,0/,0/,1/,2/,3/4/", 3, &[0, 1, 0, 3, 1]);
        assert!(matches!(prospect, Prospect::Lost { take_back: 3, .. }), "{prospect:?}");
    }

    #[test]
    fn a_level_short_of_tokens_says_how_many_it_needs() {
        assert!(matches!(
            looked_back("null,null,0/1/", 2, &[0]),
            Prospect::Impossible { enough: Some(3) }
        ));
    }
}
