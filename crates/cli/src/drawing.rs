//! The options with which `convert` and `render` choose a drawing of a B-Graphe level.

use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use graphe_levels::{Entry, GameKind, Key, Obstacle};
use graphe_untangle::{Point, Refusal};

use crate::output::count;
use crate::positions;
use crate::time_limit::TimeLimit;

#[derive(Args)]
pub struct DrawingOptions {
    /// B-Graphe: draw the level with as few crossings as a search finds, even if it is not planar
    #[arg(long, conflicts_with_all = ["positions", "solved"])]
    fewest_crossings: bool,
    /// B-Graphe: use this drawing, a JSON array with an [x, y] for each node
    #[arg(long, value_name = "FILE", conflicts_with = "solved")]
    positions: Option<PathBuf>,
}

/// Where a drawing comes from.
pub enum Source {
    FewestCrossings,
    Given(Vec<Point>),
    Solution,
}

/// A point for each node.
pub struct Drawing {
    pub points: Vec<Point>,
    /// What a search has to say of it.
    pub remark: Option<String>,
}

impl DrawingOptions {
    /// The source that the options name, if any. It reads the file of `--positions`.
    pub fn source(&self) -> Result<Option<Source>> {
        let given = self.positions.as_deref().map(positions::read).transpose()?;
        Ok(given.map(Source::Given).or(self.fewest_crossings.then_some(Source::FewestCrossings)))
    }
}

impl Source {
    pub fn flag(&self) -> &'static str {
        match self {
            Self::FewestCrossings => "--fewest-crossings",
            Self::Given(_) => "--positions",
            Self::Solution => "--solved",
        }
    }

    pub fn draw(&self, entry: &Entry, time_limit: TimeLimit) -> Result<Drawing> {
        ensure_pins(entry, self.flag())?;
        let (points, remark) = match self {
            Self::Given(points) => {
                ensure_fits(points, entry)?;
                (points.clone(), None)
            }
            Self::Solution => {
                let key = time_limit.search(|budget, _| Key::find(entry, budget));
                match (key.is_winnable, key.drawing(), &key.obstacle) {
                    (Some(true), Some(points), _) => (points.to_vec(), None),
                    (_, _, Some(Obstacle::NotPlanar(_))) => {
                        bail!(
                            "the level is not planar, so it has no solution: try --fewest-crossings"
                        )
                    }
                    (Some(false), ..) => bail!("the level cannot be won: check tells why"),
                    _ => bail!("no win was found in time: raise --time-limit"),
                }
            }
            Self::FewestCrossings => {
                let key = fewest_crossings(entry, time_limit);
                let missing =
                    || key.crossings_error.as_ref().map(ToString::to_string).unwrap_or_default();
                (
                    key.drawing().with_context(missing)?.to_vec(),
                    key.cost.map(|cost| crossings_remark(cost, key.bound)),
                )
            }
        };
        Ok(Drawing { points, remark })
    }
}

/// Searches for the drawing of `entry` that has the fewest crossings.
pub fn fewest_crossings(entry: &Entry, time_limit: TimeLimit) -> Key {
    time_limit.search(|budget, progress| {
        progress.say("looking for few crossings".to_owned());
        Key::fewest_crossings(entry, budget)
    })
}

/// Says how many crossings a drawing has, and how far from the fewest that may be.
pub fn crossings_remark(crossings: u64, bound: u64) -> String {
    let found = count(crossings, "crossing");
    match crossings == bound {
        true => format!("It can be drawn with {found}, which is proven least."),
        false => format!(
            "It can be drawn with {found}, the best found. No drawing has fewer than {bound}."
        ),
    }
}

/// Refuses `flag` on a level of A-Graphe.
pub fn ensure_pins(entry: &Entry, flag: &str) -> Result<()> {
    ensure!(
        entry.level.game() == GameKind::Untangle,
        "{flag} is for B-Graphe, and this level is A-Graphe: --game b reads a file without its directions"
    );
    Ok(())
}

/// Refuses a drawing that does not have a point for each node.
pub fn ensure_fits(points: &[Point], entry: &Entry) -> Result<()> {
    let nodes = entry.level.node_count();
    ensure!(points.len() == nodes, Refusal::WrongPointCount { points: points.len(), nodes });
    Ok(())
}
