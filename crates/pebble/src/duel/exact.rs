//! Who wins, by Sprague–Grundy values.
//!
//! The parts of a scene are not quite independent games, since a turn in one sweeps the others. But
//! each scene still has a value, which is 0 exactly when the player to move loses:
//!
//! - With nothing to put out, it is the least number that no turn leads to. A turn then changes a
//!   single part, so the usual proof shows that the values of parts add up by exclusive or.
//! - A loose scene has the turns of its settled self, of value `g`, and those that use the loose
//!   lamps. Beside other parts it can only be lost if they are worth `g`, and then it is lost unless
//!   one of the added turns leads to `g`. So it is worth `g`, or else it is `WON` beside anything.
//! - In a tight scene the parts compete for tokens. It is not split, and is worth 0 or `WON`.
//!   It is never a part or a sequel of a scene that is not tight.
//!
//! Turns that leave no choice are played in one go, since only their number matters. A long chain
//! would otherwise take a scene for each of its nodes.

use graphe_core::{Budget, Exhausted};

use super::scene::{Scene, Scenes};
use super::search::Search;

const WON: u32 = u32::MAX;
/// How many nodes the open scenes may hold together: enough for any level of 2,800 nodes in a
/// browser, and of 5,700 elsewhere.
const MOST_OPEN_NODES: usize = if cfg!(target_family = "wasm") { 1 << 22 } else { 1 << 24 };

/// A scene whose value waits for those of others.
struct OpenScene {
    scene: Scene,
    step: NextStep,
}

enum NextStep {
    /// Add up the values of these parts, of which only `loose` has anything to put out.
    Add { loose: Option<Scene>, parts: Vec<Vec<usize>>, sum: u32 },
    /// Find the least value that no turn leads to.
    Exclude { reached: Vec<bool> },
    /// Find the value of the settled scene, then try to reach it.
    Settle,
    /// Find a turn that leads to this value.
    Reach(u32),
    /// Find out who wins the scene that so many forced turns leave. This one is then worth 0, or
    /// else `if_won`.
    Skip { turns: usize, rest: Option<Scene>, if_won: u32 },
    /// Nothing more.
    Done(u32),
}

impl Search<'_> {
    /// Whether the player to move wins against any defence.
    pub fn wins(&mut self, mut scene: Scene, budget: &mut Budget) -> Result<bool, Exhausted> {
        let (mut stack, mut open_nodes) = (Vec::new(), 0);
        loop {
            self.charge(budget)?;
            let mut value = self.table.get(scene.fingerprint);
            if value.is_none() {
                open_nodes += scene.nodes.len();
                if open_nodes > MOST_OPEN_NODES {
                    return Err(Exhausted);
                }
                stack.push(OpenScene::new(scene, &mut self.scenes));
            }
            scene = loop {
                let Some(open) = stack.last_mut() else { return Ok(value != Some(0)) };
                if let Some(value) = value {
                    open.take_value(value);
                }
                if let Some(next) = open.next(&mut self.scenes) {
                    break next;
                }
                let found = open.value();
                self.table.insert(open.scene.fingerprint, found);
                open_nodes -= open.scene.nodes.len();
                value = Some(found);
                stack.pop();
            };
        }
    }
}

