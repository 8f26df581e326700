//! How soon a match can be forced to end.

use graphe_core::{Budget, Exhausted};

use super::scene::Scene;
use super::search::Search;

/// The furthest horizon, in turns. It bounds the recursion.
pub(super) const FURTHEST: usize = 64;
/// Files the answers for each horizon apart from each other, and from exact values.
const HORIZON_FINGERPRINT: u128 = 0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835;

impl Search<'_> {
    /// Whether the player who would play the last of `turns` can force a win by then: the player
    /// to move if `turns` is odd, and otherwise the opponent.
    pub fn ends_within(
        &mut self,
        scene: &Scene,
        turns: usize,
        budget: &mut Budget,
    ) -> Result<bool, Exhausted> {
        self.charge(budget)?;
        let is_attacking = turns % 2 == 1;
        if scene.moves.is_empty() {
            return Ok(!is_attacking);
        }
        if turns == 0 || turns < scene.sure_turns() {
            return Ok(false);
        }
        // No match outlasts its nodes, so further horizons share one answer.
        let turns = turns.min(scene.nodes.len() + (scene.nodes.len() + turns) % 2);
        let key = scene.fingerprint ^ HORIZON_FINGERPRINT.wrapping_mul(turns as u128);
        if let Some(known) = self.table.get(key) {
            return Ok(known != 0);
        }
        let mut ends = !is_attacking;
        for &node in scene.moves.iter().rev() {
            let next = self.scenes.after(scene, node);
            if self.ends_within(&next, turns - 1, budget)? == is_attacking {
                ends = is_attacking;
                break;
            }
        }
        self.table.insert(key, u32::from(ends));
        Ok(ends)
    }
}
