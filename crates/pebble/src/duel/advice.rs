//! Choosing a turn: first the node to light, then the fewest lamps to put out.

use graphe_core::{Budget, Exhausted, Rng};

use super::lookahead::FURTHEST;
use super::rules::{Duel, DuelPosition};
use super::scene::Scene;
use super::search::Search;
use crate::{Position, State};

/// The work given to looking for the quickest win or the longest defence.
const LOOKAHEAD_WORK: u64 = 3_000_000;
/// The work given to leaving lamps lit. It comes on top of the budget, which may be spent by then.
const SPARING_WORK: u64 = 3_000_000;

/// A turn to play.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Advice {
    /// The nodes to put out, then the one to light. Empty only if the match is over.
    pub clicks: Vec<usize>,
    /// Whether the player to move wins against any defence, if that was proved.
    pub wins: Option<bool>,
}

/// How well the computer plays.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Strength {
    /// Sees its own turn and the reply.
    Easy,
    /// Sees six turns ahead.
    Medium,
    /// Perfect whenever the budget is enough to solve the position.
    Strongest,
}

/// What is known of the position that a turn leaves to the opponent.
#[derive(Clone, Copy)]
enum Promise {
    Nothing,
    /// The opponent cannot win within so many turns, an odd number.
    Survives(usize),
    /// The opponent loses within so many turns, an even number.
    WinsWithin(usize),
    /// The opponent loses.
    Wins,
}

/// The best nodes to light, as far as is known. There is always one.
struct Shortlist {
    nodes: Vec<usize>,
    promise: Promise,
    wins: Option<bool>,
}

impl Duel {
    /// The best turn for the player to move, or the rest of it if some nodes were already put out.
    ///
    /// It is the quickest win or the longest defence that a bounded lookahead finds among the
    /// turns that are exactly right, and puts out no lamp for nothing. If the budget runs out, it
    /// is the lookahead's choice.
    pub fn best_turn(&self, position: &DuelPosition, budget: &mut Budget) -> Advice {
        self.computer_turn(position, Strength::Strongest, 0, budget)
    }

    /// The computer's turn. `seed` chooses among the turns that look equally good to it.
    pub fn computer_turn(
        &self,
        position: &DuelPosition,
        strength: Strength,
        seed: u64,
        budget: &mut Budget,
    ) -> Advice {
        Search::new(self).advise(position, strength, seed, budget)
    }
}

impl Search<'_> {
    pub fn advise(
        &mut self,
        position: &DuelPosition,
        strength: Strength,
        seed: u64,
        budget: &mut Budget,
    ) -> Advice {
        let mut nodes = self.duel.choices(position);
        if nodes.is_empty() {
            return Advice { clicks: Vec::new(), wins: Some(false) };
        }
        Rng::new(seed ^ ((position.turns as u64) << 32)).shuffle(&mut nodes);
        let mut list = Shortlist { nodes, promise: Promise::Nothing, wins: None };
        let scene = self.scenes.of(&position.lamps);
        let horizon = match strength {
            Strength::Easy => 1,
            Strength::Medium => 5,
            Strength::Strongest => FURTHEST,
        };
        budget.share(LOOKAHEAD_WORK, |share| self.deepen(&scene, &mut list, horizon, share));
        if strength == Strength::Strongest && list.wins.is_none() {
            // Running out of budget leaves the list as it is.
            _ = self.decide(&scene, &mut list, budget);
        }
        Advice { clicks: self.clicks(&position.lamps, &list), wins: list.wins }
    }

    /// Looks further and further, dropping the nodes that lose, until one wins or all lose.
    fn deepen(&mut self, scene: &Scene, list: &mut Shortlist, horizon: usize, budget: &mut Budget) {
        for turns in scene.sure_turns().saturating_sub(1)..=horizon {
            let mut survivors = Vec::new();
            for &node in &list.nodes {
                let next = self.scenes.after(scene, node);
                match self.ends_within(&next, turns, budget) {
                    Ok(false) => survivors.push(node),
                    Ok(true) if turns % 2 == 0 => {
                        return list.win_with(node, Promise::WinsWithin(turns));
                    }
                    Ok(true) => {}
                    Err(Exhausted) => {
                        // Start with a node that this unfinished round has not seen lose.
                        let first = survivors.first().copied().unwrap_or(node);
                        let index = list.nodes.iter().position(|&other| other == first);
                        return list.nodes.swap(0, index.unwrap_or(0));
                    }
                }
            }
            if survivors.is_empty() {
                list.wins = Some(false);
                break;
            }
            if turns % 2 == 1 {
                (list.nodes, list.promise) = (survivors, Promise::Survives(turns));
            }
        }
    }

    /// Solves the scene, and finds a node that wins if there is one.
    fn decide(
        &mut self,
        scene: &Scene,
        list: &mut Shortlist,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        if self.wins(scene.clone(), budget)? {
            for &node in &list.nodes {
                let next = self.scenes.after(scene, node);
                if !self.wins(next, budget)? {
                    list.win_with(node, Promise::Wins);
                    return Ok(());
                }
            }
        }
        list.wins = Some(false);
        Ok(())
    }

    /// The sweep that lights the first node of the list, less the put-outs that it can do without.
    fn clicks(&mut self, position: &Position, list: &Shortlist) -> Vec<usize> {
        let (level, node) = (&self.duel.level, list.nodes[0]);
        let mut out = Vec::new();
        // Lamps that a dark node needs come last, and so have the first claim to a token.
        for is_needed in [false, true] {
            out.extend((0..level.node_count()).filter(|&lamp| {
                let parents = level.parents(lamp);
                position.state(lamp) == State::Lit
                    && !level.marks(lamp).crossed
                    && parents.binary_search(&node).is_err()
                    && parents.iter().any(|&up| position.state(up) == State::Dark) == is_needed
            }));
        }
        let fewest = (position.lit_count() + 1).saturating_sub(self.duel.limit());
        let budget = &mut Budget::work(SPARING_WORK);
        let mut is_enough = |out: &[usize]| {
            let mut next = position.clone();
            for &click in out.iter().chain([&node]) {
                next.click(click);
            }
            self.keeps_promise(&next, list.promise, budget)
        };
        if out.len() > fewest && is_enough(&out[..fewest]) == Ok(true) {
            out.truncate(fewest);
        }
        for index in (0..out.len()).rev() {
            if out.len() == fewest {
                break;
            }
            let mut fewer = out.clone();
            fewer.remove(index);
            match is_enough(&fewer) {
                Ok(true) => out = fewer,
                Ok(false) => {}
                Err(Exhausted) => break,
            }
        }
        out.push(node);
        out
    }

    fn keeps_promise(
        &mut self,
        next: &Position,
        promise: Promise,
        budget: &mut Budget,
    ) -> Result<bool, Exhausted> {
        let scene = self.scenes.of(next);
        Ok(match promise {
            Promise::Nothing => true,
            Promise::Survives(turns) => !self.ends_within(&scene, turns, budget)?,
            Promise::WinsWithin(turns) => self.ends_within(&scene, turns, budget)?,
            Promise::Wins => !self.wins(scene, budget)?,
        })
    }
}

impl Shortlist {
    fn win_with(&mut self, node: usize, promise: Promise) {
        *self = Self { nodes: vec![node], promise, wins: Some(true) };
    }
}
