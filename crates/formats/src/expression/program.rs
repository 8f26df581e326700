//! A win as a program, in which each token is a register.

use std::collections::BTreeSet;
use std::fmt;

use graphe_core::{Game, Limits};
use graphe_pebble::{Level, Puzzle};

use super::labels::DEFINES;
use super::lexer::{Kind, Lexer};
use super::parser;
use super::scope::Scope;
use super::terms::Term;

/// The lighting of one lamp. It displays as `r3 = r1 + r2`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Instruction {
    /// The lamp.
    pub node: usize,
    /// The register that it fills, counted from 1. It is the lowest that is free.
    pub register: usize,
    /// What goes there: a variable, a constant, or one operation on registers.
    pub value: String,
    /// How many registers are then in use.
    pub in_use: usize,
}

impl fmt::Display for Instruction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{} = {}", self.register, self.value)
    }
}

/// The program that `clicks` spell out on a level whose `labels` come from an expression.
///
/// `None` if the labels do not describe the level's edges, if a lamp starts lit, or if a click is
/// one that no number of tokens allows.
///
/// ```
/// let labels = ["a", "b", "a-b"].map(String::from);
/// let program = graphe_formats::register_program(&"null,null,0/1/".parse()?, &labels, &[1, 0, 2]);
/// let lines: Vec<_> = program.unwrap().iter().map(ToString::to_string).collect();
/// assert_eq!(lines, ["r1 = b", "r2 = a", "r3 = r2 - r1"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn register_program(
    level: &Level,
    labels: &[String],
    clicks: &[usize],
) -> Option<Vec<Instruction>> {
    let operations = operations(level, labels)?;
    let mut game = Game::new(Puzzle::new(level.clone(), level.node_count()));
    let mut registers = vec![None; level.node_count()];
    let (mut program, mut freed, mut in_use) = (Vec::new(), BTreeSet::new(), 0);
    for &node in clicks {
        game.play(node).ok()?;
        if let Some(register) = registers[node].take() {
            freed.insert(register);
            in_use -= 1;
            continue;
        }
        in_use += 1;
        let register = freed.pop_first().unwrap_or(in_use);
        registers[node] = Some(register);
        let operands = operations[node].operands.iter();
        let operands = operands.map(|&child| Some(format!("r{}", registers[child]?)));
        let value = operations[node].written(&operands.collect::<Option<Vec<_>>>()?, " ");
        program.push(Instruction { node, register, value, in_use });
    }
    Some(program)
}

/// What each node computes, with its children for operands.
fn operations(level: &Level, labels: &[String]) -> Option<Vec<Term>> {
    let nodes = 0..level.node_count();
    if labels.len() != nodes.len() || nodes.clone().any(|node| level.marks(node).lit) {
        return None;
    }
    // Read into one set of terms, an operand and the mention of its lamp get the same index.
    let mut scope = Scope::new(Limits::COMMAND_LINE.input_bytes, false);
    let mut read = |text: &str| {
        let mut lexer = Lexer::new(text);
        let (term, _) = parser::parse(&mut lexer, &mut scope, true).ok()?;
        (lexer.next().ok()?.kind == Kind::End).then_some(term)
    };
    let mut read_label = |label: &String| {
        let (name, text) = label.split_once(DEFINES).unwrap_or((label, label));
        Some((read(name)?, read(text)?))
    };
    let (mentions, terms): (Vec<_>, Vec<_>) =
        labels.iter().map(&mut read_label).collect::<Option<_>>()?;
    let operation = |node: usize| {
        let (children, term) = (level.children(node), &scope.terms[terms[node]]);
        let child = |operand: &usize| children.iter().copied().find(|&it| mentions[it] == *operand);
        let operands: Vec<_> = term.operands.iter().map(child).collect::<Option<_>>()?;
        let uses_all = children.iter().all(|child| operands.contains(child));
        uses_all.then(|| Term { head: term.head.clone(), operands })
    };
    nodes.map(operation).collect()
}
