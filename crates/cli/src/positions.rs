//! The `--positions` file: a JSON array with an `[x, y]` for each node.

use std::path::Path;

use anyhow::{Context, Result};
use graphe_untangle::Point;
use serde::Deserialize;
use serde_json::Number;

use crate::input::Input;

/// Reads the points in a file, or on standard input for `-`.
pub fn read(path: &Path) -> Result<Vec<Point>> {
    let mut input = Input::file(path)?;
    let text = input.read_all()?;
    // A block copied from Markdown comes with its fence.
    let json = text.trim_start_matches('\u{feff}').trim_end().trim_matches('`');
    let pairs: Vec<[Coordinate; 2]> =
        serde_json::from_str(json.strip_prefix("json").unwrap_or(json))
            .with_context(|| format!("{} is not a JSON array of [x, y] positions", input.name()))?;
    Ok(pairs.into_iter().map(|[x, y]| Point { x: x.0, y: y.0 }).collect())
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
