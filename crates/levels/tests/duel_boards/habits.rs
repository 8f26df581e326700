//! Rules of thumb that a player might follow, and matches between them and the computer.

use graphe_core::{Budget, Rules};
use graphe_pebble::{Duel, DuelPosition, Layout, Player, State};

/// A way to choose the node to light. Each puts out all that it can, which is never a mistake.
#[derive(Debug, Clone, Copy)]
pub enum Habit {
    /// The node drawn highest.
    Climb,
    /// The one that leaves the fewest choices.
    Greedy,
    /// One that leaves an even number of choices.
    Parity,
    /// The one nearest to the mirror image of the opponent's.
    Mirror,
}

impl Habit {
    pub const ALL: [Self; 4] = [Self::Climb, Self::Greedy, Self::Parity, Self::Mirror];

    /// Whether it beats the computer as `side`. The node with the least `tie_break` settles a tie.
    pub fn wins(self, duel: &Duel, side: Player, tie_break: impl Fn(usize) -> usize) -> bool {
        let layout = Layout::new(duel.level(), 0.7);
        let [width, height] = layout.size();
        let (mut position, mut last) = (duel.start(), [width / 2, height]);
        while duel.outcome(&position).is_none() {
            if position.player() != side {
                last = layout.centre(play_best(duel, &mut position));
                continue;
            }
            let cost = |node| {
                let [x, y] = layout.centre(node);
                let left = duel.choices(&swept(duel, &position, node)).len() as i32;
                match self {
                    Self::Climb => y,
                    Self::Greedy => left,
                    Self::Parity => left % 2 * 2 + left.min(1),
                    Self::Mirror => (width - last[0] - x).pow(2) + (last[1] - y).pow(2),
                }
            };
            let choices = duel.choices(&position).into_iter();
            let node = choices.min_by_key(|&node| (cost(node), tie_break(node))).unwrap();
            position = swept(duel, &position, node);
        }
        position.player() != side
    }
}

/// Plays the best turn, and gives the node that it lit.
pub fn play_best(duel: &Duel, position: &mut DuelPosition) -> usize {
    let clicks = duel.best_turn(position, &mut Budget::unlimited()).clicks;
    clicks.iter().for_each(|click| duel.apply(position, click).unwrap());
    clicks[clicks.len() - 1]
}

/// The position after putting out all but the children of `node`, and lighting it.
pub fn swept(duel: &Duel, position: &DuelPosition, node: usize) -> DuelPosition {
    let (level, mut next) = (duel.level(), position.clone());
    for lamp in (0..level.node_count()).filter(|&lamp| position.state(lamp) == State::Lit) {
        if !level.marks(lamp).crossed && !level.children(node).contains(&lamp) {
            duel.apply(&mut next, &lamp).unwrap();
        }
    }
    duel.apply(&mut next, &node).unwrap();
    next
}

/// How many of the nodes that can be lit would win, and how many there are.
pub fn winning_share(duel: &Duel, position: &DuelPosition) -> (usize, usize) {
    let choices = duel.choices(position);
    let wins = |node: &&usize| {
        let next = swept(duel, position, **node);
        duel.best_turn(&next, &mut Budget::unlimited()).wins == Some(false)
    };
    (choices.iter().filter(wins).count(), choices.len())
}
