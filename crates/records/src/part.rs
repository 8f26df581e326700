//! Saves that are held within a field of another save.

use graphe_levels::stored::{Condition, Stored, decode};

/// Reads the save `text`, and lowers `worst` to the condition that it was in.
pub fn part<T: Stored>(text: &str, worst: &mut Condition) -> T {
    let (value, condition) = decode(text);
    *worst = condition.max(*worst);
    value
}

/// Reads a name on one line, and then a save.
pub fn named_part<T: Stored>(text: &str, worst: &mut Condition) -> Option<(String, T)> {
    let (name, save) = text.split_once('\n')?;
    Some((name.to_owned(), part(save, worst)))
}
