//! The generators of both games, as one type.

use graphe_core::{Limits, Localize};
use graphe_levels::GameKind;
use graphe_untangle::KnotShape;
use graphe_words::Locale;
use serde::{Deserialize, Serialize};

use crate::wire;

/// A family of generated levels, of either game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Family {
    /// Of A-Graphe.
    Pebble(#[serde(with = "wire")] graphe_pebble::Family),
    /// Of B-Graphe.
    Untangle(#[serde(with = "wire")] graphe_untangle::Family),
    /// B-Graphe's knots. Their difficulty is their number of moves.
    Knot {
        /// Whether some pins are nailed.
        has_nails: bool,
    },
}

impl Family {
    /// Every family of `game`.
    pub fn all(game: GameKind) -> Vec<Self> {
        match game {
            GameKind::Pebble => {
                graphe_pebble::Family::ALL.iter().copied().map(Self::Pebble).collect()
            }
            GameKind::Untangle => {
                let knots = [false, true].map(|has_nails| Self::Knot { has_nails });
                graphe_untangle::Family::ALL
                    .iter()
                    .copied()
                    .map(Self::Untangle)
                    .chain(knots)
                    .collect()
            }
        }
    }

    /// The family of `game` that has this [`name`](Self::name).
    pub fn named(game: GameKind, name: &str) -> Option<Self> {
        Self::all(game).into_iter().find(|family| family.name() == name)
    }

    /// The game that its levels are for.
    pub fn game(self) -> GameKind {
        match self {
            Self::Pebble(_) => GameKind::Pebble,
            Self::Untangle(_) | Self::Knot { .. } => GameKind::Untangle,
        }
    }

    /// Its name in addresses and on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Pebble(family) => family.name(),
            Self::Untangle(family) => family.name(),
            Self::Knot { has_nails: false } => "knot",
            Self::Knot { has_nails: true } => "nailed",
        }
    }

    /// Its title, for players.
    pub fn title(self, words: Locale) -> String {
        match self {
            Self::Pebble(family) => family.localize(words),
            Self::Untangle(family) => family.localize(words),
            Self::Knot { has_nails: false } => words.knots_title().to_owned(),
            Self::Knot { has_nails: true } => words.knots_nailed().to_owned(),
        }
    }

    /// The most nodes that a level of its game has in the browser.
    pub fn node_limit(self) -> usize {
        match self {
            Self::Pebble(_) => Limits::BROWSER.pebble_nodes,
            Self::Untangle(_) | Self::Knot { .. } => Limits::BROWSER.untangle_nodes,
        }
    }

    /// Of the sizes that it has, the one nearest to `nodes`.
    pub fn nearest_size(self, nodes: usize) -> usize {
        match self {
            Self::Pebble(family) => family.nearest_size(nodes),
            Self::Untangle(family) => family.nearest_size(nodes),
            Self::Knot { .. } => nodes,
        }
    }

    /// Its hardest difficulty. The gentlest is 1.
    pub fn hardest(self) -> u8 {
        if self.is_knot() { *KnotShape::MOVES.end() as u8 } else { 7 }
    }

    /// Whether its levels are knots, which are chosen by difficulty and never by size.
    pub fn is_knot(self) -> bool {
        matches!(self, Self::Knot { .. })
    }
}
