//! Questions about B-Graphe.

use serde::{Deserialize, Serialize};

/// A point of a drawing.
pub type Place = (i32, i32);

/// Is the level with this code impossible?
#[derive(Debug, Serialize, Deserialize)]
pub struct Prove(pub String);

/// Why a level is impossible.
#[derive(Debug, Serialize, Deserialize)]
pub struct Proof {
    /// The five nodes of a K5, or the six of a K3,3 with one side first.
    pub corners: Vec<usize>,
    /// The edges that join them, by their index in the level.
    pub edges: Vec<usize>,
    /// A drawing that shows it.
    pub picture: Vec<Place>,
}

/// Which moves untangle this drawing?
#[derive(Debug, Serialize, Deserialize)]
pub struct Mend {
    /// The level.
    pub code: String,
    /// The drawing.
    pub points: Vec<Place>,
    /// The drawing that the last hint was leading to, or nothing.
    pub earlier: Vec<Place>,
}

/// What is a good drawing of the level with this code?
#[derive(Debug, Serialize, Deserialize)]
pub struct Draw(pub String);

/// What is this drawing, evened out?
#[derive(Debug, Serialize, Deserialize)]
pub struct Spread {
    /// The level.
    pub code: String,
    /// The drawing.
    pub points: Vec<Place>,
}
