//! What the messages about files share.

/// The start of a name from a file, short enough for a message.
pub(crate) fn short(name: &str) -> String {
    let end = name.floor_char_boundary(40);
    [&name[..end], if end < name.len() { "…" } else { "" }].concat()
}

/// The first few of `names`, and how many others there are.
pub(crate) fn list(names: &[String]) -> String {
    let (shown, others) = names.split_at(names.len().min(12));
    let list = shown.join(", ");
    if others.is_empty() { list } else { format!("{list}… (+{})", others.len()) }
}

/// What `write` writes.
pub(crate) fn written(write: &dyn Fn(&mut String) -> std::fmt::Result) -> String {
    let mut text = String::new();
    // Writing to a `String` cannot fail.
    let _ = write(&mut text);
    text
}
