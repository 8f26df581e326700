//! A level or its solution as a worksheet: one A4 page of SVG, black on white.

mod limit;
mod pebble;
mod sheet;
mod untangle;

use graphe_core::Language;

use crate::wording::written;
use crate::{Challenge, Entry, Solution};
pub use limit::{SheetError, check_sheet_size};
use sheet::Sheet;

/// Draws `entry` to be solved on paper, or with `solution` on it. The SVG needs no other file.
///
/// A solution that does not fit the level is left out. Ask [`check_sheet_size`] first: time and
/// memory grow with the level.
///
/// ```
/// use graphe_core::Language;
/// use graphe_levels::{Challenge, Entry, render};
///
/// let entry = Entry::new(Challenge::Untangle("0,1|1,2|2,0".parse()?));
/// assert_eq!(render(&entry, None, Language::French).matches("<circle").count(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn render(entry: &Entry, solution: Option<&Solution>, language: Language) -> String {
    let solution = solution.filter(|solution| solution.fits(&entry.challenge));
    written(|out| {
        let mut sheet = Sheet::open(out, entry, language, solution.is_some())?;
        match (&entry.challenge, solution) {
            (Challenge::Pebble(puzzle), Some(Solution::Clicks(clicks))) => {
                pebble::draw(&mut sheet, puzzle, Some(clicks))
            }
            (Challenge::Pebble(puzzle), _) => pebble::draw(&mut sheet, puzzle, None),
            (Challenge::Untangle(level), Some(Solution::Drawing(points))) => {
                untangle::draw(&mut sheet, level, Some(points))
            }
            (Challenge::Untangle(level), _) => untangle::draw(&mut sheet, level, None),
        }?;
        sheet.close()
    })
}
