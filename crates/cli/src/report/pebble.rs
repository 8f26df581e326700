//! What `check` and `solve` say of an A-Graphe level.

use std::fmt;

use anyhow::{Context, Result};
use graphe_formats::{Instruction, register_program};
use graphe_pebble::{Level, solve_reporting};
use serde::Serialize;

use super::{Detail, Question};
use crate::answer::Answer;
use crate::diagnostic::printable;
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
    pub(super) fn new(level: Level, labels: &[String], question: &Question) -> Result<Self> {
        let tokens = question.tokens;
        let program = |clicks: &[usize]| {
            let program = question.aim.program.then(|| register_program(&level, labels, clicks));
            let steps = |program: Vec<_>| program.iter().map(|it| Step::new(it, labels)).collect();
            program.map(|program| program.map(steps).context(NOT_AN_EXPRESSION)).transpose()
        };
        // Other labels are refused before the search, not after it.
        program(&[])?;
        let analysis = question.time_limit.search(|budget, progress| {
            solve_reporting(&level, tokens, budget, |lower, upper| {
                progress.say(needs(lower, upper, tokens));
            })
        });
        Ok(Self {
            program: program(&analysis.clicks)?,
            nodes: level.node_count(),
            tokens,
            min_tokens: analysis.min_tokens,
            optimal: analysis.optimal,
            lower_bound: analysis.lower_bound,
            winnable: analysis.is_winnable_with(tokens.unwrap_or(usize::MAX)),
            solution: (question.detail == Detail::Solution)
                .then(|| Solution::new(&level, analysis.clicks)),
        })
    }
}

impl Answer for PebbleReport {
    fn status(&self) -> Status {
        Status::of(self.winnable)
    }

    fn gives_numbers(&self) -> bool {
        self.program.is_none()
    }
}

impl fmt::Display for PebbleReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}; ", count(self.nodes, "node"))?;
        let Some(found) = self.min_tokens else {
            return f.write_str("cannot be won with any number of tokens: a spent node is needed");
        };
        f.write_str(&needs(self.lower_bound, found, self.tokens))?;
        if !self.optimal {
            f.write_str(" (time ran out: a higher --time-limit may tell more)")?;
        }
        let Some(solution) = &self.solution else { return Ok(()) };
        let Some(program) = &self.program else {
            return write!(f, "; to win with {}: {solution}", count(found, "token"));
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
    fn new(level: &Level, clicks: Vec<usize>) -> Self {
        let mut is_lit: Vec<_> =
            (0..level.node_count()).map(|node| level.marks(node).lit).collect();
        let lights = clicks.iter().map(|&node| !std::mem::replace(&mut is_lit[node], true));
        Self { lights: lights.collect(), clicks }
    }
}

/// `light 0 1, put out 0, light 2`.
impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.clicks.is_empty() {
            return f.write_str("nothing to do, the root starts lit");
        }
        let mut previous = None;
        for (node, &lights) in self.clicks.iter().zip(&self.lights) {
            if previous != Some(lights) {
                let separator = if previous.is_some() { ", " } else { "" };
                write!(f, "{separator}{}", if lights { "light" } else { "put out" })?;
            }
            previous = Some(lights);
            write!(f, " {node}")?;
        }
        Ok(())
    }
}
