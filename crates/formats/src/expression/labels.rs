//! A short and exact label for each term.
//!
//! A label shows one operation. An operand stands in it as its own text where that is short, and
//! otherwise by a name that its own label defines: `t1 = (a+b)*c`, then `t1/2`.

use graphe_levels::clean_label;

use super::lines::Lines;
use super::terms::{Head, Operator, Term};

/// The most characters of an operand that is written out within its parent's label.
const LONGEST_OPERAND: usize = 5;
/// Between a name and what it stands for.
pub const DEFINES: &str = " = ";

/// How a parent's label writes a term.
struct Mention {
    text: String,
    /// The operator that would be split without brackets.
    operator: Option<Operator>,
}

pub fn of(lines: &Lines) -> Vec<String> {
    let mut is_operand = vec![false; lines.scope.terms.len()];
    for &operand in lines.scope.terms.iter().flat_map(|(term, _)| &term.operands) {
        is_operand[operand] = true;
    }
    let mut free_names = (1..).map(|number| format!("t{number}")).filter(|name| {
        !lines.scope.definitions.contains_key(name) && lines.scope.terms.variable(name).is_none()
    });
    let (mut labels, mut mentions) = (Vec::new(), Vec::new());
    for (index, (term, _)) in lines.scope.terms.iter().enumerate() {
        let text = term.written(&operands(term, &mentions), "");
        let given = lines.first_lines.get(&index).and_then(|line| line.name.clone());
        let is_long = is_operand[index] && text.chars().count() > LONGEST_OPERAND;
        let name = match term.head {
            Head::Leaf(_) => None,
            _ => given.or_else(|| is_long.then(|| free_names.next()).flatten()),
        };
        labels.push(clean_label(&match &name {
            Some(name) => [name, DEFINES, &text].concat(),
            None => text.clone(),
        }));
        mentions.push(match (name, &term.head) {
            (None, &Head::Operator(operator)) => Mention { text, operator: Some(operator) },
            (name, _) => Mention { text: name.unwrap_or(text), operator: None },
        });
    }
    labels
}

/// The operands of `term`, in brackets where they would otherwise read differently or badly.
fn operands(term: &Term, mentions: &[Mention]) -> Vec<String> {
    let write = |(place, &operand): (usize, &usize)| {
        let Mention { text, operator } = &mentions[operand];
        let needs_brackets = match (&term.head, *operator) {
            (&Head::Operator(outer), Some(inner)) => {
                let follows_sign = place > 0 || outer == Operator::Negate;
                inner.rank() < outer.rank()
                    || inner.rank() == outer.rank() && (follows_sign || outer == Operator::Power)
                    || follows_sign && text.starts_with('-')
            }
            _ => false,
        };
        if needs_brackets { format!("({text})") } else { text.clone() }
    };
    term.operands.iter().enumerate().map(write).collect()
}
