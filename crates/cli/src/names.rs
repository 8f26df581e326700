//! What a text answer calls the nodes of a level.

use std::collections::HashMap;

use crate::diagnostic::printable;

/// Calls each node by its label, or by its number if it has none.
#[derive(Default)]
pub struct Names(Vec<String>);

impl Names {
    /// A name that is more than one word is quoted, and namesakes get their numbers: `x#3`.
    pub fn new(labels: &[String]) -> Self {
        let name = |(node, label): (usize, &String)| match label {
            _ if label.is_empty() => node.to_string(),
            _ if label.chars().all(|it| it.is_alphanumeric() || it == '_') => printable(label),
            _ => printable(&format!("“{label}”")),
        };
        let names: Vec<_> = labels.iter().enumerate().map(name).collect();
        let mut uses = HashMap::<&str, usize>::new();
        names.iter().for_each(|name| *uses.entry(name).or_default() += 1);
        let distinct = |(node, name): (usize, &String)| match uses[name.as_str()] {
            1 => name.clone(),
            _ => format!("{name}#{node}"),
        };
        Self(names.iter().enumerate().map(distinct).collect())
    }

    pub fn of(&self, node: usize) -> String {
        self.0.get(node).cloned().unwrap_or_else(|| node.to_string())
    }

    pub fn join(&self, nodes: &[usize], separator: &str) -> String {
        nodes.iter().map(|&node| self.of(node)).collect::<Vec<_>>().join(separator)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_nodes_are_called_the_same() {
        let names = Names::new(&["x", "x", "", "2", "brown sugar", "a\u{1b}"].map(String::from));
        assert_eq!(
            names.join(&[0, 1, 2, 3, 4, 5], " "),
            r"x#0 x#1 2#2 2#3 “brown sugar” “a\u{1b}”"
        );
    }
}
