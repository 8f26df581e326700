//! What a form says of a text that it has read.

use graphe_jobs::{Choice, Problem};

/// A file that the player has opened.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct File {
    /// Its name.
    pub name: String,
    /// Its contents.
    pub bytes: Vec<u8>,
}

/// What stands under a field for a level's text.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Notes {
    /// Why the text was not read.
    pub problem: Option<Problem>,
    /// What it was understood to be, then what its author should know.
    pub remarks: Vec<String>,
    /// The other ways to read it, each with the words of its button.
    pub alternatives: Vec<(Choice, String)>,
}

impl Notes {
    pub(crate) fn refusing(message: &str) -> Self {
        Self {
            problem: Some(Problem { span: 0..0, message: message.to_owned() }),
            ..Self::default()
        }
    }
}
