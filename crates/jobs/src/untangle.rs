//! Questions about B-Graphe.

use graphe_untangle::{Level, Point};
use serde::{Deserialize, Serialize};

use crate::wire;

/// A point for each node.
pub type Drawing = Vec<Point>;

/// Some nodes, and where each goes.
pub type Drag = Vec<(usize, Point)>;

/// Is this level impossible?
#[derive(Debug, Serialize, Deserialize)]
pub struct FindObstruction(#[serde(with = "wire")] pub Level);

/// Why a level is impossible.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proof {
    /// The five nodes of a K5, or the six of a K3,3 with one side first.
    pub corners: Vec<usize>,
    /// The edges that join them, by their index in the level.
    pub edges: Vec<usize>,
    /// A drawing that shows it.
    #[serde(with = "wire")]
    pub picture: Drawing,
}

impl Proof {
    /// Whether it is a K5, rather than a K3,3.
    pub fn is_k5(&self) -> bool {
        self.corners.len() == 5
    }
}

/// Which moves, of one node each, untangle this drawing?
#[derive(Debug, Serialize, Deserialize)]
pub struct PlanMoves {
    /// The level.
    #[serde(with = "wire")]
    pub level: Level,
    /// The drawing.
    #[serde(with = "wire")]
    pub points: Drawing,
    /// The drawing that the last plan was leading to.
    #[serde(with = "wire")]
    pub earlier: Option<Drawing>,
}

/// What is a good drawing of this level?
#[derive(Debug, Serialize, Deserialize)]
pub struct Draw(#[serde(with = "wire")] pub Level);

/// What is this drawing, evened out?
#[derive(Debug, Serialize, Deserialize)]
pub struct Spread {
    /// The level.
    #[serde(with = "wire")]
    pub level: Level,
    /// The drawing.
    #[serde(with = "wire")]
    pub points: Drawing,
}
