//! Answers about A-Graphe.

use graphe_core::{Budget, Game, Language, Localize, Rules, Step};
use graphe_jobs::{
    Forecast, Foresee, Played, Prospect, ReviewMatch, TakeTurn, Turn, TurningPoint, Weigh, Weight,
};
use graphe_pebble::{Duel, Level, Outlook, Puzzle, Review, Strength, solve};

use crate::within;

pub fn foresee(Foresee(played): Foresee, language: Language) -> Option<Prospect> {
    let mut game = replay(Puzzle::new(played.code.parse().ok()?, played.tokens?), &played)?;
    Some(match within(2.0, |budget| game.rules().outlook(game.position(), budget)) {
        Outlook::Winnable(clicks) => {
            let reason = game
                .rules()
                .reason(game.position(), &clicks)
                .map(|reason| reason.localize(language));
            Prospect::Winnable { clicks, reason: reason.unwrap_or_default() }
        }
        Outlook::Lost => within(3.0, |budget| look_back(&mut game, budget)),
        _ => Prospect::Unknown,
    })
}

/// Finds where a lost game went wrong. A lost position stays lost, so halving will do.
fn look_back(game: &mut Game<Puzzle>, budget: &mut Budget<'_>) -> Prospect {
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
    Prospect::Lost { take_back: played - hopeful }
}

pub fn weigh(Weigh(code): Weigh) -> Option<Weight> {
    let level = code.parse().ok()?;
    let analysis = within(4.0, |budget| solve(&level, budget));
    Some(Weight { enough: analysis.min_tokens, needed: analysis.lower_bound })
}

pub fn forecast(Forecast(played): Forecast) -> Option<[Option<bool>; 2]> {
    let level: Level = played.code.parse().ok()?;
    Some([played.tokens, None].map(|tokens| {
        let duel = Duel::new(level.clone(), tokens);
        within(1.5, |budget| duel.best_turn(&duel.start(), budget)).wins
    }))
}

pub fn take_turn(TakeTurn { played, strength, seed }: TakeTurn) -> Option<Turn> {
    let game = replay(duel(&played)?, &played)?;
    let strength =
        *[Strength::Easy, Strength::Medium, Strength::Strongest].get(usize::from(strength))?;
    let advice =
        within(1.5, |budget| game.rules().computer_turn(game.position(), strength, seed, budget));
    Some(Turn { clicks: advice.clicks, solved: advice.wins.is_some() })
}

pub fn review(ReviewMatch(played): ReviewMatch) -> Option<TurningPoint> {
    let duel = duel(&played)?;
    Some(match within(4.0, |budget| duel.review(&played.clicks, budget)) {
        Review::LostAt { turn, click, better, .. } => TurningPoint::At { turn, click, better },
        Review::LostFromTheStart => TurningPoint::FromTheStart,
        _ => TurningPoint::Unknown,
    })
}

fn duel(played: &Played) -> Option<Duel> {
    Some(Duel::new(played.code.parse().ok()?, played.tokens))
}

fn replay<R: Rules<Move = usize>>(rules: R, played: &Played) -> Option<Game<R>> {
    let steps = played.clicks.iter().copied().map(Step::Play).collect();
    Game::replay(rules, steps, played.clicks.len()).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn looked_back(code: &str, tokens: usize, clicks: &[usize]) -> Prospect {
        let played = Played { code: code.into(), tokens: Some(tokens), clicks: clicks.into() };
        let mut game = replay(Puzzle::new(code.parse().unwrap(), tokens), &played).unwrap();
        look_back(&mut game, &mut Budget::unlimited())
    }

    #[test]
    fn the_way_back_ends_just_before_the_mistake() {
        let prospect = looked_back("null,0/,0/,1/,2/,3/4/", 3, &[0, 1, 0, 3, 1]);
        assert!(matches!(prospect, Prospect::Lost { take_back: 3 }), "{prospect:?}");
    }

    #[test]
    fn a_level_short_of_tokens_says_how_many_it_needs() {
        assert!(matches!(
            looked_back("null,null,0/1/", 2, &[0]),
            Prospect::Impossible { enough: Some(3) }
        ));
    }
}
