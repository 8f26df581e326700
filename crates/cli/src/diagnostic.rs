//! Errors and warnings as a terminal shows them.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use graphe_core::{Localize, Located, Place};
use graphe_levels::isolate_label;
use graphe_words::Locale;

/// How many characters are shown on each side of a marked place, and of the place itself.
const REACH: usize = 32;

/// A text that was read, and where it came from.
pub struct Source<'a> {
    /// The name of its file.
    pub name: &'a str,
    /// The line of that file on which it starts.
    pub first_line: usize,
    /// The text.
    pub text: &'a str,
}

impl Source<'_> {
    /// Where `located` starts in the file.
    pub fn place<T>(&self, located: &Located<T>) -> Place {
        let place = located.place(self.text);
        Place { line: place.line + self.first_line - 1, ..place }
    }

    /// `located` as an error, above its line.
    pub fn error(&self, located: &Located<impl Localize>) -> String {
        self.annotate(Level::ERROR, located)
    }

    /// `located` as a warning, above its line.
    pub fn warning(&self, located: &Located<impl Localize>) -> String {
        self.annotate(Level::WARNING, located)
    }

    fn annotate(&self, level: Level, located: &Located<impl Localize>) -> String {
        if located.span == (0..0) && self.first_line == 1 {
            // It is about the whole text.
            let cause = located.localize(Locale::EN);
            return render(titled(level, &format!("{}: {cause}", self.name)));
        }
        let Place { line, column } = self.place(located);
        let (excerpt, marked) = excerpt(self.text, &located.span);
        let snippet = Snippet::source(excerpt).line_start(line);
        // The renderer would count the column within the excerpt, so the title gives the place.
        let cause = located.localize(Locale::EN);
        let title = titled(level, &format!("{}:{line}:{column}: {cause}", self.name));
        render(title.element(snippet.annotation(AnnotationKind::Primary.span(marked))))
    }
}

/// An error that has no place.
pub fn error(message: &str) -> String {
    render(titled(Level::ERROR, message))
}

/// A warning that has no place.
pub fn warning(message: &str) -> String {
    render(titled(Level::WARNING, message))
}

/// A fact that is good to know.
pub fn note(message: &str) -> String {
    render(titled(Level::NOTE, message))
}

/// Advice that follows an error.
pub fn help(message: &str) -> String {
    render(titled(Level::HELP, message))
}

/// `text` with escapes in place of the characters that a terminal would obey, and with each
/// name that is written from right to left isolated from the punctuation around it.
pub fn printable(text: &str) -> String {
    let ends_name = |character| ",=:()[]“”".contains(character);
    let mut shown = String::new();
    for part in escaped(text).split_inclusive(ends_name) {
        let name = part.trim_end_matches(ends_name).trim();
        let (before, after) = part.split_once(name).unwrap_or_default();
        shown.extend([before, &isolate_label(name), after]);
    }
    shown
}

fn escaped(text: &str) -> String {
    let mut shown = String::new();
    for character in text.chars() {
        match character {
            '\t' => shown.push(' '),
            // The isolates that names come with are put back by `printable`, in pairs.
            '\u{feff}' | '\u{2068}' | '\u{2069}' => {}
            '\0'..='\u{1f}'
            | '\u{7f}'..='\u{9f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2066}'
            | '\u{2067}' => {
                shown.extend(character.escape_default());
            }
            _ => shown.push(character),
        }
    }
    shown
}

fn titled<'a>(level: Level<'a>, message: &str) -> Group<'a> {
    Group::with_title(level.primary_title(printable(message)))
}

fn render(group: Group) -> String {
    Renderer::styled().render(&[group])
}

/// The part of its first line that is around `span`, and where `span` is in that.
fn excerpt(text: &str, span: &Range<usize>) -> (String, Range<usize>) {
    let start = text.floor_char_boundary(span.start);
    let end = text.ceil_char_boundary(span.end).max(start);
    let (before, cut_before) = line_part(text[..start].chars().rev());
    let (marked, _) = line_part(text[start..end].chars());
    let (after, cut_after) = line_part(text[start + marked.len()..].chars());
    let ellipsis = |is_cut| if is_cut { "..." } else { "" };
    let before =
        ellipsis(cut_before).to_owned() + &printable(&String::from_iter(before.chars().rev()));
    let marked = printable(&marked);
    let shown = format!("{before}{marked}{}{}", printable(&after), ellipsis(cut_after));
    (shown, before.len()..before.len() + marked.len())
}

/// The first characters up to a line end, and whether the line goes on after them.
fn line_part(characters: impl Iterator<Item = char>) -> (String, bool) {
    let mut line = characters.take_while(|character| !matches!(character, '\n' | '\r')).fuse();
    (line.by_ref().take(REACH).collect(), line.next().is_some())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_excerpt_stays_on_its_line_and_within_reach() {
        assert_eq!(excerpt("a\r\nb\x1bcd\ne", &(5..9)), (r"b\u{1b}cd".to_owned(), 7..9));
        let (shown, marked) = excerpt(&format!("{0}?{0}", "é".repeat(999)), &(1998..1999));
        assert_eq!(shown, format!("...{0}?{0}...", "é".repeat(REACH)));
        assert_eq!(&shown[marked], "?");
    }
}
