//! What `check` and `solve` say of an A-Graphe level.

use std::fmt;

use graphe_pebble::Level;
use serde::Serialize;

use super::Question;
use crate::answer::Answer;
use crate::output::count;
use crate::status::Status;

#[derive(Serialize)]
pub struct PebbleReport {
    nodes: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    tokens: Option<usize>,
}

impl PebbleReport {
    pub(super) fn new(level: Level, question: &Question) -> Self {
        Self { nodes: level.node_count(), tokens: question.tokens }
    }
}

impl Answer for PebbleReport {
    fn status(&self) -> Status {
        Status::Done
    }
}

impl fmt::Display for PebbleReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&count(self.nodes, "node"))?;
        self.tokens.map_or(Ok(()), |tokens| write!(f, ", {}", count(tokens, "token")))
    }
}
