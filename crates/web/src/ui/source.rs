//! What is said of a level's text: where it is wrong, or how it was understood.

use graphe_core::Located;
use graphe_jobs::{Choice, Problem};
use graphe_play::Notes;

use super::buttons::button;
use super::icons;
use crate::platform::dom::{Action, El, el};
use crate::platform::preferences::words;

/// Bytes shown on each side of the place.
const CONTEXT: usize = 24;

/// The problem with `text` or the remarks on it, then a button for each other way to read it.
pub fn notes(text: &str, notes: &Notes, choosing: fn(Choice) -> Action) -> Vec<El> {
    let problem = notes.problem.iter().map(|problem| located_message(text, problem));
    let remarks = notes.remarks.iter().map(|remark| el("p figure remark").text(remark));
    let alternatives = notes.alternatives.iter().map(|(choice, label)| match choice {
        Choice::JoinRoots => {
            button(icons::STAR, words().code_join(), choosing(*choice)).class("join")
        }
        _ => button(icons::RESTART, label, choosing(*choice)).class("alternative"),
    });
    problem.chain(remarks).chain(alternatives).collect()
}

/// The message, above an excerpt of `text` with the place marked.
fn located_message(text: &str, problem: &Problem) -> El {
    let block = el("div problem");
    if text.trim().is_empty() || problem.span == (0..0) {
        return block.child(el("p").text(&problem.message));
    }
    let place = Located::new(problem.span.clone(), ()).place(text);
    let cut = |at: usize| text.floor_char_boundary(at);
    let start = cut(problem.span.start);
    let end = cut(problem.span.end.min(start + 2 * CONTEXT)).max(start);
    let before =
        text[cut(start.saturating_sub(CONTEXT))..start].rsplit('\n').next().unwrap_or_default();
    let after = text[end..cut(end + CONTEXT)].split('\n').next().unwrap_or_default();
    let excerpt = el("code")
        .child(el("span").text(before))
        .child(el("mark").text(&text[start..end]))
        .child(el("span").text(after));
    block
        .child(el("p").text(&words().located(place.line, place.column, &problem.message)))
        .child(excerpt)
}
