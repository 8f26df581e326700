//! Showing where in a text something is wrong.

use graphe_core::Located;

use crate::dom::{El, el};
use crate::text::Say;

texts! {
    PLACE = "Line {0}, column {1}: {2}" | "Ligne {0}, colonne {1} : {2}";
}

/// Bytes shown on each side of the place.
const CONTEXT: usize = 24;

/// The message, above an excerpt of `text` with the place marked.
pub fn located_message(text: &str, problem: &Located<String>) -> El {
    let block = el("div problem");
    if text.trim().is_empty() {
        return block.child(el("p").text(&problem.cause));
    }
    let place = problem.place(text);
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
        .child(el("p").text(&PLACE.with(&[&place.line, &place.column, &problem.cause])))
        .child(excerpt)
}
