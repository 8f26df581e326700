//! The page's words. Each module keeps its own in a `texts!` table.

use std::fmt::Display;

use graphe_core::Text;

use crate::preferences::language;

/// Declares messages, English then French. One that is incomplete or unused fails the build.
macro_rules! texts {
    ($($visibility:vis $name:ident = $english:literal | $french:literal;)*) => {
        $($visibility const $name: &graphe_core::Text = &graphe_core::Text::new($english, $french);)*
    };
}

/// A message in the player's language.
pub trait Say {
    fn say(&self) -> &'static str;

    fn with(&self, arguments: &[&dyn Display]) -> String;
}

impl Say for Text {
    fn say(&self) -> &'static str {
        self.get(language())
    }

    fn with(&self, arguments: &[&dyn Display]) -> String {
        self.fill(language(), arguments)
    }
}

/// `count` and its noun. French, unlike English, puts zero in the singular.
pub fn counted(count: u64, [one, many]: [&Text; 2]) -> String {
    let singular = count == 1 || (count == 0 && language() == graphe_core::Language::French);
    if singular { one } else { many }.with(&[&count])
}

/// `items`, separated by commas.
pub fn list(items: &mut dyn Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(", ")
}

texts! {
    ONE_MOVE = "{0} move" | "{0} coup";
    ONE_TOKEN = "{0} token" | "{0} jeton";
    MANY_TOKENS = "{0} tokens" | "{0} jetons";
    COMPLEXITY = "complexity {0}.{1}" | "complexité {0},{1}";
    MANY_MOVES = "{0} moves" | "{0} coups";
}

pub fn moves(count: usize) -> String {
    counted(count as u64, [ONE_MOVE, MANY_MOVES])
}

pub fn tokens(count: usize) -> String {
    counted(count as u64, [ONE_TOKEN, MANY_TOKENS])
}

pub fn complexity(level: &graphe_untangle::Level) -> String {
    let figure = level.complexity().to_string();
    let (whole, hundredths) = figure.split_once('.').unwrap_or_default();
    COMPLEXITY.with(&[&whole, &hundredths])
}

/// Minutes and seconds, as on a stopwatch.
pub fn duration(seconds: u32) -> String {
    format!("{}:{}{}", seconds / 60, seconds % 60 / 10, seconds % 10)
}

/// What `node` is called: its label, or else its number.
pub fn name_of(labels: &[String], node: usize) -> String {
    labels.get(node).filter(|label| !label.is_empty()).cloned().unwrap_or_else(|| node.to_string())
}

/// `number` with a narrow space between its thousands, which both languages read.
pub fn grouped(number: u64) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push('\u{202f}');
        }
        text.push(digit);
    }
    text
}
