//! What the editor keeps beside each level.

use graphe_records::Draft;

use crate::tab::context::Context;
use crate::tab::keys::DRAFT;

/// The key of the draft of the level with this `id`.
pub fn draft_key(id: &str) -> String {
    format!("{DRAFT}{id}")
}

/// With no draft, any that a deleted level of this id has left goes.
pub fn set_draft(cx: &mut Context, id: &str, draft: Option<&Draft>) {
    match draft {
        Some(draft) => cx.store.put(&draft_key(id), draft),
        None => cx.store.remove::<Draft>(&draft_key(id)),
    }
}
