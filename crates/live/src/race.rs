//! The rules of a race: its start, its pack and its order.

use std::cmp::Reverse;

use graphe_levels::Pack;
use serde::{Deserialize, Serialize};

use crate::{Pupil, for_players};

/// How far a room is from its start. Only a race ever waits for one.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Start {
    /// The host has not given the signal.
    Awaited,
    /// It comes in so many milliseconds.
    In(u32),
    /// The levels are being played.
    #[default]
    Past,
}

/// What a racer has done. Wins with help are no part of it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    /// How many of the pack's levels were won.
    pub won: u32,
    /// The time from the start until the last of those wins reached the server.
    pub milliseconds: u64,
}

/// The racers with their places, the leader first: the most wins lead, then the earliest last win.
/// Those who tie share a place, and stand in the order in which they joined.
pub fn standings(racers: &[Pupil]) -> Vec<(usize, &Pupil)> {
    let merit = |racer: &Pupil| (Reverse(racer.score.won), racer.score.milliseconds);
    let mut sorted: Vec<&Pupil> = racers.iter().collect();
    sorted.sort_by_key(|racer| (merit(racer), racer.id));
    let place = |racer| 1 + sorted.partition_point(|other| merit(other) < merit(racer));
    sorted.iter().map(|&racer| (place(racer), racer)).collect()
}

/// `pack` as everyone in a race gets it, the host too: with no hint and no solution.
pub fn for_racers(mut pack: Pack) -> Pack {
    (pack.withheld.hints, pack.withheld.solutions) = (true, true);
    for_players(pack)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn racers_who_tie_share_a_place_in_one_order() {
        let racer = |(id, won, milliseconds)| Pupil {
            id,
            score: Score { won, milliseconds },
            ..Pupil::default()
        };
        let mut racers = [(1, 1, 5), (2, 2, 900), (3, 2, 800), (4, 2, 900), (5, 0, 0)].map(racer);
        for _ in 0..2 {
            let order = standings(&racers).into_iter().map(|(place, racer)| (place, racer.id));
            assert!(order.eq([(1, 3), (2, 2), (2, 4), (4, 1), (5, 5)]));
            racers.reverse();
        }
    }
}
