//! What `check` and `solve` say of an A-Graphe level.

use std::fmt;

use anyhow::{Context, Result, bail};
use graphe_formats::{Instruction, register_program};
use graphe_levels::{Effort, Entry, Key, Level, lightings};
use serde::Serialize;

use super::options::{Detail, Options};
use crate::answer::Answer;
use crate::diagnostic::printable;
use crate::names::Names;
use crate::output::count;
use crate::status::Status;

const NOT_AN_EXPRESSION: &str =
    "--program needs a level that was made from an expression, such as '(a+b)*(c-d)'";

#[derive(Serialize)]
pub struct PebbleReport {
    nodes: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    tokens: Option<usize>,
    min_tokens: Option<usize>,
    optimal: bool,
    lower_bound: usize,
    /// With `tokens`, or else with any number of them.
    winnable: Option<bool>,
    #[serde(flatten)]
    solution: Option<Solution>,
    #[serde(skip_serializing_if = "Option::is_none")]
    program: Option<Vec<Step>>,
}

impl PebbleReport {
    pub(super) fn new(entry: &Entry, options: &Options) -> Result<Self> {
        let Entry { level: Level::Pebble(level), labels, tokens, .. } = entry else {
            bail!("the level is not A-Graphe");
        };
        let program = |clicks: &[usize]| {
            let program = options.aim.program.then(|| register_program(level, labels, clicks));
            let steps = |program: Vec<_>| program.iter().map(|it| Step::new(it, labels)).collect();
            program.map(|program| program.map(steps).context(NOT_AN_EXPRESSION)).transpose()
        };
        // Other labels are refused before the search, not after it.
        program(&[])?;
        let key = options.time_limit.search(|budget, progress| {
            Key::search_reporting(entry, Effort::Best, budget, |lower, upper| {
                progress.say(needs(lower, upper, *tokens));
            })
        });
        let clicks = key.clicks().unwrap_or_default();
        Ok(Self {
            program: program(clicks)?,
            nodes: level.node_count(),
            tokens: *tokens,
            min_tokens: key.cost.map(|cost| cost as usize),
            optimal: key.is_least() || key.obstacle.is_some(),
            lower_bound: key.bound as usize,
            winnable: key.is_winnable,
            solution: (options.detail == Detail::Solution).then(|| {
                let (clicks, lights) = lightings(level, clicks).unzip();
                Solution { clicks, lights }
            }),
        })
    }
}

impl Answer for PebbleReport {
    fn status(&self) -> Status {
        Status::of(self.winnable)
    }

    fn write(&self, f: &mut fmt::Formatter<'_>, names: &Names) -> fmt::Result {
        write!(f, "A-Graphe: {}; ", count(self.nodes, "node"))?;
        let Some(found) = self.min_tokens else {
            return f.write_str("cannot be won with any number of tokens: a spent node is needed");
        };
        f.write_str(&needs(self.lower_bound, found, self.tokens))?;
        if !self.optimal {
            f.write_str(" (time ran out: a higher --time-limit may tell more)")?;
        }
        let Some(solution) = &self.solution else { return Ok(()) };
        let Some(program) = &self.program else {
            write!(f, "; to win with {}: ", count(found, "token"))?;
            return solution.write(f, names);
        };
        write!(f, "; with {}:", count(found, "register"))?;
        let width = program.iter().map(|step| step.text.chars().count()).max().unwrap_or(0);
        let line = |step: &Step| printable(&format!("{:width$}  # {}", step.text, step.label));
        program.iter().try_for_each(|step| write!(f, "\n  {}", line(step)))
    }
}

/// The bounds on the fewest tokens, and what they mean for the `allowed` number.
fn needs(lower: usize, upper: usize, allowed: Option<usize>) -> String {
    let from = if lower < upper { format!("{lower} to ") } else { String::new() };
    let needs = format!("needs {from}{}", count(upper, "token"));
    let Some(allowed) = allowed else { return needs };
    let verdict = match allowed.checked_sub(upper) {
        None if allowed < lower => "cannot be won".to_owned(),
        None => "undecided".to_owned(),
        Some(0) if lower == upper => "winnable, with none to spare".to_owned(),
        Some(0) => "winnable".to_owned(),
        Some(spare) if lower == upper => format!("winnable, with {spare} to spare"),
        Some(spare) => format!("winnable, with at least {spare} to spare"),
    };
    format!("{needs} and allows {allowed}: {verdict}")
}

/// One line of a register program.
#[derive(Serialize)]
struct Step {
    text: String,
    node: usize,
    register: usize,
    in_use: usize,
    #[serde(skip)]
    label: String,
}

impl Step {
    fn new(instruction: &Instruction, labels: &[String]) -> Self {
        let Instruction { node, register, in_use, .. } = *instruction;
        Self { text: instruction.to_string(), node, register, in_use, label: labels[node].clone() }
    }
}

#[derive(Serialize)]
struct Solution {
    clicks: Vec<usize>,
    /// Whether each click lights its node.
    #[serde(skip)]
    lights: Vec<bool>,
}

impl Solution {
    /// Writes `light 0 1, put out 0, light 2`.
    fn write(&self, f: &mut fmt::Formatter<'_>, names: &Names) -> fmt::Result {
        if self.clicks.is_empty() {
            return f.write_str("nothing to do, the root starts lit");
        }
        let mut previous = None;
        for (&node, &lights) in self.clicks.iter().zip(&self.lights) {
            if previous != Some(lights) {
                let separator = if previous.is_some() { ", " } else { "" };
                write!(f, "{separator}{}", if lights { "light" } else { "put out" })?;
            }
            previous = Some(lights);
            write!(f, " {}", names.of(node))?;
        }
        Ok(())
    }
}
