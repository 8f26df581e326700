//! Rows as programs print them: `[[0, 1], [1, 0]]`, `[('a', 'b'), ('b', 'c')]`, `[0 1; 1 0]`.

use crate::text::{head, is_among, lines, span_of, uncommented_lines};

/// `text` with blanks in place of its brackets and commas, one row a line, if it is such a list.
/// Everything else keeps its place.
pub fn unbracketed(text: &str) -> Option<String> {
    let first = uncommented_lines(head(text)).next()?;
    let opening = first.find(['[', '{']).or(first.starts_with("('").then_some(0))?;
    // As in `edges = [` or `array([`.
    let before = first[..opening].trim_end();
    // R prints `[,1]` above a column.
    if !before.is_empty() && !before.ends_with(['=', '(']) || first.starts_with("[,") {
        return None;
    }
    let start = span_of(first, text).start + opening;
    let mut rows = " ".repeat(start);
    let (mut depth, mut quote, mut word) = (0_usize, None, String::new());
    for character in text[start..].chars() {
        if quote.is_none() && character.is_alphabetic() {
            word.push(character);
        } else if !word.is_empty() {
            is_among(&std::mem::take(&mut word), "e inf nan true false none").then_some(())?;
        }
        rows.push(match character {
            _ if quote.is_some() => {
                quote.take_if(|quote| *quote == character);
                character
            }
            '"' | '\'' => *quote.insert(character),
            '[' | '(' | '{' => {
                depth += 1;
                ' '
            }
            ']' | ')' | '}' | ';' => {
                depth = depth.saturating_sub(usize::from(character != ';'));
                '\n'
            }
            // NumPy wraps long rows.
            '\n' | '\r' if depth > 1 => ' ',
            ',' => ' ',
            ':' | '|' | '>' => return None,
            _ => character,
        });
    }
    let has_rows = word.is_empty() && lines(&rows).nth(1).is_some();
    has_rows.then_some(rows)
}