impl OpenScene {
    fn new(mut scene: Scene, scenes: &mut Scenes) -> Self {
        // The settled scene must have no turn, or this one's value would depend on it.
        let is_forced =
            matches!(scene.moves[..], [only] if !scene.is_loose || scenes.is_fragile(only));
        let step = if is_forced && let Some((turns, rest)) = scenes.after_forced_turns(&scene) {
            let if_won = if scene.is_loose || scene.is_tight() { WON } else { 1 };
            NextStep::Skip { turns, rest: Some(rest), if_won }
        } else if scene.is_loose
            && !scene.is_tight()
            && let Some((loose, parts)) = scenes.without_settled_parts(&scene)
        {
            NextStep::Add { loose: Some(loose), parts, sum: 0 }
        } else if scene.is_loose {
            scene.moves.retain(|&node| scenes.is_fragile(node));
            NextStep::Settle
        } else if scene.is_tight() {
            NextStep::Reach(0)
        } else if !scene.nodes.iter().any(|&node| scenes.is_fragile(node)) {
            // Nothing can be spoilt, so every node will be lit.
            NextStep::Done(scene.nodes.len() as u32 % 2)
        } else {
            match scenes.parts(&scene) {
                parts if parts.len() > 1 => NextStep::Add { loose: None, parts, sum: 0 },
                _ => NextStep::Exclude { reached: vec![false; scene.moves.len()] },
            }
        };
        Self { scene, step }
    }

    /// The next scene whose value is needed.
    fn next(&mut self, scenes: &mut Scenes) -> Option<Scene> {
        match &mut self.step {
            NextStep::Add { loose, parts, .. } => {
                loose.take().or_else(|| Some(scenes.settled(&self.scene, parts.pop()?)))
            }
            NextStep::Settle => Some(scenes.settled(&self.scene, self.scene.nodes.clone())),
            NextStep::Exclude { .. } | NextStep::Reach(_) => {
                let node = self.scene.moves.pop()?;
                Some(scenes.after(&self.scene, node))
            }
            NextStep::Skip { rest, .. } => rest.take(),
            NextStep::Done(_) => None,
        }
    }

    /// Takes in the value of the scene that `next` gave last.
    fn take_value(&mut self, value: u32) {
        match &mut self.step {
            NextStep::Add { .. } if value == WON => self.step = NextStep::Done(WON),
            NextStep::Add { sum, .. } => *sum ^= value,
            NextStep::Exclude { reached } => {
                if let Some(is_reached) = reached.get_mut(value as usize) {
                    *is_reached = true;
                }
            }
            NextStep::Skip { turns, if_won, .. } => {
                let wins = (value != 0) == turns.is_multiple_of(2);
                self.step = NextStep::Done(if wins { *if_won } else { 0 });
            }
            NextStep::Settle if self.scene.is_tight() && value != 0 => {
                self.step = NextStep::Done(WON)
            }
            NextStep::Settle => self.step = NextStep::Reach(value),
            NextStep::Reach(target) if *target == value => self.step = NextStep::Done(WON),
            NextStep::Reach(_) | NextStep::Done(_) => {}
        }
    }

    /// The value, once `next` has nothing more to ask.
    fn value(&self) -> u32 {
        match &self.step {
            NextStep::Add { sum: value, .. } | NextStep::Reach(value) | NextStep::Done(value) => {
                *value
            }
            NextStep::Exclude { reached } => reached.iter().take_while(|&&is| is).count() as u32,
            NextStep::Settle | NextStep::Skip { .. } => {
                unreachable!("these have a scene to ask about")
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use graphe_core::{Rng, Rules};

    use super::*;
    use crate::{Duel, Level, Marks};

    /// Levels too large for plain minimax, where parts are many and their values exceed 1.
    #[test]
    fn values_agree_with_a_lookahead_to_the_end() {
        for seed in 0..1500 {
            let mut rng = Rng::new(seed);
            let nodes = (0..18).map(|node: usize| {
                let count = [0, 1, 1, 2][rng.below(4)].min(node);
                let children = (0..count).map(|_| node - 1 - rng.below(node.min(4))).collect();
                (children, Marks { crossed: rng.below(5) < 2, ..Marks::default() })
            });
            let duel = Duel::new(Level::new(nodes.collect()).unwrap(), Some(3 + rng.below(12)));
            let (mut search, budget) = (Search::new(&duel), &mut Budget::unlimited());
            let scene = search.scenes.of(&duel.start().lamps);
            assert_eq!(
                search.ends_within(&scene, 19, budget),
                search.wins(scene, budget),
                "{seed}"
            );
        }
    }
}
