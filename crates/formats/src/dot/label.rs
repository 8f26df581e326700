//! What Graphviz shows for a label.

use graphe_levels::LONGEST_LABEL;

use super::lexer::{Kind, Token};
use crate::markup::html_text;

/// What a label's escapes and signs mean where it stands.
pub struct Owner<'a> {
    /// What `\N` stands for.
    pub node: &'a str,
    /// What `\G` stands for.
    pub graph: &'a str,
    /// Whether `|`, braces and `<port>` lay out fields.
    pub is_record: bool,
}

/// The start of the text of `label`, with a line end or a space between its parts.
pub fn text(label: &Token, owner: &Owner) -> String {
    if label.kind == Kind::Html {
        return html_text(&label.text);
    }
    let clipped = |name: &str| name[..name.floor_char_boundary(LONGEST_LABEL)].to_owned();
    let (mut text, mut characters) = (String::new(), label.text.chars());
    // An entity is up to ten times as long as its character.
    while let Some(character) = characters.next().filter(|_| text.len() < 10 * LONGEST_LABEL) {
        match character {
            '\\' => match characters.next() {
                Some('N') => text += &clipped(owner.node),
                Some('G') => text += &clipped(owner.graph),
                Some('n' | 'l' | 'r') => text.push('\n'),
                escaped => text.extend(escaped),
            },
            '<' if owner.is_record => drop(characters.find(|&character| character == '>')),
            '|' | '{' | '}' if owner.is_record => text.push(' '),
            _ => text.push(character),
        }
    }
    if owner.is_record {
        text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    }
    html_escape::decode_html_entities(&text).into_owned()
}
