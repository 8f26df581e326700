//! What a form says of a text that it has read.

use graphe_jobs::{Choice, Decode, Problem};

use crate::tab::context::Context;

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

/// What was said of the level that is about to open, when its text was read.
#[derive(Default)]
pub(crate) struct Remarks(pub Vec<String>);

/// Has the worker turn `files` into text, and hands `then` each one's name with its text or with
/// why it has none.
pub(crate) fn read_files(
    files: Vec<File>,
    cx: &mut Context,
    then: impl Fn(Vec<(String, Result<String, String>)>, &mut Context) + 'static,
) {
    let (names, contents): (Vec<_>, _) = files.into_iter().map(|it| (it.name, it.bytes)).unzip();
    let job = cx.ask(&Decode(contents));
    cx.when_answered(job, move |texts, cx| match texts {
        Some(texts) => then(names.iter().cloned().zip(texts).collect(), cx),
        None => cx.toast(cx.words.no_answer()),
    });
}

/// Whether little of the text `before` is left `after`, as when another level is pasted over it.
pub(crate) fn is_replacement(before: &str, after: &str) -> bool {
    let (before, after) = (before.as_bytes(), after.as_bytes());
    let head = before.iter().zip(after).take_while(|(a, b)| a == b).count();
    let tail = before[head..]
        .iter()
        .rev()
        .zip(after[head..].iter().rev())
        .take_while(|(a, b)| a == b)
        .count();
    let removed = before.len() - head - tail;
    removed > 1 && removed > 2 * (head + tail)
}
