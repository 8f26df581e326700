//! A win of A-Graphe as a register program.

use graphe_formats::register_program;
use graphe_jobs::{CountTokens, Program, TellProgram};
use graphe_levels::isolate_label;
use graphe_pebble::Level;
use graphe_words::Locale;

use crate::context::Context;
use crate::pebble::count_tokens;

pub fn tell(TellProgram { played, labels }: TellProgram, cx: Context<'_>) -> Option<Program> {
    let steps = match register_program(&played.level, &labels, &played.clicks) {
        Some(program) => program.iter().map(|step| (step.to_string(), step.in_use)).collect(),
        None => by_names(&played.level, &labels, &played.clicks, cx.locale)?,
    };
    Some(Program { steps, least: count_tokens(CountTokens(played.level), cx)? })
}

/// The program of a level that is no expression: each lamp is a function of its children.
fn by_names(
    level: &Level,
    labels: &[String],
    clicks: &[usize],
    words: Locale,
) -> Option<Vec<(String, usize)>> {
    let (mut registers, mut steps) = (Vec::<Option<usize>>::new(), Vec::new());
    let at_start = (0..level.node_count()).filter(|&node| level.marks(node).lit);
    for node in at_start.chain(clicks.iter().copied()) {
        let holding = |wanted| registers.iter().position(|&held| held == wanted);
        if let Some(register) = holding(Some(node)) {
            registers[register] = None;
            continue;
        }
        let children = if level.marks(node).lit { &[] } else { level.children(node) };
        let argument = |&child: &usize| Some(format!("r{}", holding(Some(child))? + 1));
        let arguments = children.iter().map(argument).collect::<Option<Vec<_>>>()?.join(", ");
        let mut value = match labels.get(node).filter(|label| !label.is_empty()) {
            Some(label) => isolate_label(label).into_owned(),
            None => words.lamp_named(&node.to_string()),
        };
        if !arguments.is_empty() {
            value.extend([" (", &arguments, ")"]);
        }
        let register = holding(None).unwrap_or(registers.len());
        registers.resize(registers.len().max(register + 1), None);
        registers[register] = Some(node);
        steps.push((format!("r{} = {value}", register + 1), registers.iter().flatten().count()));
    }
    Some(steps)
}
