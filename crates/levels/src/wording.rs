//! What the messages about files share.

use crate::label::{clean_label, isolate_label};

/// The start of a name from a file, short enough for a message and safe within one.
pub fn short(name: &str) -> String {
    let mut name = clean_label(name);
    let end = name.floor_char_boundary(40);
    if end < name.len() {
        name.replace_range(end.., "…");
    }
    isolate_label(&name).into_owned()
}

/// The first few of `names`, and how many others there are.
pub fn list(names: &[String]) -> String {
    let (shown, others) = names.split_at(names.len().min(12));
    let list = shown.join(", ");
    if others.is_empty() { list } else { format!("{list}… (+{})", others.len()) }
}

/// What `write` writes.
pub fn written(write: impl FnOnce(&mut String) -> std::fmt::Result) -> String {
    let mut text = String::new();
    // Writing to a `String` cannot fail.
    let _ = write(&mut text);
    text
}
