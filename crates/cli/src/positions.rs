//! Positions as `--positions` reads them and `--json` writes them: a JSON array with an `[x, y]`
//! for each node.

use std::fmt;
use std::path::Path;

use anyhow::{Context, Result};
use graphe_untangle::Point;
use serde::{Deserialize, Serialize};
use serde_json::Number;

use crate::input::Input;
use crate::names::Names;
use crate::output::count;

/// Reads the points in a file, or on standard input for `-`.
pub fn read(path: &Path) -> Result<Vec<Point>> {
    let mut input = Input::file(path)?;
    let text = input.read_all()?;
    // A block copied from Markdown comes with its fence.
    let json = text.trim_end().trim_matches('`');
    let pairs: Vec<[Coordinate; 2]> =
        serde_json::from_str(json.strip_prefix("json").unwrap_or(json))
            .with_context(|| format!("{} is not a JSON array of [x, y] positions", input.name()))?;
    Ok(pairs.into_iter().map(|[x, y]| Point { x: x.0, y: y.0 }).collect())
}

/// A drawing to print.
#[derive(Serialize)]
pub struct Positions(Vec<[i32; 2]>);

impl Positions {
    pub fn of(points: &[Point]) -> Self {
        Self(points.iter().map(|point| [point.x, point.y]).collect())
    }

    /// Writes a heading and a line for each node, each after a line break.
    pub fn write_all(&self, f: &mut fmt::Formatter<'_>, names: &Names) -> fmt::Result {
        f.write_str("\nPut each node at (x, y):")?;
        self.write_places(f, 0..self.0.len(), names)
    }

    /// Writes a heading and a line for each node that moves, each after a line break.
    pub fn write_moves(
        &self,
        f: &mut fmt::Formatter<'_>,
        moves: &[usize],
        names: &Names,
    ) -> fmt::Result {
        if moves.is_empty() {
            return f.write_str("\nNo node needs to move.");
        }
        write!(f, "\nMove {} to (x, y), and leave the rest:", count(moves.len(), "node"))?;
        self.write_places(f, moves.iter().copied(), names)
    }

    fn write_places(
        &self,
        f: &mut fmt::Formatter<'_>,
        mut nodes: impl Iterator<Item = usize> + Clone,
        names: &Names,
    ) -> fmt::Result {
        let width = nodes.clone().map(|node| names.of(node).chars().count()).max().unwrap_or(0);
        nodes.try_for_each(|node| {
            let [x, y] = self.0[node];
            write!(f, "\n  {:>width$}: ({x}, {y})", names.of(node))
        })
    }
}

/// A whole number on the board. Many programs write 3 as `3.0`.
#[derive(Deserialize)]
#[serde(try_from = "Number")]
struct Coordinate(i32);

impl TryFrom<Number> for Coordinate {
    type Error = String;

    fn try_from(number: Number) -> Result<Self, String> {
        let fits = |value: &f64| value.fract() == 0.0 && value.abs() <= Point::LIMIT.into();
        let coordinate = number.as_f64().filter(fits).map(|value| Self(value as i32));
        coordinate.ok_or_else(|| format!("{number} is not an integer within ±{}", Point::LIMIT))
    }
}
