//! The generators of both games, as one type.

use graphe_core::{Language, Limits, Localize};
use graphe_levels::GameKind;
use serde::{Deserialize, Serialize};

use crate::wire;

/// A family of generated levels, of either game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Family {
    /// Of A-Graphe.
    Pebble(#[serde(with = "wire")] graphe_pebble::Family),
    /// Of B-Graphe.
    Untangle(#[serde(with = "wire")] graphe_untangle::Family),
}

impl Family {
    /// Every family of `game`.
    pub fn all(game: GameKind) -> Vec<Self> {
        match game {
            GameKind::Pebble => {
                graphe_pebble::Family::ALL.iter().copied().map(Self::Pebble).collect()
            }
            GameKind::Untangle => {
                graphe_untangle::Family::ALL.iter().copied().map(Self::Untangle).collect()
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
            Self::Untangle(_) => GameKind::Untangle,
        }
    }

    /// Its name in addresses and on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Pebble(family) => family.name(),
            Self::Untangle(family) => family.name(),
        }
    }

    /// Its title, for players.
    pub fn title(self, language: Language) -> String {
        match self {
            Self::Pebble(family) => family.localize(language),
            Self::Untangle(family) => family.localize(language),
        }
    }

    /// The most nodes that a level of its game has in the browser.
    pub fn node_limit(self) -> usize {
        match self {
            Self::Pebble(_) => Limits::BROWSER.pebble_nodes,
            Self::Untangle(_) => Limits::BROWSER.untangle_nodes,
        }
    }

    /// Of the sizes that it has, the one nearest to `nodes`.
    pub fn nearest_size(self, nodes: usize) -> usize {
        match self {
            Self::Pebble(family) => family.nearest_size(nodes),
            Self::Untangle(family) => family.nearest_size(nodes),
        }
    }
}
