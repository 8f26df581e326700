//! A match and its rematches: the rules by which the server judges them, and the page shows them.

use graphe_core::Game;
use graphe_pebble::{Duel, Player};
use serde::{Deserialize, Serialize};

use crate::Refusal;

/// One of the two seats of a match.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Side {
    /// Whoever opened the room.
    #[default]
    Host,
    /// Whoever took the other seat.
    Guest,
}

impl Side {
    /// The opponent's side.
    pub fn other(self) -> Self {
        match self {
            Self::Host => Self::Guest,
            Self::Guest => Self::Host,
        }
    }
}

/// What a request that was accepted has done.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Change {
    /// The series has changed, and must be stored.
    Made,
    /// The request was sent before, or has been overtaken.
    None,
}

/// The game that is being played in a room, and the score of them all.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Series {
    /// How many games came before this one.
    pub round: u32,
    /// Who has its first turn.
    pub first: Side,
    /// The clicks of each of its turns.
    pub turns: Vec<Vec<usize>>,
    /// Who has resigned it.
    pub resigned: Option<Side>,
    /// Who has asked for a rematch, now that it is over.
    pub challenger: Option<Side>,
    /// The games won by the host and by the guest, this one included.
    pub score: [u32; 2],
}

impl Series {
    /// The player that `side` is in this game.
    pub fn player(&self, side: Side) -> Player {
        if side == self.first { Player::First } else { Player::Second }
    }

    /// The side that `player` is.
    pub fn side(&self, player: Player) -> Side {
        if player == Player::First { self.first } else { self.first.other() }
    }

    /// This game, unless its turns are none under `duel`.
    pub fn game(&self, duel: &Duel) -> Option<Game<Duel>> {
        let mut game = Game::new(duel.clone());
        self.turns.iter().flatten().try_for_each(|&node| game.play(node)).ok()?;
        Some(game)
    }

    /// Who has won this game.
    pub fn winner(&self, duel: &Duel) -> Option<Side> {
        let played_out = || Some(self.side(duel.outcome(self.game(duel)?.position())?.winner));
        self.resigned.map(Side::other).or_else(played_out)
    }

    /// Plays the turn that has this `number`, from 0, in this `round`. Its last click, and no other,
    /// must light a lamp or end the game.
    pub fn play(
        &mut self,
        duel: &Duel,
        side: Side,
        (round, number): (u32, u32),
        clicks: &[usize],
    ) -> Result<Change, Refusal> {
        let player = if number.is_multiple_of(2) { Player::First } else { Player::Second };
        if round != self.round || self.side(player) != side {
            return Err(Refusal::OutOfTurn);
        }
        if self.turns.get(number as usize).is_some_and(|turn| turn == clicks) {
            return Ok(Change::None);
        }
        let mut game = self.game(duel).ok_or(Refusal::Illegal)?;
        let is_over = |game: &Game<Duel>| duel.outcome(game.position()).is_some();
        if number as usize != self.turns.len() || self.resigned.is_some() || is_over(&game) {
            return Err(Refusal::OutOfTurn);
        }
        let has_ended = |game: &Game<Duel>| game.position().player() != player || is_over(game);
        for &node in clicks {
            if has_ended(&game) || game.play(node).is_err() {
                return Err(Refusal::Illegal);
            }
        }
        if !has_ended(&game) {
            return Err(Refusal::Illegal);
        }
        self.turns.push(clicks.to_vec());
        if let Some(outcome) = duel.outcome(game.position()) {
            self.score[self.side(outcome.winner) as usize] += 1;
        }
        Ok(Change::Made)
    }

    /// Gives this `round` up, unless it is over.
    pub fn resign(&mut self, duel: &Duel, side: Side, round: u32) -> Change {
        if round != self.round || self.winner(duel).is_some() {
            return Change::None;
        }
        self.resigned = Some(side);
        self.score[side.other() as usize] += 1;
        Change::Made
    }

    /// Asks for another game after this `round`. Once both have, it begins, with the sides changed.
    pub fn rematch(&mut self, duel: &Duel, side: Side, round: u32) -> Change {
        if round != self.round || self.winner(duel).is_none() || self.challenger == Some(side) {
            return Change::None;
        }
        if self.challenger.replace(side).is_some() {
            let (first, score) = (self.first.other(), self.score);
            *self = Self { round: round + 1, first, score, ..Self::default() };
        }
        Change::Made
    }
}

#[cfg(test)]
mod tests {
    use super::Side::{Guest, Host};
    use super::*;

    fn duel() -> Duel {
        Duel::new("null,null,0/1/".parse().unwrap(), Some(3))
    }

    #[test]
    fn a_turn_counts_once_and_only_in_its_place() {
        let (duel, mut series) = (duel(), Series::default());
        assert_eq!(series.play(&duel, Guest, (0, 0), &[0]), Err(Refusal::OutOfTurn));
        assert_eq!(series.play(&duel, Host, (0, 2), &[0]), Err(Refusal::OutOfTurn));
        assert_eq!(series.play(&duel, Host, (1, 0), &[0]), Err(Refusal::OutOfTurn));
        for clicks in [&[][..], &[2], &[0, 1], &[99]] {
            assert_eq!(series.play(&duel, Host, (0, 0), clicks), Err(Refusal::Illegal));
        }
        assert_eq!(series.play(&duel, Host, (0, 0), &[0]), Ok(Change::Made));
        assert_eq!(series.play(&duel, Host, (0, 0), &[0]), Ok(Change::None));
        assert_eq!(series.play(&duel, Host, (0, 0), &[1]), Err(Refusal::OutOfTurn));
        assert_eq!(series.play(&duel, Guest, (0, 1), &[0]), Err(Refusal::Illegal));
        assert_eq!(series.play(&duel, Guest, (0, 1), &[1]), Ok(Change::Made));
        assert_eq!(series.play(&duel, Host, (0, 2), &[2]), Ok(Change::Made));
        assert_eq!(series.play(&duel, Host, (0, 2), &[2]), Ok(Change::None));
        assert_eq!((series.winner(&duel), series.score), (Some(Host), [1, 0]));
    }

    #[test]
    fn a_rematch_takes_both_and_changes_the_sides() {
        let (duel, mut series) = (duel(), Series::default());
        assert_eq!(series.rematch(&duel, Host, 0), Change::None);
        assert_eq!(series.resign(&duel, Host, 0), Change::Made);
        assert_eq!(series.resign(&duel, Guest, 0), Change::None);
        assert_eq!(series.rematch(&duel, Host, 0), Change::Made);
        assert_eq!(series.rematch(&duel, Host, 0), Change::None);
        assert_eq!(series.rematch(&duel, Guest, 0), Change::Made);
        assert_eq!(series.resign(&duel, Host, 0), Change::None);
        assert_eq!(series, Series { round: 1, first: Guest, score: [0, 1], ..Series::default() });
    }
}
